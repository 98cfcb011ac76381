"""One table, loaded for a transaction or for a job."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self, TypeVar, TypeVarTuple

from bot.jobs import JobContext
from bot.tables.refusals import Refusal, Stale
from bot.tables.seats.roster import Roster
from db import Store, Table
from engines.core import AnyGame, AutoChoices, Box, Parts, Switches
from engines.core.i18n import _

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Person(NamedTuple):
    """The user who is asking for something."""

    id: int
    name: str
    organiser: bool = False  # has the server's organiser role, or may manage this channel


class Location(NamedTuple):
    """The channel or thread where a table stands."""

    guild_id: int
    channel_id: int
    parent_id: int | None = None  # the channel that a thread is in
    private: bool = False


@dataclass
class TableSession:
    """A table, as the event loop has it. `TableService` stores what is changed on it in a transaction.

    It has no state of the game and no components: whatever needs those is a job, for `work`.
    """

    store: Store
    table: Table
    game: AnyGame
    now: float
    move_delay: float  # how long a computer seems to think, and a board waits for the next quick move
    roster: Roster  # as it stood when the table was loaded
    run_job: Callable[["TableSession", Any, tuple[Any, ...]], Awaitable[Any]]

    async def work(
        self, job: Callable[["GameSession", *Arguments], Awaitable[T]], *arguments: *Arguments
    ) -> T:
        """Have a worker run a job on a copy of this table, and return its result.

        `pending_jobs.py` says what that means inside a change.
        """
        result: T = await self.run_job(self, job, arguments)
        return result

    @property
    def options(self) -> Switches:
        return self.game.options.model_validate_json(self.table.options)

    async def auto_choices(self, user_id: int) -> AutoChoices:
        return self.game.automatic.choices.model_validate_json(
            await self.store.users.auto_choices(user_id, self.game.id)
        )

    def organises(self, person: Person) -> bool:
        """Whether the person has an organiser's powers here: not in a game of their own that counts."""
        counts = self.table.rated or self.table.policy
        return person.organiser and not (counts and self.roster.has_held(person.id))

    def running(self) -> Table:
        """The table, if its game is under way. Raises `Refusal` otherwise."""
        table = self.table
        if table.status == "lobby":
            raise Refusal(_("The game has not started. Join it, and press Start when everyone is in."), table)
        if table.status != "playing":
            raise Refusal(_("This game is over. Open another with /game new."), table)
        return table

    def seat_of(self, user_id: int) -> int:
        """The user's seat in the running game. Raises `Refusal` if they are not playing one."""
        table = self.running()
        seat, owned = table.seat_of(user_id), table.owned_by(user_id)
        if seat is not None:
            return seat
        if owned is not None and not table.seats[owned].given_up:
            raise Refusal(_("A computer has your seat. You can take it back."), table)
        if owned is None:
            raise Refusal(_("You have no seat at this table, but you can watch: see /board and /log."), table)
        raise Refusal(_("You have resigned from this game, but you can watch: see /board and /log."), table)

    def seat_asked(self, user_id: int, asked: tuple[int, int] | None) -> int:
        """The user's seat. Raises `Stale` if the control was made for another seat or prompt number."""
        seat = self.seat_of(user_id)
        if asked and asked != (seat, self.table.seats[seat].prompt):
            raise Stale(
                _("That choice was out of date, so nothing changed. This is how things stand."), self.table
            )
        return seat


@dataclass
class GameSession(TableSession):
    """A table as a job has it, with its game's state. Nothing that is changed on it is stored."""

    box: Box
    plain_box: Box  # what a new table would use, without this server's card sets

    @classmethod
    async def of(cls, context: JobContext, table: Table, roster: Roster, now: float) -> Self:
        game, box = context.games[table.game], await context.box_of(table)
        return cls(context.store, table, game, now, 0, roster, _run_here, box, context.boxes[game.id])

    @cached_property
    def state(self) -> Any:
        """The game's state, loaded on first use. Raises `Refusal` if the game has not started."""
        table = self.table
        if table.snapshot is not None:
            return self.game.load(table.snapshot, self.box)
        title = self.game.title
        if table.status == "lobby":
            raise Refusal(_("This game of {game} has not started yet.", game=title), table)
        raise Refusal(_("This game of {game} never started.", game=title), table)

    @property
    def parts(self) -> Parts:
        return self.game.parts(self.box)


async def _run_here(session: TableSession, job: Any, arguments: tuple[Any, ...]) -> Any:
    return await job(session, *arguments)
