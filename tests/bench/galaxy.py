"""How often a player of Roll for the Galaxy must come back, when each plays on until they must wait.

`python -m tests.bench.galaxy` gives the means for several orders of coming to the table.
"""

from itertools import product
from random import Random
from statistics import mean

from engines import GAMES
from engines.core.strategy import computer
from engines.galaxy.state import GalaxyOptions
from tests.bench.measure import row

GAME = GAMES["galaxy"]
GAMES_COMPARED = 200


def at_random(waiting, last, rng):
    return rng.choice(waiting)


def in_rotation(waiting, last, rng):
    """Each looks in at their own time of day."""
    return next((seat for seat in waiting if seat > last), waiting[0])


def one_slow(waiting, last, rng):
    """The first seat comes only when nobody else can play."""
    return rng.choice([seat for seat in waiting if seat] or waiting)


def play(players, seed, strict, order=at_random):
    """The rounds, and the sittings of all players."""
    state, rng = GAME.setup(players, seed, GalaxyOptions(strict_rounds=strict)), Random(seed)
    sittings, seat = 0, -1
    while waiting := GAME.waiting(state):
        seat = order(waiting, seat, rng)
        sittings += 1
        computer.sitting(GAME, state, seat, "normal", rng)
    return state.round, sittings


def rows():
    for players, strict in [*((players, False) for players in GAME.players), (4, True)]:
        games = [play(players, seed, strict) for seed in range(100)]
        rounds = [length for length, _ in games]
        sittings = [sat / players / length for length, sat in games]
        name = f"Galaxy, {players} players, strict" if strict else f"Galaxy, {players} players"
        yield row(f"{name}: sittings per player per round", sittings, "", "" if strict else 1.3, digits=2)
        usual = sum(10 <= length <= 16 for length in rounds)
        yield row(f"{name}: rounds ({usual} of 100 last 10-16)", rounds, "", digits=0)


if __name__ == "__main__":
    print("| Players | Strict | Order | Sittings a game | Rounds | Sittings per player per round |")
    for players, strict, order in product((2, 5), (False, True), (at_random, in_rotation, one_slow)):
        games = [play(players, seed, strict, order) for seed in range(GAMES_COMPARED)]
        rounds, sittings = map(mean, zip(*games, strict=True))
        figures = f"{sittings:.1f} | {rounds:.2f} | {sittings / rounds / players:.3f}"
        print(f"| {players} | {strict} | {order.__name__} | {figures} |", flush=True)
