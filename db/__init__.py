"""All storage, in one SQLite file. Game states are opaque JSON here."""

from db.database import Database, Store
from db.files import Unusable
from db.records import Entry, Holder, Letter, Poll, Profile, Seat, Server, Table

__all__ = [
    "Database",
    "Entry",
    "Holder",
    "Letter",
    "Poll",
    "Profile",
    "Seat",
    "Server",
    "Store",
    "Table",
    "Unusable",
]
