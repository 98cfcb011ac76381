"""The boards of the last rounds of games with the most players, drawn once each and in order."""

from random import Random
from time import perf_counter

from engines import GAMES
from engines.core.computer import play_out
from render import PAINTERS, Scene
from tests.bench.measure import row
from tests.conformance.limits import LONGEST_NAMES

TARGETS = {
    "gizmos": (80, 400),
    "galaxy": (100, ""),
    "circadians": (100, ""),
    "cooper": (100, ""),
    "metazoo": (100, ""),
}


def rows():
    for game in GAMES.values():
        players, times, sizes = game.players[-1], [], []
        for seed in range(5):
            state = game.setup(players, seed)
            boards = [game.view(state, None)]
            states = []
            for _ in play_out(game, state, ["normal"] * players, Random(seed)):
                if game.view(state, None) != boards[-1]:
                    boards.append(game.view(state, None))
                    states.append(game.copy(state))
            for age, late in enumerate(states[-12:-1]):
                started = perf_counter()
                scene = Scene.of(LONGEST_NAMES[:players], game.waiting(late))
                png = PAINTERS[game.id].board(game.view(late, None), scene).png()
                if age:  # the first fills the caches, as the earlier moves would have
                    times.append((perf_counter() - started) * 1000)
                    sizes.append(len(png) / 1024)
        yield row(f"{game.title}, {players} players, late: draw and encode", times, "ms", TARGETS[game.id][0])
        yield row(f"{game.title}, {players} players, late: size", sizes, "KiB", TARGETS[game.id][1])
