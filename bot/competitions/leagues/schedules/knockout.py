"""Knockouts: a fixed bracket for two seats, and a new draw each round for larger tables."""

from collections.abc import Sequence

from bot.competitions.leagues.schedules.rounds import Round, TableSize, snake, table_sizes
from bot.competitions.leagues.schedules.seating import seat_round
from bot.competitions.leagues.schedules.swaps import add_repeats, improve


def bracket(players: int) -> Round:
    """The first round for seeds 0 to `players` - 1. The winners of matches 2k and 2k + 1 meet next.

    The top seeds have the byes, and the better seed is named first.
    """
    order = [0, 1]
    while len(order) < players:
        order = [seed for better in order for seed in (better, 2 * len(order) - 1 - better)]
    return [
        [seed for seed in order[start : start + 2] if seed < players] for start in range(0, len(order), 2)
    ]


def knockout_round(ranking: Sequence[int], history: Sequence[Round], size: TableSize) -> Round:
    """The next round at tables of more than two, for `ranking`, best first. A single table is the final.

    With t tables, each has one of the best t players, one of the next t, and so on. Within that, repeats
    are avoided, and then the tables' sums of ranks are evened out.
    """
    if not ranking:
        return []
    players = len(ranking)
    count = len(_sizes(players, size))
    # Measured from the middle, a table's strength is best at 0. Its square is a sum over the pairs.
    strengths = range(players - 1, -players, -2)
    costs = [[mine * theirs for theirs in strengths] for mine in strengths]
    for rank in range(players):
        costs[rank][rank] = 0
    add_repeats(costs, ranking, history, 4 * size.most * players**2)  # more than any swap gains in strength
    tiers = [rank // count for rank in range(players)]
    tables = improve(snake(range(players), count), costs, tiers, same_kind=True)
    return seat_round([[ranking[rank] for rank in table] for table in tables], history)


def advancing(table_size: int) -> int:
    """How many go on from a table: the top half, rounded down, and at least one."""
    return max(table_size // 2, 1)


def knockout_length(players: int, size: TableSize) -> int:
    """The rounds up to and including the final, if nobody withdraws."""
    rounds = 1
    while len(sizes := _sizes(players, size)) > 1:
        players = sum(map(advancing, sizes))
        rounds += 1
    return rounds


def _sizes(players: int, size: TableSize) -> list[int]:
    return [players] if size.wanted > 2 and players <= size.most else table_sizes(players, size)
