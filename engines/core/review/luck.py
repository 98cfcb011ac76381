"""Measuring luck: how a move came out, against how it might have."""

from collections.abc import Sequence
from random import Random
from statistics import fmean, pvariance
from typing import Any, NamedTuple

from engines.core.review.decisions import Decision
from engines.core.review.findings import Stroke
from engines.core.strategy.judge import PositionJudge
from engines.core.strategy.lines import Line, longer_lines

OTHERS, FOR_A_GREAT_ONE = 5, 20  # outcomes with which the true one is compared
GREAT = 0.04


def stroke(judge: PositionJudge, decision: Decision, rng: Random) -> Stroke | None:
    """The luck in a decision's last move, if it had any."""
    game, last, seed = judge.game, decision.moves[-1], rng.getrandbits(64)
    seats = range(len(game.standing(decision.after).scores))

    def another() -> Any:
        state = game.reshuffle(last.before, rng.getrandbits(64))
        game.apply(state, last.seat, last.move)
        return state

    def views(state: Any) -> list[Any]:
        return [game.view(state, seat) for seat in seats]

    others, seen = [another() for _outcome in range(OTHERS)], views(decision.after)
    if all(views(other) == seen for other in others):
        return None
    true, usual = _worth(judge, decision.after, seed), [_worth(judge, other, seed) for other in others]
    if max(map(abs, _above(true.chances, [each.chances for each in usual]))) > GREAT:
        usual = [_worth(judge, another(), seed) for _outcome in range(FOR_A_GREAT_ONE)]
    values = [each.values for each in usual]
    variance = max(map(pvariance, zip(*values, strict=True))) / len(usual)
    swings = _above(true.chances, [each.chances for each in usual])
    return Stroke(last.number, _above(true.values, values), round(variance, 3), swings)


class _Worth(NamedTuple):
    values: list[float]
    chances: list[float]


def _worth(judge: PositionJudge, state: Any, seed: int) -> _Worth:
    """Each seat's prospects once the awaited have answered, since features overlook a fresh roll."""
    if result := judge.game.result(state):
        return _Worth(judge.final_values(result), list(result.win_shares))
    state = judge.game.reshuffle(state, seed)  # what comes later is another move's luck
    heed, waiting = judge.strategy.search.heed, judge.game.waiting(state)
    answered = {seat: longer_lines(judge, seat, Line((), state), heed)[0].state for seat in waiting}
    state = answered[waiting[0]] if len(waiting) == 1 else state
    chances = judge.chances(state, answered)
    return _Worth(judge.values_of_all(state, answered)[0][: len(chances)], chances)


def _above(true: Sequence[float], usual: Sequence[Sequence[float]]) -> tuple[float, ...]:
    return tuple(round(own - fmean(others), 3) for own, *others in zip(true, *usual, strict=True))
