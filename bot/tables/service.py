"""Loading and storing tables."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Iterable, Mapping
from contextlib import asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from cachetools import LRUCache, TTLCache

from bot.jobs import JobRunner, LocalRunner
from bot.tables.clocks import timers
from bot.tables.outbox import enqueue
from bot.tables.pending_jobs import JobPending, PendingJobs
from bot.tables.play.computers import EFFORT
from bot.tables.refusals import Refusal
from bot.tables.review.sandboxes import Sandbox
from bot.tables.seats import roster
from bot.tables.session import GameSession, Location, TableSession
from bot.tables.users.languages import Languages
from bot.tables.users.rate_limits import RateLimits
from db import Database, Server, Store, Table
from engines import GAMES
from engines.core import AnyGame, Box
from engines.core.i18n import _

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

ATTENTION = 60  # seconds after a move for which its player counts as still looking
DOUBLE_PRESS = 5  # seconds
MOST_JOBS = 100  # for one change, counting those that another change has overtaken
CHANGED = ContextVar("changed", default=False)  # the running task has stored a change


class OpenedPanel(NamedTuple):
    """A panel that was sent a moment ago, and the way to delete it."""

    # The table, the length of its log, and the number of the user's interaction that opened it.
    moment: tuple[int, int, int]
    withdraw: Callable[[], Awaitable[None]]


@dataclass(frozen=True)
class Applied(Generic[T]):
    """A change that has been stored: the session that it left, and what it returned."""

    session: TableSession
    result: T

    @property
    def table(self) -> Table:
        return self.session.table


class TableService:
    """Loads and stores tables. Changes are stored one at a time, and no read waits for them."""

    def __init__(
        self,
        database: Database,
        games: Mapping[str, AnyGame] = GAMES,
        clock: Callable[[], float] = time.time,
        move_delay: float = 1.0,
        corrected: Mapping[str, Box] | None = None,
        guilds: Collection[int] = (),
        rate_limits: RateLimits | None = None,
        backups: Path | None = None,
    ) -> None:
        self.database = database
        self.backups = backups  # the folder of the daily backups
        self.erasing = asyncio.Lock()
        self.guilds = guilds  # the servers that may use the bot; with none, all may
        self.rate_limits = rate_limits or RateLimits()
        self.games = games
        self.clock = clock
        self.move_delay = move_delay
        self.effort = EFFORT  # of the computers' searches
        # By table and then user: a callback that reopens the panel of a player who is waiting for computers.
        self.watching = TTLCache[int, dict[int, Callable[[], Awaitable[None]]]](1000, ATTENTION, clock)
        # By user: the panel that they have just been sent, in case they pressed Play twice.
        self.just_opened = TTLCache[int, OpenedPanel](1000, DOUBLE_PRESS, clock)
        # The moves of each hint, by table, seat and hint, since they are too long for a control's id.
        self.hinted = LRUCache[tuple[int, int, int], str](1000)
        self.sandboxes = LRUCache[tuple[int, int], Sandbox](1000)  # by table and user
        # By table and then user: a callback that shows how far a review has come. A token lasts 15 minutes.
        self.awaiting_reviews = TTLCache[int, dict[int, Callable[[], Awaitable[None]]]](1000, 14 * 60, clock)
        self.sending_faults = LRUCache[int, int](1000)  # by outgoing message: failures that were ours
        self.listeners: list[asyncio.Event] = []  # set after every change
        self.boxes = {game.id: game.box for game in games.values()} | dict(corrected or {})  # for new tables
        self.jobs: JobRunner = LocalRunner(database, games, self.boxes)  # a running bot puts its pool here
        self._servers: dict[int, Server] = {}
        self.languages = Languages(database, self.server)
        self._applying = WeakValueDictionary[int, asyncio.Lock]()  # by table
        self._writing = PendingJobs(self.jobs)  # of the transaction that is open

    @asynccontextmanager
    async def read(self, table_id: int) -> AsyncIterator[TableSession]:
        """Load a table to look at it, and at the rest of the database as it is at the same moment."""
        async with self.database.read() as store:
            yield await self._session(store, table_id, PendingJobs(self.jobs))

    async def load(self, table_id: int) -> TableSession:
        """Load a table to look at it, or to give it to a job."""
        async with self.read(table_id) as session:
            return session

    async def work(
        self, table_id: int, job: Callable[[GameSession, *Arguments], Awaitable[T]], *arguments: *Arguments
    ) -> T:
        """Run a job on a table as it stands."""
        return await (await self.load(table_id)).work(job, *arguments)

    @asynccontextmanager
    async def write(self, jobs: PendingJobs | None = None) -> AsyncIterator[Store]:
        """Open a transaction that asks for no job. Afterwards the background loops are woken."""
        jobs = jobs or PendingJobs(self.jobs)
        async with self.database.transaction() as store:
            self._writing, jobs.in_transaction = jobs, True
            try:
                yield store
            finally:
                jobs.in_transaction = False
        CHANGED.set(True)
        self.announce()

    @asynccontextmanager
    async def change(self, table_id: int) -> AsyncIterator[TableSession]:
        """Load a table for a change that asks for no job. Any that touches a game or a lobby needs `apply`.

        It is stored with its log, timers and messages, or on an exception not at all.
        """
        async with self.write() as store, self._edit(store, table_id) as session:
            yield session

    async def transact(
        self, change: Callable[[Store, *Arguments], Awaitable[T]], *arguments: *Arguments
    ) -> T:
        """Call `change` in a transaction, and again after each job that it asks for, until it is stored."""
        jobs = PendingJobs(self.jobs)
        for _job in range(MOST_JOBS):
            try:
                async with self.write(jobs) as store:
                    return await change(store, *arguments)
            except JobPending as pending:
                await jobs.settle(pending)
        raise Refusal(_("The table kept changing while I worked on that, so nothing changed. Try again."))

    async def apply(
        self,
        table_id: int,
        change: Callable[[TableSession, *Arguments], Awaitable[T]],
        *arguments: *Arguments,
    ) -> Applied[T]:
        """Make a change to one table, as `transact` does."""

        async def on_table(store: Store) -> Applied[T]:
            async with self._edit(store, table_id) as session:
                return Applied(session, await change(session, *arguments))

        # The revision keeps racing moves right. Taking turns spares the workers, and lets none starve.
        async with self._applying.setdefault(table_id, asyncio.Lock()):
            return await self.transact(on_table)

    async def open(
        self,
        place: Location,
        game_id: str,
        fill: Callable[[TableSession, *Arguments], Awaitable[T]],
        *arguments: *Arguments,
    ) -> Applied[T]:
        """Create an empty lobby and `fill` it, as one change."""
        game, server = self.game(game_id), await self.server(place.guild_id)
        language = await self.languages.of_server(place.guild_id)
        # An id that is taken inside the change would differ each time that it is run, and outdate its jobs.
        async with self.database.transaction() as store:
            await self.check_free(store, place)
            table_id = await store.tables.reserve_id()

        async def create(store: Store) -> Applied[T]:
            await self.check_free(store, place)
            earlier_table = await store.tables.latest_in(place.channel_id)
            now, options = self.clock(), game.options().model_dump_json()
            table = Table(table_id, place.guild_id, place.channel_id, game.id, options, now, now)
            table.parent_id, table.private = place.parent_id, place.private
            table.pace, table.rated, table.language = server.pace, True, language.code
            await store.tables.add(table)
            async with self._edit(store, table.id) as session:
                result = await fill(session, *arguments)
                if earlier_table:
                    await enqueue.thread(session)
            return Applied(session, result)

        return await self.transact(create)

    async def each(self, store: Store, table_ids: Iterable[int]) -> AsyncIterator[TableSession]:
        """Change several tables in the transaction that is open. Each takes about a millisecond."""
        for number, table_id in enumerate(table_ids):
            if number:
                await asyncio.sleep(0)  # reads and acknowledgements go on meanwhile
            async with self._edit(store, table_id) as session:
                yield session

    async def in_transaction(self, store: Store, table_id: int) -> TableSession:
        """Load a table in the transaction that is open. It is stored only by `storing`."""
        return await self._session(store, table_id, self._writing)

    @asynccontextmanager
    async def storing(self, session: TableSession) -> AsyncIterator[None]:
        """Store what the block does to a table, and set its timers to match."""
        before = timers.computer_turns(session)
        yield
        await timers.wind(session, before)
        await session.store.tables.save(session.table)

    @asynccontextmanager
    async def _edit(self, store: Store, table_id: int) -> AsyncIterator[TableSession]:
        session = await self.in_transaction(store, table_id)
        async with self.storing(session):
            yield session

    async def each_game_of(self, store: Store, user_id: int) -> AsyncIterator[TableSession]:
        """Change each running game in which the user owns a seat."""
        running = [table.id for table in await store.tables.of_user(user_id) if table.status == "playing"]
        async for session in self.each(store, running):
            yield session

    async def check_free(self, store: Store, place: Location) -> None:
        """Raise `Refusal` if the channel already has a lobby or a running game."""
        other = await store.tables.latest_in(place.channel_id)
        if other and other.status == "lobby":
            raise Refusal(
                _("This channel already has a lobby. Use another channel, or /game new with “thread”."), other
            )
        if other and other.is_open:
            raise Refusal(
                _("This channel already has a game. Use another channel, or /game new with “thread”."), other
            )

    async def server(self, guild_id: int) -> Server:
        """A server's settings, which are cached."""
        if guild_id not in self._servers:
            async with self.database.read() as store:
                self._servers[guild_id] = await store.servers.get(guild_id)
        return self._servers[guild_id]

    async def set_server(self, guild_id: int, **changes: Any) -> None:
        async with self.database.transaction() as store:
            await store.servers.save(guild_id, (await store.servers.get(guild_id))._replace(**changes))
        self._servers.pop(guild_id, None)

    async def latest_in(self, channel_id: int) -> Table | None:
        """The channel's open table, or else its last game."""
        async with self.database.read() as store:
            return await store.tables.latest_in(channel_id)

    async def tables_of(self, user_id: int) -> list[Table]:
        async with self.database.read() as store:
            return await store.tables.of_user(user_id)

    def admits(self, guild_id: int) -> bool:
        """Whether the host lets this server use the bot."""
        return not self.guilds or guild_id in self.guilds

    def game(self, game_id: str) -> AnyGame:
        if game_id not in self.games:
            raise Refusal(_("This bot does not have that game. See /help for the ones it has."))
        return self.games[game_id]

    async def _session(self, store: Store, table_id: int, jobs: PendingJobs) -> TableSession:
        table = await store.tables.get(table_id)
        if table is None:
            raise Refusal(_("That table no longer exists. Open another with /game new."))
        game, seating = self.game(table.game), await roster.read(store, table)
        return TableSession(store, table, game, self.clock(), self.move_delay, seating, jobs)

    def announce(self) -> None:
        """Wake the background loops, since something has changed."""
        for listener in self.listeners:
            listener.set()
