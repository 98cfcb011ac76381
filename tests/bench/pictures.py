"""The channel's sheets in the last rounds of games with the most players, drawn once each and in order."""

import gc
from itertools import product
from random import Random
from statistics import median
from time import process_time
from typing import NamedTuple

from engines import GAMES
from engines.core.strategy.computer import play_out
from engines.metazoo.state import Unit
from render import PAINTERS, Scene
from render.common import encoding, palettes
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
        started = process_time()
        for sheet in PAINTERS[game.id].post(game.view(state, None), Scene.of(LONGEST_NAMES[:2], (0,))):
            sheet.png()
        times.append((process_time() - started) * 1000)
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


class Post(NamedTuple):
    """What one post cost."""

    ms: float
    kib: float
    sheets: int
    encoding_ms: float  # for its finished images, with their palettes at hand


def draw(game, players, state):
    before = game.view(game.setup(players, 0), None)  # so that all is marked, and the mover's area added
    view, waiting = game.view(state, None), game.waiting(state)
    started = process_time()
    sheets = PAINTERS[game.id].post(view, Scene.of(LONGEST_NAMES[:players], waiting), before, waiting[0])
    png = b"".join(sheet.png() for sheet in sheets)
    ms = (process_time() - started) * 1000
    return Post(ms, len(png) / 1024, len(sheets), sum(map(encoding_alone, sheets)))


def encoding_alone(sheet):
    image, palette = sheet.image, palettes.for_colours(frozenset(sheet.drawing.colours))
    started = process_time()
    encoding.joined(image.size, palette, encoding.strips(image, palette, image.height))
    return (process_time() - started) * 1000


def rows():
    gc.freeze()  # as the bot does once it has loaded
    for game in GAMES.values():
        players, (target, most) = game.players[-1], TARGETS[game.id]
        runs = [late_states(game, players, seed) for seed in range(5)]
        posts, cold = [], []
        for run in runs:
            # The first of a run fills the caches, as the earlier moves would have.
            posts += [draw(game, players, state) for state in run][1:]
        for run in runs:
            STORE.clear()
            cold.append(draw(game, players, run[-1]).ms)
        title = f"{game.title}, {players} players, late"
        alone = [post.encoding_ms / post.sheets for post in posts]
        twice = round(2 * median(alone), 1)
        yield row(f"{title}: draw and encode", [post.ms for post in posts], "ms", target)
        yield row(f"{title}: the same with nothing kept", cold, "ms", target)
        yield row(
            f"{title}: one sheet, drawn and encoded", [post.ms / post.sheets for post in posts], "ms", twice
        )
        yield row(f"{title}: one sheet, its encoding alone", alone, "ms")
        yield row(f"{title}: size", [post.kib for post in posts], "KiB", most)
    yield crowded_row()
