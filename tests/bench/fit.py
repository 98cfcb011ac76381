"""`make fit`: each game's weights.json, from games between `normal` players.

Every moment at which a search would stop gives each seat's features, less the others' mean. They are fitted
by ridge regression to TD(λ) returns of the final score, less the others' mean, which are far less noisy than
that score alone.
"""

import json
import sys
from collections import defaultdict
from multiprocessing import Pool
from pathlib import Path
from random import Random

import numpy as np

from engines import GAMES
from engines.core.strategy import computer
from engines.core.strategy.evaluation import STAGES, blend
from engines.core.strategy.search import in_round

PLAYED = {"gizmos": 1500, "galaxy": 3000, "circadians": 500, "cooper": 400, "metazoo": 500}
FADE, ROUND_FADE = 0.85, 0.6  # λ, for a sitting by each seat and for a whole round
RIDGE, SMOOTH = 0.002, 0.02  # towards no weight, and towards the next stage's
# So many sittings, and twice as many rounds, are played carelessly, so that poor positions are seen too.
SLIPS = 0.1


def against_the_rest(rows):
    rows = np.array(rows, float)
    return (rows - rows.mean(0)) * len(rows) / (len(rows) - 1)


def move_on(game, state, seat, careless, rng):
    """A careless player often takes one of the six best moves, however poor."""
    moves = game.moves(state, seat)
    if moves[1:]:
        moves = [move for move, _ in computer.rate(game, state, seat, moves, rng)[1]]
    game.apply(
        state, seat, rng.choice(moves[:6]) if not moves[1:] or (careless and rng.random() < 0.4) else moves[0]
    )


def play_on(game, state, seat, rng):
    """To the next moment at which a search would stop and judge."""
    number = game.strategy.round_of(state, seat)
    if number is None:
        careless = rng.random() < SLIPS
        while seat in game.waiting(state):
            move_on(game, state, seat, careless, rng)
        return
    careless = defaultdict(lambda: rng.random() < 2 * SLIPS)
    for seat in in_round(game, state, number):
        move_on(game, state, seat, careless[seat], rng)


def played(job):
    game, rng = GAMES[job[0]], Random(f"fit {job}")
    players = game.players[-1] if job[1] % 4 == 0 else 2
    state, moments = game.setup(players, rng.getrandbits(64)), []
    while waiting := game.waiting(state):
        progress, seats = game.strategy.features(state)
        stage, share = blend(progress)
        stages = np.zeros(STAGES)
        stages[stage : stage + 2] = 1 - share, share
        moments.append(np.kron(against_the_rest([list(seat.values()) for seat in seats]), stages))
        play_on(game, state, rng.choice(waiting), rng)
    return list(seats[0]), np.array(moments), against_the_rest(game.result(state).scores)


def fitted(games, by_sitting):
    rows = np.concatenate([moments.reshape(-1, moments.shape[-1]) for _, moments, _ in games])
    squares = rows.T @ rows
    scale = np.diag(squares).reshape(-1, STAGES).mean(1) + 1
    slopes = np.diff(np.eye(STAGES), axis=0)
    squares += np.kron(np.diag(scale), RIDGE * np.eye(STAGES) + SMOOTH * slopes.T @ slopes)
    weights = None
    for _ in range(15):
        targets = []
        for _, moments, final in games:
            fade, returns = FADE ** (1 / len(final)) if by_sitting else ROUND_FADE, [final]
            for later in moments[:0:-1]:
                returns.append(
                    final if weights is None else fade * returns[-1] + (1 - fade) * later @ weights
                )
            targets += returns[::-1]
        weights = np.linalg.solve(squares, rows.T @ np.concatenate(targets))
    return weights


def explained(games, weights):
    """The share of the final scores' variance that is foreseen half way."""
    finals = np.concatenate([final for _, _, final in games])
    foreseen = np.concatenate([moments[len(moments) // 2] @ weights for _, moments, _ in games])
    return 1 - np.var(finals - foreseen) / np.var(finals)


if __name__ == "__main__":
    for name in sys.argv[1:] or PLAYED:
        with Pool() as pool:
            games = pool.map(played, [(name, number) for number in range(PLAYED[name])])
        held_out, game = len(games) // 5, GAMES[name]
        by_sitting = game.strategy.round_of(game.setup(2, 0), 0) is None
        foreseen = explained(games[:held_out], fitted(games[held_out:], by_sitting))
        print(f"{name}: {foreseen:.0%} foreseen in games held out")
        rows = zip(games[0][0], fitted(games, by_sitting).reshape(-1, STAGES).round(3).tolist(), strict=True)
        lines = ",\n".join(f"  {json.dumps(feature)}: {weights}" for feature, weights in rows)
        (Path(__file__).parents[2] / "engines" / name / "strategy" / "weights.json").write_text(
            f"{{\n{lines}\n}}\n"
        )
