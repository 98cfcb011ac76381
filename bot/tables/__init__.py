"""What a table does, with no knowledge of Discord."""

from bot.tables.hall import Hall
from bot.tables.visit import Person, Refusal, Stale, Visit

__all__ = ["Hall", "Person", "Refusal", "Stale", "Visit"]
