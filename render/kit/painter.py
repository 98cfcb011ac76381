"""The contract between a game's pictures and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, Self, TypeVar

from engines.core import Result, Switches
from render.kit import fonts
from render.kit.canvas import Canvas
from render.kit.player_aid import Aid

V = TypeVar("V")


class Scene(NamedTuple):
    """What a picture shows that a view does not hold."""

    names: tuple[str, ...]
    waiting: tuple[int, ...]
    result: Result | None = None

    @classmethod
    def of(cls, names: Sequence[str], waiting: Sequence[int], result: Result | None = None) -> Self:
        drawable = (fonts.drawable(name, f"Player {seat + 1}") for seat, name in enumerate(names))
        return cls(tuple(drawable), tuple(waiting), result)


class Picture(NamedTuple):
    png: bytes
    alt: str


class Painter(ABC, Generic[V]):
    """Fonts and cached pieces are shared, so draw from one thread only."""

    other_names: Mapping[str, str] = MappingProxyType({})  # what else players call an area or a part of it
    own_names: tuple[str, ...] = ()  # what they call a seat's things, for their own

    def emblems(self, view: V) -> tuple[str, ...]:
        """An icon for each seat and then each automaton, in a game where a number would mislead."""
        return ()

    @abstractmethod
    def board(self, view: V, scene: Scene) -> Canvas:
        """The whole table, from a spectator's view; with a result, the final picture."""

    @abstractmethod
    def panel(self, view: V, scene: Scene, focus: object = None) -> Canvas:
        """What the view's seat needs for its decision, secrets included. `focus` is its prompt's."""

    @abstractmethod
    def areas(self) -> Sequence[str]:
        """The parts of the board, other than the players, that `zoom` can show."""

    def areas_in(self, view: V) -> Sequence[str]:
        """Those of `areas` that this table has. The text form has a passage with each one's title."""
        return self.areas()

    @abstractmethod
    def zoom(self, view: V, scene: Scene, area: str | int) -> Canvas:
        """One of `areas`, or a seat's things, drawn large."""

    def player_aid(self, parts: Any, options: Switches) -> Aid | None:
        """One picture that explains the turn and the icons, with the figures of this table."""
        return None
