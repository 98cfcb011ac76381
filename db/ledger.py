"""The ledger of erasures: a file beside the database, so that no restore can take one back.

It holds a salted one-way fingerprint for each erasure, which can be matched to an id but names nobody.
"""

import logging
import os
import re
import secrets
import sqlite3
import time
from collections.abc import Collection, Iterable
from contextlib import closing
from hashlib import blake2b
from pathlib import Path

from db import files, integrity
from db.errors import explained
from db.personal import ERASURE, Remains, everyone_sql

log = logging.getLogger(__name__)

FINGERPRINT = re.compile(r"[0-9a-f]{16}:[0-9a-f]{32}")
UNREADABLE_KEPT = 7 * 86400  # as long as daily backups usually are


def of(database: Path, folder: Path | None = None) -> Path:
    """The path of the database's ledger, or of its copy in a folder of backups."""
    return (folder or database.parent) / f"{database.name}.erased"


def fingerprint(user_id: int, salt: str = "") -> str:
    salt = salt or secrets.token_hex(8)
    return f"{salt}:{blake2b(f'{salt} {user_id}'.encode(), digest_size=16).hexdigest()}"


def matching(user_ids: Collection[int], fingerprints: Collection[str]) -> list[int]:
    """The user ids that have one of these fingerprints."""
    return [
        user_id
        for user_id in user_ids
        if any(fingerprint(user_id, each.partition(":")[0]) == each for each in fingerprints)
    ]


def read(ledger: Path) -> set[str]:
    with explained(f"read {ledger}"):
        return set(FINGERPRINT.findall(ledger.read_text("ascii", "replace"))) if ledger.exists() else set()


def add(ledger: Path, fingerprints: Iterable[str]) -> None:
    """Append the fingerprints that the ledger lacks.

    It is only ever appended to, so the bot and the command line can both write to it.
    """
    if new := set(fingerprints) - read(ledger):
        with explained(f"write {ledger}"):
            ledger.parent.mkdir(parents=True, exist_ok=True)
            with ledger.open("a", encoding="ascii") as file:
                file.write("".join(f"{each}\n" for each in sorted(new)))
                file.flush()
                os.fsync(file.fileno())


def knows(database: Path, user_id: int) -> bool:
    """Whether the database holds anything about the user."""
    with explained(f"read the database {database}"), closing(files.reading(database)) as connection:
        return (user_id,) in connection.execute(everyone_sql(files.version_of(connection))).fetchall()


def is_scrubbed(database: Path, fingerprint: str) -> bool:
    """Whether the erasure has been carried out, and its last traces are gone."""
    with explained(f"read the database {database}"), closing(files.reading(database)) as connection:
        sql = "SELECT 1 FROM erasures WHERE fingerprint = ? AND scrubbed"
        return connection.execute(sql, [fingerprint]).fetchone() is not None


def scrub_side_copies(database: Path, fingerprints: Collection[str], remains: Remains) -> bool:
    """Erase users from the copies that upgrades and restores left. Returns whether all are done.

    A copy that is too damaged for that is deleted, once its host has had a week to save what they can.
    """
    done = True
    for copy in files.side_copies(database):
        try:
            _scrub(copy, fingerprints, remains)
        except (OSError, sqlite3.Error) as error:
            damaged = type(error) is sqlite3.DatabaseError  # its subclasses are for locks and the like
            if damaged and time.time() - copy.stat().st_mtime > UNREADABLE_KEPT:
                log.warning("Cannot erase from %s, so it is deleted: %s", copy, error)
                for suffix in ("-wal", "-shm", ""):
                    Path(f"{copy}{suffix}").unlink(missing_ok=True)
            else:
                log.warning("Cannot erase from %s yet: %s", copy, error)
                done = False
    return done


def _scrub(copy: Path, fingerprints: Collection[str], remains: Remains) -> None:
    sealed = integrity.seal_of(copy)
    with closing(sqlite3.connect(copy)) as connection:
        version = files.version_of(connection)
        if version < min(since for since, _ in ERASURE):
            raise sqlite3.DatabaseError("its format is too old")
        # Whoever came back after an erasure that the copy has seen is not erased from it again.
        seen: set[str] = set()
        if version > 5:
            seen = {row[0] for row in connection.execute("SELECT fingerprint FROM erasures")}
        everyone = [row[0] for row in connection.execute(everyone_sql(version))]
        users = matching(everyone, set(fingerprints).difference(seen))
        if not users:
            return
        if sealed:
            integrity.check_file(copy, connection)  # or a new seal would vouch for old damage
        connection.execute("PRAGMA secure_delete = ON")
        with connection:
            for user_id in users:
                for since, sql in ERASURE:
                    if since <= version:
                        connection.execute(sql, remains.parameters(user_id, version))
            # Unsealed in the same transaction, so that a crash before the new seal leaves it usable.
            connection.execute("PRAGMA application_id = 0")
    if sealed:
        integrity.seal(copy)
