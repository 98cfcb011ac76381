"""A search for one round's tables, where each pair of players has a cost for sharing one."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from bot.competitions.leagues.schedules.rounds import Round, count_meetings

# Small fields get stuck most easily and are cheap to search, so they are shaken and searched again.
MOST_SHAKES = 30
SHAKE_BUDGET = 4_000  # over the square of the number of players
SHAKE_SWAPS = 4


def add_repeats(
    costs: list[list[int]], ranking: Sequence[int], history: Sequence[Round], weight: int
) -> None:
    """Adds `weight` to a pair's cost for each time that they have met. `costs` is indexed by rank."""
    ranks = {player: rank for rank, player in enumerate(ranking)}
    meetings = count_meetings(history)
    for row, player in zip(costs, ranking, strict=True):
        for opponent, times in meetings[player].items():
            if opponent in ranks:
                row[ranks[opponent]] += weight * times


def improve(tables: Round, costs: Sequence[Sequence[int]], kinds: Sequence[int], *, same_kind: bool) -> Round:
    """Swaps players, numbered from 0, to lower the cost. `costs` is symmetric, with 0 on its diagonal.

    Players of different `kinds` swap only between tables of one size, and with `same_kind` never.
    """
    players = len(costs)
    if len(tables) == 1:
        return tables
    where = [0] * players
    for index, table in enumerate(tables):
        for player in table:
            where[player] = index
    # What each player would cost at each table, as it stands.
    at = [
        [sum(column) for column in zip(*(costs[player] for player in table), strict=True)] for table in tables
    ]

    pairs = [(a, b) for a, b in combinations(range(players), 2) if not same_kind or kinds[a] == kinds[b]]

    def allowed(a: int, b: int) -> bool:
        same_size = len(tables[where[a]]) == len(tables[where[b]])
        return where[a] != where[b] and (same_size or kinds[a] == kinds[b])

    def swap(a: int, b: int) -> None:
        for leaver, joiner in ((a, b), (b, a)):
            columns = zip(at[where[leaver]], costs[leaver], costs[joiner], strict=True)
            at[where[leaver]] = [total - lost + gained for total, lost, gained in columns]
        where[a], where[b] = where[b], where[a]

    def descend() -> tuple[int, list[int]]:
        improved = True
        while improved:
            improved = False
            for a, b in pairs:
                here, there = at[where[a]], at[where[b]]
                if there[a] + here[b] - 2 * costs[a][b] < here[a] + there[b] and allowed(a, b):
                    swap(a, b)
                    improved = True
        return sum(at[index][player] for player, index in enumerate(where)), list(where)

    rng = Random(0)
    found = [descend()]
    for _ in range(min(MOST_SHAKES, SHAKE_BUDGET // players**2)):
        for _ in range(SHAKE_SWAPS):
            a, b = rng.choice(pairs)
            if allowed(a, b):
                swap(a, b)
        found.append(descend())
    _, best = min(found, key=lambda result: result[0])
    improved: Round = [[] for _ in tables]
    for player, index in enumerate(best):
        improved[index].append(player)
    return sorted(improved)
