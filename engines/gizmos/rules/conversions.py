"""Which converter steps turn a handful of marbles into a price (GZ-32, GZ-33, GZ-38).

Trying every order of steps is hopeless from seven converters on, and needless. Any payment
can be rearranged, using no further step, into this form:

1. double a colour as soon as the pool holds it;
2. carry one unit to each colour that is to be doubled but is not held yet;
3. convert whatever is left into the card's colour.

So the search only chooses how often to double each colour, and where the carried units come from.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from engines.core.counts import Counts, changed, kinds, plus, replaced, without
from engines.gizmos.components.marbles import NO_MARBLES, Marbles

# Kinds of step: 0-3 convert from that colour, 4 converts from any, 5-8 double a colour.
ANY, DOUBLE = 4, 5
Capacity = tuple[int, ...]  # steps at hand, by kind
Colours = tuple[int, ...]  # some of the colours, by index


class MarblePrice(NamedTuple):
    """What a card costs one player: a number of marbles of a colour, by its index."""

    colour: int | None  # None: any mix (GZ-30)
    least: int  # with every discount taken (GZ-36)
    most: int  # with none (GZ-37)

    def is_met_by(self, marbles: Marbles) -> bool:
        """Whether these marbles are an exact payment as they are."""
        count = sum(marbles)
        return self.least <= count <= self.most and (self.colour is None or marbles[self.colour] == count)


class ConverterStep(NamedTuple):
    """One use of a converter: a `source` becomes a `target`, or two if the colours are the same."""

    source: int
    target: int


Steps = tuple[ConverterStep, ...]


class ConverterRoute(NamedTuple):
    """A way, in the form above, to make some marbles an exact payment."""

    doublings: Counts  # by colour
    conversions: Counts  # by the colour converted from, the carries among them
    carries: Steps

    def steps(self, marbles: Marbles, target: int | None) -> Steps:
        """The route written out, for the marbles and the card's colour that it was found for."""
        steps: list[ConverterStep] = []
        for colour in kinds(marbles):
            steps += [STEPS[colour][colour]] * self.doublings[colour]
        strays = list(self.conversions)
        for carry in self.carries:
            strays[carry.source] -= 1
            steps.append(carry)
            steps += [STEPS[carry.target][carry.target]] * self.doublings[carry.target]
        if target is not None:
            for colour, count in enumerate(strays):
                steps += [STEPS[colour][target]] * count
        return tuple(steps)


STEPS = [[ConverterStep(source, target) for target in range(4)] for source in range(4)]


def routes(marbles: Marbles, capacity: Capacity, price: MarblePrice) -> Iterator[ConverterRoute]:
    """The routes by which these marbles pay. No two take the same kinds of step."""
    if sum(marbles) > price.most:
        return
    # Doubling beyond the lowest price would only use up more converters.
    for doublings in _shares(max(0, price.least - sum(marbles)), capacity[DOUBLE:]):
        pool = plus(marbles, doublings)
        strays = _strays(pool, price.colour)
        if _allows(capacity, strays):
            missing = _missing(kinds(marbles), kinds(doublings))
            for added, carries in _useful_carries(_spare(pool, missing), missing, price.colour):
                conversions = plus(strays, added)
                if _allows(capacity, conversions):
                    yield ConverterRoute(doublings, conversions, carries)


def handfuls(ring: Marbles, capacity: Capacity, price: MarblePrice) -> tuple[Marbles, ...]:
    """Every handful from the ring that can pay the price, the smallest first."""
    return _handfuls(_usable(ring, capacity, price), capacity, price)


def has_handful(ring: Marbles, capacity: Capacity, price: MarblePrice) -> bool:
    return next(_paying_handfuls(_usable(ring, capacity, price), capacity, price), None) is not None


def _usable(ring: Marbles, capacity: Capacity, price: MarblePrice) -> Marbles:
    """The ring without the marbles that no payment could take, so that many rings share a search."""
    return tuple(map(min, ring, _most_usable(capacity, price)))


@lru_cache(maxsize=1024)
def _most_usable(capacity: Capacity, price: MarblePrice) -> Marbles:
    return tuple(
        price.most if price.colour in (None, colour) else min(price.most, capacity[colour] + capacity[ANY])
        for colour in range(4)
    )


@lru_cache(maxsize=1024)
def _handfuls(usable: Marbles, capacity: Capacity, price: MarblePrice) -> tuple[Marbles, ...]:
    return tuple(_paying_handfuls(usable, capacity, price))


def _paying_handfuls(usable: Marbles, capacity: Capacity, price: MarblePrice) -> Iterator[Marbles]:
    fewest = max(price.least - sum(capacity[DOUBLE:]), 0)
    for size in range(fewest, min(price.most, sum(usable)) + 1):
        for marbles in _shares(size, usable):
            if size >= price.least:  # there is nothing to double
                pays = _allows(capacity, _strays(marbles, price.colour))
            else:
                pays = next(routes(marbles, capacity, price), None) is not None
            if pays:
                yield marbles


def _strays(pool: Marbles, target: int | None) -> Marbles:
    """The units that are not of the card's colour. Each must be converted."""
    return NO_MARBLES if target is None else replaced(pool, target, 0)


@lru_cache(maxsize=4096)
def _shares(total: int, limits: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    """Every way to split a total between the colours, within their limits."""
    firsts = product(*(range(min(limit, total) + 1) for limit in limits[:-1]))
    return tuple((*first, total - sum(first)) for first in firsts if 0 <= total - sum(first) <= limits[-1])


@lru_cache(maxsize=4096)
def _allows(capacity: Capacity, conversions: Counts) -> bool:
    beyond = (max(0, count - capacity[colour]) for colour, count in enumerate(conversions))
    return sum(beyond) <= capacity[ANY]


@lru_cache(maxsize=256)
def _missing(held: Colours, doubled: Colours) -> Colours:
    return tuple(colour for colour in doubled if colour not in held)


def _spare(pool: Marbles, missing: Colours) -> Marbles:
    """The units that carries could start from, up to as many as they can use, so pools share a search."""
    if not missing:
        return NO_MARBLES
    spare = [min(count, len(missing)) for count in pool]
    for colour in missing:
        spare[colour] = 0
    return tuple(spare)


@lru_cache(maxsize=512)
def _useful_carries(spare: Marbles, missing: Colours, target: int | None) -> tuple[tuple[Counts, Steps], ...]:
    """The lists of carries that are worth telling apart, each after the conversions that it adds."""
    every = list(_carries(spare, missing))
    if target is None or not every:
        return tuple({_sources(carries): carries for carries in every}.items())
    # A stray costs one conversion wherever it goes. So all that counts is to leave the card's colour alone.
    carries = min(reversed(every), key=lambda carries: _sources(carries)[target])
    arrivals = tuple(map(missing.count, range(4)))
    return ((replaced(arrivals, target, _sources(carries)[target]), carries),)


def _sources(carries: Steps) -> Counts:
    sources = [carry.source for carry in carries]
    return tuple(map(sources.count, range(4)))


def _carries(pool: Marbles, missing: Colours) -> Iterator[Steps]:
    """Every order in which to carry one unit to each missing colour."""
    if not missing:
        yield ()
    for source in kinds(pool):
        for colour in missing:
            # The unit is doubled at once. Two are enough, since at most two carries can follow.
            moved = changed(changed(pool, source, -1), colour, 2)
            for rest in _carries(moved, without(missing, colour)):
                yield (STEPS[source][colour], *rest)
