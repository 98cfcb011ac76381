"""The database as a file: its lock, its upgrades and its copies."""

import json
import os
import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock, Timeout

from db import format_8, integrity
from db.errors import InUse, Unusable, explained

MIGRATIONS = sorted((files("db") / "migrations").iterdir(), key=lambda file: file.name)
OLDEST_SQLITE = (3, 35)  # for RETURNING and DROP COLUMN


class Vitals(NamedTuple):
    """The times that tell whether the bot is healthy."""

    connected_at: float | None  # when a bot on this database was last up and connected
    delivered_at: float | None
    oldest_message: float | None  # when it was queued
    messages: int  # in the outbox
    load: dict[str, Any]  # how busy the bot was when it last said that it was up


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold the database's lock file, or raise `InUse`.

    Two bots on one database would send everything twice. The system frees the lock if its holder dies.
    """
    lock = FileLock(f"{path.resolve()}.lock", blocking=False, thread_local=False)
    with explained(f"use the database {path}"):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout as error:
            raise InUse(f"Another Longtable is using the database {path}. Stop it first.") from error
    try:
        yield
    finally:
        lock.release()


def upgrade(path: Path, keep_a_copy: bool = True) -> None:
    """Create the database, or migrate it to the present format: all the way, or not at all."""
    _check_sqlite()
    with explained(f"use the database {path}"):
        _create(path)
        with closing(sqlite3.connect(path, isolation_level=None)) as connection:
            version = version_of(connection)
            if keep_a_copy and 0 < version < len(MIGRATIONS):
                back_up(path, path.with_name(f"{path.stem}-format-{version}{path.suffix}"))
            connection.execute("PRAGMA journal_mode = WAL")
            if connection.execute("PRAGMA application_id").fetchone()[0]:
                connection.execute(
                    "PRAGMA application_id = 0"
                )  # a backup's checksum, which a write would spoil
            if scripts := [file.read_text(encoding="utf-8") for file in MIGRATIONS[version:]]:
                for name, function in format_8.FUNCTIONS.items():
                    connection.create_function(name, -1, function)
                connection.executescript(
                    "PRAGMA secure_delete = ON; "
                    f"BEGIN; {''.join(scripts)} PRAGMA user_version = {len(MIGRATIONS)}; COMMIT;"
                )


def back_up(path: Path, copy: Path) -> None:
    """Copy the database as it is at one moment, even while the bot writes.

    The copy appears only once it is complete and has been checked.
    """
    if copy.exists():
        if not copy.is_file():
            raise Unusable(f"{copy} is not an ordinary file, so it is not replaced.")
        if copy.resolve() == path.resolve() or Path(f"{copy.resolve()}-wal").exists():
            raise Unusable(f"{copy} is a database in use, so it is not replaced.")
        with explained(f"replace {copy}, which is no backup"):
            if copy.stat().st_size:
                reading(copy).close()
    with explained(f"read the database {path}"):
        source = reading(path)
    partial = copy.with_name(f"{copy.name}.{os.getpid()}.partial")
    with explained(f"write {copy}"), closing(source):
        try:
            copy.parent.mkdir(parents=True, exist_ok=True)
            _create(partial)
            with closing(sqlite3.connect(partial)) as target:
                source.backup(target)
                _check_copy(path, target)
            integrity.seal(partial)
            partial.replace(copy)
        finally:
            partial.unlink(missing_ok=True)


def _check_copy(path: Path, copy: sqlite3.Connection) -> None:
    try:
        copy.execute("PRAGMA journal_mode = DELETE")  # so that it is one file
        integrity.check(copy)
    except sqlite3.OperationalError:  # a problem with the copy's disk, and not with the database
        raise
    except sqlite3.DatabaseError as error:
        note_damage(path)
        raise Unusable(
            f"Cannot back up {path}, which is damaged: {error}. Restore the newest backup."
        ) from error
    with suppress(OSError):
        damage_mark(path).unlink(missing_ok=True)


def damage_mark(path: Path) -> Path:
    """The file that marks the database as damaged, until a restore or a backup that finds no damage."""
    return path.with_name(f"{path.name}.damaged")


def note_damage(path: Path) -> None:
    with suppress(OSError):
        damage_mark(path).touch()


def note_if_damaged(path: Path, error: Exception) -> None:
    if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        note_damage(path)


def verify(copy: Path, doing: str = "use") -> None:
    """Raise `Unusable` unless the file is a sound copy of the database. `doing` is a verb for the error."""
    if copy.is_dir():
        raise Unusable(f"{copy} is a folder. Name one of the backups in it.")
    with explained(f"{doing} {copy}"), closing(reading(copy)) as connection:
        integrity.check_file(copy, connection)


@contextmanager
def incoming(copy: Path, path: Path) -> Iterator[Path]:
    """Yield a temporary copy of a backup, in the present format, to be prepared to replace `path`."""
    verify(copy, "restore")
    if copy.resolve() == path.resolve():
        raise Unusable(f"{copy} is the database itself.")
    new = path.with_name(f"{path.name}.incoming")
    with locked(path):
        try:
            _remove(new)
            back_up(copy, new)
            upgrade(new, keep_a_copy=False)
            yield new
        finally:
            _remove(new)


def replace(path: Path, new: Path) -> Path | None:
    """Put `new` in the database's place, and return where the old database has been moved to."""
    with explained(f"replace the database {path}"):
        aside = _unused_name(path) if path.exists() else None
        # Moved and not copied, for it may be too damaged to read. Its log must not meet the new file.
        for suffix in ("-shm", "-wal", ""):
            part = Path(f"{path}{suffix}")
            if not part.exists():
                continue
            if aside:
                part.replace(f"{aside}{suffix}")
            else:
                part.unlink()
        new.replace(path)
        damage_mark(path).unlink(missing_ok=True)
    return aside


def _unused_name(path: Path) -> Path:
    names = (path.with_name(f"{path.stem}-replaced-{number}{path.suffix}") for number in range(1, 10**6))
    return next(name for name in names if not name.exists())


def side_copies(path: Path) -> list[Path]:
    """The copies that upgrades and restores have left beside the database."""
    name = re.compile(rf"{re.escape(path.stem)}-(format|replaced)-\d+{re.escape(path.suffix)}")
    return sorted(file for file in path.parent.iterdir() if name.fullmatch(file.name))


def highest_number(path: Path) -> int:
    """The highest number that a control can name: of a table, a deck, a prompt or a poll.

    It is 0 if the file cannot be read.
    """
    try:
        with closing(reading(path)) as connection:
            (highest,) = connection.execute(
                """SELECT max(number) FROM (SELECT seq AS number FROM sqlite_sequence WHERE name != 'outbox'
                UNION ALL SELECT prompt FROM seats UNION ALL SELECT ballot FROM tables)"""
            ).fetchone()
    except (OSError, sqlite3.Error):
        return 0
    return int(highest or 0)


def vitals(path: Path) -> Vitals:
    with explained(f"read the database {path}"), closing(reading(path)) as connection:
        if version_of(connection) < len(MIGRATIONS):
            raise sqlite3.DatabaseError("this release of the bot has not run on it yet")
        sql = "SELECT max(at), max(delivered_at), max(load) FROM pulse"
        connected_at, delivered_at, load = connection.execute(sql).fetchone()
        oldest, messages = connection.execute("SELECT min(queued_at), count(*) FROM outbox").fetchone()
    return Vitals(connected_at, delivered_at, oldest, messages, json.loads(load or "{}"))


def _check_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise Unusable(
            f"Longtable needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or newer, and this Python has "
            f"{sqlite3.sqlite_version}. Use a newer Python or system, or the Docker image."
        )


def _remove(path: Path) -> None:
    with explained(f"remove {path}"):
        for suffix in ("", "-wal", "-shm", ".lock"):
            Path(f"{path}{suffix}").unlink(missing_ok=True)


def _create(path: Path) -> None:
    # Only its owner may read it, as it holds secrets. Opening it here also gives a clearer error than SQLite.
    with open(path, "ab", opener=lambda name, flags: os.open(name, flags, 0o600)):
        pass


def reading(path: Path) -> sqlite3.Connection:
    """Open a read-only connection, having checked that this release can read the file."""
    _check_sqlite()
    path.stat()  # so that a missing file raises the system's error, which is clearer
    connection = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)
    try:
        if not version_of(connection):
            raise sqlite3.DatabaseError("it is empty")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def version_of(connection: sqlite3.Connection) -> int:
    """The database's format. Raises `sqlite3.DatabaseError` if it is too new, or another program's."""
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
