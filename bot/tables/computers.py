"""Playing the computer seats."""

import asyncio
from random import Random
from typing import Any, cast

from bot.tables import clocks
from bot.tables.batch import Batch
from bot.tables.lobby import COMPUTER_LEVEL
from bot.tables.worker import Worker
from engines.core import AnyGame, Move, computer


class Computers(Worker):
    async def work(self) -> float | None:
        async with self.hall.database.transaction() as store:
            timer = await store.timers.earliest("computer")
        if timer and timer.due <= self.hall.clock():
            async with self.apart(
                timer, "The computer could not make its move. Nothing changed, and it will try again."
            ):
                await self._sit(timer.table_id)
        return timer.due if timer else None

    async def _sit(self, table_id: int) -> None:
        async with self.hall.read(table_id) as before:
            ready = [
                seat for seat, due in clocks.computers_due(before).items() if due <= before.now + before.pause
            ]
            if not ready:
                await clocks.wind(before)
                return
        seat = ready[0]
        level = cast(computer.Level, before.table.seats[seat].computer or COMPUTER_LEVEL)
        moves = await asyncio.to_thread(_think, before.game, before.state, seat, level)
        async with self.hall.change(table_id) as visit:
            # If the table moved on meanwhile, its timer has been set again or cleared.
            if (visit.table.entries, visit.table.status) == (before.table.entries, "playing"):
                batch = Batch(visit, seat)
                for move in moves:
                    batch.note_move(seat, move, visit.game.apply(visit.state, seat, move), "computer")
                await batch.play_what_follows()
                await batch.finish()


def _think(game: AnyGame, state: Any, seat: int, level: computer.Level) -> list[Move]:
    """A whole sitting, worked out away from the database."""
    rng, moves = Random(), []
    while seat in game.waiting(state):
        moves.append(computer.choose(game, state, seat, level, rng))
        game.apply(state, seat, moves[-1])
    return moves
