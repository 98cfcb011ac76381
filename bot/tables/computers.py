"""Playing the computer seats."""

import asyncio
from random import Random
from typing import Any, cast

from bot.tables.batch import COMPUTER_TIMER, Batch
from bot.tables.worker import AFTER_FAULT, Worker
from engines.core import AnyGame, Move, computer


class Computers(Worker):
    async def work(self) -> float | None:
        async with self.hall.database.transaction() as store:
            timer = await store.timers.earliest(COMPUTER_TIMER)
        if timer is None:
            return None
        table_id, due = timer
        if due <= self.hall.clock():
            try:
                await self._sit(table_id)
            except Exception:
                # So that one broken table does not keep the others waiting.
                async with self.hall.database.transaction() as store:
                    await store.timers.set(table_id, COMPUTER_TIMER, self.hall.clock() + AFTER_FAULT)
                self.wake.set()
                raise
        return due

    async def _sit(self, table_id: int) -> None:
        async with self.hall.read(table_id) as before:
            seats = before.table.seats
        seat = next((seat for seat in before.table.waiting if seats[seat].computer), None)
        if seat is None:
            return
        level = cast(computer.Level, seats[seat].computer)
        moves = await asyncio.to_thread(_think, before.game, before.state, seat, level)
        async with self.hall.change(table_id) as visit:
            # If the table moved on meanwhile, its timer has been set again or cleared.
            if (visit.table.entries, visit.table.status) == (before.table.entries, "playing"):
                batch = Batch(visit, seat)
                for move in moves:
                    batch.note_move(seat, move, visit.game.apply(visit.state, seat, move))
                await batch.play_automatic_moves()
                await batch.finish()


def _think(game: AnyGame, state: Any, seat: int, level: computer.Level) -> list[Move]:
    """A whole sitting, worked out away from the database."""
    rng, moves = Random(), []
    while seat in game.waiting(state):
        moves.append(computer.choose(game, state, seat, level, rng))
        game.apply(state, seat, moves[-1])
    return moves
