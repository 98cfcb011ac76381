"""`make reviewer`: the planted blunders that a review finds, and its mistakes that a longer search clears."""

import sys
from multiprocessing import Pool
from random import Random
from time import process_time

from engines import GAMES
from engines.core.strategy.comparison import FLOOR
from engines.core.strategy.search import Budget
from tests.playtest.tables import rate
from tests.reviews import is_found, played, reviewed

GAMES_EACH, BLUNDERS, TIMES = 12, 3, 20


def is_cleared(reviewer, suspect):
    """Whether the move is no worse than the noise after all, given twenty times the review's work on it."""
    game, steps = reviewer.game, reviewer.judge.steps
    reviewer.examine(suspect, Random(suspect.number), Budget())
    enough = reviewer.judge.steps + TIMES * (reviewer.judge.steps - steps)
    budget = Budget(TIMES, lambda: reviewer.judge.steps >= enough)
    return (
        reviewer.examine(suspect, Random("afresh"), budget, rounds=2, stops_early=False).gain
        < FLOOR * game.strategy.slip
    )


def checked(job):
    """Whether each of a game's blunders was found and one of its mistakes is cleared, and the time."""
    game, seed = GAMES[job[0]], job[1]
    record, planted = played(game, 2, 7000 + seed, BLUNDERS)
    began = process_time()
    reviewer = reviewed(game, record)
    seconds = process_time() - began
    mistakes = [each.suspect for each in reviewer.review.findings if each.comparison.is_clear]
    cleared = [is_cleared(reviewer, each) for each in Random(seed).sample(mistakes, min(1, len(mistakes)))]
    return [is_found(reviewer, moves) for moves in planted], cleared, seconds


if __name__ == "__main__":
    found, cleared = [], []
    with Pool() as pool:
        for name in sys.argv[1:] or GAMES:
            each = list(zip(*pool.map(checked, [(name, seed) for seed in range(GAMES_EACH)], 1), strict=True))
            own = [[answer for answers in column for answer in answers] for column in each[:2]]
            found, cleared = found + own[0], cleared + own[1]
            told = " | ".join(f"{sum(answers)} of {len(answers)}" for answers in own)
            print(
                f"| {GAMES[name].title} | {told} | {sum(each[2]) / GAMES_EACH:.0f} s, {max(each[2]):.0f} s |",
                flush=True,
            )
    print(f"| All | {rate(found)} | {rate(cleared)} | |")
