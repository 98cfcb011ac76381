from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from statistics import mean, quantiles

from engines.core.strategy import computer

FIRST_SEED = 100_000  # the house designs were tuned on lower ones


def seeds(count):
    return range(FIRST_SEED, FIRST_SEED + int(count))


def played(play, cases):
    with ProcessPoolExecutor() as pool:
        return list(pool.map(play, *zip(*cases, strict=True), chunksize=10))


def play_out(game, state, rng):
    """Play the state to its end between `hard` players with no search. Each line is given first."""
    seat = None
    while waiting := game.waiting(state):
        seat = seat if seat in waiting else rng.choice(waiting)
        line = list(computer.choose_line(game, state, seat, "hard", rng, computer.Budget(0)))
        yield seat, line
        computer.follow(game, state, seat, line)


def bounds(wins, games, z=1.96):
    """Wilson's interval, at 95%."""
    middle = (wins + z * z / 2) / (games + z * z)
    half = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(0, middle - half), min(1, middle + half)


def interval(wins, games):
    return "-".join(f"{100 * bound:.0f}" for bound in bounds(wins, games))


def rate(wins):
    return f"{mean(wins):.0%} ({interval(sum(wins), len(wins))})"


def by_seat(results):
    """Scores and wins, for each number of players."""
    rows = []
    for players, found in results.items():
        seats = [rate([result.win_shares[seat] for result in found]) for seat in range(players)]
        scores, winners = [s for result in found for s in result.scores], [max(r.scores) for r in found]
        rows.append(
            [players, len(found), spread(scores), f"{mean(winners):.1f}", *seats, *[""] * (4 - players)]
        )
    return table(
        ["Players", "Games", "Score", "Winner", *(f"Seat {seat} wins" for seat in range(1, 5))], rows
    )


def spread(scores):
    tenths = quantiles(scores, n=10)
    return f"{mean(scores):.1f} ({tenths[0]:.0f}-{tenths[-1]:.0f})"


def table(headings, rows):
    lines = [f"| {' | '.join(map(str, row))} |" for row in (headings, *rows)]
    return "\n".join([lines[0], "|---" * len(headings) + "|", *lines[1:]])
