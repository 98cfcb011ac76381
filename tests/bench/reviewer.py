"""`make reviewer`: the planted blunders that a review finds, and its mistakes that a longer search clears."""

import sys
from multiprocessing import Pool
from random import Random
from statistics import mean
from time import process_time

from engines import GAMES
from engines.core.strategy.comparison import FLOOR, compare
from engines.core.strategy.judge import PositionJudge
from engines.core.strategy.search import Budget
from tests.playtest.tables import rate
from tests.reviews import is_found, played, reviewed

GAMES_EACH, BLUNDERS, TIMES = 12, 3, 20
MORE_GAMES = {"gizmos": 36}  # they are quick
REAL = 1 / 3  # of the game's `slip`: the least that a planted move must cost to be a blunder at all


def is_real(game, state, seat, lines):
    """Whether the second line does worse than `hard`'s. The ratings by which it was chosen can be wrong."""
    rng = Random("planted")
    guess = game.redeal(state, seat, rng.getrandbits(64))
    least = REAL * game.strategy.slip
    # A short look saves a long one at the many that are plainly sound.
    return all(
        compare(PositionJudge(game), guess, seat, lines, rng, Budget(effort), stops_early=False).gain >= least
        for effort in (0.15, 1)
    )


def is_cleared(reviewer, suspect):
    """Whether the move is no worse than the noise after all, given twenty times the review's work on it."""
    game, steps = reviewer.game, reviewer.judge.steps
    reviewer.finding(suspect, Budget())
    enough = reviewer.judge.steps + TIMES * (reviewer.judge.steps - steps)
    budget = Budget(TIMES, lambda: reviewer.judge.steps >= enough)
    return (
        reviewer.examine(suspect, Random("afresh"), budget, rounds=2, stops_early=False).gain
        < FLOOR * game.strategy.slip
    )


def checked(job):
    """Whether each blunder was found, whether a mistake is cleared, and the review's time."""
    game, seed = GAMES[job[0]], job[1]
    record, planted = played(game, 2, 7000 + seed, BLUNDERS, 1, is_real)
    began = process_time()
    reviewer = reviewed(game, record)
    seconds = process_time() - began
    mistakes = [each.suspect for each in reviewer.review.findings if each.comparison.is_clear]
    cleared = [is_cleared(reviewer, each) for each in Random(seed).sample(mistakes, min(1, len(mistakes)))]
    return [is_found(reviewer, moves) for moves in planted], cleared, seconds


if __name__ == "__main__":
    totals = [[], []]
    with Pool() as pool:
        for name in sys.argv[1:] or GAMES:
            jobs = [(name, seed) for seed in range(MORE_GAMES.get(name, GAMES_EACH))]
            *columns, seconds = zip(*pool.map(checked, jobs, 1), strict=True)
            own = [[answer for answers in column for answer in answers] for column in columns]
            totals = [total + answers for total, answers in zip(totals, own, strict=True)]
            told = " | ".join(f"{sum(answers)} of {len(answers)}" for answers in own)
            print(
                f"| {GAMES[name].title} | {told} | {mean(seconds):.0f} s, {max(seconds):.0f} s |", flush=True
            )
    print(f"| All | {' | '.join(map(rate, totals))} | |")
