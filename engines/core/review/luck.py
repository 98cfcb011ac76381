"""Measuring luck: how a move came out, against how it might have."""

from random import Random
from statistics import fmean, pvariance
from typing import Any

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
    true, usual = _chances(judge, decision.after, seed), [_chances(judge, other, seed) for other in others]
    if max(abs(true[seat] - fmean(each[seat] for each in usual)) for seat in seats) > GREAT:
        usual = [_chances(judge, another(), seed) for _outcome in range(FOR_A_GREAT_ONE)]
    by_seat = list(zip(*usual, strict=True))
    swings = tuple(round(true[seat] - fmean(by_seat[seat]), 4) for seat in seats)
    return Stroke(last.number, swings, round(max(map(pvariance, by_seat)) / len(usual), 7))


def _chances(judge: PositionJudge, state: Any, seed: int) -> list[float]:
    """The chances once those who are awaited have answered, since features overlook a fresh roll."""
    state = judge.game.reshuffle(state, seed)  # what comes later is another move's luck
    waiting = judge.game.waiting(state)
    answered = {
        seat: longer_lines(judge, seat, Line((), state), judge.strategy.search.heed)[0].state
        for seat in waiting
    }
    return judge.chances(answered[waiting[0]] if len(waiting) == 1 else state, answered)
