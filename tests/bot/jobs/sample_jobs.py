"""Jobs for the pool's tests. They are apart, so that a new worker has little to import."""

import os
import signal
import time

from bot.jobs import child
from bot.tables import Refusal

KEPT = []


async def pid(_context):
    return os.getpid()


async def fails(_context, how, tries, times):
    """It fails so many times, and counts its tries in a file."""
    with tries.open("a") as file:
        file.write(f"{os.getpid()}\n")
    if len(tries.read_text().split()) <= times:
        if how == "dies":
            os.kill(os.getpid(), signal.SIGKILL)
        elif how == "hangs":
            time.sleep(600)  # noqa: ASYNC251
        elif how == "wants all memory":
            KEPT.append(bytearray(child.MOST_MEMORY))
        else:
            raise ValueError("TOP" + "SECRET")
    return "done"


async def swells(_context):
    KEPT.append(b"x" * child.SWOLLEN)
    return os.getpid()


async def waits_for(_context, file):
    while not file.exists():
        time.sleep(0.01)  # noqa: ASYNC251


async def refuses(_context):
    raise Refusal("Not now.")


async def writes(context):
    await context.store.timers.beat(1)
