"""Paying with cubes on hexes and items in storage (CI-20, CI-23, CI-24).

A payment is made up in steps: where the discount goes, which cubes are spent, and then `pay`, by which
storage makes up the rest. For a cost in `any`, stored items are chosen one by one as well.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import Any, NamedTuple

from engines.cooper.rules import holdings
from engines.cooper.state import CooperPlayer, Names
from engines.core import Move
from engines.core.counts import without
from engines.core.moves import cached_move

PAY = Move("pay")
Values = tuple[int, ...]


class CooperPayment(NamedTuple):
    """The choices that make up a payment: a resource for each unit of discount, and what is spent."""

    waived: Names
    spent: Names


UNBEGUN = CooperPayment((), ())


def shortfall(cost: Mapping[Any, int], worths: Mapping[str, int], discount: int = 0) -> int:
    """By how much a player's `holdings.worths` fall short of a cost, with the discount where it helps."""
    coins = others = 0
    for kind in cost:
        gap = cost[kind] - worths[kind]
        if gap <= 0:
            continue
        if kind == "coin":
            coins = gap
        else:
            others += gap
    return coins + others - discount if others > discount else coins


class Bill:
    """What one player owes. With `site`, a hex must be free afterwards (CI-43)."""

    def __init__(
        self, player: CooperPlayer, cost: Mapping[Any, int], discount: int = 0, site: bool = False
    ) -> None:
        self.player, self.cost = player, cost
        self.discount = min(discount, sum(cost.values()) - cost.get("coin", 0)) if discount else 0
        self.needs_cube = site and len(player.levels) == len(player.cubes) + len(player.built)

    def value(self, source: str) -> int:
        """What a hex's cube or a stored item is worth."""
        return self.player.levels.get(source, 1)

    def sources(self, kind: str) -> Names:
        """What can be chosen towards one kind of the cost."""
        cubes = self.player.cubes
        if kind == "any":
            return (*cubes, *self.player.stored)
        return tuple([spot for spot, cube in cubes.items() if cube == kind])

    def short(self) -> int:
        """By how much the player's all falls short, with the discount where it helps."""
        return shortfall(self.cost, holdings.worths(self.player), self.discount)

    def payable(self) -> bool:
        return not self.short() and self.leaves_site()

    def leaves_site(self) -> bool:
        """Whether a player who is not short can pay so that a hex is free, if one must be."""
        return not self.needs_cube or bool(self.steps(UNBEGUN))

    def discounts(self, waived: Names = ()) -> Iterator[Names]:
        """The ways to take the rest of the discount."""
        kinds = [kind for kind in self.cost if kind != "coin"]
        for more in combinations_with_replacement(kinds, self.discount - len(waived)):
            if all((waived + more).count(kind) <= self.cost[kind] for kind in more):
                yield waived + more

    def steps(self, so_far: CooperPayment) -> list[Move]:
        """The moves that can come next in a payment, each of which can be completed."""
        waived, spent = so_far
        if len(waived) < self.discount:
            ways = [way for way in self.discounts(waived) if self.steps(CooperPayment(way, ()))]
            return [
                Move("discount", (kind,))
                for kind in self.cost
                if any(kind in way[len(waived) :] for way in ways)
            ]
        levels, cubes = self.player.levels, self.player.cubes
        frees = not self.needs_cube or any(source in cubes for source in spent)
        found, done = [], frees
        for kind in self.cost:
            need, chosen, rest, stored = self._share(kind, so_far)
            suffices, useful = _outlook(need, self._values(chosen), self._values(rest), stored)
            if not suffices:
                if not useful:
                    return []
                done = False
            if useful:
                for source in dict.fromkeys(rest):
                    if levels.get(source, 1) in useful and (frees or source in cubes):
                        found.append(cached_move("spend", source))
        return [PAY, *found] if done else found

    def items(self, payment: CooperPayment) -> Names:
        """All that a whole payment takes: hexes, and stored items by their kind."""
        taken = payment.spent
        for kind in self.cost:
            need, chosen, _, _ = self._share(kind, payment)
            taken += (kind,) * (need - sum(self._values(chosen)))
        return taken

    def waste(self, payment: CooperPayment) -> int:
        """By how much a whole payment is more than the cost."""
        return sum(map(self.value, self.items(payment))) + self.discount - sum(self.cost.values())

    def proposal(
        self, so_far: CooperPayment = UNBEGUN, dearness: Callable[[str], float] | None = None
    ) -> CooperPayment:
        """The whole payment that wastes least, and then takes the fewest stored items.

        Of equal sources, the least dear are taken.
        """
        best = []
        for waived in self.discounts(so_far.waived):
            starts = [so_far.spent]
            if self.needs_cube and not any(source in self.player.cubes for source in so_far.spent):
                steps = self.steps(CooperPayment(waived, so_far.spent))
                starts = [(*so_far.spent, move.subject) for move in steps]
            for spent in starts:
                shares = [self._share(kind, CooperPayment(waived, spent)) for kind in self.cost]
                if all(self._completes(*share) for share in shares):
                    more = (source for share in shares for source in self._best(*share, dearness))
                    best.append(CooperPayment(waived, (*spent, *more)))
        if len(best) == 1:
            return best[0]
        return min(
            best,
            key=lambda each: (self.waste(each), sum(i not in self.player.cubes for i in self.items(each))),
        )

    def is_only_way(self, so_far: CooperPayment) -> bool:
        """Whether there is exactly one way to complete the payment."""
        partial, seen, ways = [so_far], set(), 0
        while partial and ways < 2:
            here = partial.pop()
            for move in self.steps(here):
                if move == PAY:
                    ways += 1
                    continue
                waived, spent = extended(here, move)
                onward = CooperPayment(tuple(sorted(waived)), tuple(sorted(spent)))
                if onward not in seen:
                    seen.add(onward)
                    partial.append(onward)
        return ways == 1

    def _share(self, kind: str, payment: CooperPayment) -> tuple[int, Names, Names, int]:
        """For one kind: what is due, the sources chosen, the others, and what storage can add."""
        rest, chosen = self.sources(kind), []
        for source in payment.spent:
            if source in rest:
                rest = without(rest, source)
                chosen.append(source)
        return (
            self.cost[kind] - payment.waived.count(kind),
            tuple(chosen),
            rest,
            self.player.stored.count(kind),
        )

    def _completes(self, need: int, chosen: Names, rest: Names, stored: int) -> bool:
        return bool(_ways(need, self._values(chosen), self._values(rest), stored))

    def _values(self, sources: Names) -> Values:
        if not sources:
            return ()
        levels = self.player.levels
        return tuple(sorted([levels.get(source, 1) for source in sources], reverse=True))

    def _best(
        self, need: int, chosen: Names, rest: Names, stored: int, dearness: Callable[[str], float] | None
    ) -> list[str]:
        def taken(values: Values) -> list[str]:
            pool, found = sorted(rest, key=dearness) if dearness else list(rest), []
            for value in values:
                found.append(next(source for source in pool if self.value(source) == value))
                pool.remove(found[-1])
            return found

        def loss(sources: list[str]) -> tuple[float, ...]:
            over = sum(map(self.value, (*chosen, *sources))) - need
            dear = 0.0
            if dearness and not stored:
                dear = sum(dearness(source) * self.value(source) for source in sources)
            from_storage = max(0, -over) + sum(each not in self.player.cubes for each in sources)
            return max(0, over), dear, from_storage

        ways = _ways(need, self._values(chosen), self._values(rest), stored)
        return taken(ways[0]) if len(ways) == 1 else min(map(taken, ways), key=loss)


@lru_cache(maxsize=8192)
def _ways(need: int, chosen: Values, rest: Values, stored: int) -> tuple[Values, ...]:
    """The values from `rest` that complete a payment from which nothing could be left out."""
    total = sum(chosen)
    if total >= need:
        return ((),) if not chosen or total - min(chosen) < need else ()
    ways: list[Values] = [()] if need - total <= stored else []
    for at, value in enumerate(rest):
        if value not in rest[:at]:
            ways += [(value, *more) for more in _ways(need, (*chosen, value), rest[at + 1 :], stored)]
    return tuple(ways)


@lru_cache(maxsize=4096)
def _outlook(need: int, chosen: Values, rest: Values, stored: int) -> tuple[bool, Values]:
    """Whether storage can make up what is still due, and the values from `rest` that can be spent next."""
    ways = _ways(need, chosen, rest, stored)
    useful = (
        value
        for value in set(rest)
        if _ways(need, tuple(sorted((*chosen, value), reverse=True)), without(rest, value), stored)
    )
    return () in ways, tuple(useful) if ways else ()


def moves_for(payment: CooperPayment, so_far: CooperPayment) -> list[Move]:
    """The moves that lead from a payment so far to the whole one, ending with `pay`."""
    discounts = [Move("discount", (kind,)) for kind in payment.waived[len(so_far.waived) :]]
    return [*discounts, *(Move("spend", (source,)) for source in payment.spent[len(so_far.spent) :]), PAY]


def extended(so_far: CooperPayment, move: Move) -> CooperPayment:
    """The payment with a `discount` or `spend` move added."""
    if move.verb == "discount":
        return CooperPayment((*so_far.waived, move.subject), so_far.spent)
    return CooperPayment(so_far.waived, (*so_far.spent, move.subject))
