"""All storage, in one SQLite file. Game states are opaque JSON here."""

from db.database import Database, Store, Unusable
from db.records import Entry, Letter, Seat, Table

__all__ = ["Database", "Entry", "Letter", "Seat", "Store", "Table", "Unusable"]
