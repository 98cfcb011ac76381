"""Deciding which job runs next."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import count

from cachetools import LRUCache

from bot.jobs.requester import Priority, Requester

SLOW_AFTER = 0.4  # seconds; ten times what a job should take
SPARES = 2  # jobs that may run beside slow ones, beyond the usual number
STARVED_AFTER = 10.0  # seconds of waiting, after which a quick job is as urgent as an answer


@dataclass(eq=False)
class _Ticket:
    requester: Requester
    queued_at: float
    called: asyncio.Event = field(default_factory=asyncio.Event)
    is_slow: bool = False


class FairQueue:
    """Lets so many jobs run at once: the most urgent first, and then each server and each user in turn.

    A user has one job running at a time. With `spares`, a job that turns out slow gives its place to others,
    though not to its own table's. No server can have every place and every spare.
    """

    def __init__(self, places: int, spares: int = 0) -> None:
        self.places, self._spares = places, spares
        self.waiting: list[_Ticket] = []
        self.running: list[_Ticket] = []
        self._served = LRUCache[int, int](10_000)  # by server or user: the number of their last turn
        self._turns = count(1)

    @asynccontextmanager
    async def turn(self, requester: Requester) -> AsyncIterator[None]:
        """Wait until it is this job's turn, and hold its place for the length of the block."""
        loop = asyncio.get_running_loop()
        ticket, timer = _Ticket(requester, loop.time()), None
        self.waiting.append(ticket)
        try:
            self._call_next()
            await ticket.called.wait()
            if self._spares:
                timer = loop.call_later(SLOW_AFTER, self._note_slow, ticket)
            yield
        finally:
            if timer:
                timer.cancel()
            (self.running if ticket.called.is_set() else self.waiting).remove(ticket)
            self._call_next()

    def longest_wait(self) -> float:
        return asyncio.get_running_loop().time() - self.waiting[0].queued_at if self.waiting else 0

    def _note_slow(self, ticket: _Ticket) -> None:
        ticket.is_slow = True
        self._call_next()

    def _call_next(self) -> None:
        while self._has_room() and (ready := [each for each in self.waiting if self._may_run(each)]):
            starved_since = asyncio.get_running_loop().time() - STARVED_AFTER
            ticket = min(ready, key=lambda each: self._rank(each, starved_since))
            self.waiting.remove(ticket)
            self.running.append(ticket)
            self._served[ticket.requester.server] = self._served[ticket.requester.user] = next(self._turns)
            ticket.called.set()

    def _has_room(self) -> bool:
        slow = sum(each.is_slow for each in self.running)
        return len(self.running) < self.places + min(slow, self._spares)

    def _may_run(self, ticket: _Ticket) -> bool:
        own, on_server = ticket.requester, 0
        for each in self.running:
            other = each.requester
            if own.user and own.user == other.user:
                return False
            if each.is_slow and own.table and own.table == other.table:
                return False
            if own.server and own.server == other.server:
                on_server += 1
        return on_server < self.places + max(0, self._spares - 1)

    def _rank(self, ticket: _Ticket, starved_since: float) -> tuple[Priority, int, int]:
        """The lowest goes first, and of equals the one that has waited longest."""
        priority, server, user, _table = ticket.requester
        if ticket.queued_at < starved_since and not priority.is_long:
            priority = Priority.ANSWER
        return priority, self._served.get(server, 0), self._served.get(user, 0)
