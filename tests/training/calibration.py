"""Fitting how sure a lead in value makes a win, and checking the win chances on games held out."""

from random import Random

import numpy as np
from autograd import grad
from autograd import numpy as anp
from autograd.misc.optimizers import adam

from engines import GAMES
from engines.core.strategy import computer
from engines.core.strategy.judge import PositionJudge
from engines.core.strategy.network import sharpness_terms
from tests.playtest.tables import play_out
from tests.training.self_play import setup

SAMPLES = 25  # of the positions in a game, about
MOST_SEATS = 5


def positions(name, label, number):
    """Some positions of a game between `hard` players with no search and no experiments, and its result."""
    game, rng = GAMES[name], Random(f"{label} {name} {number}")
    state, _ = setup(game, number, rng)
    seen = [(game.copy(state), seat) for seat, _line in play_out(game, state, rng)]
    return rng.sample(seen, min(SAMPLES, len(seen))), game.result(state), rng


def leads(name, number):
    """For each position: the terms of its sharpness, each side's value, and each side's share of the win."""
    game, (seen, result, rng) = GAMES[name], positions(name, "calibration", number)
    judge, shares, found = PositionJudge(game), list(result.win_shares), []
    shares += [1 - sum(shares)] * len(result.automata)
    for state, seat in seen:
        guess = game.redeal(state, seat, rng.getrandbits(64))
        values, progress = judge.values_of_all(guess)
        spare = MOST_SEATS - len(values)
        terms = sharpness_terms(progress or 0, len(result.scores))
        found.append((terms, [*values, *[-1000] * spare], [*shares, *[0] * spare]))
    return found


def sharpness_weights(rows):
    """The weights under which the winners were the likeliest."""
    terms, values, shares = map(np.array, zip(*rows, strict=True))
    values -= values.max(1, keepdims=True)

    def surprise(weights, _step):
        odds = anp.exp(terms @ weights)[:, None] * values
        fit = (anp.log(anp.exp(odds).sum(1)) - (odds * shares).sum(1)).mean()
        return fit + 1e-4 * weights[1:] @ weights[1:]

    start = np.zeros(terms.shape[1]) - 1.5 * np.eye(terms.shape[1])[0]
    return adam(grad(surprise), start, num_iters=600, step_size=0.03).astype(np.float32)


def forecasts(name, number):
    """The win chance that seats were given from their own views, each with the seat's share of the win."""
    game, (seen, result, rng) = GAMES[name], positions(name, "held out", number)
    seats = (rng.randrange(len(result.scores)) for _position in seen)
    return [
        (computer.win_chance(game, state, seat, rng), result.win_shares[seat])
        for (state, _), seat in zip(seen, seats, strict=True)
    ]


def report(name, games):
    """A table's row: in each tenth of the range, how far the true frequency is above the forecast."""
    rows = np.array([(number, *each) for number, game in enumerate(games) for each in game])
    tenths, gaps, errors = np.minimum(rows[:, 1] * 10, 9).astype(int), [], []
    for tenth in range(10):
        numbers, chances, wins = rows[tenths == tenth].T
        gaps.append(np.mean(wins - chances))
        # The positions of one game share its result, so the error is worked out by game.
        by_game = np.bincount(numbers.astype(int), wins - chances - gaps[-1])
        errors.append(np.sqrt(by_game @ by_game) / len(wins))
    told = " | ".join(f"{100 * gap:+.1f}" for gap in gaps)
    return f"| {GAMES[name].title} | {len(games)} | {told} | {100 * max(errors):.1f} |"
