"""The part of a game that lets a player queue moves for a coming turn."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict

from engines.core.moves import Move

S = TypeVar("S")
V = TypeVar("V")


class Facts(BaseModel):
    """Something that is stored as ids and numbers, and put into words only when it is shown."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Terms(Facts):
    """What a player expected of a move when they queued it. It is made only if that still holds.

    A game narrows both fields to `Facts` of its own. Plans are stored, so their shape is a stored format.
    """

    deal: Any = None  # the move's price and result; none for a step that a later one sums up
    setting: Any = None  # what else it counts on, which a player may waive


class Planning(ABC, Generic[S, V]):
    """What a game provides so that its players can plan: a look ahead, and each move's terms."""

    turns = 1  # how many of their coming turns a player may queue
    terms_type: type[Terms]

    @abstractmethod
    def ahead(self, state: S, seat: int) -> S | None:
        """A redealt state as it would be if the seat's next turn began now, if that can be foreseen."""

    def interrupts(self, state: S, seat: int) -> bool:
        """Whether the awaited seat is asked something other than what to do with a turn. A plan waits."""
        return False

    @abstractmethod
    def terms(self, view: V, moves: Sequence[Move], move: Move) -> Terms:
        """The terms of one of the legal moves."""

    @abstractmethod
    def deal_text(self, parts: Any, move: Move, deal: Any) -> str:
        """A move with its price and result, in words."""

    def setting_text(self, parts: Any, move: Move, setting: Any) -> str:
        """What else a move counts on, in words."""
        return ""

    def upgrade_terms(self, parts: Any, move: Move, deal: str, setting: str) -> Terms:
        """Read the terms that database formats up to 7 stored as English, or raise `ValueError`."""
        raise ValueError(deal)
