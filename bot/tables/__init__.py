"""What a table does, with no knowledge of Discord."""

from bot.tables.hall import Hall
from bot.tables.visit import Elsewhere, Person, Place, Refusal, Stale, TooSoon, Visit

__all__ = ["Elsewhere", "Hall", "Person", "Place", "Refusal", "Stale", "TooSoon", "Visit"]
