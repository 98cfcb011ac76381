"""Watching how busy the bot is, for `longtable health`."""

import asyncio
from collections import deque

LOOK_EVERY = 0.1  # seconds
LOOKS_KEPT = 3000  # five minutes of them


class LagMeter:
    """Measures how late the event loop is, which is how long any interaction may wait to be acknowledged."""

    def __init__(self) -> None:
        self._lags = deque[float](maxlen=LOOKS_KEPT)

    @property
    def worst(self) -> float:
        """The longest lag of the last five minutes, in seconds."""
        return max(self._lags, default=0)

    async def run(self) -> None:
        clock = asyncio.get_running_loop().time
        while True:
            due = clock() + LOOK_EVERY
            await asyncio.sleep(LOOK_EVERY)
            self._lags.append(max(0, clock() - due))
