"""The ways to play a sitting, as far as they can be foreseen: a beam search over the seat's own moves."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from engines.core.moves import Move
from engines.core.strategy.contract import Candidate
from engines.core.strategy.judge import PositionJudge, Verdict


class Line(NamedTuple):
    """A seat's moves in a row. None but the last shows it anything new, so they can be chosen together."""

    moves: tuple[Move, ...]
    state: Any  # after them, in one guess at all that is hidden
    is_open: bool = True  # it can be made longer
    verdict: Verdict = Verdict(0)
    doubt: float = 0.0  # points off, for moves that the ratings think poor

    @property
    def merit(self) -> float:
        return self.verdict.value - self.doubt


def longer_lines(judge: PositionJudge, seat: int, line: Line, heed: float) -> list[Line]:
    """The line with each of its next candidates added, the best first."""
    game, moves = judge.game, judge.game.moves(line.state, seat)
    candidates = (
        game.strategy.candidates(line.state, seat, moves) if moves[1:] else [Candidate((moves[0],), 0)]
    )
    best = max(each.rating for each in candidates)
    played = [_played(judge, seat, line, each.moves) for each in candidates]
    verdicts = judge.verdicts([each.state for each in played], seat)
    return distinct(
        Line(each.moves, each.state, each.is_open, verdict, line.doubt + heed * (best - candidate.rating))
        for each, verdict, candidate in zip(played, verdicts, candidates, strict=True)
    )


def _played(judge: PositionJudge, seat: int, line: Line, moves: tuple[Move, ...]) -> Line:
    game, state = judge.game, judge.game.copy(line.state)
    for count, move in enumerate(moves, 1):
        judge.steps += 1
        if not game.apply_legal(state, seat, move).undoable:
            return Line(line.moves + moves[:count], state, is_open=False)
    return Line(line.moves + moves, state, seat in game.waiting(state))


def distinct(lines: Iterable[Line]) -> list[Line]:
    """The lines, the best first, without those that come to the same as a better one."""
    found: dict[object, Line] = {}
    for line in sorted(lines, key=lambda line: -line.merit):
        features = line.verdict.features
        found.setdefault((line.is_open, *features.values()) if features else line.moves, line)
    return list(found.values())


def whole_lines(
    judge: PositionJudge, seat: int, guess: Any, heed: float, beam: int, out_of_time: Callable[[], bool]
) -> list[Line]:
    """Lines that go on until the seat must wait or learns something new, the best first.

    When time runs out they stop where they are.
    """
    followed, ended = [Line((), guess)], list[Line]()
    while followed:
        found = distinct(longer for line in followed for longer in longer_lines(judge, seat, line, heed))
        if out_of_time():
            return distinct(ended + found)
        ended += [line for line in found if not line.is_open]
        followed = [line for line in found[:beam] if line.is_open]
    return distinct(ended)
