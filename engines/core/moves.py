"""Moves, and what comes of them."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, Self

from engines.core.i18n import Translatable, _


class IllegalMove(Exception):
    """A refused move. The message is the reason in players' words, and gives no secret away."""

    def __init__(self, reason: str, word: str = "") -> None:
        super().__init__(reason)
        self.word = word  # the typed word that could not be read, if that is the reason


def require_turn(waiting: Sequence[int], seat: int) -> None:
    """Raise `IllegalMove` unless the seat is among those awaited."""
    if not waiting:
        raise IllegalMove(_("The game is over."))
    if seat not in waiting:
        raise IllegalMove(_("It is not your turn."))


class Move(NamedTuple):
    """A verb and its arguments. `str(move)` is its notation, which is stable across releases."""

    verb: str
    args: tuple[str | int, ...] = ()

    def __str__(self) -> str:
        return " ".join([self.verb, *map(str, self.args)])

    @property
    def subject(self) -> str:
        """The first argument as text, if there is one."""
        return str(self.args[0]) if self.args else ""

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a move's notation, ignoring letter case, extra spaces and full-width characters."""
        words = unicodedata.normalize("NFKC", text).casefold().split()
        if not words:
            raise IllegalMove(_("That is an empty move."))
        return cls(words[0], tuple(int(word) if word.isdecimal() else word for word in words[1:]))


@lru_cache(maxsize=8192)
def cached_move(verb: str, *args: str | int) -> Move:
    """A `Move` from a cache. For long lists of moves, that is several times quicker than making each."""
    return Move(verb, args)


def verbs_of(moves: Iterable[Move]) -> list[str]:
    return list(dict.fromkeys(move.verb for move in moves))


def best_of(moves: Sequence[Move], ratings: Sequence[float]) -> Move:
    """The move with the highest rating, or the first of several."""
    return moves[ratings.index(max(ratings))]


class Verb(NamedTuple):
    """One kind of move, as its slash command presents it."""

    name: str
    help: Translatable
    argument: str = ""  # the name of the command's option, if it has one
    argument_help: Translatable | None = None
    optional: bool = False


class Event(NamedTuple):
    """Something that happened. `data` is plain JSON; a game's words tell it.

    An `audience` makes it a secret of those seats, and gets each of them a new private panel,
    unless it is only an `echo` of what they did themselves.
    """

    kind: str
    seat: int | None
    data: dict[str, Any]
    audience: tuple[int, ...] | None = None
    echo: bool = False

    def visible_to(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience


class Outcome(NamedTuple):
    """What a move brought about, and whether it may be taken back."""

    events: list[Event]
    undoable: bool
