"""What the tests and the benchmark count in a schedule, without the help of the code under test."""

from collections import Counter
from itertools import combinations
from math import comb

from bot.competitions.leagues.schedules import TableSize, swiss_round, table_sizes

FIELDS = range(2, 201)
TWO = TableSize(2, 2)
# Tables that must shrink when the numbers do not divide, and tables that may grow.
LARGER = [TableSize(3, 3), TableSize(3, 4), TableSize(4, 4), TableSize(4, 5), TableSize(5, 5)]


def fields(size):
    """Every field, except those that are seated just as they are when tables cannot grow."""
    strict = TableSize(size.wanted, size.wanted)
    return [n for n in FIELDS if size == strict or table_sizes(n, size) != table_sizes(n, strict)]


def meetings(rounds):
    return Counter(pair for tables in rounds for table in tables for pair in combinations(sorted(table), 2))


def repeats(rounds):
    """Meetings after a pair's first."""
    met = meetings(rounds)
    return met.total() - len(met)


def fewest_repeats(players, rounds):
    """The counting bound: the meetings for which no new pair is left."""
    return max(meetings(rounds).total() - comb(players, 2), 0)


def unmet(players, rounds):
    return comb(players, 2) - len(meetings(rounds))


def spread(counts):
    counts = list(counts)
    return max(counts) - min(counts)


def seat_spread(players, rounds):
    """The most by which anyone has one seat more than another, of the seats that every table has."""
    games = [table for tables in rounds for table in tables if len(table) > 1]
    taken = Counter((player, seat) for table in games for seat, player in enumerate(table))
    seats = range(min(map(len, games)))
    return max(spread(taken[player, seat] for seat in seats) for player in range(players))


def small_table_spread(players, rounds):
    """The most by which one player has had the smaller tables, or the bye, more than another."""
    turns = Counter()
    for tables in rounds:
        smallest = min(map(len, tables))
        turns.update(player for table in tables if len(table) == smallest for player in table)
    return spread(turns[player] for player in range(players))


def assert_seats_everyone(tables, players, size):
    assert sorted(player for table in tables for player in table) == sorted(players)
    assert sorted(map(len, tables), reverse=True) == table_sizes(len(players), size)


def play_swiss(players, size, rounds, rng, pair=swiss_round):
    """Yields the ranking, points and history before each round, and its tables. Results are random."""
    points, history = dict.fromkeys(range(players), 0.0), []
    for _ in range(rounds):
        ranking = sorted(points, key=lambda player: -points[player])
        tables = pair(ranking, points, history, size)
        yield ranking, dict(points), list(history), tables
        history.append(tables)
        for table in tables:
            for place, player in enumerate(rng.sample(table, len(table))):
                points[player] += 1 - place / max(len(table) - 1, 1)
