"""`python -m tests.bench.pairing`: the time to pair 200 players, and schedules beside random seating."""

from itertools import islice
from random import Random
from statistics import mean
from time import process_time

from rich.console import Console
from rich.table import Table

from bot.competitions.leagues.schedules import (
    MOST_ROUNDS,
    TableSize,
    advancing,
    bracket,
    knockout_length,
    knockout_round,
    round_robin,
    round_robin_length,
    swiss_round,
    table_sizes,
)
from tests.bot.competitions.leagues.schedules.measures import (
    fewest_repeats,
    play_swiss,
    repeats,
    seat_spread,
    unmet,
)

PLAYERS, DRAWS = 200, 20
SAMPLES = [
    (12, 2),
    (12, 3),
    (15, 3),
    (12, 4),
    (13, 4),
    (16, 4),
    (20, 4),
    (40, 4),
    (200, 4),
    (25, 5),
    (100, 5),
]


class Stopwatch:
    """Calls a function, and keeps the processor time of the slowest call."""

    def __init__(self, function):
        self.function, self.slowest = function, 0

    def __call__(self, *arguments):
        start = process_time()
        result = self.function(*arguments)
        self.slowest = max(self.slowest, process_time() - start)
        return result


def time_round_robin(size):
    watch = Stopwatch(round_robin)
    watch(PLAYERS, size, MOST_ROUNDS)
    return watch.slowest


def time_swiss(size):
    watch = Stopwatch(swiss_round)
    list(play_swiss(PLAYERS, size, MOST_ROUNDS, Random(0), watch))
    return watch.slowest


def time_knockout(size):
    if size.wanted == 2:
        watch = Stopwatch(bracket)
        watch(PLAYERS)
        return watch.slowest
    watch, ranking, history = Stopwatch(knockout_round), range(PLAYERS), []
    for _ in range(knockout_length(PLAYERS, size)):
        history.append(watch(ranking, history, size))
        ranking = sorted(player for table in history[-1] for player in table[: advancing(len(table))])
    return watch.slowest


def random_round(players, size, rng):
    order = iter(rng.sample(range(players), players))
    return [list(islice(order, seats)) for seats in table_sizes(players, size)]


def quality_row(players, seats):
    size, rng, watch = TableSize(seats, seats), Random(0), Stopwatch(round_robin)
    length = round_robin_length(players, size)
    ours = watch(players, size, length)
    draws = [[random_round(players, size, rng) for _ in range(length)] for _ in range(DRAWS)]
    compared = [
        f"{measure(players, ours)} / {mean(measure(players, draw) for draw in draws):.1f}"
        for measure in (lambda _, rounds: repeats(rounds), unmet, seat_spread)
    ]
    bound = fewest_repeats(players, ours)
    return f"{players}×{seats}", str(length), str(bound), *compared, f"{watch.slowest * 1000:.0f}"


def main():
    round_robin(2, TableSize(2, 2), 1)  # loads rustworkx
    times = Table(
        "Seats",
        f"Round robin, all {MOST_ROUNDS} rounds",
        f"Swiss, slowest of {MOST_ROUNDS}",
        "Knockout, slowest round",
        title=f"Processor time for {PLAYERS} players, in ms",
    )
    for seats in range(2, 6):
        timers = (time_round_robin, time_swiss, time_knockout)
        times.add_row(str(seats), *(f"{timer(TableSize(seats, seats)) * 1000:.1f}" for timer in timers))
    quality = Table(
        *("Field", "Rounds", "Bound on repeats", "Repeats", "Unmet pairs", "Seat spread", "ms"),
        title=f"Round robins: ours / the mean of {DRAWS} random seatings",
    )
    for players, seats in SAMPLES:
        quality.add_row(*quality_row(players, seats))
    Console(width=120).print(times, quality)


if __name__ == "__main__":
    main()
