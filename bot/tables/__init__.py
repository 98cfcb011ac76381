"""What a table does, with no knowledge of Discord. `service.py` is the way in."""

from bot.tables.refusals import Elsewhere, Refusal, Stale, TooSoon
from bot.tables.service import TableService
from bot.tables.session import GameSession, Location, Person, TableSession

__all__ = [
    "Elsewhere",
    "GameSession",
    "Location",
    "Person",
    "Refusal",
    "Stale",
    "TableService",
    "TableSession",
    "TooSoon",
]
