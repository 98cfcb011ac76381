"""Playing the computer seats."""

import time
from typing import cast

from cachetools import LRUCache

from bot.jobs import Priority, requesting
from bot.tables.clocks import clocks
from bot.tables.lobby.seating import COMPUTER_LEVEL
from bot.tables.outbox.contents import ComputerFailed
from bot.tables.play import computers
from bot.tables.service import TableService
from bot.tables.session import TableSession
from bot.workers.loop import Worker
from db.timers import ComputerTurn
from engines.core import Move
from engines.core.strategy import computer

AT_ONCE = 20  # quick computers


class Computers(Worker):
    """Plays the computer seats whose timers are due.

    Quick computers never wait for a search. Each person gets an equal share, however many tables they have.
    """

    def __init__(self, service: TableService) -> None:
        super().__init__(service)
        self._turns: dict[int, ComputerTurn] = {}  # under way, by table
        self._served_at = LRUCache[int, float](10_000)  # by person

    async def work(self) -> float | None:
        async with self.service.database.read() as store:
            turns = await store.timers.computers()
        now = self.service.clock()
        self._turns = {table: turn for table, turn in self._turns.items() if table in self.jobs}
        for turn in sorted(turns, key=lambda turn: self._served_at.get(turn.person, 0)):
            alike = [other for other in self._turns.values() if other.searches == turn.searches]
            has_room = len(alike) < (self.service.jobs.searches if turn.searches else AT_ONCE)
            busy = turn.timer.owner_id in self.jobs or any(other.person == turn.person for other in alike)
            if turn.timer.due <= now and has_room and not busy:
                self._turns[turn.timer.owner_id] = turn
                self._served_at[turn.person] = time.monotonic()
                self.begin(turn.timer.owner_id, self._play(turn))
        return min((turn.timer.due for turn in turns if turn.timer.due > now), default=None)

    async def _play(self, turn: ComputerTurn) -> None:
        """Work out one computer's moves outside any transaction, and then make them."""
        timer = turn.timer
        async with self.apart(timer, ComputerFailed()):
            before = await self.service.load(timer.owner_id)
            if not (ready := _ready(before)):
                async with self.service.change(timer.owner_id) as session:
                    due = min(clocks.computers_due(session).values(), default=None)
                    await session.store.timers.set(timer.owner_id, timer.kind, due)
                return
            # Quick computers go before those that search.
            seat = min(ready, key=lambda each: before.table.seats[each].computer == "hard")
            level = cast(computer.Level, before.table.seats[seat].computer or COMPUTER_LEVEL)
            with requesting(user=turn.person):
                moves = await computers.choose(before, seat, level, self.service.effort)
            # People's moves at this table wait for this one, so it goes as theirs do.
            with requesting(priority=Priority.ANSWER):
                await self.service.apply(timer.owner_id, _make, before.table.entries, seat, moves)


def _ready(session: TableSession) -> list[int]:
    """The seats whose computers are to move now."""
    due = clocks.computers_due(session)
    return [seat for seat in due if due[seat] <= session.now + session.move_delay]


async def _make(session: TableSession, entries: int, seat: int, moves: list[Move]) -> None:
    # If the table moved on meanwhile, its timer has been set again or cleared.
    if (session.table.entries, session.table.status) == (entries, "playing"):
        await computers.play_sitting(session, seat, moves)
