"""MetaZoo's deck and card-set commands: the one part of the bot that knows a game."""

from bot.cogs.decks.card_commands import CardCommands
from bot.cogs.decks.deck_commands import DeckCommands

COGS = (DeckCommands, CardCommands)
