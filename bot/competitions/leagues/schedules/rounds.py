"""What a round is, and how a field divides into tables."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

Round = list[list[int]]  # tables, each with its players in seating order; a table of one is a bye
MOST_ROUNDS = 20


class TableSize(NamedTuple):
    wanted: int  # the league's table size
    most: int  # the most that the game allows; every game allows 2


def table_sizes(players: int, size: TableSize) -> list[int]:
    """The seats at each table, largest first. Only a two-seat league or a lone player has a bye."""
    full, left_over = divmod(players, size.wanted)
    if not left_over:
        return [size.wanted] * full
    if size.wanted == 2:
        return [2] * full + [1]

    def distance(sizes: list[int]) -> tuple[int, int]:
        """How far off the worst table is, and then how far off all the players are."""
        gaps = [abs(seats - size.wanted) for seats in sizes]
        return max(gaps), sum(gap * seats for gap, seats in zip(gaps, sizes, strict=True))

    choices = [_divide(players, tables) for tables in (full, full + 1) if tables]
    return min((sizes for sizes in choices if sizes[0] <= size.most), key=distance)


def _divide(players: int, tables: int) -> list[int]:
    seats, larger = divmod(players, tables)
    return [seats + 1] * larger + [seats] * (tables - larger)


def count_meetings(history: Sequence[Round]) -> defaultdict[int, Counter[int]]:
    """How often each player has shared a table with each other."""
    meetings: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for tables in history:
        for table in tables:
            for player, opponent in permutations(table, 2):
                meetings[player][opponent] += 1
    return meetings


def snake(ranking: Sequence[int], tables: int) -> Round:
    """Deals players to the tables forwards and then backwards, which spreads their strength."""
    dealt: Round = [[] for _ in range(tables)]
    for rank, player in enumerate(ranking):
        tier, place = divmod(rank, tables)
        dealt[-1 - place if tier % 2 else place].append(player)
    return dealt
