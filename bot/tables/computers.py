"""Playing the computer seats."""

from typing import cast

from bot.tables import clocks
from bot.tables.batch import Batch
from bot.tables.lobby import COMPUTER_LEVEL
from bot.tables.visit import Visit
from bot.tables.worker import Worker
from db.timers import Timer
from engines.core import Move, computer

AT_ONCE = 20  # tables, so that those in line for a search hold up no other
FAILED = "The computer could not make its move. Nothing changed, and it will try again."


class Computers(Worker):
    async def run(self) -> None:
        try:
            await super().run()
        finally:
            await self.hall.thinker.close()

    async def work(self) -> float | None:
        async with self.hall.database.transaction() as store:
            timers = await store.timers.next_of("computer", AT_ONCE)
        for timer in timers:
            if timer.due > self.hall.clock():
                return timer.due
            if timer.table_id not in self.jobs and len(self.jobs) < AT_ONCE:
                self.begin(timer.table_id, self._sit(timer))
        return None

    async def _sit(self, timer: Timer) -> None:
        async with self.apart(timer, FAILED):
            async with self.hall.read(timer.table_id) as before:
                due = clocks.computers_due(before)
                ready = [seat for seat in due if due[seat] <= before.now + before.pause]
                if not ready:
                    await clocks.wind(before)
                    return
            seat = ready[0]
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
