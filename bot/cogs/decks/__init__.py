"""MetaZoo's deck and card-set commands: the one part of the bot that knows a game."""
