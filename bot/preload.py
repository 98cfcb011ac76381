"""What worker processes have ready when they start.

Importing this prepares the process that they are forked from, so that they share the memory.
"""

import gc

import bot.cli  # noqa: F401  # which imports every job
from bot.cogs.install import register_handlers
from engines import GAMES

register_handlers()
for game in GAMES.values():
    game.load(game.dump(game.setup(game.players[-1], 0)))
gc.freeze()  # a collection would write to every object, and so copy the memory that they share
