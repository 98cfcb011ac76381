"""Opening the file, bringing it up to date, and transactions."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from importlib.resources import files
from pathlib import Path

import aiosqlite

from db.holders import Holders
from db.kits import Kits
from db.log import Log
from db.outbox import Outbox
from db.personal import Personal
from db.servers import Servers
from db.tables import Tables
from db.timers import Timers
from db.users import Users


class Unusable(Exception):
    """The database cannot be used. The message says why, in one line."""


class Store:
    """Every query. It is handed out only inside a transaction."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self.tables = Tables(connection)
        self.log = Log(connection)
        self.outbox = Outbox(connection)
        self.timers = Timers(connection)
        self.kits = Kits(connection)
        self.users = Users(connection)
        self.holders = Holders(connection)
        self.servers = Servers(connection)
        self.personal = Personal(connection)


class Database:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._store = Store(connection)
        self._lock = asyncio.Lock()

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path) -> AsyncIterator["Database"]:
        try:
            await asyncio.to_thread(_prepare, path)
        except (OSError, sqlite3.Error) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            raise Unusable(f"Cannot use the database {path}: {reason}.") from error
        async with aiosqlite.connect(path, isolation_level=None) as connection:
            connection.row_factory = sqlite3.Row
            # With secure_delete, what a user erases does not linger in the file's free pages.
            for pragma in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
                await connection.execute_fetchall(f"PRAGMA {pragma}")
            yield cls(connection)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Store]:
        """All or nothing, and one at a time, so wait for nothing slow inside."""
        async with self._lock:
            try:
                await self._connection.execute_fetchall("BEGIN")
                yield self._store
                await self._connection.commit()
            except BaseException:
                await self._connection.rollback()
                raise

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still holds what has just been erased."""
        async with self._lock:
            await self._connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")


def _prepare(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # Hands and decks are in there. Opening it ourselves also gets the system's reason for a refusal.
    with open(path, "ab", opener=lambda name, flags: os.open(name, flags, 0o600)):
        pass
    migrations = sorted((files("db") / "migrations").iterdir(), key=lambda file: file.name)
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > len(migrations):
            raise sqlite3.DatabaseError("a newer Longtable wrote it")
        if not version and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise sqlite3.DatabaseError("it belongs to another program")
        connection.execute("PRAGMA journal_mode = WAL")
        for number, file in enumerate(migrations[version:], version + 1):
            script = file.read_text(encoding="utf-8")
            connection.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
