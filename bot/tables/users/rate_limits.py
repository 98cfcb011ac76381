"""Keeping one user's taps in order, and their floods away from everyone else."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

PATIENCE = 3.0  # a reply that hangs holds the same user's next tap up this long


class Allowance:
    """Up to `burst` at once for each user, and then one every so many seconds."""

    def __init__(self, burst: int, every: float) -> None:
        self._room, self._every = (burst - 1) * every, every
        self._clear_at: OrderedDict[int, float] = OrderedDict()  # when each user owes nothing

    def wait(self, user_id: int, now: float) -> float:
        """0 if this one is allowed, and then it is counted."""
        while self._clear_at and next(iter(self._clear_at.values())) <= now:
            self._clear_at.popitem(last=False)
        owed = max(0.0, self._clear_at.get(user_id, now) - now)
        if owed > self._room:
            return owed - self._room
        self._clear_at[user_id] = now + owed + self._every
        self._clear_at.move_to_end(user_id)
        return 0


@dataclass
class Lane:
    """One user's interactions that are under way."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    arrivals: int = 0
    # Each move made, with how many interactions had arrived before the user could have seen it.
    made: dict[tuple[int, str], int] = field(default_factory=dict)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        held = False
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                held = await self.lock.acquire()
        try:
            yield
        finally:
            if held:
                self.lock.release()


@dataclass
class RateLimits:
    taps: Allowance = field(default_factory=lambda: Allowance(30, 0.5))
    suggestions: Allowance = field(default_factory=lambda: Allowance(60, 0.2))
    lobbies: Allowance = field(default_factory=lambda: Allowance(10, 300))
    hints: Allowance = field(default_factory=lambda: Allowance(5, 20))  # all tables share one search
    diagnoses: Allowance = field(default_factory=lambda: Allowance(5, 60))
    shares: Allowance = field(default_factory=lambda: Allowance(3, 60))
    _lanes: WeakValueDictionary[int, Lane] = field(default_factory=WeakValueDictionary)

    def lane(self, user_id: int) -> Lane:
        return self._lanes.setdefault(user_id, Lane())
