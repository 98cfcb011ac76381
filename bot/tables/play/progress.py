"""What a job has made of a running game, as plain data for `MoveRecorder` to store."""

import json
from typing import NamedTuple

from db import Entry
from engines.core import Event


def events_of(entry: Entry) -> list[Event]:
    """The events that a log entry stores."""
    return [
        Event(kind, seat, data, None if audience is None else tuple(audience), echo)
        for kind, seat, data, audience, echo in json.loads(entry.events)
    ]


class NewEntry(NamedTuple):
    """An entry for the log, with what the table needs to know of it."""

    entry: Entry
    waiting: tuple[int, ...]  # the seats that are awaited after it
    is_public: bool  # spectators are told of it
    told_secrets: frozenset[int] = frozenset()  # the seats that learn something of their own


class SeatFacts(NamedTuple):
    """The fields of a `Seat` that moves change."""

    plan: str | None
    warning: str
    can_undo: bool


class GameProgress(NamedTuple):
    """All that one tap, command or computer sitting does to the game itself."""

    entries: list[NewEntry]
    struck: list[Entry]  # the stored entries that it takes back
    snapshot: str
    seats: list[SeatFacts]
    changes_view: bool  # a spectator's
    changes_stage: bool
