"""Checking that a copy of the database is undamaged.

SQLite checks a file's structure, but not what its rows hold. So we check the columns that have a known form,
and seal each copy with a checksum. That goes in the header's application id, so that a backup is still one
ordinary file.
"""

import os
import sqlite3
import zlib
from hashlib import sha256
from pathlib import Path

SEAL_AT, SEAL_SIZE, HEADER_SIZE = 68, 4, 100
JSON_COLUMNS = {
    "tables": ("options", "snapshot", "result", "polls", "policy"),
    "seats": ("plan", "lessons", "stops"),
    "log": ("events",),
    "outbox": ("details",),
    "live_messages": ("details",),
    "deferred": ("details",),
    "bulletins": ("details",),
    "leagues": ("terms", "fixtures"),
    "reviews": ("found",),
    "kits": ("text",),
    "sets": ("text",),
}


def check(connection: sqlite3.Connection) -> None:
    """Check the structure, the JSON columns, boxes and checkpoints. Raises `sqlite3.DatabaseError`."""
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("its structure is broken")
    for table, columns in JSON_COLUMNS.items():
        present = {row[1] for row in connection.execute(f"PRAGMA table_info({table})")}  # in this format
        for column in present.intersection(columns):
            broken = f"SELECT 1 FROM {table} WHERE {column} NOTNULL AND NOT json_valid({column})"
            if connection.execute(broken).fetchone():
                raise sqlite3.DatabaseError(f"{table}.{column} is damaged")
    for digest, text in connection.execute("SELECT digest, CAST(text AS BLOB) FROM boxes"):
        if sha256(text).hexdigest() != digest:
            raise sqlite3.DatabaseError("boxes.text is damaged")
    try:
        for (packed,) in connection.execute("SELECT CAST(snapshot AS BLOB) FROM checkpoints"):
            zlib.decompress(packed)
    except zlib.error as error:
        raise sqlite3.DatabaseError("checkpoints.snapshot is damaged") from error


def seal(path: Path) -> None:
    """Write the file's checksum into its header. The file must be closed."""
    checksum = _checksum(path)
    with path.open("r+b") as file:
        file.seek(SEAL_AT)
        file.write(checksum)
        file.flush()
        os.fsync(file.fileno())


def seal_of(path: Path) -> bytes | None:
    """The checksum in the file's header, if it has one."""
    with path.open("rb") as file:
        found = file.read(HEADER_SIZE)[SEAL_AT : SEAL_AT + SEAL_SIZE]
    return found if any(found) else None


def check_file(path: Path, connection: sqlite3.Connection) -> None:
    """Check that the file is complete and matches its seal, if it has one, and then run `check`."""
    if path.stat().st_size % connection.execute("PRAGMA page_size").fetchone()[0]:
        raise sqlite3.DatabaseError("it is cut short")
    if (found := seal_of(path)) and found != _checksum(path):
        raise sqlite3.DatabaseError("it has been damaged or changed since it was written")
    check(connection)


def _checksum(path: Path) -> bytes:
    with path.open("rb") as file:
        header = file.read(HEADER_SIZE)
        crc = zlib.crc32(header[:SEAL_AT] + header[SEAL_AT + SEAL_SIZE :])
        while block := file.read(2**20):
            crc = zlib.crc32(block, crc)
    return (crc or 1).to_bytes(SEAL_SIZE)  # 0 is no seal
