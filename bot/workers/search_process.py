"""The process in which `hard` computers search, so that they do not hold up the bot.

It reads each request as a line of JSON, and answers with a line of JSON.
"""

import json
import os
import sys
import time
import traceback
from contextlib import suppress
from functools import cache
from pkgutil import resolve_name
from random import Random
from typing import NamedTuple

from engines.core import AnyGame, Box
from engines.core.strategy import computer


class SearchRequest(NamedTuple):
    """A position to search, with the limits of the search."""

    game: str  # its class, as `module:name`, so that it need not be one that comes with the bot
    box: str
    snapshot: str
    seat: int
    seed: str
    effort: float
    seconds: float
    blind: bool  # stop at the first move that cannot be undone, as a hint must


@cache
def _game(name: str) -> AnyGame:
    game: AnyGame = resolve_name(name)()
    return game


def answer(request: SearchRequest) -> list[str]:
    """The computer's moves, in notation."""
    game, ends = _game(request.game), time.monotonic() + request.seconds
    state = game.load(request.snapshot, Box(request.box))
    budget = computer.Budget(request.effort, lambda: time.monotonic() > ends)
    moves = computer.sitting(game, state, request.seat, "hard", Random(request.seed), budget, request.blind)
    return list(map(str, moves))


if __name__ == "__main__":
    with suppress(AttributeError):  # Windows has no such call
        os.nice(10)
    # Its input ends when the bot does, however that dies.
    with suppress(KeyboardInterrupt, BrokenPipeError):
        for line in sys.stdin:
            try:
                reply: object = answer(SearchRequest(*json.loads(line)))
            except Exception as error:
                # Not its message, which could quote a secret.
                reply = f"{type(error).__name__} in {traceback.format_tb(error.__traceback__)[-1].strip()}"
            print(json.dumps(reply), flush=True)
