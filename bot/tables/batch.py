"""All that one tap, command or computer sitting does to a running game, and who is told of it."""

import json
from typing import Literal

from bot.tables import mail, results
from bot.tables.visit import Visit
from db import Entry
from engines.core import Event, Move, Outcome

COMPUTER_TIMER = "computer"


def events_of(entry: Entry) -> list[Event]:
    stored = json.loads(entry.events)
    return [Event(kind, seat, data, to and tuple(to), echo) for kind, seat, data, to, echo in stored]


class Batch:
    """Begin one, change `visit.state`, note each change, then `finish`."""

    def __init__(self, visit: Visit, seat: int, in_dm: bool = False) -> None:
        self.visit, self.seat, self.in_dm = visit, seat, in_dm
        self.entries: list[Entry] = []
        self._shown = visit.game.view(visit.state, None)
        self._awaited = visit.table.waiting
        self._announced = False  # any event is public
        self._called: set[int] = set()  # newly awaited
        self._told: set[int] = set()  # given a secret
        self._moved_on = {seat}  # their controls are now stale

    @property
    def is_news(self) -> bool:
        """Whether spectators see anything new, other than who is awaited."""
        return self._announced or self.visit.game.view(self.visit.state, None) != self._shown

    @property
    def shows(self) -> bool:
        """Whether spectators can tell that anything happened."""
        return self.visit.table.waiting != self._awaited or self.is_news

    def note_move(self, seat: int, move: Move, outcome: Outcome, automatic: bool = False) -> None:
        self.note("automatic" if automatic else "move", seat, outcome.events, str(move), outcome.undoable)
        self._told.update(each for event in outcome.events if not event.echo for each in event.audience or ())

    def note(
        self,
        kind: Literal["move", "automatic", "undo", "resign"],
        seat: int,
        events: list[Event],
        move: str = "",
        undoable: bool = False,
    ) -> None:
        visit, table = self.visit, self.visit.table
        table.entries += 1
        first = self.entries[0].number if self.entries else table.entries
        told, version = json.dumps(events), visit.game.rules_version
        self.entries.append(
            Entry(table.id, table.entries, first, kind, seat, move, told, version, visit.now, undoable)
        )
        self._announced |= any(event.audience is None for event in events)
        self._moved_on.add(seat)
        waiting = visit.game.waiting(visit.state)
        for index, holder in enumerate(table.seats):
            if holder.awaited != (index in waiting):
                holder.awaited = index in waiting
                self._moved_on.add(index)
                self._called.add(index)

    async def play_automatic_moves(self) -> None:
        visit, game = self.visit, self.visit.game
        habits = {
            index: await visit.habits(holder.human)
            for index, holder in enumerate(visit.table.seats)
            if holder.human
        }
        while True:
            for seat in habits.keys() & game.waiting(visit.state):
                view, moves = game.view(visit.state, seat), game.moves(visit.state, seat)
                if move := game.automatic(view, moves, habits[seat]):
                    self.note_move(seat, move, game.apply(visit.state, seat, move), automatic=True)
                    break
            else:
                return

    async def finish(self) -> None:
        visit, table, log = self.visit, self.visit.table, self.visit.store.log
        assert table.snapshot
        if table.rules_version != visit.game.rules_version:
            # Undo replays from a checkpoint, and must not replay moves made under other rules.
            await log.checkpoint(table.id, self.entries[0].number - 1, table.snapshot)
            table.rules_version = visit.game.rules_version
        table.snapshot = visit.game.dump(visit.state)
        await log.add(*self.entries)
        for seat in self._moved_on:
            table.seats[seat].prompt += 1
        called = self._called.intersection(table.waiting) - {self.seat}
        handed_over = bool(called) or self.seat not in table.waiting
        if handed_over:
            await log.checkpoint(table.id, table.entries, table.snapshot)
        if self.shows:
            table.moved_at = visit.now
            await self._show(handed_over)
        if table.waiting:
            await self._write_to_players(called)
        else:
            await results.finish(visit)
        await wake_computers(visit)

    async def _show(self, handed_over: bool) -> None:
        table = self.visit.table
        continues = table.chapter_seat == self.seat
        # A resignation joins another seat's open chapter, which an undo may still have to correct.
        interrupts = self.entries[0].kind == "resign" and table.chapter_seat is not None
        if continues or (self.is_news and not interrupts):
            table.chapter = table.chapter if continues else self.entries[0].number
            table.chapter_seat = None if handed_over else self.seat
        await mail.board(self.visit, hold=continues and not handed_over)

    async def _write_to_players(self, called: set[int]) -> None:
        humans = {index for index, holder in enumerate(self.visit.table.seats) if holder.human}
        # A player who moved in their DM sees the new panel there already.
        served = {self.seat} if self.in_dm else set()
        self.visit.table.seats[self.seat].has_dm_panel |= self.in_dm
        if self.seat not in self.visit.table.waiting and not self.visit.game.has_hands:
            self._told.discard(self.seat)  # a secret that its sitting has used up is in the log
        for seat in sorted((self._told & humans) - served - called):
            await mail.panel(self.visit, seat, False, self.entries[0].number if seat == self.seat else 0)
        for seat in sorted(self._moved_on - self._told - served - set(self.visit.table.waiting)):
            await mail.collapse(self.visit, seat)
        await mail.call(self.visit, called, self._told)


async def wake_computers(visit: Visit) -> None:
    if any(seat.awaited and seat.computer for seat in visit.table.seats):
        # Where all play at once, a pause would only leave a person waiting for the computer.
        pause = 0 if visit.game.played_by_dm else visit.pause
        await visit.store.timers.set(visit.table.id, COMPUTER_TIMER, visit.now + pause)
    else:
        await visit.store.timers.clear(visit.table.id, COMPUTER_TIMER)
