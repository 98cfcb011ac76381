"""What a player can pay, and with which converter cards (GZ-31 to GZ-38)."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from engines.core.counts import changed, holds, minus
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.marbles import INDEX, NO_MARBLES, Marbles
from engines.gizmos.rules.conversions import (
    ANY,
    DOUBLE,
    Capacity,
    ConverterStep,
    MarblePrice,
    handfuls,
    routes,
)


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


class MarblePayment(NamedTuple):
    """The marbles that leave the ring, what is done to them, and the cards that do it."""

    marbles: Marbles
    steps: tuple[ConverterStep, ...] = ()
    converters: tuple[int, ...] = ()


class Purse(NamedTuple):
    """A ring, and the converters that are still unused this turn."""

    ring: Marbles
    converters: tuple[Converter, ...]

    def can_pay(self, price: MarblePrice) -> bool:
        held = sum(self.ring) if price.colour is None else self.ring[price.colour]
        if held >= price.least:
            return True
        if not self.converters:
            return False
        reach, exact = _reach(self)
        return price.least <= reach[price.colour] and (exact or _can_convert(self, price))

    def handfuls(self, price: MarblePrice, including: Marbles = NO_MARBLES) -> list[Marbles]:
        """Every set of marbles that pays the price, the smallest first."""
        return [marbles for marbles in _handfuls(self, price) if holds(marbles, including)]

    def additions(self, price: MarblePrice, chosen: Marbles) -> list[int]:
        """The colours of which one more marble can still be part of a payment."""
        return [colour for colour in range(4) if self.handfuls(price, changed(chosen, colour, 1))]

    def payments(self, price: MarblePrice, marbles: Marbles) -> tuple[MarblePayment, ...]:
        """The sets of converters with which these marbles pay, the thriftiest first.

        A set that holds another is left out, as is one that only swaps a converter for its twin:
        neither can leave the player better off.
        """
        return _payments(self.converters, price, marbles)

    def best(self, price: MarblePrice, including: Marbles = NO_MARBLES) -> MarblePayment:
        """The default payment: fewest marbles, then fewest converters, then the most varied ring left."""
        options = self.handfuls(price, including)
        smallest = [self.payments(price, each)[0] for each in options if sum(each) == sum(options[0])]
        return min(
            smallest,
            key=lambda way: (len(way.converters), sum(left**2 for left in minus(self.ring, way.marbles))),
        )


@lru_cache(maxsize=1024)
def _capacity(converters: tuple[Converter, ...]) -> Capacity:
    """How many steps of each kind the converters allow."""
    kinds = [kind for converter in converters for kind in converter.kinds]
    return tuple(map(kinds.count, range(DOUBLE + 4)))


@lru_cache(maxsize=16)
def _reach(purse: Purse) -> tuple[dict[int | None, int], bool]:
    """The most that the purse could pay in each colour, or in any, and whether it surely can.

    It surely can if it has nothing to double. Otherwise the figures are only upper bounds.
    """
    ring, capacity = purse.ring, _capacity(purse.converters)
    doubles = sum(capacity[DOUBLE:])
    most = sum(ring) + doubles
    reach: dict[int | None, int] = {None: most}
    carried = capacity[:ANY] if doubles else tuple(map(min, ring, capacity))
    for colour, held in enumerate(ring):
        others = sum(carried) - carried[colour] + capacity[ANY]
        reach[colour] = min(most, held + capacity[DOUBLE + colour] + others)
    return reach, not doubles


@lru_cache(maxsize=4096)
def _can_convert(purse: Purse, price: MarblePrice) -> bool:
    return next(handfuls(purse.ring, _capacity(purse.converters), price), None) is not None


@lru_cache(maxsize=256)
def _handfuls(purse: Purse, price: MarblePrice) -> tuple[Marbles, ...]:
    return tuple(handfuls(purse.ring, _capacity(purse.converters), price))


@lru_cache(maxsize=1024)
def _payments(
    converters: tuple[Converter, ...], price: MarblePrice, marbles: Marbles
) -> tuple[MarblePayment, ...]:
    by_need = {
        tuple(sorted(step.kind for step in steps)): steps
        for steps in routes(marbles, _capacity(converters), price)
    }
    found: dict[tuple[Converter, ...], tuple[ConverterStep, ...]] = {}
    least: list[Counter[int]] = []
    for need in sorted(by_need, key=len):
        if not any(smaller <= Counter(need) for smaller in least):
            least.append(Counter(need))
            for crew in _crews(converters, need):
                found.setdefault(crew, by_need[need])
    kept: list[tuple[Converter, ...]] = []
    for crew in sorted(found, key=lambda crew: (len(crew), _strength(crew), crew)):
        if not any(set(smaller) <= set(crew) for smaller in kept):
            kept.append(crew)
    return tuple(
        MarblePayment(marbles, found[crew], tuple(sorted(each.card for each in crew))) for crew in kept
    )


@lru_cache(maxsize=1024)
def _crews(converters: tuple[Converter, ...], need: tuple[int, ...]) -> list[tuple[Converter, ...]]:
    """The sets of converters that can make these kinds of step between them."""
    frontier = {tuple(converter.kinds for converter in converters)}
    for wanted in need:
        following = set()
        for unused in frontier:
            tried = set()
            for index, kinds in enumerate(unused):
                kind = ANY if wanted < ANY and ANY in kinds else wanted
                twin = (converters[index].kinds, kinds)
                if kind in kinds and twin not in tried:
                    tried.add(twin)
                    at = kinds.index(kind)
                    following.add((*unused[:index], kinds[:at] + kinds[at + 1 :], *unused[index + 1 :]))
        frontier = following
    return [
        tuple(each for each, kinds in zip(converters, unused, strict=True) if kinds != each.kinds)
        for unused in frontier
    ]


def _strength(crew: tuple[Converter, ...]) -> int:
    """How useful these converters would be for a later payment."""
    return sum(3 if kind == ANY else 1 for converter in crew for kind in converter.kinds)
