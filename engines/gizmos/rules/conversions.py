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

from engines.core.counts import changed
from engines.gizmos.components.marbles import Marbles

# Kinds of step: 0-3 convert from that colour, 4 converts from any, 5-8 double a colour.
ANY, DOUBLE = 4, 5
Capacity = tuple[int, ...]  # steps at hand, by kind


class MarblePrice(NamedTuple):
    """What a card costs one player: a number of marbles of a colour, by its index."""

    colour: int | None  # None: any mix (GZ-30)
    least: int  # with every discount taken (GZ-36)
    most: int  # with none (GZ-37)


class ConverterStep(NamedTuple):
    """One use of a converter: a `source` becomes a `target`, or two if the colours are the same."""

    source: int
    target: int

    @property
    def kind(self) -> int:
        return DOUBLE + self.source if self.source == self.target else self.source


def routes(marbles: Marbles, capacity: Capacity, price: MarblePrice) -> Iterator[tuple[ConverterStep, ...]]:
    """The step lists, in the form above, that make these marbles an exact payment."""
    if sum(marbles) <= price.most:
        # Doubling beyond the lowest price would only use up more converters.
        for doublings in _shares(max(0, price.least - sum(marbles)), capacity[DOUBLE:]):
            yield from _carry(marbles, doublings, capacity[:DOUBLE], price.colour, ())


def handfuls(ring: Marbles, capacity: Capacity, price: MarblePrice) -> Iterator[Marbles]:
    """Every handful from the ring that can pay the price, the smallest first."""
    usable = tuple(
        min(held, price.most if price.colour in (None, colour) else capacity[colour] + capacity[ANY])
        for colour, held in enumerate(ring)
    )
    fewest = max(price.least - sum(capacity[DOUBLE:]), 0)
    for size in range(fewest, min(price.most, sum(usable)) + 1):
        for marbles in _shares(size, usable):
            if next(routes(marbles, capacity, price), None) is not None:
                yield marbles


@lru_cache(maxsize=4096)
def _shares(total: int, limits: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    """Every way to split a total between the colours, within their limits."""
    firsts = product(*(range(min(limit, total) + 1) for limit in limits[:-1]))
    return tuple((*first, total - sum(first)) for first in firsts if 0 <= total - sum(first) <= limits[-1])


def _carry(
    pool: Marbles,
    doublings: tuple[int, ...],
    left: Capacity,
    target: int | None,
    steps: tuple[ConverterStep, ...],
) -> Iterator[tuple[ConverterStep, ...]]:
    """Finish the steps of a route: the doublings that are left, and then the conversions into `target`."""
    for colour, times in enumerate(doublings):
        if times and pool[colour]:
            pool, doublings = changed(pool, colour, times), changed(doublings, colour, -times)
            steps += (ConverterStep(colour, colour),) * times
    if not any(doublings):
        if target is not None:
            strays = [(colour, count) for colour, count in enumerate(pool) if colour != target]
            if sum(max(0, count - left[colour]) for colour, count in strays) > left[ANY]:
                return
            steps += tuple(ConverterStep(colour, target) for colour, count in strays for _ in range(count))
        yield steps
        return
    for source, held in enumerate(pool):
        kind = source if left[source] else ANY
        if held and left[kind]:
            for colour, times in enumerate(doublings):
                if times:
                    moved = changed(changed(pool, source, -1), colour, 1)
                    step = ConverterStep(source, colour)
                    yield from _carry(moved, doublings, changed(left, kind, -1), target, (*steps, step))
