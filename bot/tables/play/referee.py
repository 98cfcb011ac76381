"""The half of a move that a job does: applying the rules, and playing what follows by itself."""

import json

from bot.tables.plans.follow import follow_plan
from bot.tables.play.progress import GameProgress, NewEntry, SeatFacts
from bot.tables.play.replays import PendingLog
from bot.tables.session import GameSession
from db import Entry
from db.records import EntryKind
from engines.core import AutoChoices, Event, Move, Outcome


class Referee:
    """Collects what one tap, command or computer sitting does to the game.

    Make one, change `session.state`, note each change, and return its `progress`.
    """

    def __init__(self, session: GameSession) -> None:
        self.session, self.log = session, PendingLog(session)
        self._entries: list[NewEntry] = []
        self._view_before = session.game.view(session.state, None)

    @property
    def changes_view(self) -> bool:
        return bool(self.session.game.view(self.session.state, None) != self._view_before)

    def note_move(self, seat: int, move: Move, outcome: Outcome, kind: EntryKind = "move") -> None:
        """Note a move that has been applied to `session.state`."""
        self.note(kind, seat, outcome.events, str(move), outcome.undoable)

    def note(
        self, kind: EntryKind, seat: int | None, events: list[Event], move: str = "", undoable: bool = False
    ) -> None:
        session, table = self.session, self.session.table
        table.entries += 1
        first = self.log.added[0].number if self.log.added else table.entries
        told, version = json.dumps(events), session.game.rules_version
        entry = Entry(table.id, table.entries, first, kind, seat, move, told, version, session.now, undoable)
        is_public = any(event.audience is None for event in events)
        secrets = [event for event in events if move and not event.echo]
        told_secrets = frozenset(each for event in secrets for each in event.audience or ())
        self.log.added.append(entry)
        self._entries.append(NewEntry(entry, session.game.waiting(session.state), is_public, told_secrets))

    async def play_what_follows(self) -> None:
        """Play the players' plans, and the moves that their automatic choices make for them."""
        session, game, seats = self.session, self.session.game, self.session.table.seats
        choices: dict[int, AutoChoices] = {}
        while True:
            for seat in game.waiting(session.state):
                if user_id := seats[seat].human:
                    if seat not in choices:
                        choices[seat] = await session.auto_choices(user_id)
                    if await self._plays_for(seat, choices[seat]):
                        break
            else:
                return

    async def _plays_for(self, seat: int, choices: AutoChoices) -> bool:
        """Play the seat's plan or an automatic move, if there is one. Returns whether anything was played."""
        session, game = self.session, self.session.game
        move = game.automatic.move(game.view(session.state, seat), game.moves(session.state, seat), choices)
        # A plan that does not fit may only be waiting for a choice that is made automatically.
        if session.table.seats[seat].plan and (made := await follow_plan(session, seat, give_up=not move)):
            for each in made:
                self.note_move(seat, each.move, each.outcome, "automatic" if each.automatic else "planned")
            return True
        if move:
            self.note_move(seat, move, game.apply(session.state, seat, move), "automatic")
        return bool(move)

    async def progress(self) -> GameProgress:
        game, state = self.session.game, self.session.state
        view, stage = game.view(state, None), game.words.stage_of
        seats = [
            SeatFacts(player.plan, player.warning, await self._can_undo(seat))
            for seat, player in enumerate(self.session.table.seats)
        ]
        changes_view, changes_stage = view != self._view_before, stage(view) != stage(self._view_before)
        return GameProgress(
            self._entries, self.log.struck, game.dump(state), seats, changes_view, changes_stage
        )

    async def _can_undo(self, seat: int) -> bool:
        session, added = self.session, self.log.added
        if added[0].kind == "rewind" or not session.game.waiting(session.state):
            return False
        # Another player's move can take an undo away, but only their own undo can give it back.
        has_moved = any(entry.seat == seat for entry in added)
        if has_moved or self.log.struck or session.table.seats[seat].can_undo:
            return await self.log.can_undo(seat)
        return False
