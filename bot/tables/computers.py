"""Playing the computer seats."""

import time
from typing import cast

from cachetools import LRUCache

from bot.tables import clocks
from bot.tables.batch import Batch
from bot.tables.hall import Hall
from bot.tables.lobby import COMPUTER_LEVEL
from bot.tables.visit import Visit
from bot.tables.worker import Worker
from db.timers import ComputerTurn, Timer
from engines.core import Move
from engines.core.strategy import computer

AT_ONCE = 20  # quick computers; searches go one at a time, as their process does
FAILED = "The computer could not make its move. Nothing changed, and it will try again."


class Computers(Worker):
    """Quick computers never wait for a search, and people take turns, however many tables each has."""

    def __init__(self, hall: Hall) -> None:
        super().__init__(hall)
        self._turns: dict[int, ComputerTurn] = {}  # under way, by table
        self._served_at = LRUCache[int, float](10_000)  # by person

    async def run(self) -> None:
        try:
            await super().run()
        finally:
            await self.hall.thinker.close()

    async def work(self) -> float | None:
        async with self.hall.database.transaction() as store:
            turns = await store.timers.computers()
        now = self.hall.clock()
        self._turns = {table: turn for table, turn in self._turns.items() if table in self.jobs}
        for turn in sorted(turns, key=lambda turn: self._served_at.get(turn.person, 0)):
            alike = [other for other in self._turns.values() if other.searches == turn.searches]
            has_room = len(alike) < (1 if turn.searches else AT_ONCE)
            busy = turn.timer.table_id in self.jobs or any(other.person == turn.person for other in alike)
            if turn.timer.due <= now and has_room and not busy:
                self._turns[turn.timer.table_id], self._served_at[turn.person] = turn, time.monotonic()
                self.begin(turn.timer.table_id, self._sit(turn.timer))
        return min((turn.timer.due for turn in turns if turn.timer.due > now), default=None)

    async def _sit(self, timer: Timer) -> None:
        async with self.apart(timer, FAILED):
            async with self.hall.read(timer.table_id) as before:
                due = clocks.computers_due(before)
                ready = [seat for seat in due if due[seat] <= before.now + before.pause]
                if not ready:
                    await clocks.wind(before)
                    return
            seat = min(ready, key=lambda each: before.table.seats[each].computer == "hard")
            level = cast(computer.Level, before.table.seats[seat].computer or COMPUTER_LEVEL)
            moves = await self.hall.thinker.sitting(before, seat, level)
            async with self.hall.change(timer.table_id) as visit:
                # If the table moved on meanwhile, its timer has been set again or cleared.
                if (visit.table.entries, visit.table.status) == (before.table.entries, "playing"):
                    await _play(visit, seat, moves)


async def _play(visit: Visit, seat: int, moves: list[Move]) -> None:
    game, batch = visit.game, Batch(visit, seat)
    stage, awaited = game.words.stage(game.view(visit.state, seat)), set(visit.table.waiting)
    for move in moves:
        batch.note_move(seat, move, game.apply(visit.state, seat, move), "computer")
        # Once the others can go on, a sitting may run into a new round, for which its player is not late.
        freed = visit.table.seats[seat].stand_in and set(visit.table.waiting) - awaited
        if freed and game.words.stage(game.view(visit.state, seat)) != stage:
            batch.hand_back(seat)
            break
    await batch.play_what_follows()
    await batch.finish()
