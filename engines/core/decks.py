"""The part of a game in which each player brings a deck."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from engines.core.box import Box


class Loadout(NamedTuple):
    """A deck that a player can choose in the lobby. `text` is what `Game.setup` takes."""

    name: str
    about: str
    text: str


class Decks(ABC):
    """A game's ready-made decks, and how it reads players' decks and servers' card sets."""

    @abstractmethod
    def ready_made(self, box: Box) -> list[Loadout]:
        """The decks that come with the game. The text of each is a short id."""

    @abstractmethod
    def describe(self, box: Box, text: str) -> Loadout:
        """Describe a player's own deck. Raises `ValueError`, with the reason, if the box cannot play it."""

    @abstractmethod
    def with_sets(self, box: Box, texts: Sequence[str]) -> Box:
        """The box, with the card sets that a server has added."""

    def stored_box(self, text: str) -> Box:
        """The box of a game that has begun. It has been validated, so a game may read it with less care."""
        return Box(text)
