"""Playing the computer seats."""

import time
from typing import cast

from cachetools import LRUCache

from bot.tables.clocks import clocks
from bot.tables.lobby.seating import COMPUTER_LEVEL
from bot.tables.outbox.contents import ComputerFailed
from bot.tables.play.computers import play_sitting
from bot.tables.service import TableService
from bot.workers.loop import Worker
from db.timers import ComputerTurn, Timer
from engines.core.strategy import computer

AT_ONCE = 20  # quick computers; searches go one at a time, as their process does


class Computers(Worker):
    """Plays the computer seats whose timers are due.

    Quick computers never wait for a search. Each person gets an equal share, however many tables they have.
    """

    def __init__(self, service: TableService) -> None:
        super().__init__(service)
        self._turns: dict[int, ComputerTurn] = {}  # under way, by table
        self._served_at = LRUCache[int, float](10_000)  # by person

    async def run(self) -> None:
        try:
            await super().run()
        finally:
            await self.service.search_pool.close()

    async def work(self) -> float | None:
        async with self.service.database.transaction() as store:
            turns = await store.timers.computers()
        now = self.service.clock()
        self._turns = {table: turn for table, turn in self._turns.items() if table in self.jobs}
        for turn in sorted(turns, key=lambda turn: self._served_at.get(turn.person, 0)):
            alike = [other for other in self._turns.values() if other.searches == turn.searches]
            has_room = len(alike) < (1 if turn.searches else AT_ONCE)
            busy = turn.timer.table_id in self.jobs or any(other.person == turn.person for other in alike)
            if turn.timer.due <= now and has_room and not busy:
                self._turns[turn.timer.table_id] = turn
                self._served_at[turn.person] = time.monotonic()
                self.begin(turn.timer.table_id, self._play(turn.timer))
        return min((turn.timer.due for turn in turns if turn.timer.due > now), default=None)

    async def _play(self, timer: Timer) -> None:
        """Work out one computer's moves outside any transaction, and then make them."""
        async with self.apart(timer, ComputerFailed()):
            async with self.service.read(timer.table_id) as before:
                due = clocks.computers_due(before)
                ready = [seat for seat in due if due[seat] <= before.now + before.move_delay]
                if not ready:
                    await before.store.timers.set(timer.table_id, timer.kind, min(due.values(), default=None))
                    return
            # Quick computers go before those that search.
            seat = min(ready, key=lambda each: before.table.seats[each].computer == "hard")
            level = cast(computer.Level, before.table.seats[seat].computer or COMPUTER_LEVEL)
            moves = await self.service.search_pool.sitting(before, seat, level)
            async with self.service.change(timer.table_id) as session:
                # If the table moved on meanwhile, its timer has been set again or cleared.
                if (session.table.entries, session.table.status) == (before.table.entries, "playing"):
                    await play_sitting(session, seat, moves)
