"""The loop of a task that works in the background."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any

from bot.tables.outbox import enqueue
from bot.tables.outbox.contents import Content
from bot.tables.service import TableService
from db.timers import Timer

log = logging.getLogger(__name__)

AFTER_FAULT = 30.0
LONGEST_WAIT = 6 * 3600.0
OWNERS = {"league": "league", "queue": "server"}  # of the kinds of timer that belong to no table


class Worker(ABC):
    """A loop that does what is due, and sleeps until more is or until a table changes."""

    def __init__(self, service: TableService) -> None:
        self.service = service
        self.wake = asyncio.Event()
        self._faults: dict[tuple[str, int], int] = {}  # in a row, by timer
        self.jobs: dict[int, asyncio.Task[None]] = {}
        service.listeners.append(self.wake)

    @abstractmethod
    async def work(self) -> float | None:
        """Do what is due, and return when more will be, if that is known."""

    @asynccontextmanager
    async def apart(self, timer: Timer, news: Content | None = None) -> AsyncIterator[None]:
        """Catch an error in a timer's work, so that a broken table holds up no other.

        The timer is put off, for longer after each error in a row. At the first, the table is told the
        `news`.
        """
        try:
            yield
        except Exception:
            owner = timer.kind, timer.owner_id
            reference = f"{OWNERS.get(timer.kind, 'table')} {timer.owner_id}"
            log.exception("The %s timer of %s failed, and will be tried again", timer.kind, reference)
            faults = self._faults[owner] = self._faults.get(owner, 0) + 1
            async with self.service.write() as store:
                wait = min(AFTER_FAULT * 2 ** min(faults - 1, 20), LONGEST_WAIT)
                await store.timers.set(timer.owner_id, timer.kind, self.service.clock() + wait)
                if news and faults == 1:
                    async for session in self.service.each(store, [timer.owner_id]):
                        await enqueue.news(session, news)
        else:
            self._faults.pop((timer.kind, timer.owner_id), None)

    def begin(self, key: int, job: Coroutine[Any, Any, None]) -> None:
        """Start a job in a task of its own. The loop is woken when it is done."""

        async def supervised() -> None:
            try:
                await job
            except Exception:
                log.exception("%s failed for %s, and will try again", type(self).__name__, key)
                await asyncio.sleep(AFTER_FAULT)
            finally:
                del self.jobs[key]
                self.wake.set()

        self.jobs[key] = asyncio.create_task(supervised())
        self.jobs[key].add_done_callback(lambda _: job.close())  # if it was cancelled before it began

    async def run(self) -> None:
        try:
            while True:
                self.wake.clear()
                try:
                    due = await self.work()
                except Exception:
                    log.exception("%s failed, and will try again", type(self).__name__)
                    due = self.service.clock() + AFTER_FAULT
                await asyncio.sleep(0)  # work that is always due, and never waits, must not keep the loop
                with suppress(TimeoutError):
                    async with asyncio.timeout(None if due is None else due - self.service.clock()):
                        await self.wake.wait()
        finally:
            for job in self.jobs.values():
                job.cancel()
            await asyncio.gather(*self.jobs.values(), return_exceptions=True)


class OnlineWorker(Worker):
    """A worker that pauses while the bot is not connected to Discord."""

    def __init__(self, service: TableService, connected: Callable[[], bool]) -> None:
        super().__init__(service)
        self.connected = connected
        self._was_down = True

    @abstractmethod
    async def work_online(self, was_down: bool) -> float | None:
        """Do what is due, and return when more will be, if that is known.

        `was_down` is true after a start or an outage, until this has once succeeded.
        """

    async def work(self) -> float | None:
        if not self.connected():
            self._was_down = True
            return self.service.clock() + 1
        due = await self.work_online(self._was_down)
        self._was_down = False
        return due
