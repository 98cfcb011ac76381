"""Finding rules and cards from what a player types. Imports no discord."""

from bot.search.games import Found, find

__all__ = ["Found", "find"]
