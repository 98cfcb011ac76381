"""What worker processes have ready when they start.

Importing this prepares the process that they are forked from, so that they share the memory.
"""

import gc
import signal
from importlib import import_module

signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, even while these imports are under way
import_module("bot.cli")  # which imports every job
import_module("bot.cogs.install").register_handlers()
for game in import_module("engines").GAMES.values():
    game.load(game.dump(game.setup(game.players[-1], 0)))
gc.freeze()  # a collection would write to every object, and so copy the memory that they share
