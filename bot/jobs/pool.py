"""The pool of worker processes."""

import asyncio
import multiprocessing
import os
import sys
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from importlib.machinery import ModuleSpec
from pathlib import Path
from typing import Any, Self

import pebble

from bot.jobs import child
from bot.jobs.child import WorkerAnswer, WorkerSetup
from bot.jobs.errors import JobFailed
from bot.jobs.fair_queue import SPARES, FairQueue
from bot.jobs.requester import Priority, Requester
from bot.jobs.runner import JobRunner, PoolLoad
from engines import GAMES
from engines.core import Box
from render import PAINTERS

HUNG_AFTER = 20.0  # seconds, which is several times the longest search
LONGEST_CHORE = 3600.0
TO_START = 60.0  # seconds that a worker may take to begin a job, on a machine that is starting up
IDLE_KEPT = 120.0  # seconds for which a process beyond the usual number waits for more work


class WorkerPool(JobRunner):
    """Runs jobs in so many worker processes, and searches in further ones that give way to them."""

    def __init__(self, workers: int, database: Path, boxes: Mapping[str, Box], context: Any) -> None:
        super().__init__()
        self.searches = max(1, workers // 2)
        games = {name: (type(GAMES[name]), type(PAINTERS[name])) for name in boxes}
        setup = WorkerSetup(database, games, boxes, yields=False)
        self._quick = _Lane(FairQueue(workers, SPARES), setup, context, kept=workers)
        self._long = _Lane(FairQueue(self.searches), setup._replace(yields=True), context, kept=0)

    @classmethod
    @asynccontextmanager
    async def running(
        cls, workers: int, database: Path, boxes: Mapping[str, Box], preload: Sequence[str] = ()
    ) -> AsyncIterator[Self]:
        """Start the workers, without waiting for them. They share the memory of the modules in `preload`."""
        pool = cls(workers, database, boxes, _process_context(preload))
        pool._quick.start()
        try:
            yield pool
        finally:
            await asyncio.gather(pool._quick.close(), pool._long.close())

    def load(self) -> PoolLoad:
        lanes = self._quick, self._long
        return PoolLoad(
            workers=self._quick.queue.places,
            processes=sum(len(lane.workers) for lane in lanes),
            running=sum(len(lane.queue.running) for lane in lanes),
            waiting=sum(len(lane.queue.waiting) for lane in lanes),
            longest_wait=max(lane.queue.longest_wait() for lane in lanes),
        )

    async def _perform(self, request: bytes, requester: Requester) -> bytes:
        lane = self._long if requester.priority.is_long else self._quick
        return await lane.perform(request, requester)


def _process_context(preload: Sequence[str]) -> Any:
    """How to start a worker. Forking it from a prepared process takes milliseconds, and shares memory."""
    # Workers get the bot's import path, and must not import another `bot` from the working folder.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, sys.path))
    os.environ["PYTHONSAFEPATH"] = "1"
    # Each worker would run a host's own start-up script again, unless it passes for a package's __main__.
    sys.modules["__main__"].__spec__ = ModuleSpec("bot.__main__", None)
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([child.__name__, *preload])
    return context


class _Worker:
    """One process, in a Pebble pool of its own.

    The workers of one Pebble pool share a pipe and its locks, which one that is killed can leave unusable.
    """

    def __init__(self, setup: WorkerSetup, context: Any) -> None:
        self._pool = pebble.ProcessPool(1, initializer=child.begin, initargs=[setup], context=context)
        self._started = asyncio.create_task(asyncio.to_thread(lambda: self._pool.active))
        self.is_busy = False
        self.retirement: asyncio.TimerHandle | None = None

    @property
    def has_died(self) -> bool:
        if not self._started.done():
            return False
        return self._started.exception() is not None or not self._pool.active

    async def work(self, request: bytes, seconds: float) -> WorkerAnswer:
        # Pebble's time-out begins only once the process has taken the job.
        async with asyncio.timeout(TO_START + seconds):
            await asyncio.shield(self._started)
            return await asyncio.wrap_future(self._pool.schedule(child.work, [request], timeout=seconds))

    async def stop(self) -> None:
        await asyncio.gather(self._started, return_exceptions=True)
        self._pool.stop()  # type: ignore[no-untyped-call]
        await asyncio.to_thread(self._pool.join)


class _Lane:
    """The workers that serve one queue. They are started as it needs them, and `kept` of them stay."""

    def __init__(self, queue: FairQueue, setup: WorkerSetup, context: Any, kept: int) -> None:
        self.queue, self._setup, self._context, self._kept = queue, setup, context, kept
        self.workers: list[_Worker] = []
        self._stopping: set[asyncio.Task[None]] = set()

    def start(self) -> None:
        self.workers = [_Worker(self._setup, self._context) for _worker in range(self._kept)]

    async def close(self) -> None:
        for worker in list(self.workers):
            self._dismiss(worker)
        await asyncio.gather(*self._stopping)

    async def perform(self, request: bytes, requester: Requester) -> bytes:
        seconds = LONGEST_CHORE if requester.priority == Priority.CHORE else HUNG_AFTER
        async with self.queue.turn(requester):
            worker, is_sound = self._take(), False
            try:
                answer, is_swollen, failure = await worker.work(request, seconds)
                is_sound = not is_swollen
            except Exception as error:
                raise JobFailed(f"Its worker died or hung: {error!r}") from error
            finally:
                if is_sound:
                    self._put_back(worker)
                else:
                    self._dismiss(worker)
        if failure:
            raise JobFailed(failure)
        return answer

    def _take(self) -> _Worker:
        """The first idle worker, whose caches are the warmest, or else a new one."""
        for worker in [each for each in self.workers if not each.is_busy and each.has_died]:
            self._dismiss(worker)
        if all(each.is_busy for each in self.workers):
            self.workers.append(_Worker(self._setup, self._context))
        worker = next(each for each in self.workers if not each.is_busy)
        worker.is_busy = True
        if worker.retirement:
            worker.retirement.cancel()
        return worker

    def _put_back(self, worker: _Worker) -> None:
        worker.is_busy = False
        if worker in self.workers[self._kept :]:
            worker.retirement = asyncio.get_running_loop().call_later(IDLE_KEPT, self._dismiss, worker)

    def _dismiss(self, worker: _Worker) -> None:
        if worker in self.workers:
            self.workers.remove(worker)
            task = asyncio.create_task(worker.stop())
            self._stopping.add(task)
            task.add_done_callback(self._stopping.discard)
