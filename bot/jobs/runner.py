"""Asking for a job and waiting for its result."""

import logging
import pickle
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping
from typing import NamedTuple, TypeVar, TypeVarTuple

from bot.jobs.context import JobContext
from bot.jobs.errors import ExpectedError, JobFailed, WorkerLost
from bot.jobs.pictures import RecentPictures
from bot.jobs.protocol import AnswerReader, JobRequest, perform
from bot.jobs.requester import REQUESTER, Requester
from db import Database
from engines.core import AnyGame, Box
from engines.core.i18n import language

log = logging.getLogger(__name__)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class PoolLoad(NamedTuple):
    """How busy the workers are."""

    workers: int = 0  # as the host has set them
    processes: int = 0  # with those for searches, and any spare ones
    running: int = 0  # jobs of any kind
    waiting: int = 0  # answers, posts and quick computers
    longest_wait: float = 0  # in seconds, of those
    searches_waiting: int = 0
    lost_in_a_row: int = 0  # workers, since one last gave an answer


class JobRunner(ABC):
    """Runs jobs for the present `Requester`, in the present language. A subclass says where."""

    searches = 1  # how many can run at once

    def __init__(self) -> None:
        self._pictures = RecentPictures()

    async def run(self, job: Callable[[JobContext, *Arguments], Awaitable[T]], *arguments: *Arguments) -> T:
        """Return a job's result, or raise its `ExpectedError`. Raises `JobFailed` if it fails twice."""
        requester = REQUESTER.get()
        known = self._pictures.at(requester.table)
        request = pickle.dumps(JobRequest(job, arguments, language().code, frozenset(known)))
        try:
            answer = await self._perform(request, requester)
        except JobFailed as failure:
            cause = str(failure).splitlines()[-1]
            log.warning("A job for table %s failed, and is tried once more: %s", requester.table, cause)
            # Whatever took that worker may have taken the others too.
            answer = await self._perform(request, requester, isinstance(failure, WorkerLost))
        reader = AnswerReader(answer, known)
        result: T = reader.load()
        if isinstance(result, ExpectedError):
            raise result
        self._pictures.add(requester.table, reader.shown)
        return result

    def load(self) -> PoolLoad:
        return PoolLoad()

    @abstractmethod
    async def _perform(self, request: bytes, requester: Requester, in_new_worker: bool = False) -> bytes:
        """Have `protocol.perform` answer a request. Raises `JobFailed`."""


class LocalRunner(JobRunner):
    """Runs jobs in this process. It is for commands such as `longtable restore`, which serve no players."""

    def __init__(self, database: Database, games: Mapping[str, AnyGame], boxes: Mapping[str, Box]) -> None:
        super().__init__()
        self._database, self._games, self._boxes = database, games, boxes

    async def _perform(self, request: bytes, requester: Requester, in_new_worker: bool = False) -> bytes:
        try:
            async with self._database.read() as store:
                return await perform(JobContext(store, self._games, self._boxes), request)
        except Exception as error:
            raise JobFailed(type(error).__name__) from error
