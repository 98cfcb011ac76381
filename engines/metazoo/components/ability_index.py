"""Which cards have each kind of ability, so that the rules can pass over all the others."""

from collections import defaultdict
from collections.abc import Iterable

from engines.metazoo.components.cards import MetaZooCard


class AbilityIndex:
    """The ids of a box's cards, by their `ability_kinds`."""

    def __init__(self, cards: Iterable[MetaZooCard]) -> None:
        self.having: dict[str, set[str]] = defaultdict(set)
        self._having_any: dict[frozenset[str], set[str]] = {}  # the rules ask for about a dozen sets
        for card in cards:
            for kind in card.ability_kinds:
                self.having[kind].add(card.id)

    def having_any(self, kinds: frozenset[str]) -> set[str]:
        if kinds not in self._having_any:
            self._having_any[kinds] = {card for kind in kinds for card in self.having[kind]}
        return self._having_any[kinds]
