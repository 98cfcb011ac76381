"""The contract between a game's pictures and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar

from engines.core import Switches
from engines.core.i18n import Translatable
from engines.core.words.symbols import seat_key
from render.common import pieces, theme
from render.common.canvas import Canvas
from render.common.player_aid import Aid
from render.common.scene import Scene
from render.common.sheets import Sheet

V = TypeVar("V")

EMOJI = 128  # Discord's size


class Picture(NamedTuple):
    """An encoded image, with its alt text."""

    png: bytes
    alt: str
    digest: str = ""  # its canvas's, if the image is worth keeping for when that is drawn again


class Painter(ABC, Generic[V]):
    """Draws a game from its views. Every picture but the poster is one to three sheets.

    Fonts and pieces are shared, so draw from one thread only.
    """

    # By key, which controls carry: the title of each part of the board that `zoom` can show.
    area_titles: Mapping[str, Translatable] = MappingProxyType({})
    other_names: Mapping[str, str] = MappingProxyType({})  # what else players type for an area: its key
    own_names: tuple[str, ...] = ()  # what players type for their own area, such as "ring"

    def emblems(self, view: V) -> tuple[str, ...]:
        """An icon for each seat and then each automaton, in a game where a number would mislead."""
        return ()

    @abstractmethod
    def board(self, view: V, scene: Scene) -> Canvas:
        """The poster: the whole table, from a spectator's view; with a result, the final picture."""

    @abstractmethod
    def post(self, view: V, scene: Scene, before: V | None = None, mover: int | None = None) -> list[Sheet]:
        """The sheets for the channel: the shared board, each player's score and chief holdings, and the turn.

        What differs from `before`, an earlier view, is marked, and the `mover`'s own area is added if it has
        changed. With no mover there are two sheets at most, which leaves room for the final scores.
        """

    @abstractmethod
    def panel(self, view: V, scene: Scene, focus: object = None) -> list[Sheet]:
        """The sheets that show what a seat is asked about, secrets included. `focus` is its prompt's."""

    @abstractmethod
    def players(self, view: V, scene: Scene) -> list[Sheet]:
        """The sheets that show what every player holds, from a spectator's view."""

    def areas(self) -> Sequence[str]:
        """The keys of the parts of the board, other than the players, that `zoom` can show."""
        return tuple(self.area_titles)

    def area_title(self, area: str) -> str:
        return self.area_titles[area]()

    def areas_in(self, view: V) -> Sequence[str]:
        """The keys of the `areas` that this table has. The text board has a passage for each."""
        return self.areas()

    @abstractmethod
    def zoom(self, view: V, scene: Scene, area: str | int) -> list[Sheet]:
        """The sheets that show one of the `areas`, or a seat's things, larger than on the poster."""

    def symbols(self) -> dict[str, Canvas]:
        """The art for each key that the game's words give to `symbol`: transparent, and `EMOJI` square."""
        return {seat_key(seat): pieces.seat_badge(EMOJI, seat) for seat in range(len(theme.SEATS))}

    def player_aid(self, parts: Any, options: Switches) -> Aid | None:
        """Sheets that explain a turn and then the other sheets' marks, with the figures of this table."""
        return None
