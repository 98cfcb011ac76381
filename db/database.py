"""The connections, and transactions."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path
from typing import TypeVar

from db import files
from db.bulletins import Bulletins
from db.deferred import Deferred
from db.holders import Holders
from db.interests import Interests
from db.leagues import Leagues
from db.live_messages import LiveMessages
from db.loadouts import Loadouts
from db.log import Log
from db.matchmaking import Matchmaking
from db.outbox import Outbox
from db.personal import Personal
from db.reviews import Reviews
from db.servers import Servers
from db.tables import Tables
from db.timers import Timers
from db.users import Users

T = TypeVar("T")

PATIENCE = 0.1  # seconds of waiting for another connection's lock, which holds up every table
LOOKS = 10  # at that lock, in that time
READERS_KEPT = 4


class Store:
    """All the queries, in groups by subject."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.tables = Tables(connection)
        self.log = Log(connection)
        self.outbox = Outbox(connection)
        self.live_messages = LiveMessages(connection)
        self.deferred = Deferred(connection)
        self.timers = Timers(connection)
        self.loadouts = Loadouts(connection)
        self.users = Users(connection)
        self.holders = Holders(connection)
        self.servers = Servers(connection)
        self.bulletins = Bulletins(connection)
        self.interests = Interests(connection)
        self.matchmaking = Matchmaking(connection)
        self.leagues = Leagues(connection)
        self.reviews = Reviews(connection)
        self.personal = Personal(connection)


def reader(path: Path) -> sqlite3.Connection:
    """Open a connection that only reads. It waits for no write."""
    connection = sqlite3.connect(path, isolation_level=None, timeout=PATIENCE)
    connection.row_factory = sqlite3.Row
    connection.execute("PRAGMA query_only = ON")
    return connection


class Database:
    """The bot's SQLite file, with one connection that writes and as many as need be that read."""

    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self.path = path
        self._connection = connection
        self._store = Store(connection)
        self._lock = asyncio.Lock()
        self._thread = ThreadPoolExecutor(1, "database")  # for what waits on the disk
        self._readers: list[tuple[sqlite3.Connection, Store]] = []  # that are not in use

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator["Database"]:
        """Lock the file, create or upgrade it, and connect to it."""
        with files.locked(path):
            await asyncio.to_thread(files.upgrade, path)
            connection = sqlite3.connect(path, isolation_level=None, timeout=0, check_same_thread=False)
            with closing(connection), closing(cls(connection, path)) as database:
                connection.row_factory = sqlite3.Row
                # With secure_delete, what a user erases does not linger in the file's free pages.
                for pragma in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
                    connection.execute(f"PRAGMA {pragma}")
                yield database

    def close(self) -> None:
        self._thread.shutdown()
        while self._readers:
            connection, _store = self._readers.pop()
            connection.close()

    @asynccontextmanager
    async def read(self) -> AsyncIterator[Store]:
        """Read the database as it is at one moment, whatever is being written meanwhile."""
        if not self._readers:
            opened = reader(self.path)
            self._readers.append((opened, Store(opened)))
        connection, store = self._readers.pop()
        try:
            with self._noting_damage():
                connection.execute("BEGIN")
                yield store
        finally:
            connection.rollback()
            if len(self._readers) < READERS_KEPT:
                self._readers.append((connection, store))
            else:
                connection.close()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Store]:
        """Run a transaction that writes, which an exception rolls back.

        Only one runs at a time, so wait for nothing slow inside it.
        """
        async with self._lock:
            changes = self._connection.total_changes
            try:
                with self._noting_damage():
                    await self._begin()
                    yield self._store
                    if self._connection.total_changes != changes:
                        await self._in_thread(self._connection.commit)
            finally:
                self._connection.rollback()

    async def scrub(self) -> bool:
        """Wipe what has just been erased from the file and its write-ahead log.

        Returns False if a reader, such as a backup, still needs the log.
        """
        for _look in range(LOOKS):
            async with self._lock:
                if await self._in_thread(self._empty_log):
                    return True
            await asyncio.sleep(PATIENCE / LOOKS)
        return False

    def _empty_log(self) -> bool:
        busy, _pages, _moved = self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        return not busy

    async def _begin(self) -> None:
        """Take SQLite's own lock. Only another program can have it, and the loop goes on meanwhile."""
        for looks_left in reversed(range(LOOKS)):
            try:
                self._connection.execute("BEGIN IMMEDIATE")
                return
            except sqlite3.OperationalError as error:
                if not (looks_left and error.sqlite_errorname.startswith("SQLITE_BUSY")):
                    raise
            await asyncio.sleep(PATIENCE / LOOKS)

    async def _in_thread(self, work: Callable[[], T]) -> T:
        future = self._thread.submit(work)
        try:
            return await asyncio.wrap_future(future)
        except asyncio.CancelledError:
            wait([future])  # or the next transaction could begin while the thread still has the connection
            raise

    @contextmanager
    def _noting_damage(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            files.note_if_damaged(self.path, error)
            raise
