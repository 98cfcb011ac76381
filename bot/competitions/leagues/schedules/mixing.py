"""A search for whole schedules with few repeats, for tables of more than two."""

from collections.abc import Sequence
from itertools import combinations
from math import comb, exp, inf
from random import Random

from bot.competitions.leagues.schedules.rounds import Round

# The search is limited by the swaps that it weighs, not by time, so its result is the same on any machine.
MOST_SWAPS = 400_000
EFFORT = 100  # swaps weighed, for each that a schedule allows
HOT, COLD = 0.7, 0.3
UNMET = 1  # the cost of a pair that never meets; a pair's second meeting costs 1, and its third 2 more
# Uneven turns at the larger tables are allowed on the way. Their weight grows by this factor at each step
# until they are even again, and then falls back.
PRESSURE = 1.01
LIGHTEST, HEAVIEST = 0.5, 20


def mix(sizes: list[int], rounds: int, known: Sequence[Round]) -> list[Round]:
    """The best schedule found, starting from the `known` rounds and from nothing."""
    found = []
    for start in (known, []) if known else ([],):
        search = _Search(sizes, rounds, start)
        cost, schedule = search.anneal()
        if cost == search.bound:
            return schedule
        found.append((cost, schedule))
    return min(found)[1]


def _pair_cost(meetings: int) -> int:
    return comb(meetings, 2) if meetings else UNMET


class _Search:
    """A schedule with its running costs. Players' turns at the larger tables start out within one."""

    def __init__(self, sizes: list[int], rounds: int, start: Sequence[Round]) -> None:
        self.sizes = sizes
        self.players = sum(sizes)
        self.rng = Random(0)
        self.met = [[0] * self.players for _ in range(self.players)]
        self.turns = [0] * self.players  # at the larger tables
        self.step = [_pair_cost(met + 1) - _pair_cost(met) for met in range(rounds + 1)]
        pairs = comb(self.players, 2)
        self.cost = pairs * UNMET
        self.rounds: list[Round] = []
        for number in range(rounds):
            self._add([list(table) for table in start[number]] if number < len(start) else self._deal())
        each, extra = divmod(rounds * sum(comb(seats, 2) for seats in sizes), pairs)
        self.bound = extra * _pair_cost(each + 1) + (pairs - extra) * _pair_cost(each)
        self.par = max(each, 1)  # a pair that meets more often than this is worth parting
        self.unfairness = 0  # the sum of squares of `turns`, above the least possible
        self.unfair_weight = LIGHTEST

    def _deal(self) -> Round:
        """A further round, in which each player in turn joins the table that they know least."""
        order = self.rng.sample(range(self.players), self.players)
        order.sort(key=self.turns.__getitem__)
        tables: Round = []
        for seats in sorted(set(self.sizes), reverse=True):
            free: Round = [[] for _ in range(self.sizes.count(seats))]
            group, order = order[: seats * len(free)], order[seats * len(free) :]
            for player in group:
                met = self.met[player].__getitem__
                # Filling the fullest table first keeps empty ones for the players who are hard to place.
                table = min(free, key=lambda table: (sum(map(met, table)), -len(table)))
                table.append(player)
                if len(table) == seats:
                    free.remove(table)
                    tables.append(table)
        return tables

    def _add(self, tables: Round) -> None:
        self.rounds.append(tables)
        for table in tables:
            for player, opponent in combinations(table, 2):
                self.cost += self.step[self.met[player][opponent]]
                self.met[player][opponent] += 1
                self.met[opponent][player] += 1
            for player in table:
                self.turns[player] += len(table) - self.sizes[-1]

    def anneal(self) -> tuple[int, list[Round]]:
        """The lowest cost reached with fair turns, and its schedule."""
        rng = self.rng
        best = self.cost, [list(tables) for tables in self.rounds]
        budget = min(MOST_SWAPS, EFFORT * self.players**2 * len(self.rounds))
        spent = 0
        while spent < budget and best[0] > self.bound:
            spent += 1
            tables = rng.choice(self.rounds)
            home = rng.randrange(len(tables))
            player = rng.choice(tables[home])
            if not self.unfairness and max(map(self.met[player].__getitem__, tables[home])) <= self.par:
                continue
            spent += self.players
            if self.unfairness:
                self.unfair_weight = min(self.unfair_weight * PRESSURE, HEAVIEST)
            else:
                self.unfair_weight = max(self.unfair_weight / PRESSURE, LIGHTEST)
            change, away, other = self._best_swap(tables, home, player)
            heat = HOT + (COLD - HOT) * min(spent / budget, 1)
            if change <= 0 or rng.random() < exp(-change / heat):
                self._replace(tables, home, player, other)
                self._replace(tables, away, other, player)
                if self.cost < best[0] and not self.unfairness:
                    best = self.cost, [list(tables) for tables in self.rounds]
        return best

    def _best_swap(self, tables: Round, home: int, player: int) -> tuple[float, int, int]:
        """The change in cost, the table and the partner of the player's best swap in this round."""
        met, step, turns = self.met, self.step, self.turns
        mine = met[player]
        mates = [mate for mate in tables[home] if mate != player]
        leaving = sum(step[mine[mate] - 1] for mate in mates)
        least, swaps = inf, []
        for away, table in enumerate(tables):
            if away == home:
                continue
            joining = sum([step[mine[other]] for other in table]) - leaving
            growth = len(table) - len(tables[home])
            for other in table:
                theirs = met[other]
                change: float = joining - step[mine[other]]
                for mate in mates:
                    change += step[theirs[mate]]
                for mate in table:
                    if mate != other:
                        change -= step[theirs[mate] - 1]
                if growth:
                    change += self.unfair_weight * 2 * (1 + growth * (turns[player] - turns[other]))
                if change < least:
                    least, swaps = change, [(away, other)]
                elif change == least:
                    swaps.append((away, other))
        return least, *self.rng.choice(swaps)

    def _replace(self, tables: Round, index: int, leaver: int, joiner: int) -> None:
        """Puts a new list in the round, since the best schedule so far shares the old one."""
        met = self.met
        mates = [mate for mate in tables[index] if mate != leaver]
        for mate in mates:
            self.cost += self.step[met[joiner][mate]] - self.step[met[leaver][mate] - 1]
            met[joiner][mate] = met[mate][joiner] = met[joiner][mate] + 1
            met[leaver][mate] = met[mate][leaver] = met[leaver][mate] - 1
        tables[index] = [*mates, joiner]
        if len(tables[index]) > self.sizes[-1]:
            self.unfairness += 2 * (1 + self.turns[joiner] - self.turns[leaver])
            self.turns[joiner] += 1
            self.turns[leaver] -= 1
