"""Keeping one user's floods away from everyone else."""

from collections import OrderedDict
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from bot.tables.users.tap_queue import TapQueue


class RateLimit:
    """Lets each user do something up to `burst` times at once, and then once in `every` seconds."""

    def __init__(self, burst: int, every: float) -> None:
        self._room, self._every = (burst - 1) * every, every
        self._clear_at: OrderedDict[int, float] = OrderedDict()  # when each user owes nothing

    def wait(self, user_id: int, now: float) -> float:
        """The seconds that the user must wait. With 0 they may go ahead, and this time is counted."""
        while self._clear_at and next(iter(self._clear_at.values())) <= now:
            self._clear_at.popitem(last=False)
        owed = max(0.0, self._clear_at.get(user_id, now) - now)
        if owed > self._room:
            return owed - self._room
        self._clear_at[user_id] = now + owed + self._every
        self._clear_at.move_to_end(user_id)
        return 0


@dataclass
class RateLimits:
    """How often each user may do each costly thing. It is kept only in memory."""

    taps: RateLimit = field(default_factory=lambda: RateLimit(30, 0.5))
    suggestions: RateLimit = field(default_factory=lambda: RateLimit(60, 0.2))
    lobbies: RateLimit = field(default_factory=lambda: RateLimit(10, 300))
    hints: RateLimit = field(default_factory=lambda: RateLimit(5, 20))  # all tables share one search
    diagnoses: RateLimit = field(default_factory=lambda: RateLimit(5, 60))
    shares: RateLimit = field(default_factory=lambda: RateLimit(3, 60))
    reviews: RateLimit = field(default_factory=lambda: RateLimit(5, 120))  # and replays
    _queues: WeakValueDictionary[int, TapQueue] = field(default_factory=WeakValueDictionary)

    def queue_of(self, user_id: int) -> TapQueue:
        """The user's queue, which lasts while any of their interactions holds it."""
        return self._queues.setdefault(user_id, TapQueue())
