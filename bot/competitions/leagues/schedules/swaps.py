"""A search for one round's tables, where each pair of players has a cost for sharing one."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from bot.competitions.leagues.schedules.rounds import Round

# Small fields get stuck most easily and are cheap to search, so they are shaken and searched again.
MOST_SHAKES = 30
SHAKE_BUDGET = 10_000  # over the square of the number of players
SHAKE_SWAPS = 4


def improve(tables: Round, costs: Sequence[Sequence[int]], kinds: Sequence[int], *, same_kind: bool) -> Round:
    """Swaps players, numbered from 0, to lower the cost. `costs` is symmetric, with 0 on its diagonal.

    Players of different `kinds` swap only between tables of one size, and with `same_kind` never.
    """
    players = len(costs)
    where = [0] * players
    for index, table in enumerate(tables):
        for player in table:
            where[player] = index
    # What each player would cost at each table, as it stands.
    at = [[sum(column) for column in zip(*(costs[player] for player in table), strict=True)] for table in tables]

    def allowed(a: int, b: int) -> bool:
        if where[a] == where[b]:
            return False
        return kinds[a] == kinds[b] or (not same_kind and len(tables[where[a]]) == len(tables[where[b]]))

    def swap(a: int, b: int) -> None:
        for leaver, joiner in ((a, b), (b, a)):
            columns = zip(at[where[leaver]], costs[leaver], costs[joiner], strict=True)
            at[where[leaver]] = [total - lost + gained for total, lost, gained in columns]
        where[a], where[b] = where[b], where[a]

    def descend() -> tuple[int, list[int]]:
        improved = True
        while improved:
            improved = False
            for a, b in combinations(range(players), 2):
                here, there = at[where[a]], at[where[b]]
                if there[a] + here[b] - 2 * costs[a][b] < here[a] + there[b] and allowed(a, b):
                    swap(a, b)
                    improved = True
        return sum(at[index][player] for player, index in enumerate(where)), list(where)

    rng = Random(0)
    found = [descend()]
    for _ in range(min(MOST_SHAKES, SHAKE_BUDGET // players**2)):
        for _ in range(SHAKE_SWAPS):
            a, b = rng.randrange(players), rng.randrange(players)
            if allowed(a, b):
                swap(a, b)
        found.append(descend())
    _, best = min(found, key=lambda result: result[0])
    improved: Round = [[] for _ in tables]
    for player, index in enumerate(best):
        improved[index].append(player)
    return sorted(improved)
