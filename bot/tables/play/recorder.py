"""The half of a move that the event loop does: the log, the clocks, and who is told of it."""

import json
from dataclasses import replace

from bot.tables.clocks import clocks
from bot.tables.outbox import enqueue
from bot.tables.play.progress import GameProgress, NewEntry
from bot.tables.records import results
from bot.tables.session import TableSession
from db import Entry
from db.records import EntryKind
from engines.core import Event


class MoveRecorder:
    """Records one tap, command or computer sitting: in the log, on the clocks and in the outbox.

    Make one, give it a job's `GameProgress` or note an aside, and then call `finish`.
    """

    def __init__(self, session: TableSession, seat: int | None, in_dm: bool = False) -> None:
        """`seat` is the one that acts, or None if the table as a whole does."""
        self.session, self.seat, self.in_dm = session, seat, in_dm
        self.entries: list[Entry] = []
        self.is_news = False  # spectators see something new, other than who is awaited
        self._waiting_before = session.table.waiting
        self._has_new_stage = False
        self._newly_awaited: set[int] = set()
        self._given_secrets: set[int] = set()
        self._stale_seats = set[int]()  # their controls are now stale

    @property
    def is_noticeable(self) -> bool:
        """Whether spectators can tell that anything happened."""
        return self.session.table.waiting != self._waiting_before or self.is_news

    @property
    def _acting_in_person(self) -> int | None:
        """The seat whose player is doing this themselves, and so needs no notice."""
        return self.seat if self.entries[0].kind in ("move", "undo") else None

    def tell_everyone(self) -> None:
        """Give every seat a fresh panel, since any seat's secrets may have changed."""
        game, everyone = self.session.game, range(len(self.session.table.seats))
        self._stale_seats.update(everyone)
        if game.info.has_hands:
            self._given_secrets.update(everyone)

    def hand_back(self, seat: int) -> None:
        """Stop a stand-in here, and call the seat's player as for a new turn."""
        self.session.table.seats[seat].stand_in = False
        self._newly_awaited.add(seat)

    async def take(self, progress: GameProgress) -> None:
        """Bring the table up to date with what a job has worked out."""
        session, table, log = self.session, self.session.table, self.session.store.log
        assert table.snapshot
        await log.strike(progress.struck)
        if table.rules_version != session.game.rules_version and progress.entries[0].entry.kind != "rewind":
            # Undo replays from a checkpoint, and must not replay moves made under other rules.
            await log.checkpoint(table.id, table.entries, table.snapshot)
        table.rules_version, table.snapshot = session.game.rules_version, progress.snapshot
        for player, facts in zip(table.seats, progress.seats, strict=True):
            player.plan, player.warning, player.can_undo = facts
        self.is_news, self._has_new_stage = progress.changes_view, progress.changes_stage
        for each in progress.entries:
            self._note(each)

    def note_aside(self, kind: EntryKind, event: Event) -> None:
        """Note something that all are told of, and that leaves the game's state as it is."""
        session, table = self.session, self.session.table
        number, told, version = table.entries + 1, json.dumps([event]), session.game.rules_version
        entry = Entry(table.id, number, number, kind, self.seat, "", told, version, session.now)
        self._note(NewEntry(entry, table.waiting, is_public=True))

    def _note(self, new: NewEntry) -> None:
        """Add a log entry, and bring up to date which seats are awaited."""
        table = self.session.table
        table.entries = new.entry.number
        self.entries.append(replace(new.entry, at=self.session.now))
        self.is_news |= new.is_public
        self._given_secrets |= new.told_secrets
        if new.entry.seat is not None:
            self._stale_seats.add(new.entry.seat)
        for index, player in enumerate(table.seats):
            if player.awaited != (index in new.waiting):
                player.awaited, player.stand_in = index in new.waiting, False
                player.unnoticed_since, player.reminders = None, 0
                self._stale_seats.add(index)
                self._newly_awaited.add(index)

    async def finish(self) -> None:
        """Store the log, start the clocks, and tell everyone who should know."""
        session, table, log = self.session, self.session.table, self.session.store.log
        assert table.snapshot
        await log.add(*self.entries)
        for seat in self._stale_seats:
            table.seats[seat].prompt += 1
        called = self._newly_awaited.intersection(table.waiting)
        if self._acting_in_person is not None:
            table.seats[self._acting_in_person].called = None
            called.discard(self._acting_in_person)
        handed_over = bool(called) or self.seat not in table.waiting
        if self._newly_awaited or self._has_new_stage:
            await log.checkpoint(table.id, table.entries, table.snapshot)
        self._start_clocks()
        if self.is_noticeable:
            table.moved_at = session.now
            await self._post_board(handed_over)
        if table.waiting:
            await self._write_to_players(called)
        else:
            await results.finish(session)

    def _start_clocks(self) -> None:
        """Start the clock of each newly awaited seat. A public move that cannot be undone restarts it too."""
        advanced = {entry.seat for entry in self.entries if entry.move and not entry.undoable}
        for seat in self.session.table.waiting:
            player = self.session.table.seats[seat]
            if seat in self._newly_awaited or (seat in advanced and self.is_news):
                clocks.start(self.session, player)
            if seat == self._acting_in_person:
                clocks.notice(self.session, player)
                player.reminders = max(player.reminders, 0)

    async def _post_board(self, handed_over: bool) -> None:
        """Queue the board's message, which goes on with its chapter or begins another."""
        table = self.session.table
        continues = table.chapter_seat == self.seat and self.seat is not None
        # A change of player joins another seat's open chapter, which an undo may still have to correct.
        interrupts = self.entries[0].kind in ("resign", "seat") and table.chapter_seat is not None
        if continues or (self.is_news and not interrupts):
            if not continues:
                table.chapter = self.entries[0].number
            # One who is awaited anew, after the others' plans, begins another sitting.
            goes_on = self.seat in table.waiting and self.seat not in self._newly_awaited
            table.chapter_seat = self.seat if goes_on else None
        await enqueue.board(self.session, hold=continues and not handed_over)

    async def _write_to_players(self, called: set[int]) -> None:
        """Queue the turn notices and the new panels, and fold up the panels that are stale."""
        session, table = self.session, self.session.table
        humans = {index for index, player in enumerate(table.seats) if player.human}
        served = set()
        if self.seat is not None:
            if self.in_dm:  # they see the new panel there already
                served.add(self.seat)
                table.seats[self.seat].has_dm_panel = True
            if self.seat not in table.waiting and not session.game.info.has_hands:
                self._given_secrets.discard(self.seat)  # a secret that its sitting has used up is in the log
        for seat in sorted((self._given_secrets & humans) - served - called):
            await enqueue.panel(session, seat, self.entries[0].number if seat == self.seat else 0)
        for seat in sorted(self._stale_seats - self._given_secrets - served - set(table.waiting)):
            await enqueue.collapse(session, seat)
        await enqueue.call(session, called, self._given_secrets)
