"""What goes wrong with the database's files, as one line for a host."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager


class Unusable(Exception):
    """The database cannot be used. The message says why, in one line."""


class InUse(Unusable):
    """Another process has the database."""


@contextmanager
def explained(doing: str) -> Iterator[None]:
    """Turn a file or SQLite error into `Unusable`, with the message "Cannot <doing>: <reason>."."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise Unusable(f"Cannot {doing}: {getattr(error, 'strerror', None) or error}.") from error
