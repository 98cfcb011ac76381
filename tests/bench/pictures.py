"""The boards of the last rounds of games with the most players, drawn once each and in order."""

from itertools import product
from random import Random
from time import perf_counter

from engines import GAMES
from engines.core.computer import play_out
from engines.metazoo.state import Unit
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


def crowded(units, lanes=4, seed=0):
    """A game of MetaZoo with so many different creatures on each side of so many lanes."""
    game, rng = GAMES["metazoo"], Random(seed)
    state = game.setup(2, seed)
    next(move for move in play_out(game, state, ["normal"] * 2, rng) if state.table.round)
    creatures = [card.id for card in game.parts().cards.values() if card.type == "creature"]
    for seat, lane in product(range(2), range(lanes)):
        for card in rng.sample(creatures, units):
            uid = state.table.uids = state.table.uids + 1
            state.table.units[uid] = Unit(uid, card, seat, lane, tapped=uid % 5 == 0, gained=uid % 3)
    return state


def crowded_row():
    game, state, times = GAMES["metazoo"], crowded(9), []
    for uid in list(state.table.units)[::7]:
        del state.table.units[uid]
        started = perf_counter()
        PAINTERS[game.id].board(game.view(state, None), Scene.of(LONGEST_NAMES[:2], (0,))).png()
        times.append((perf_counter() - started) * 1000)
    return row("MetaZoo, 60-70 different units: draw and encode", times[1:], "ms", 100)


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
    yield crowded_row()
