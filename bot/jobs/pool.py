"""The pool of worker processes."""

import asyncio
import multiprocessing
import os
import sys
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from importlib.machinery import ModuleSpec
from pathlib import Path
from typing import Any, Self

from bot.jobs.capacity import drawing_cache
from bot.jobs.child import WorkerSetup
from bot.jobs.fair_queue import SPARES, FairQueue
from bot.jobs.lane import Lane
from bot.jobs.requester import Priority, Requester
from bot.jobs.runner import JobRunner, PoolLoad
from engines import GAMES
from engines.core import Box
from render import PAINTERS

HUNG_AFTER = 20.0  # seconds
SEARCH_HUNG_AFTER = 120.0  # a search gets little of a busy core
CHORE_HUNG_AFTER = 3600.0


class WorkerPool(JobRunner):
    """Runs jobs in so many worker processes, and searches in further ones that give way to them."""

    def __init__(self, workers: int, setup: WorkerSetup, context: Any) -> None:
        super().__init__()
        self.searches, yielding = max(1, workers // 2), setup._replace(yields=True)
        self._quick = Lane(FairQueue(workers, SPARES), setup, context, HUNG_AFTER, kept=workers)
        self._searches = Lane(FairQueue(self.searches), yielding, context, SEARCH_HUNG_AFTER)
        self._chores = Lane(FairQueue(1), yielding, context, CHORE_HUNG_AFTER)
        self._lanes = self._quick, self._searches, self._chores

    @classmethod
    @asynccontextmanager
    async def running(
        cls, workers: int, database: Path, boxes: Mapping[str, Box], preload: str
    ) -> AsyncIterator[Self]:
        """Start the workers, without waiting for them. They share the memory of the module `preload`."""
        games = {name: (type(GAMES[name]), type(PAINTERS[name])) for name in boxes}
        setup = WorkerSetup(database, preload, games, boxes, drawing_cache(workers))
        pool = cls(workers, setup, _process_context(preload))
        pool._quick.start()
        try:
            yield pool
        finally:
            await asyncio.gather(*(lane.close() for lane in pool._lanes))

    def load(self) -> PoolLoad:
        return PoolLoad(
            workers=self._quick.queue.places,
            processes=sum(len(lane.workers) for lane in self._lanes),
            running=sum(len(lane.queue.running) for lane in self._lanes),
            waiting=len(self._quick.queue.waiting),
            longest_wait=self._quick.queue.longest_wait(),
            searches_waiting=len(self._searches.queue.waiting),
            lost_in_a_row=self._quick.lost_in_a_row,
        )

    async def _perform(self, request: bytes, requester: Requester, in_new_worker: bool = False) -> bytes:
        lane = self._searches if requester.priority.is_long else self._quick
        if requester.priority == Priority.CHORE:
            lane = self._chores
        return await lane.perform(request, requester, in_new_worker)


def _process_context(preload: str) -> Any:
    """How to start a worker. Forking it from a prepared process takes milliseconds, and shares memory."""
    # Workers get the bot's import path, and must not import another `bot` from the working folder.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, sys.path))
    os.environ["PYTHONSAFEPATH"] = "1"
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # NumPy would keep a thread and its buffers for every core
    # Each worker would run a host's own start-up script again, unless it passes for a package's __main__.
    sys.modules["__main__"].__spec__ = ModuleSpec("bot.__main__", None)
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([preload])
    return context
