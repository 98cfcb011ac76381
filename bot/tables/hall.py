"""The way to every table."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from functools import lru_cache

from bot.tables.visit import Refusal, Visit
from db import Database, Store, Table
from engines import GAMES
from engines.core import AnyGame, Box


class Hall:
    """Transactions run one at a time, so a table needs no lock of its own."""

    def __init__(
        self,
        database: Database,
        games: Mapping[str, AnyGame] = GAMES,
        clock: Callable[[], float] = time.time,
        pause: float = 1.0,
        corrected: Mapping[str, Box] | None = None,
    ) -> None:
        self.database = database
        self.games = games
        self.clock = clock
        self.pause = pause
        self.listeners: list[asyncio.Event] = []  # set after every change
        self.boxes = {game.id: game.box for game in games.values()} | dict(corrected or {})  # for new tables
        self._boxes = {box.digest: box for box in self.boxes.values()}

    @asynccontextmanager
    async def read(self, table_id: int) -> AsyncIterator[Visit]:
        async with self.database.transaction() as store:
            table = await store.tables.get(table_id)
            if table is None:
                raise Refusal("That table no longer exists. Open another with /game new.")
            yield await self._visit(store, table)

    @asynccontextmanager
    async def change(self, table_id: int) -> AsyncIterator[Visit]:
        """The table, its log, timers and letters are stored together, or after an exception not at all."""
        async with self.read(table_id) as visit:
            yield visit
            await visit.store.tables.save(visit.table)
        self._announce()

    @asynccontextmanager
    async def open(self, guild_id: int, channel_id: int, game_id: str) -> AsyncIterator[Visit]:
        """As `change`, for a new and empty lobby."""
        game = self.game(game_id)
        async with self.database.transaction() as store:
            other = await store.tables.latest_in(channel_id)
            if other and other.status in ("lobby", "playing"):
                what = "lobby" if other.status == "lobby" else "game"
                reason = f"This channel already has a {what}. Use another channel or a thread, or /game end."
                raise Refusal(reason, other)
            now = self.clock()
            table = Table(0, guild_id, channel_id, game.id, game.options().model_dump_json(), now, now)
            await store.tables.add(table)
            yield await self._visit(store, table)
            await store.tables.save(table)
        self._announce()

    async def latest_in(self, channel_id: int) -> Table | None:
        async with self.database.transaction() as store:
            return await store.tables.latest_in(channel_id)

    async def played_by(self, user_id: int) -> list[Table]:
        async with self.database.transaction() as store:
            return await store.tables.played_by(user_id)

    async def box_of(self, table: Table) -> Box:
        async with self.database.transaction() as store:
            return await self._box(store, table)

    def game(self, game_id: str) -> AnyGame:
        if game_id not in self.games:
            raise Refusal("This bot does not have that game. See /help for the ones it has.")
        return self.games[game_id]

    async def _visit(self, store: Store, table: Table) -> Visit:
        game = self.game(table.game)
        return Visit(store, table, game, await self._box(store, table), self.clock(), self.pause)

    async def _box(self, store: Store, table: Table) -> Box:
        if not table.box:
            return await self.box_at(store, table.game, table.guild_id)
        if table.box not in self._boxes:
            self._boxes[table.box] = Box(await store.tables.box(table.box))
        return self._boxes[table.box]

    async def box_at(self, store: Store, game_id: str, guild_id: int | None) -> Box:
        """What a new table on this server would use."""
        sets = await store.kits.sets(guild_id, game_id)
        return _with_sets(self.games[game_id], self.boxes[game_id], tuple(sets.values()))

    def _announce(self) -> None:
        for listener in self.listeners:
            listener.set()


@lru_cache(maxsize=16)
def _with_sets(game: AnyGame, box: Box, sets: tuple[str, ...]) -> Box:
    return game.with_sets(box, sets)
