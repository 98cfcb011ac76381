"""Carrying out the erasures that the host has asked for from the command line."""

from bot.tables.service import TableService
from bot.tables.users.privacy import catch_up
from bot.workers.loop import Worker
from db import ledger

LOOK_EVERY, LONGEST_WAIT = 2.0, 3600.0  # seconds


class Eraser(Worker):
    """Carries out the erasures that `longtable erase` adds to the ledger, and retries unfinished ones."""

    def __init__(self, service: TableService) -> None:
        super().__init__(service)
        self._size = -1  # of the ledger, at the last look
        self._retry_at: float | None = None
        self._wait = LOOK_EVERY

    async def work(self) -> float | None:
        path, now = ledger.of(self.service.database.path), self.service.clock()
        size = path.stat().st_size if path.exists() else 0
        has_changed = size != self._size
        if has_changed or (self._retry_at and self._retry_at <= now):
            self._wait = LOOK_EVERY if has_changed else min(2 * self._wait, LONGEST_WAIT)
            self._retry_at = None if await catch_up(self.service) else now + self._wait
            self._size = size
        return now + LOOK_EVERY
