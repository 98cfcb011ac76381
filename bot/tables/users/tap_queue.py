"""Answering one user's taps in the order in which they came."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

PATIENCE = 3.0  # a reply that hangs holds the same user's next tap up this long


@dataclass
class TapQueue:
    """One user's interactions that are under way, which are answered one at a time."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    arrivals: int = 0
    # Each move made, with how many interactions had arrived before the user could have seen it.
    made: dict[tuple[int, str], int] = field(default_factory=dict)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Wait for the user's earlier interactions, but no longer than `PATIENCE`."""
        held = False
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                held = await self.lock.acquire()
        try:
            yield
        finally:
            if held:
                self.lock.release()
