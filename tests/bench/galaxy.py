"""How often a player of Roll for the Galaxy must come back, when each plays on until they must wait."""

from random import Random

from engines import GAMES
from engines.core import computer
from engines.galaxy.state import Options
from tests.bench.measure import row

GAME = GAMES["galaxy"]


def play(players, seed, strict):
    state, rng, sittings = GAME.setup(players, seed, Options(strict_rounds=strict)), Random(seed), 0
    while waiting := GAME.waiting(state):
        seat = rng.choice(waiting)
        sittings += 1
        while seat in GAME.waiting(state):
            GAME.apply(state, seat, computer.choose(GAME, state, seat, "normal", rng))
    return state.round, sittings / players / state.round


def rows():
    for players, strict in [*((players, False) for players in GAME.players), (4, True)]:
        rounds, sittings = zip(*(play(players, seed, strict) for seed in range(100)), strict=True)
        name = f"Galaxy, {players} players{', strict' * strict}"
        yield row(f"{name}: sittings per player per round", sittings, "", "" if strict else 1.3, digits=2)
        usual = sum(10 <= length <= 16 for length in rounds)
        yield row(f"{name}: rounds ({usual} of 100 last 10-16)", rounds, "", digits=0)
