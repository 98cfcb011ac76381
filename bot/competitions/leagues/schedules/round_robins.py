"""Round robins: the whole schedule is made at once, and everyone meets everyone as evenly as can be."""

from math import ceil, comb

from bot.competitions.leagues.schedules.designs import known_rounds
from bot.competitions.leagues.schedules.mixing import mix
from bot.competitions.leagues.schedules.rounds import (
    MOST_ROUNDS,
    Round,
    TableSize,
    count_meetings,
    table_sizes,
)
from bot.competitions.leagues.schedules.seating import seat_schedule

SPARE_ROUNDS = 3  # that may be added, so that the last pairs meet too


def round_robin_length(players: int, size: TableSize) -> int:
    """The rounds that hold as many meetings as there are pairs, up to `MOST_ROUNDS`.

    At larger tables some pairs may still not meet: see `full_round_robin`.
    """
    if players < 2:
        return 0
    sizes = table_sizes(players, size)
    if size.wanted > 2 and len(sizes) == 1:
        return players  # so that each has each seat
    return min(ceil(comb(players, 2) / _meetings(sizes)), MOST_ROUNDS)


def round_robin(players: int, size: TableSize, rounds: int) -> list[Round]:
    """A schedule for players 0 to `players` - 1. A longer one need not begin with a shorter one."""
    if size.wanted == 2:
        return _two_seats(players, rounds)
    sizes = table_sizes(players, size)
    known = known_rounds(players, sizes[0]) if sizes[0] == sizes[-1] else []
    if known and len(known) * _meetings(sizes) % comb(players, 2) == 0:
        # All pairs meet equally often in it, so nothing beats playing it again.
        known *= ceil(rounds / len(known))
    return seat_schedule(mix(sizes, rounds, known))


def full_round_robin(players: int, size: TableSize) -> list[Round]:
    """The shortest schedule found in which everyone meets, or else the one that comes nearest."""
    shortest, found = round_robin_length(players, size), []
    for rounds in range(shortest, min(shortest + SPARE_ROUNDS, MOST_ROUNDS) + 1):
        schedule = round_robin(players, size, rounds)
        unmet = players * (players - 1) - sum(map(len, count_meetings(schedule).values()))
        if not unmet:
            return schedule
        found.append((unmet, rounds, schedule))
    return min(found)[2]


def _meetings(sizes: list[int]) -> int:
    return sum(comb(seats, 2) for seats in sizes)


def _two_seats(players: int, rounds: int) -> list[Round]:
    """Everyone meets once in a cycle, and each further cycle reverses the seats."""
    length = players if players % 2 else players - 1
    cycle = [_circle(players, length, number) for number in range(min(rounds, length))]
    # An unfinished cycle splits the rounds in two. The seats of one part cancel out and those of the
    # other remain, so each part must be balanced by itself.
    split = rounds % length
    cycle = seat_schedule(cycle[:split]) + seat_schedule(cycle[split:])
    return [
        [table[::-1] if number // length % 2 else list(table) for table in cycle[number % length]]
        for number in range(rounds)
    ]


def _circle(players: int, ring: int, number: int) -> Round:
    """A round of the circle method. Player `number` meets the one outside the ring, or has the bye."""
    tables = [[(number + step) % ring, (number - step) % ring] for step in range(1, ring // 2 + 1)]
    return [*tables, [number, ring] if ring < players else [number]]
