"""The kinds of message that a table sends.

Each holds only facts. It is put into words when it is sent, by `bot/delivery/writer.py`, from the table as it
stands then. Unsent messages are stored, so a kind's name and fields are part of the database format.
"""

from dataclasses import asdict, dataclass, field
from functools import cache
from typing import Any, ClassVar, Literal, Protocol, get_args

from pydantic import TypeAdapter

from bot.tables.records.endings import Ending
from bot.tables.votes.outcomes import PollOutcome

DM_PREFIX = "dm_"


@dataclass(frozen=True)
class Content:
    """What an outgoing message is about. The class variables say how its kind is delivered and tidied."""

    kind: ClassVar[str]
    outlives_parking: ClassVar[bool] = False  # kept until a parked channel works, as no later one repeats it
    always_new: ClassVar[bool] = False  # it must be seen, so it never goes into an old message
    keeps_controls: ClassVar[bool] = False  # they are a lobby's or a finished game's only ones
    is_question: ClassVar[bool] = False  # it loses its controls when it is settled, and no sooner
    is_chore: ClassVar[bool] = False  # nothing waits for it, so it is dropped if it fails

    def stored_kind(self, by_dm: bool) -> str:
        """The kind under which it is stored.

        A destination remembers its newest message of each stored kind, so that it can be edited.
        """
        return DM_PREFIX + self.kind if by_dm else self.kind

    def details(self) -> dict[str, Any]:
        """The content's fields, as they are stored."""
        return asdict(self)


@dataclass(frozen=True)
class LobbyPost(Content):
    """The lobby's message, with its players, options and buttons."""

    kind = "lobby"
    keeps_controls = True


@dataclass(frozen=True)
class LobbyAdvert(Content):
    """The Join button of a lobby in a thread, for a channel outside it. It is deleted with the lobby."""

    kind = "advert"
    keeps_controls = True


@dataclass(frozen=True)
class LobbyCall(Content):
    """Tells roles, and those who watch for its game, of a new lobby."""

    kind = "lobby_call"
    role_ids: list[int]
    user_ids: list[int]


@dataclass(frozen=True)
class SeatAnswer(Content):
    """Tells those who wait in a lobby that someone has joined, or has declined their invitation."""

    kind = "answer"
    user_id: int
    name: str
    has_joined: bool
    user_ids: list[int]  # those who are told


@dataclass(frozen=True)
class SelfStarted(Content):
    """Tells players who are not the first to move that their game has started without a Start."""

    kind = "self_started"
    user_ids: list[int]


@dataclass(frozen=True)
class TermsQuestion(Content):
    """Asks those who have yet to accept a lobby's changed terms."""

    kind = "terms"
    keeps_controls = True


@dataclass(frozen=True)
class BoardPost(Content):
    """The board message: the log's entries from `first` to `last`, and the position after them."""

    kind = "board"
    first: int
    last: int
    snapshot: str = field(repr=False)
    at: float = 0


@dataclass(frozen=True)
class TurnCall(Content):
    """Tells players that it is their turn."""

    prompts: list[tuple[int, int | None]]  # each seat, and the prompt at which its turn began


@dataclass(frozen=True)
class TurnNotice(TurnCall):
    """The first message that tells players of their turn."""

    kind = "notice"
    dm_refused: bool = False


@dataclass(frozen=True)
class Reminder(TurnCall):
    """Reminds a player of a turn that they have not finished."""

    kind = "reminder"
    always_new = True
    nudged: bool = False
    urgent: bool = False  # it pings at any hour
    others: list[int] = field(default_factory=list)  # more tables that it lists, found when it is sent


@dataclass(frozen=True)
class DmPanel(Content):
    """A seat's panel, by DM."""

    kind = "panel"
    seat: int
    prompt: int | None = None  # of the notice whose place it takes
    first: int = 0  # the first log entry that it tells of; 0 for all that the seat has missed

    def stored_kind(self, by_dm: bool) -> str:
        return self.kind


@dataclass(frozen=True)
class DmPanelRemoval(Content):
    """Takes a seat's DM panel away."""

    kind = "collapse"

    def stored_kind(self, by_dm: bool) -> str:
        return self.kind


AlertCause = Literal["ended", "resigned", "ousted", "claim", "missed", "forfeited"]


@dataclass(frozen=True)
class Alert(Content):
    """Tells these seats of something that changes their game."""

    kind = "alert"
    outlives_parking = always_new = True
    what: AlertCause
    seats: list[int]
    about: int | None = None  # a seat that has dropped out


@dataclass(frozen=True)
class PollPost(Content):
    """An open poll, or how it closed."""

    kind = "poll"
    is_question = True
    poll: str  # its kind
    number: int
    outcome: PollOutcome | None = None
    name: str = ""  # of whoever brought that about

    def stored_kind(self, by_dm: bool) -> str:
        return f"{self.kind} {self.poll}"


@dataclass(frozen=True)
class PollReminder(Content):
    """Tells a seat that a poll waits for its answer."""

    kind = "question"
    seat: int


@dataclass(frozen=True)
class Vacancy(Content):
    """Offers an open seat, or says that it has been filled."""

    kind = "vacancy"
    is_question = True
    seat: int

    def stored_kind(self, by_dm: bool) -> str:
        return f"{self.kind} {self.seat}"


@dataclass(frozen=True)
class Paused(Content):
    """Says who has paused the clocks."""

    kind = "paused"
    name: str


@dataclass(frozen=True)
class Resumed(Content):
    """Says who has started the clocks again."""

    kind = "resumed"
    name: str


@dataclass(frozen=True)
class Away(Content):
    """Says that a player is away, or is back."""

    kind = "away"
    name: str
    until: float | None  # none if they are back


@dataclass(frozen=True)
class DeckUnplayable(Content):
    """A player in a lobby must choose another deck."""

    kind = "choose_again"
    name: str


@dataclass(frozen=True)
class TableMoved(Content):
    """Says who has moved the table to this channel."""

    kind = "moved"
    name: str


@dataclass(frozen=True)
class Restored(Content):
    """The host has gone back to a backup."""

    kind = "restored"


@dataclass(frozen=True)
class ComputerFailed(Content):
    """Says that a computer could not make its move."""

    kind = "computer_failed"


@dataclass(frozen=True)
class BoardFailed(Content):
    """Stands in for a board that could not be written."""

    kind = "board_failed"


@dataclass(frozen=True)
class ScoreChart(Content):
    """The chart of a finished game's scores over time."""

    kind = "chart"
    outlives_parking = True


@dataclass(frozen=True)
class ResultsPost(Content):
    """The result, for the server's results channel."""

    kind = "results"


@dataclass(frozen=True)
class FinalPost(Content):
    """The last message of a game."""

    kind = "final"
    outlives_parking = keeps_controls = True
    why: Ending
    seats: list[int]  # those whom it pings
    name: str = ""  # of whoever ended the game
    too_short: bool = False  # to be rated


@dataclass(frozen=True)
class FinalSheets(FinalPost):
    """Adds the pictures to a final post.

    That was sent without them, since a page has no text for a push notification.
    """

    kind = "final_sheets"
    keeps_controls = False
    message: int = 0


@dataclass(frozen=True)
class StarterResult(Content):
    """Tells the result to a player who is rated on a seat that a volunteer finished."""

    kind = "starter"
    outlives_parking = True
    seat: int


@dataclass(frozen=True)
class Parked(Content):
    """Tells players that the table's channel cannot be used."""

    kind = "parked"


@dataclass(frozen=True)
class ChannelTrial(Content):
    """Finds out whether a parked table's channel works again."""

    kind = "trial"
    always_new = True


@dataclass(frozen=True)
class ThreadUpdate(Content):
    """Makes the name of a table's thread, and in a forum its tags, say how its game stands."""

    kind = "thread"
    is_chore = True
    archive: bool


@dataclass(frozen=True)
class Tidy(Content):
    """Deletes outdated messages, and takes old controls off."""

    kind = "tidy"
    is_chore = True


AnyContent = (
    LobbyPost
    | LobbyAdvert
    | LobbyCall
    | SeatAnswer
    | SelfStarted
    | TermsQuestion
    | BoardPost
    | TurnNotice
    | Reminder
    | DmPanel
    | DmPanelRemoval
    | Alert
    | PollPost
    | PollReminder
    | Vacancy
    | Paused
    | Resumed
    | Away
    | DeckUnplayable
    | TableMoved
    | Restored
    | ComputerFailed
    | BoardFailed
    | ScoreChart
    | ResultsPost
    | FinalPost
    | FinalSheets
    | StarterResult
    | Parked
    | ChannelTrial
    | ThreadUpdate
    | Tidy
)
_TYPES: dict[str, type[AnyContent]] = {each.kind: each for each in get_args(AnyContent)}


class StoredContent(Protocol):
    """A row that holds a message's content: one that is still to be sent, or one that may need tidying."""

    @property
    def kind(self) -> str: ...

    @property
    def details(self) -> dict[str, Any]: ...


def type_of(stored_kind: str) -> type[AnyContent]:
    return _TYPES[stored_kind.removeprefix(DM_PREFIX).partition(" ")[0]]


def is_a(stored: StoredContent, *types: type[Content]) -> bool:
    return issubclass(type_of(stored.kind), types)


def content_of(stored: StoredContent) -> AnyContent:
    return _adapter(type_of(stored.kind).kind).validate_python(stored.details)


@cache
def _adapter(kind: str) -> TypeAdapter[AnyContent]:
    return TypeAdapter(_TYPES[kind])
