"""The channel's sheets in the last rounds of games with the most players, drawn once each and in order."""

import gc
from itertools import product
from random import Random
from time import perf_counter

from engines import GAMES
from engines.core.strategy.computer import play_out
from engines.metazoo.state import Unit
from render import PAINTERS, Scene
from render.common.cache import STORE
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
        for sheet in PAINTERS[game.id].post(game.view(state, None), Scene.of(LONGEST_NAMES[:2], (0,))):
            sheet.png()
        times.append((perf_counter() - started) * 1000)
    return row("MetaZoo, 60-70 different units: draw and encode", times[1:], "ms", 100)


def late_states(game, players, seed):
    """Eleven in a row, each with a different board."""
    state = game.setup(players, seed)
    board, states = game.view(state, None), []
    for _ in play_out(game, state, ["normal"] * players, Random(seed)):
        if game.view(state, None) != board:
            board = game.view(state, None)
            states.append(game.copy(state))
    return states[-12:-1]


def draw(game, players, state):
    """Returns the milliseconds and the KiB."""
    before = game.view(game.setup(players, 0), None)  # so that all is marked, and the mover's area added
    started = perf_counter()
    scene = Scene.of(LONGEST_NAMES[:players], game.waiting(state))
    sheets = PAINTERS[game.id].post(game.view(state, None), scene, before, game.waiting(state)[0])
    png = b"".join(sheet.png() for sheet in sheets)
    return (perf_counter() - started) * 1000, len(png) / 1024


def rows():
    gc.freeze()  # as the bot does once it has loaded
    for game in GAMES.values():
        players, (target, most) = game.players[-1], TARGETS[game.id]
        runs = [late_states(game, players, seed) for seed in range(5)]
        # The first of a run fills the caches, as the earlier moves would have.
        times, sizes = zip(
            *(each for run in runs for each in [draw(game, players, s) for s in run][1:]), strict=True
        )
        cold = []
        for run in runs:
            STORE.clear()
            cold.append(draw(game, players, run[-1])[0])
        title = f"{game.title}, {players} players, late"
        yield row(f"{title}: draw and encode", times, "ms", target)
        yield row(f"{title}: the same with no piece kept", cold, "ms", target)
        yield row(f"{title}: size", sizes, "KiB", most)
    yield crowded_row()
