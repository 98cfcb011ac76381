"""Comparing two lines by playing both on to the next round, in the same deals: by how much, and why."""

from collections.abc import Mapping, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple

from engines.core.moves import Move
from engines.core.strategy.judge import PositionJudge
from engines.core.strategy.search import Budget, Search
from engines.core.words.measures import FINAL_LEAD, FINAL_SCORE

FEWEST_DEALS, DEALS = 8, 48
# These are shares of the game's `slip`, which is the size of a plain error in its points.
FLOOR = 0.12  # the evaluation is not to be trusted with less, however many deals agree
LEAST_GAIN = 0.3  # a smaller one is often gone a round later
LEAST_REASON = 0.04
MOST_PROS = 3


class Reason(NamedTuple):
    """One way in which two lines turn out differently: the means of one of the game's measures."""

    measure: str
    first: float
    second: float
    favours_first: bool


class Comparison(NamedTuple):
    """How much better the first of two lines is than the second."""

    gain: float  # in points
    error: float  # its standard error
    is_clear: bool  # it is beyond the noise
    chances: tuple[float, float]  # of winning, after each
    reasons: tuple[Reason, ...]


def compare(
    judge: PositionJudge,
    guess: Any,
    seat: int,
    lines: tuple[Sequence[Move], Sequence[Move]],
    rng: Random,
    budget: Budget,
    rounds: int = 1,
    stops_early: bool = True,
) -> Comparison:
    """Play on until the answer is plain, or the budget is spent. `guess` is a redeal for the seat."""
    style = judge.strategy.search_style(guess, seat)._replace(rounds=rounds, sittings=1000)
    search, floor = Search(judge, guess, seat, rng, budget, style), FLOOR * judge.strategy.slip
    gains, chances, facts = list[float](), list[list[float]](), list[list[Mapping[str, float]]]()
    error = 0.0
    while len(gains) < max(2, DEALS * budget.effort):
        ends = search.play_on(lines)
        verdicts = judge.verdicts(ends, seat)
        gains.append(verdicts[0].value - verdicts[1].value)
        chances.append([judge.chances(end)[seat] for end in ends])
        facts.append(
            [each.features or _final(judge, end, seat) for each, end in zip(verdicts, ends, strict=True)]
        )
        if len(gains) > 1:
            error = stdev(gains) / sqrt(len(gains))
            is_plain = len(gains) >= FEWEST_DEALS and abs(fmean(gains) - floor) > 3.5 * error
            if (is_plain and stops_early) or budget.out_of_time():
                break
    first, second = map(fmean, zip(*chances, strict=True))
    least = max(floor + 2 * error, LEAST_GAIN * judge.strategy.slip)
    is_clear = len(gains) >= FEWEST_DEALS and fmean(gains) > least
    return Comparison(fmean(gains), error, is_clear, (first, second), _reasons(judge, facts))


def _final(judge: PositionJudge, state: Any, seat: int) -> dict[str, float]:
    scores = list(judge.game.standing(state).scores)
    score = scores.pop(seat)
    return {FINAL_SCORE: score, FINAL_LEAD: score - max(scores)} if scores else {FINAL_SCORE: score}


def _reasons(judge: PositionJudge, facts: Sequence[Sequence[Mapping[str, float]]]) -> tuple[Reason, ...]:
    """What speaks most for the first line, and the most that speaks against it."""
    weighed = []
    for key, measure in judge.game.words.measures.items():
        pairs = [(first[key], second[key]) for first, second in facts if key in first and key in second]
        if len(pairs) * 2 >= len(facts):  # in some deals the game may have ended, and in others not
            first, second = (round(fmean(each), 1) for each in zip(*pairs, strict=True))
            worth = (first - second) * measure.worth
            if abs(worth) >= LEAST_REASON * judge.strategy.slip:
                weighed.append((worth, Reason(key, first, second, worth > 0)))
    reasons = [reason for _worth, reason in sorted(weighed, reverse=True)]
    pros = [reason for reason in reasons if reason.favours_first][:MOST_PROS]
    return (*pros, *(reason for reason in reasons[-1:] if not reason.favours_first))
