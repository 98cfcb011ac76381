"""The rows, field for column."""

from dataclasses import dataclass, field
from typing import Any, Literal

# Finished has a result, abandoned has none, and closed never started.
Status = Literal["lobby", "playing", "finished", "abandoned", "closed"]


@dataclass(slots=True)
class Seat:
    name: str
    user_id: int | None = None
    computer: str | None = None  # the level that plays this seat
    invited: bool = False  # held for someone who has not joined yet
    resigned: int = 0  # 1 for the first to resign, 2 for the next
    awaited: bool = False
    prompt: int = 0  # only rises; a control made for an earlier number is stale
    has_dm_panel: bool = False
    wants_end: bool = False
    brought: str | None = None  # their choice in the lobby, such as a deck

    @property
    def human(self) -> int | None:
        """The user who plays this seat now, if any does."""
        return None if self.computer or self.invited else self.user_id


@dataclass(slots=True)
class Table:
    id: int
    guild_id: int
    channel_id: int
    game: str
    options: str
    opened_at: float
    moved_at: float
    status: Status = "lobby"
    seed: str | None = field(default=None, repr=False)
    box: str | None = None
    rules_version: int = 0
    snapshot: str | None = field(default=None, repr=False)
    entries: int = 0  # in its log
    chapter: int = 0  # the first entry that the newest board message tells of
    chapter_seat: int | None = None  # whose sitting that message follows, while it lasts
    ballot: int = 0  # proposals to end the game so far
    result: str | None = None
    seats: list[Seat] = field(default_factory=list)

    def seat_of(self, user_id: int) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat.human == user_id), None)

    @property
    def humans(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.human]

    @property
    def waiting(self) -> tuple[int, ...]:
        return tuple(index for index, seat in enumerate(self.seats) if seat.awaited)

    @property
    def names(self) -> list[str]:
        return [f"{seat.name} (resigned)" if seat.resigned else seat.name for seat in self.seats]


@dataclass(slots=True)
class Entry:
    table_id: int
    number: int
    batch: int  # the number of the first entry of the same tap or command
    kind: Literal["move", "automatic", "undo", "resign"]
    seat: int
    move: str
    events: str
    rules_version: int
    at: float
    undoable: bool = False
    undone: bool = False


@dataclass(slots=True)
class Letter:
    """A message that is still to be sent."""

    id: int
    table_id: int
    destination: int  # a channel, or for a DM a user
    kind: str
    slot: str  # letters with the same slot are versions of one message
    details: dict[str, Any] = field(repr=False)
    due: float
    attempts: int = 0
