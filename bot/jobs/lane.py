"""The worker processes that serve one queue: starting, using and replacing them."""

import asyncio
import multiprocessing
from typing import Any

import pebble

from bot.jobs import child
from bot.jobs.child import WorkerAnswer, WorkerSetup
from bot.jobs.errors import JobFailed, WorkerLost
from bot.jobs.fair_queue import FairQueue
from bot.jobs.requester import Requester

TO_START = 60.0  # seconds that a new worker may take to begin a job, on a machine that is starting up
IDLE_KEPT = 120.0  # seconds for which a process beyond the usual number waits for more work


class _Worker:
    """One process, in a Pebble pool of its own.

    The workers of one Pebble pool share a pipe and its locks, which one that is killed can leave unusable.
    """

    def __init__(self, setup: WorkerSetup, context: Any) -> None:
        self._pool = pebble.ProcessPool(1, initializer=child.begin, initargs=[setup], context=context)
        self._started = asyncio.create_task(asyncio.to_thread(lambda: self._pool.active))
        self._is_new = True
        self.is_busy = False
        self.retirement: asyncio.TimerHandle | None = None

    @property
    def has_died(self) -> bool:
        if not self._started.done():
            return False
        return self._started.exception() is not None or not self._pool.active

    async def work(self, request: bytes, seconds: float) -> WorkerAnswer:
        # Pebble's time-out begins only once the process has taken the job.
        to_begin, self._is_new = TO_START if self._is_new else 1, False
        async with asyncio.timeout(to_begin + seconds):
            await asyncio.shield(self._started)
            return await asyncio.wrap_future(self._pool.schedule(child.work, [request], timeout=seconds))

    async def stop(self) -> None:
        await asyncio.gather(self._started, return_exceptions=True)
        self._pool.stop()  # type: ignore[no-untyped-call]
        await asyncio.to_thread(self._pool.join)


class Lane:
    """The workers that serve one queue. They are started as it needs them, and `kept` of them stay."""

    def __init__(
        self, queue: FairQueue, setup: WorkerSetup, context: Any, seconds: float, kept: int = 0
    ) -> None:
        self.queue, self._setup, self._context, self._kept = queue, setup, context, kept
        self._seconds = seconds  # after which a job counts as hung
        self.lost_in_a_row = 0
        self.workers: list[_Worker] = []
        self._stopping: set[asyncio.Task[None]] = set()

    def start(self) -> None:
        self.workers = [_Worker(self._setup, self._context) for _worker in range(self._kept)]

    async def close(self) -> None:
        for worker in list(self.workers):
            self._dismiss(worker)
        await asyncio.gather(*self._stopping)

    async def perform(self, request: bytes, requester: Requester, in_new_worker: bool) -> bytes:
        async with self.queue.turn(requester):
            worker, is_sound = self._take(in_new_worker), False
            try:
                answer, is_swollen, failure = await worker.work(request, self._seconds)
                is_sound, self.lost_in_a_row = not is_swollen, 0
            except Exception as error:
                self.lost_in_a_row += 1
                if isinstance(error.__cause__, FileNotFoundError):
                    # Forking needs a socket in the temporary folder, which may have been cleared.
                    self._context = multiprocessing.get_context("spawn")
                raise WorkerLost(f"Its worker died or hung: {(error.__cause__ or error)!r}") from error
            finally:
                if is_sound:
                    self._put_back(worker)
                else:
                    self._dismiss(worker)
        if failure:
            raise JobFailed(failure)
        return answer

    def _take(self, new: bool) -> _Worker:
        """The first idle worker, whose caches are the warmest, or else a new one."""
        for each in [each for each in self.workers if not each.is_busy and each.has_died]:
            self._dismiss(each)
        worker = next((each for each in self.workers if not each.is_busy), None)
        if new or worker is None:
            self.workers.append(worker := _Worker(self._setup, self._context))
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
