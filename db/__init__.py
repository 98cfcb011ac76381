"""All storage, in one SQLite file. Game states are opaque JSON here."""

from db.database import Database, Store
from db.errors import Unusable
from db.records import (
    Entry,
    Holder,
    OutgoingMessage,
    ParkingReason,
    Policy,
    PollRecord,
    Profile,
    Receipt,
    Seat,
    Server,
    Stops,
    Table,
)

__all__ = [
    "Database",
    "Entry",
    "Holder",
    "OutgoingMessage",
    "ParkingReason",
    "Policy",
    "PollRecord",
    "Profile",
    "Receipt",
    "Seat",
    "Server",
    "Stops",
    "Store",
    "Table",
    "Unusable",
]
