"""A game's moves, grouped into the decisions that its players made."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from engines.core.game import AnyGame
from engines.core.moves import Move


class RecordedMove(NamedTuple):
    """A move of a finished game."""

    number: int  # as its record counts them. Only the order matters.
    seat: int
    move: Move
    before: Any  # the true state, which must not be changed
    by_person: bool = True


class Decision(NamedTuple):
    """A seat's moves from one thing that it learnt to the next, which it could have chosen all at once."""

    moves: list[RecordedMove]
    after: Any  # the true state

    @property
    def seat(self) -> int:
        return self.moves[0].seat


def decisions(game: AnyGame, record: Iterable[RecordedMove]) -> list[Decision]:
    """The decisions in the order of their ends. Where players move at once, they overlap."""
    found, begun = [], dict[int, list[RecordedMove]]()
    for each in record:
        after = game.copy(each.before)
        outcome = game.apply(after, each.seat, each.move)
        if each.move.verb in game.strategy.idle_verbs:
            begun.pop(each.seat, None)
            continue
        begun.setdefault(each.seat, []).append(each)
        if not outcome.undoable or each.seat not in game.waiting(after):
            found.append(Decision(begun.pop(each.seat), after))
    return found
