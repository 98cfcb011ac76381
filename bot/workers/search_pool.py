"""Working out a computer's moves without holding up the bot."""

import asyncio
import json
import logging
import os
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from random import Random

from bot.tables.session import TableSession
from bot.workers.search_process import SearchRequest
from engines.core import Move
from engines.core.strategy import computer

log = logging.getLogger(__name__)

EFFORT = 8.0  # times the budget at which the strength of `hard` is measured
SECONDS = 4.5  # for a sitting; what is left of it after that is played without search
OVERDUE = 20.0  # seconds beyond that, after which the process counts as hung


class SearchPool:
    """Works out computers' moves: those of the level `hard` in a separate process, the rest in a thread."""

    def __init__(self, effort: float = EFFORT) -> None:
        self.effort = effort
        self.process: Process | None = None
        self._lock = asyncio.Lock()

    async def sitting(
        self, session: TableSession, seat: int, level: computer.Level, blind: bool = False
    ) -> list[Move]:
        """A computer's moves until it must wait for someone else.

        The same position always gives the same ones, unless time runs out.
        """
        game, table = session.game, session.table
        seed = f"{table.id} {table.opened_at} {table.entries}"
        if level != "hard":
            budget, state = computer.Budget(self.effort), game.copy(session.state)
            return await asyncio.to_thread(
                computer.sitting, game, state, seat, level, Random(seed), budget, blind
            )
        assert table.snapshot
        name = f"{type(game).__module__}:{type(game).__qualname__}"
        request = SearchRequest(
            name, session.box.text, table.snapshot, seat, seed, self.effort, SECONDS, blind
        )
        async with self._lock:
            try:
                reply = await self._ask(request)
            except (OSError, ValueError) as error:
                log.warning("The search process failed, and is replaced: %s", type(error).__name__)
                reply = await self._ask(request)
        if isinstance(reply, str):
            raise ChildProcessError(reply)
        return [Move.parse(move) for move in reply]

    async def close(self) -> None:
        process, self.process = self.process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def _ask(self, request: SearchRequest) -> list[str] | str:
        """Send a request to the process, starting it if need be. The reply is moves, or an error's text."""
        if self.process is None:
            # It gets the bot's import path, and -P keeps it from importing a `bot` in the working folder.
            paths = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
            self.process = await asyncio.create_subprocess_exec(
                sys.executable, "-P", "-m", "bot.workers.search_process", stdin=PIPE, stdout=PIPE, env=paths
            )
        assert self.process.stdin
        assert self.process.stdout
        try:
            async with asyncio.timeout(SECONDS + OVERDUE):
                self.process.stdin.write(f"{json.dumps(request)}\n".encode())
                reply: list[str] | str = json.loads(await self.process.stdout.readline())
        except BaseException:
            await self.close()  # or its late answer would be taken for the next one's
            raise
        return reply
