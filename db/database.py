"""The connection, and transactions."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import aiosqlite

from db import files
from db.deferred import Deferred
from db.holders import Holders
from db.live_messages import LiveMessages
from db.loadouts import Loadouts
from db.log import Log
from db.outbox import Outbox
from db.personal import Personal
from db.servers import Servers
from db.tables import Tables
from db.timers import Timers
from db.users import Users


class Store:
    """All the queries, in groups by subject. It is handed out only inside a transaction."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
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
        self.personal = Personal(connection)


class Database:
    """The bot's one connection to its SQLite file."""

    def __init__(self, connection: aiosqlite.Connection, path: Path) -> None:
        self.path = path
        self._connection = connection
        self._store = Store(connection)
        self._lock = asyncio.Lock()

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator["Database"]:
        """Lock the file, create or upgrade it, and connect to it."""
        with files.locked(path):
            await asyncio.to_thread(files.upgrade, path)
            # Waiting for another program's lock would hold up every table, so a write fails quickly instead.
            async with aiosqlite.connect(path, isolation_level=None, timeout=0.25) as connection:
                connection.row_factory = sqlite3.Row
                # With secure_delete, what a user erases does not linger in the file's free pages.
                for pragma in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
                    await connection.execute_fetchall(f"PRAGMA {pragma}")
                yield cls(connection, path)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Store]:
        """Run a transaction, which an exception rolls back.

        Only one runs at a time, so wait for nothing slow inside it.
        """
        async with self._lock:
            try:
                await self._connection.execute_fetchall("BEGIN")
                yield self._store
                await self._connection.commit()
            except BaseException as error:
                if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
                    files.note_damage(self.path)
                await self._connection.rollback()
                raise

    async def scrub(self) -> bool:
        """Wipe what has just been erased from the file and its write-ahead log.

        Returns False if another reader still needs the log.
        """
        async with self._lock:
            # Try a passive checkpoint first: truncating would wait for that reader, and hold up every table.
            ((_, pages, moved),) = await self._connection.execute_fetchall("PRAGMA wal_checkpoint(PASSIVE)")
            if moved < pages:
                return False
            ((busy, _, _),) = await self._connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
        return not busy
