"""Finding rules and cards from what a player types. Imports no discord."""

from bot.search.games import FoundTopic
from bot.search.languages import find

__all__ = ["FoundTopic", "find"]
