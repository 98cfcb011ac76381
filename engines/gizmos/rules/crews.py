"""Which converter cards can make a route's steps between them. A set of cards that can is a crew."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from engines.core.counts import Counts, changed
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.marbles import INDEX
from engines.gizmos.rules.conversions import ANY, DOUBLE

Crew = frozenset[int]  # card ids


class Converter(NamedTuple):
    """A converter card, as the search for payments sees it."""

    card: int
    kinds: tuple[int, ...]  # one entry for each step that it allows

    @staticmethod
    def of(card: GizmosCard) -> "Converter | None":
        if card.effect.op == "convert":
            return Converter(card.id, (INDEX.get(card.effect.source, ANY),) * card.effect.n)
        if card.effect.op == "double":
            return Converter(card.id, tuple(DOUBLE + INDEX[colour] for colour in card.effect.colours))
        return None


class Workforce:
    """Some converters, split into those that double and those that convert.

    No card does both, so the two halves of a crew are found apart, and many routes share each half.
    """

    def __init__(self, converters: tuple[Converter, ...]) -> None:
        self.doubling = _lined_up(each for each in converters if each.kinds[0] >= DOUBLE)
        self.converting = _lined_up(each for each in converters if each.kinds[0] < DOUBLE)
        # How useful each would be for a later payment, in the order in which they were built.
        self._strengths = {
            each.card: sum(3 if kind == ANY else 1 for kind in each.kinds) for each in converters
        }

    def rank(self, crew: Crew) -> tuple[int, int, list[int]]:
        """Sorts the thriftiest crew first: the smallest, then the weakest, then by the cards' numbers."""
        cards = [card for card in self._strengths if card in crew]
        return len(cards), sum([self._strengths[card] for card in cards]), cards


class Lineup:
    """Converters in groups of twins. It is hashed by identity, which keeps the search's cache quick."""

    def __init__(self, groups: list[list[Converter]]) -> None:
        self.groups = groups

    def crews(self, need: Counts) -> tuple[Crew, ...]:
        """Sets of the cards that can make so many steps from each colour: among them, all that hold no other.

        Of twins, the one that was built first is taken first.
        """
        return _crews(self, 0, need)


def without_supersets(crews: Collection[Crew]) -> list[Crew]:
    """Those of the crews that hold no other."""
    kept: list[Crew] = []
    cards = Crew().union(*crews)
    # Comparing each with each is slow for hundreds. So a card has a bit for every kept crew that it is in.
    memberships = dict.fromkeys(cards, 0)
    for crew in sorted(crews, key=len):
        not_held = 0
        for card in cards - crew:
            not_held |= memberships[card]
        if not_held.bit_count() == len(kept):
            bit = 1 << len(kept)
            for card in crew:
                memberships[card] |= bit
            kept.append(crew)
    return kept


def _lined_up(converters: Iterable[Converter]) -> Lineup:
    twins: dict[tuple[int, ...], list[Converter]] = {}
    for converter in converters:
        twins.setdefault(converter.kinds, []).append(converter)
    # Those that take any colour come last, when it no longer matters which they take.
    # The larger come first, so that they do not make a card that was already taken needless.
    order = sorted(twins, key=lambda steps: (ANY in steps, -len(steps), steps))
    return Lineup([twins[steps] for steps in order])


@lru_cache(maxsize=4096)
def _crews(lineup: Lineup, start: int, need: Counts) -> tuple[Crew, ...]:
    """The crews from the groups from `start` on."""
    if not any(need):
        return (Crew(),)
    if start == len(lineup.groups):
        return ()
    found = list(_crews(lineup, start + 1, need))
    taken = Crew()
    for converter in lineup.groups[start]:
        left = _left_by(converter, need)
        if left == need:
            break
        need, taken = left, taken | {converter.card}
        found += map(taken.union, _crews(lineup, start + 1, need))
    return tuple(found)


def _left_by(converter: Converter, need: Counts) -> Counts:
    """What is still needed once the converter has done all that it can."""
    for kind in converter.kinds:
        if kind == ANY:
            colour = need.index(max(need))
        elif kind >= DOUBLE:
            colour = kind - DOUBLE
        else:
            colour = kind
        if need[colour]:
            need = changed(need, colour, -1)
    return need
