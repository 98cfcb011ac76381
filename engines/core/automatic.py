"""The part of a game that makes moves for a player without asking."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from engines.core.moves import Move
from engines.core.switches import Switches

V = TypeVar("V")


class AutoChoices(Switches):
    """What a player lets the table decide for them. A game adds a field for each such choice."""


def always_ask(view: object, moves: Sequence[Move], choices: AutoChoices) -> None:
    """The default `AutoPlay.move`, which makes no move for a player."""
    return


@dataclass(frozen=True)
class AutoPlay(Generic[V]):
    """Picks the moves that are not worth asking a player about.

    The rules themselves skip nothing: they accept every legal order of moves, and every refusal.
    """

    move: Callable[[V, Sequence[Move], Any], Move | None] = always_ask  # given a player's `choices`
    choices: type[AutoChoices] = AutoChoices
