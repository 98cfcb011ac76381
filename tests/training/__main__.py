"""`learn` improves a network by self-play, `calibrate` fits its win chances, and `check` tests those."""

import argparse
from functools import partial
from multiprocessing import Pool

from engines import GAMES
from engines.core.strategy.network import trained
from tests.training import calibration, learning, storage


def learn(name, pool, arguments):
    learning.learn(name, pool, arguments.games or learning.GAMES_TO_PLAY[name], arguments.afresh)


def calibrate(name, pool, arguments):
    games = pool.map(partial(calibration.leads, name), range(arguments.games or 600))
    weights = calibration.sharpness_weights([row for game in games for row in game])
    storage.save(name, trained(GAMES[name].package)._replace(sharpness_weights=weights))
    print(f"{name}: the sharpness has the weights {weights.round(2)}")


def check(name, pool, arguments):
    print(
        calibration.report(
            name, pool.map(partial(calibration.forecasts, name), range(arguments.games or 1000))
        )
    )


if __name__ == "__main__":
    parser, steps = (
        argparse.ArgumentParser(description=__doc__),
        {each.__name__: each for each in (learn, calibrate, check)},
    )
    parser.add_argument("step", choices=steps)
    parser.add_argument("names", nargs="*", default=list(learning.GAMES_TO_PLAY), metavar="GAME")
    parser.add_argument(
        "--games", type=int, help="how many to play; for `learn`, with those already learnt from"
    )
    parser.add_argument(
        "--afresh", action="store_true", help="begin with a new network, as new features need"
    )
    parser.add_argument("--cores", type=int)
    given = parser.parse_args()
    for game_id in given.names:
        with Pool(given.cores) as workers:
            steps[given.step](game_id, workers, given)
