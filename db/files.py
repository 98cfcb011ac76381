"""The database as a file: its lock, its upgrades and its copies."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path

from filelock import FileLock, Timeout

MIGRATIONS = sorted((files("db") / "migrations").iterdir(), key=lambda file: file.name)


class Unusable(Exception):
    """The database cannot be used. The message says why, in one line."""


@contextmanager
def explained(doing: str) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise Unusable(f"Cannot {doing}: {getattr(error, 'strerror', None) or error}.") from error


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Two bots on one database would send everything twice. The system frees the lock if its holder dies."""
    lock = FileLock(f"{path.resolve()}.lock", blocking=False, thread_local=False)
    with explained(f"use the database {path}"):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout as error:
            raise Unusable(f"Another Longtable is using the database {path}. Stop it first.") from error
    try:
        yield
    finally:
        lock.release()


def upgrade(path: Path) -> None:
    """Make the file, or bring it up to date: all the way, or not at all."""
    with explained(f"use the database {path}"):
        _create(path)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            version = _version(connection)
            if 0 < version < len(MIGRATIONS):
                back_up(path, path.with_name(f"{path.stem}-format-{version}{path.suffix}"))
            connection.execute("PRAGMA journal_mode = WAL")
            if scripts := [file.read_text(encoding="utf-8") for file in MIGRATIONS[version:]]:
                connection.executescript(
                    f"BEGIN; {''.join(scripts)} PRAGMA user_version = {len(MIGRATIONS)}; COMMIT;"
                )


def back_up(path: Path, copy: Path) -> None:
    """One moment of the database, even while the bot writes. The copy appears whole or not at all."""
    if copy.exists():
        if copy.resolve() == path.resolve() or Path(f"{copy.resolve()}-wal").exists():
            raise Unusable(f"{copy} is a database in use, so it is not replaced.")
        with explained(f"replace {copy}, which is no backup"):
            if copy.stat().st_size:
                _reading(copy).close()
    with explained(f"read the database {path}"):
        source = _reading(path)
    partial = copy.with_name(f"{copy.name}.{os.getpid()}.partial")
    with explained(f"write {copy}"), closing(source):
        try:
            copy.parent.mkdir(parents=True, exist_ok=True)
            _create(partial)
            with closing(sqlite3.connect(partial)) as target:
                source.backup(target)
                target.execute("PRAGMA journal_mode = DELETE")  # so that it is one file
            partial.replace(copy)
        finally:
            partial.unlink(missing_ok=True)


def restore(copy: Path, path: Path) -> Path | None:
    """Returns where the database that it replaces has been put."""
    with explained(f"restore {copy}"), closing(_reading(copy)) as source:
        if source.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it is damaged")
    if copy.resolve() == path.resolve():
        raise Unusable(f"{copy} is the database itself.")
    with locked(path), explained(f"replace the database {path}"):
        names = (path.with_name(f"{path.stem}-replaced-{number}{path.suffix}") for number in range(1, 10**6))
        aside = next(name for name in names if not name.exists()) if path.exists() else None
        incoming = path.with_name(f"{path.name}.incoming")
        back_up(copy, incoming)
        # Moved and not copied, for it may be too damaged to read. Its log must not meet the new file.
        for suffix in ("-shm", "-wal", ""):
            if (part := Path(f"{path}{suffix}")).exists():
                part.replace(f"{aside}{suffix}") if aside else part.unlink()
        incoming.replace(path)
    return aside


def pulse(path: Path) -> float | None:
    """When a bot on this database was last up and connected."""
    with explained(f"read the database {path}"), closing(_reading(path)) as connection:
        (at,) = connection.execute("SELECT max(at) FROM pulse").fetchone()
    return float(at) if at else None


def _create(path: Path) -> None:
    # Hands and decks are in there. Opening it ourselves also gets the system's reason for a refusal.
    with open(path, "ab", opener=lambda name, flags: os.open(name, flags, 0o600)):
        pass


def _reading(path: Path) -> sqlite3.Connection:
    path.stat()  # for the system's own reason
    connection = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)
    try:
        if not _version(connection):
            raise sqlite3.DatabaseError("it is empty")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _version(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise sqlite3.DatabaseError(
            f"a newer Longtable wrote it, in format {version}, and this one reads up to {len(MIGRATIONS)}. "
            "Upgrade Longtable, or restore a backup"
        )
    names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if names and not (version and "checkpoints" in names):
        raise sqlite3.DatabaseError("it belongs to another program")
    return version
