"""Whom a text board is for."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.core.i18n import pgettext
from engines.core.words.text_board import who
from engines.metazoo.state import Pair


class Listener(NamedTuple):
    """The player or spectator who reads the text board."""

    seat: int | None
    names: Sequence[str]

    @property
    def seats(self) -> Pair:
        """Both seats, with their own first."""
        return (1, 0) if self.seat == 1 else (0, 1)

    def name(self, seat: int) -> str:
        return (
            pgettext("the reader, in a list of players", "you")
            if seat == self.seat
            else who(self.names, seat)
        )
