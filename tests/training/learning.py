"""Playing and learning by turns. The latest games are kept in build/training, so a stopped run can go on."""

import pickle
from functools import partial
from pathlib import Path
from time import monotonic

import numpy as np

from engines import GAMES
from engines.core.strategy.network import trained
from tests.training import fitting, self_play, storage

GAMES_TO_PLAY = {"gizmos": 7000, "galaxy": 8000, "circadians": 2500, "cooper": 4220, "metazoo": 3250}
FADE = 0.65  # λ
STEP_SIZES = (0.002, 0.002, 0.002, 0.0015, 0.001, 0.0007)
MOST_ROWS = 1_200_000  # the latest positions, which are learnt from
# While the network is poor it leans on the ratings: by this much at first, and by half after so many games.
CAUTION, CAUTION_HALVES = 2.0, 150


def learn(name, pool, games, afresh):
    game, kept, rng = GAMES[name], Path("build/training") / f"{name}.pickle", np.random.default_rng(0)
    if afresh:
        network, trails = fitting.untrained(list(game.strategy.features(game.setup(2, 0), 0)), rng), []
    else:
        network, trails = trained(game.package), pickle.loads(kept.read_bytes()) if kept.exists() else []
    while (played := int(network.games)) < games:
        began, count = monotonic(), min(games - played, max(60, min(played // 5, 1000)))
        caution = CAUTION * 0.5 ** (played / CAUTION_HALVES)
        batch = pool.map(partial(self_play.play, name, network, caution), range(played, played + count))
        fresh, playing = [trail for each in batch for trail in each.trails], monotonic() - began
        if not played:
            network = fitting.scaled_to(network, fresh)
        error, trails = fitting.Lessons(network, fresh).error(network.weights, FADE), latest(trails + fresh)
        network = learnt(network, trails, rng)._replace(games=played + count)
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(pickle.dumps(trails))
        storage.save(name, network)
        score = np.mean([each.scores for each in batch if len(each.scores) == 2])
        print(
            f"{name}: {network.games} games, mean score {score:.1f}, error in new games {error:.2f}; "
            f"{playing:.0f} s playing, {monotonic() - began - playing:.0f} s learning",
            flush=True,
        )


def latest(trails):
    rows = np.cumsum([len(trail.rows) for trail in reversed(trails)])
    return trails[-np.searchsorted(rows, MOST_ROWS) - 1 :]


def learnt(network, trails, rng):
    """The returns rest on the network's own values, so they are worked out again as it improves."""
    lessons, weights = fitting.Lessons(network, trails), network.weights
    steps = min(max(80, len(lessons.inputs) // fitting.BATCH // 2), 350)
    for step_size in STEP_SIZES:
        weights = fitting.fitted(weights, lessons, FADE, steps, step_size, rng)
    return network._replace(weights=weights)
