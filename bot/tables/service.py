"""Loading and storing tables, one transaction at a time."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Iterable, Mapping
from contextlib import asynccontextmanager
from contextvars import ContextVar
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from cachetools import LRUCache, TTLCache

from bot.tables.clocks import timers
from bot.tables.outbox import enqueue
from bot.tables.refusals import Refusal
from bot.tables.seats import roster
from bot.tables.session import Location, TableSession
from bot.tables.users.rate_limits import RateLimits
from bot.workers.search_pool import SearchPool
from db import Database, Server, Store, Table
from engines import GAMES
from engines.core import AnyGame, Box
from engines.core.i18n import _

BOXES_KEPT = 32
ATTENTION = 60  # seconds after a move for which its player counts as still looking
DOUBLE_PRESS = 5  # seconds
CHANGED = ContextVar("changed", default=False)  # the running task has stored a change


class OpenedPanel(NamedTuple):
    """A panel that was sent a moment ago, and the way to delete it."""

    # The table, the length of its log, and the number of the user's interaction that opened it.
    moment: tuple[int, int, int]
    withdraw: Callable[[], Awaitable[None]]


class TableService:
    """Loads and stores tables. Transactions run one at a time, so a table needs no lock of its own."""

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
        self.search_pool = SearchPool()
        self.games = games
        self.clock = clock
        self.move_delay = move_delay
        # By table and then user: a callback that reopens the panel of a player who is waiting for computers.
        self.watching = TTLCache[int, dict[int, Callable[[], Awaitable[None]]]](1000, ATTENTION, clock)
        # By user: the panel that they have just been sent, in case they pressed Play twice.
        self.just_opened = TTLCache[int, OpenedPanel](1000, DOUBLE_PRESS, clock)
        # The moves of each hint, by table, seat and hint, since they are too long for a control's id.
        self.hinted = LRUCache[tuple[int, int, int], str](1000)
        self.listeners: list[asyncio.Event] = []  # set after every change
        self.boxes = {game.id: game.box for game in games.values()} | dict(corrected or {})  # for new tables
        self._boxes = LRUCache[str, Box](BOXES_KEPT)  # by digest
        self._servers: dict[int, Server] = {}

    @asynccontextmanager
    async def read(self, table_id: int) -> AsyncIterator[TableSession]:
        """Load a table to look at it. Nothing that is changed on it is stored."""
        async with self.database.transaction() as store:
            yield await self._session(store, table_id)

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Store]:
        """Open a transaction that is not about one table. Afterwards the workers are woken."""
        async with self.database.transaction() as store:
            yield store
        CHANGED.set(True)
        self.announce()

    @asynccontextmanager
    async def change(self, table_id: int) -> AsyncIterator[TableSession]:
        """Load a table to change it.

        It is stored with its log, timers and messages, or on an exception not at all.
        """
        async with self.write() as store, self._edit(store, table_id) as session:
            yield session

    async def each(self, store: Store, table_ids: Iterable[int]) -> AsyncIterator[TableSession]:
        """Change several tables in one transaction."""
        for table_id in table_ids:
            session = await self._session(store, table_id)
            before = timers.computer_turns(session)
            yield session
            await _finish(session, before)

    @asynccontextmanager
    async def _edit(self, store: Store, table_id: int) -> AsyncIterator[TableSession]:
        session = await self._session(store, table_id)
        before = timers.computer_turns(session)
        yield session
        await _finish(session, before)

    async def each_game_of(self, store: Store, user_id: int) -> AsyncIterator[TableSession]:
        """Change each running game in which the user owns a seat."""
        running = [table.id for table in await store.tables.of_user(user_id) if table.status == "playing"]
        async for session in self.each(store, running):
            yield session

    @asynccontextmanager
    async def open(self, place: Location, game_id: str) -> AsyncIterator[TableSession]:
        """Create an empty lobby, and load it to be changed."""
        game, server = self.game(game_id), await self.server(place.guild_id)
        async with self.write() as store:
            await self.check_free(store, place)
            earlier_table = await store.tables.latest_in(place.channel_id)
            now, options = self.clock(), game.options().model_dump_json()
            table = Table(0, place.guild_id, place.channel_id, game.id, options, now, now)
            table.parent_id, table.private = place.parent_id, place.private
            table.pace, table.rated = server.pace, True
            await store.tables.add(table)
            async with self._edit(store, table.id) as session:
                yield session
                if earlier_table:
                    await enqueue.thread(session)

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
            async with self.database.transaction() as store:
                self._servers[guild_id] = await store.servers.get(guild_id)
        return self._servers[guild_id]

    async def set_server(self, guild_id: int, **changes: Any) -> None:
        async with self.database.transaction() as store:
            await store.servers.save(guild_id, (await store.servers.get(guild_id))._replace(**changes))
            self._servers.pop(guild_id, None)

    async def latest_in(self, channel_id: int) -> Table | None:
        """The channel's open table, or else its last game."""
        async with self.database.transaction() as store:
            return await store.tables.latest_in(channel_id)

    async def tables_of(self, user_id: int) -> list[Table]:
        async with self.database.transaction() as store:
            return await store.tables.of_user(user_id)

    async def box_of(self, table: Table) -> Box:
        async with self.database.transaction() as store:
            return await self._box(store, table)

    def admits(self, guild_id: int) -> bool:
        """Whether the host lets this server use the bot."""
        return not self.guilds or guild_id in self.guilds

    def game(self, game_id: str) -> AnyGame:
        if game_id not in self.games:
            raise Refusal(_("This bot does not have that game. See /help for the ones it has."))
        return self.games[game_id]

    async def _session(self, store: Store, table_id: int) -> TableSession:
        table = await store.tables.get(table_id)
        if table is None:
            raise Refusal(_("That table no longer exists. Open another with /game new."))
        game, box = self.game(table.game), await self._box(store, table)
        seating = await roster.read(store, table)
        return TableSession(
            store, table, game, box, self.clock(), self.move_delay, self.boxes[game.id], seating
        )

    async def _box(self, store: Store, table: Table) -> Box:
        if not table.box:
            return await self.box_at(store, table.game, table.guild_id)
        if table.box == self.boxes[table.game].digest:
            return self.boxes[table.game]
        if table.box not in self._boxes:
            self._boxes[table.box] = Box(await store.tables.box(table.box))
        return self._boxes[table.box]

    async def box_at(self, store: Store, game_id: str, guild_id: int | None) -> Box:
        """The component data that a new table on this server would use, with its card sets."""
        sets = await store.loadouts.sets(guild_id, game_id)
        return _with_sets(self.games[game_id], self.boxes[game_id], tuple(sets.values()))

    def announce(self) -> None:
        """Wake the workers, since something has changed."""
        for listener in self.listeners:
            listener.set()


async def _finish(session: TableSession, before: timers.ComputerTurns) -> None:
    """Set a changed table's timers, and store it."""
    await timers.wind(session, before)
    await session.store.tables.save(session.table)


@lru_cache(maxsize=16)
def _with_sets(game: AnyGame, box: Box, sets: tuple[str, ...]) -> Box:
    return game.decks.with_sets(box, sets) if game.decks else box
