"""MetaZoo's deck and card-set commands: the one part of the bot that knows a game."""

from bot.metazoo.card_commands import CardCommands
from bot.metazoo.deck_commands import DeckCommands

COGS = (DeckCommands, CardCommands)
