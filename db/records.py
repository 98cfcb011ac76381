"""The records that the database stores, with a field for each column."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Literal, NamedTuple

# Finished has a result, abandoned has none, and closed never started.
Status = Literal["lobby", "playing", "finished", "abandoned", "closed"]
# Only the first four carry a move.
EntryKind = Literal["move", "automatic", "planned", "computer", "undo", "resign", "seat", "rewind"]
Notices = Literal["either", "mention", "dm", "no_dm"]
Interval = tuple[float, float]
NO_TABLE = 0  # as the `table_id` of a bulletin, which is a message that belongs to no table
PING_OWED = -1  # as a seat's `reminders`: its notice has come, but silently, in quiet hours


class ParkingReason(StrEnum):
    """Why a table's channel cannot be used."""

    GONE = "gone"  # it has been deleted
    FORBIDDEN = "forbidden"  # the bot may not post there
    OUTSIDE = "outside"  # the bot is not in its private thread
    LOCKED = "locked"
    REMOVED = "removed"  # the bot is no longer in its server
    FAILING = "failing"  # Discord keeps refusing, for no reason that we know


class Profile(NamedTuple):
    """A user's settings, on every server."""

    notices: Notices = "either"
    text_form: bool = False
    zone: str = "UTC"
    quiet_from: int = 0  # an hour of the day; none are quiet if the two are equal
    quiet_until: int = 0
    away_from: float = 0
    away_until: float = 0
    language: str = ""  # the one that they chose, if any
    discord_language: str = "en"


class Server(NamedTuple):
    """A server's settings."""

    channels: tuple[int, ...] = ()  # where tables may open; with none, anywhere
    pace: int = 48 * 3600
    results_id: int | None = None  # the channel where results are posted
    role_id: int | None = None  # the role of its organisers
    list_id: int | None = None  # the channel with the list of open lobbies and seats
    threads_id: int | None = None  # the text channel or forum where new tables get their threads
    language: str = ""  # with none, the one that Discord gives


@dataclass(frozen=True, slots=True)
class Policy:
    """What binds a table that is part of a competition.

    A missed deadline there has no vote, and its players can neither pause the game nor agree to end it.
    """

    rewinds: bool
    volunteers: bool
    forfeit_at: int  # this many missed deadlines forfeit the game; after fewer a computer plays the turn


@dataclass(slots=True)
class Stops:
    """Times at which a seat's clock does not run. They may overlap."""

    fixed: list[Interval] = field(default_factory=list)  # pauses, absences, outages and notices on their way
    quiet: list[Interval] = field(default_factory=list)  # quiet hours under settings that have since changed
    changed_at: float = 0  # when they last did


@dataclass(slots=True)
class Seat:
    """A place at a table, and the state of its clock."""

    name: str  # a person's; empty for a computer, an invited guest and an erased user
    user_id: int | None = None  # its owner, even while a computer plays it
    computer: str | None = None  # the level of the computer that plays this seat
    computer_number: int = 0  # from 1, for a seat that belongs to a computer and not to a person
    invited: bool = False  # held for someone who has not joined yet
    resigned: int = 0  # 0 while in the game; otherwise higher for whoever left later
    ousted: bool = False  # they did not resign but were voted out, and may come back
    forfeited: bool = False  # they did not resign, but were put out under the table's policy
    vacant: bool = False  # a volunteer may take it
    stand_in: bool = False  # a computer plays this one turn, by the others' vote
    awaited: bool = False
    since: float = 0  # when its clock was set going; for an open seat, when the computer will start
    stops: Stops = field(default_factory=Stops)
    unnoticed_since: float | None = None  # set while the notice of its turn is on the way
    reminders: int = 0  # sent so far, or `PING_OWED`
    votes: int = 0  # how many votes on this delay nobody answered
    missed: int = 0  # deadlines, at a table with a policy
    prompt: int = 0  # only rises; a control made for an earlier number is stale
    # The prompt that their notice is for, until they begin their turn.
    # In a lobby: the `ballot` that asks them to accept changed terms, until they do.
    called: int | None = None
    accepted: str | None = None  # the digest of the lobby's terms, as they last accepted them
    has_dm_panel: bool = False
    can_undo: bool = False  # worked out with each move, since that takes a replay of the log
    brought: str | None = field(default=None, repr=False)  # their choice in the lobby, such as a deck
    has_chosen: bool = False  # they have made that choice, if only to leave it to chance
    plan: str | None = field(default=None, repr=False)
    warning: str = field(default="", repr=False)  # about their plan, as JSON; shown until they move
    note: str = field(default="", repr=False)
    lessons: str | None = None  # for a learner: the prompt at which each was first shown, as JSON
    profile: Profile = field(default_factory=Profile)  # its owner's, which is read but not saved with it

    @property
    def human(self) -> int | None:
        """The user who plays this seat now, if any does."""
        return None if self.computer or self.invited else self.user_id

    @property
    def given_up(self) -> bool:
        """Whether its owner has resigned, and so cannot come back."""
        return bool(self.resigned) and not self.ousted


@dataclass(slots=True)
class PollRecord:
    """What is stored of a question to a table's players."""

    number: int
    answers: dict[int, str] = field(default_factory=dict)  # by seat
    about: list[int] = field(default_factory=list)  # seats or a log entry: its kind says which
    subject: dict[str, Any] = field(default_factory=dict)  # other facts, which its kind defines
    owed: list[int] = field(default_factory=list)  # seats that its mention did not reach


@dataclass(slots=True)
class Table:
    """A lobby or a game in one channel."""

    id: int
    guild_id: int
    channel_id: int
    game: str
    options: str
    opened_at: float
    moved_at: float
    status: Status = "lobby"
    seed: str | None = field(default=None, repr=False)
    box: str | None = None  # the digest of its component data
    rules_version: int = 0
    snapshot: str | None = field(default=None, repr=False)
    entries: int = 0  # the length of its log
    chapter: int = 0  # the first entry that the newest board message tells of
    chapter_seat: int | None = None  # whose sitting that message follows, while it lasts
    ballot: int = 0  # counts the questions so far: polls, and requests to accept changed terms
    result: str | None = None
    parent_id: int | None = None  # the channel that its thread is in
    private: bool = False  # that thread is a private one
    pace: int = 0  # seconds for a sitting; 0 is relaxed
    rated: bool = False  # in a lobby, whether a rated game is wanted
    organised: bool = False  # opened for others, so it stays open with nobody seated
    paused_at: float | None = None
    nudged_at: float = 0
    hints: int | None = None  # allowed or not; in a lobby, None until someone chooses
    parked: ParkingReason | None = None
    lacking: int = 0  # the permissions that the bot needs there and does not have, as Discord's bits
    terms: str | None = None  # the digest of the lobby's terms, as they last stood
    revision: int = 0  # rises with every change that is stored
    last_outage: int = 0  # the id of the last outage that its clocks allow for
    name: str = ""
    wanted: int = 0  # players, with whom the lobby is full; with 0, as many as the game takes
    advert_channel_id: int | None = None  # where the lobby of a thread has another Join button
    policy: Policy | None = None
    language: str = "en"  # of its channel
    polls: dict[str, PollRecord] = field(default_factory=dict)  # the open ones, by kind
    seats: list[Seat] = field(default_factory=list)

    def seat_of(self, user_id: int) -> int | None:
        """The seat that the user is playing now, if any."""
        return next((index for index, seat in enumerate(self.seats) if seat.human == user_id), None)

    def owned_by(self, user_id: int) -> int | None:
        """The user's seat, even if it is only held for them or a computer plays it."""
        return next((index for index, seat in enumerate(self.seats) if seat.user_id == user_id), None)

    @property
    def is_open(self) -> bool:
        return self.status in ("lobby", "playing")

    @property
    def humans(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.human]

    @property
    def players_left(self) -> list[int]:
        """The seats of the people who have not dropped out, even if a computer minds their seat."""
        return [index for index, seat in enumerate(self.seats) if seat.user_id and not seat.resigned]

    @property
    def last_player(self) -> int | None:
        """The seat that may claim the win, because the others have dropped out."""
        left = self.players_left
        return left[0] if len(left) == 1 and any(seat.resigned for seat in self.seats) else None

    @property
    def waiting(self) -> tuple[int, ...]:
        return tuple(index for index, seat in enumerate(self.seats) if seat.awaited)

    @property
    def waits_for_computers(self) -> bool:
        """Whether it waits for computers, and for nobody else."""
        return bool(self.waiting) and all(self.seats[index].computer for index in self.waiting)


@dataclass(slots=True)
class Holder:
    """Someone who holds a seat in a game, or did."""

    table_id: int
    user_id: int
    position: int
    name: str
    came: int = 0  # the log entry from which they could see its secrets; 0 if they began the game
    went: int | None = None  # and the entry at which they left
    dropped: int = 0  # as a seat's `resigned`, which a volunteer does not inherit
    rank: int | None = None
    score: int | None = None
    rated: bool = False  # the game has changed their rating
    rating: int | None = None  # their points after it


@dataclass(slots=True)
class Entry:
    """A line of a table's log: a move, or something else that changed the game."""

    table_id: int
    number: int
    batch: int  # the number of the first entry of the same tap or command
    kind: EntryKind
    seat: int | None
    move: str = field(repr=False)
    events: str = field(repr=False)
    rules_version: int
    at: float
    undoable: bool = False
    undone: bool = False


@dataclass(slots=True)
class OutgoingMessage:
    """A message that is still to be sent."""

    id: int
    table_id: int
    destination: int  # a channel, or for a DM a user
    kind: str
    slot: str  # messages with the same slot are versions of one message
    details: dict[str, Any] = field(repr=False)
    due: float
    attempts: int = 0
    queued_at: float = 0
    refusals: int = 0  # how often it has been put aside, because its destination would not have it

    @property
    def is_dm(self) -> bool:
        return is_dm(self.kind)


def is_dm(kind: str) -> bool:
    """Whether messages of this stored kind go to a user, and not to a channel."""
    return kind in ("panel", "collapse") or kind.startswith("dm_")


class Receipt(NamedTuple):
    """What is needed to record a message as delivered, even after a newer one has taken its slot."""

    outgoing_id: int
    table_id: int
    destination: int
    kind: str
    slot: str
    turns: list[tuple[int, int | None]]  # the users whom it names, each with the `called` of their seat
    pinged: list[int]  # those of them who get a push notification
    digest: str = ""  # a hash of the message, by which it can be found in the channel
    live: dict[str, Any] | None = None  # its details, if it will have to be tidied away or updated
