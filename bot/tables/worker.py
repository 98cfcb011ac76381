"""The loop of a task that works in the background."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from bot.tables.hall import Hall
from db.timers import Timer

log = logging.getLogger(__name__)

AFTER_FAULT = 30.0


class Worker(ABC):
    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        self.wake = asyncio.Event()
        hall.listeners.append(self.wake)

    @abstractmethod
    async def work(self) -> float | None:
        """Do what is due, and return when more will be, if that is known."""

    @asynccontextmanager
    async def apart(self, timer: Timer) -> AsyncIterator[None]:
        """A fault in a timer's work puts it off, so that one broken table keeps no other waiting."""
        try:
            yield
        except Exception:
            log.exception("Table %s failed at its %s timer, and will try again", timer.table_id, timer.kind)
            async with self.hall.database.transaction() as store:
                await store.timers.set(timer.table_id, timer.kind, self.hall.clock() + AFTER_FAULT)

    async def run(self) -> None:
        while True:
            self.wake.clear()
            try:
                due = await self.work()
            except Exception:
                log.exception("%s failed, and will try again", type(self).__name__)
                due = self.hall.clock() + AFTER_FAULT
            with suppress(TimeoutError):
                async with asyncio.timeout(None if due is None else due - self.hall.clock()):
                    await self.wake.wait()
