"""What a player can pay, and with which converter cards (GZ-31 to GZ-38)."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from engines.core.counts import holds, minus
from engines.gizmos.components.marbles import NO_MARBLES, Marbles
from engines.gizmos.rules.conversions import (
    ANY,
    DOUBLE,
    Capacity,
    ConverterRoute,
    MarblePrice,
    Steps,
    handfuls,
    has_handful,
    routes,
)
from engines.gizmos.rules.crews import Converter, Crew, Workforce, without_supersets

Reach = dict[int | None, int]  # an amount for each colour of price


class MarblePayment(NamedTuple):
    """The marbles that leave the ring, what is done to them, and the cards that do it."""

    marbles: Marbles
    steps: Steps = ()
    converters: tuple[int, ...] = ()


class Purse(NamedTuple):
    """A ring, and the converters that are still unused this turn."""

    ring: Marbles
    converters: tuple[Converter, ...]

    def can_pay(self, price: MarblePrice) -> bool:
        surely, at_most = _reach(self)
        colour, least, _most = price
        return least <= surely[colour] or (least <= at_most[colour] and _can_convert(self, price))

    def affordable(self, cards: Iterable[int], prices: Mapping[int, MarblePrice]) -> list[int]:
        """Those of the cards that the purse can pay for."""
        surely, at_most = _reach(self)
        return [
            card
            for card in cards
            if (price := prices[card]).least <= at_most[price.colour]
            and (price.least <= surely[price.colour] or _can_convert(self, price))
        ]

    def handfuls(self, price: MarblePrice, including: Marbles = NO_MARBLES) -> list[Marbles]:
        """Every set of marbles that pays the price, the smallest first."""
        every = handfuls(self.ring, _capacity(self.converters), price)
        return [marbles for marbles in every if holds(marbles, including)] if any(including) else list(every)

    def additions(self, price: MarblePrice, chosen: Marbles) -> list[int]:
        """The colours of which one more marble can still be part of a payment."""
        every = self.handfuls(price, chosen)
        return [colour for colour in range(4) if any(marbles[colour] > chosen[colour] for marbles in every)]

    def payments(self, price: MarblePrice, marbles: Marbles) -> tuple[MarblePayment, ...]:
        """The sets of converters with which these marbles pay, the thriftiest first.

        A set that holds another is left out, as is one that only swaps a converter for its twin:
        neither can leave the player better off.
        """
        return _payments(self.converters, price, marbles)

    def thriftiest(self, price: MarblePrice, marbles: Marbles) -> MarblePayment:
        """The first of the `payments` with marbles that do pay, found without listing the rest."""
        if price.is_met_by(marbles):
            return MarblePayment(marbles)
        return _thriftiest(self.converters, price, marbles)

    def best(self, price: MarblePrice, including: Marbles = NO_MARBLES) -> MarblePayment:
        """The default payment: fewest marbles, then fewest converters, then the most varied ring left."""
        return _best(self, price, including)


@lru_cache(maxsize=1024)
def _capacity(converters: tuple[Converter, ...]) -> Capacity:
    """How many steps of each kind the converters allow."""
    kinds = [kind for converter in converters for kind in converter.kinds]
    return tuple(map(kinds.count, range(DOUBLE + 4)))


@lru_cache(maxsize=256)
def _workforce(converters: tuple[Converter, ...]) -> Workforce:
    return Workforce(converters)


@lru_cache(maxsize=1024)
def _reach(purse: Purse) -> tuple[Reach, Reach]:
    """How much the purse can surely pay, and how much at most. They differ only if it can double."""
    ring, capacity = purse.ring, _capacity(purse.converters)
    held, doubles = sum(ring), sum(capacity[DOUBLE:])
    surely: Reach = {None: held}
    convertible = tuple(map(min, ring, capacity))
    conversions = sum(convertible) + capacity[ANY]
    for colour, count in enumerate(ring):
        surely[colour] = min(held, count + conversions - convertible[colour])
    if not doubles:
        return surely, surely
    at_most: Reach = {None: held + doubles}
    conversions = sum(capacity[:DOUBLE])
    for colour, count in enumerate(ring):
        most = count + capacity[DOUBLE + colour] + conversions - capacity[colour]
        at_most[colour] = min(held + doubles, most)
    return surely, at_most


@lru_cache(maxsize=1024)
def _can_convert(purse: Purse, price: MarblePrice) -> bool:
    return has_handful(purse.ring, _capacity(purse.converters), price)


@lru_cache(maxsize=256)
def _best(purse: Purse, price: MarblePrice, including: Marbles) -> MarblePayment:
    options = purse.handfuls(price, including)
    smallest = [purse.thriftiest(price, each) for each in options if sum(each) == sum(options[0])]
    return min(
        smallest,
        key=lambda way: (len(way.converters), sum(left**2 for left in minus(purse.ring, way.marbles))),
    )


@lru_cache(maxsize=256)
def _payments(
    converters: tuple[Converter, ...], price: MarblePrice, marbles: Marbles
) -> tuple[MarblePayment, ...]:
    found = _routes_by_crew(converters, price, marbles)
    rank = _workforce(converters).rank
    crews = sorted(without_supersets(found), key=rank)
    payments = []
    written: dict[ConverterRoute, Steps] = {}  # many crews share a route
    for crew in crews:
        route = found[crew]
        if (steps := written.get(route)) is None:
            steps = written[route] = route.steps(marbles, price.colour)
        payments.append(MarblePayment(marbles, steps, tuple(sorted(crew))))
    return tuple(payments)


@lru_cache(maxsize=1024)
def _thriftiest(converters: tuple[Converter, ...], price: MarblePrice, marbles: Marbles) -> MarblePayment:
    found = _routes_by_crew(converters, price, marbles)
    fewest = min(map(len, found))
    crew = min((crew for crew in found if len(crew) == fewest), key=_workforce(converters).rank)
    return MarblePayment(marbles, found[crew].steps(marbles, price.colour), tuple(sorted(crew)))


def _routes_by_crew(
    converters: tuple[Converter, ...], price: MarblePrice, marbles: Marbles
) -> dict[Crew, ConverterRoute]:
    """Crews with which the marbles pay, each with its shortest route. Some hold others."""
    workforce = _workforce(converters)
    found: dict[Crew, ConverterRoute] = {}
    every = routes(marbles, _capacity(converters), price)
    for route in sorted(every, key=lambda route: sum(route.conversions)):
        converting = workforce.converting.crews(route.conversions)
        for doubling in workforce.doubling.crews(route.doublings):
            for crew in converting:
                found.setdefault(doubling | crew, route)
    return found
