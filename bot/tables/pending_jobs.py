"""The jobs that a change to a table asks for, which are run outside its transaction.

A transaction never waits for a worker. When a change asks for a job, it is rolled back, the job is run, and
the change is made again from its start. This time the result is at hand, if the table's revision is still
the same. If it is not, the job is run again on the table as it has become.

So a change must do nothing but through its session. And a job that is asked for twice in one change is run
once, unless its arguments or the length of the log differ.
"""

from typing import Any, NamedTuple

from bot.jobs import ExpectedError, JobContext, JobFailed, JobRunner, requesting
from bot.tables.seats.roster import Roster
from bot.tables.session import GameSession, TableSession
from db import Table


class _Question(NamedTuple):
    job: Any
    arguments: tuple[Any, ...]
    table_id: int
    revision: int
    entries: int


class JobPending(Exception):
    """A change needs a job that has not been run. Only `TableService.apply` and its like go on from that."""

    def __init__(self, session: TableSession, question: _Question) -> None:
        self.session, self.question = session, question


class PendingJobs:
    """Runs the jobs of some sessions: at once, or while they are in a transaction as the module says."""

    def __init__(self, runner: JobRunner) -> None:
        self._runner = runner
        self._answers: list[tuple[_Question, Any]] = []
        self.in_transaction = False

    async def __call__(self, session: TableSession, job: Any, arguments: tuple[Any, ...]) -> Any:
        if not self.in_transaction:
            return await self._run(session, job, arguments)
        table = session.table
        question = _Question(job, arguments, table.id, table.revision, table.entries)
        for known, answer in self._answers:
            if known == question:
                if isinstance(answer, Exception):
                    raise answer
                return answer
        raise JobPending(session, question)

    async def settle(self, pending: JobPending) -> None:
        """Run the job that a change has asked for. Even a refusal holds only for the revision that it saw."""
        try:
            answer = await self._run(pending.session, pending.question.job, pending.question.arguments)
        except (ExpectedError, JobFailed) as error:
            answer = error
        self._answers.append((pending.question, answer))

    async def _run(self, session: TableSession, job: Any, arguments: tuple[Any, ...]) -> Any:
        table = session.table
        with requesting(server=table.guild_id, table=table.id):
            return await self._runner.run(_on_table, table, session.roster, session.now, job, arguments)


async def _on_table(
    context: JobContext, table: Table, roster: Roster, now: float, job: Any, arguments: tuple[Any, ...]
) -> Any:
    return await job(await GameSession.of(context, table, roster, now), *arguments)
