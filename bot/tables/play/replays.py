"""Working out what an undo would leave, by replaying the log without a seat's last choice."""

import json
from itertools import takewhile
from typing import Any

from bot.tables.refusals import Refusal
from bot.tables.session import GameSession
from db import Entry
from engines.core import IllegalMove, Move
from engines.core.i18n import _


class PendingLog:
    """A table's stored log, with what a job has added to it and struck from it."""

    def __init__(self, session: GameSession) -> None:
        self.session, self._log = session, session.store.log
        self._stored = session.table.entries
        self.added: list[Entry] = []  # all of one batch
        self.struck: list[Entry] = []

    async def can_undo(self, seat: int) -> bool:
        """Whether the seat has a choice that it can take back."""
        try:
            await self.without_last_choice(seat)
        except Refusal:
            return False
        return True

    async def without_last_choice(self, seat: int) -> tuple[Any, list[Entry]]:
        """The state as it would be, and the entries left out of it. Raises `Refusal`."""
        table, left_out, state = self.session.table, list[Entry](), self.session.state
        # A choice that others' moves have overtaken, such as a wait that is over, is passed by.
        while state == self.session.state:
            recent = await self._last_choice(seat, left_out[-1].number if left_out else table.entries + 1)
            if not recent:
                raise Refusal(_("You have no move to take back."), table)
            undoable = list(takewhile(lambda entry: entry.undoable, reversed(recent)))
            if all(entry.kind == "automatic" for entry in undoable):
                raise Refusal(_("Your last move revealed something or ended your turn, so it stands."), table)
            left_out += undoable
            state = await self._rebuilt({entry.number for entry in [*self.struck, *left_out]})
        return state, left_out

    async def _last_choice(self, seat: int, before: int) -> list[Entry]:
        """As `Log.last_choice` will give it once all this is stored."""
        own = [entry for entry in self.added if entry.seat == seat and entry.move and entry.number < before]
        if any(entry.kind in ("move", "planned") for entry in own):
            return own
        before = min(before, self._stored + 1, *(entry.number for entry in self.struck if entry.seat == seat))
        earlier = await self._log.last_choice(self.session.table.id, seat, before)
        return earlier + own if earlier else []

    async def _rebuilt(self, without: set[int]) -> Any:
        """The state without these entries: an earlier snapshot, with all other moves replayed on top."""
        game, table = self.session.game, self.session.table
        assert table.snapshot
        snapshot, entries = table.snapshot, self.added
        if min(without) <= self._stored:
            base, snapshot = await self._log.checkpoint_before(table.id, min(without))
            entries = await self._log.between(table.id, base + 1, self._stored) + self.added
        state = game.load(snapshot, self.session.box)
        for entry in entries:
            if entry.kind == "rewind" and not entry.undone:
                raise Refusal(_("The game has been rewound since that move, so it stands."), table)
            if entry.undone or not entry.move:
                continue
            if entry.rules_version != game.rules_version:
                raise Refusal(_("The rules have been corrected since that move, so it stands."), table)
            if entry.number not in without and not self._replays(state, entry):
                raise Refusal(_("Another player's move has followed from yours, so it stands."), table)
        return state

    def _replays(self, state: Any, entry: Entry) -> bool:
        """Apply a logged move. Returns whether it is still legal, and does just what it did before."""
        assert entry.seat is not None
        try:
            events, undoable = self.session.game.apply(state, entry.seat, Move.parse(entry.move))
        except IllegalMove:
            return False
        return (json.dumps(events), undoable) == (entry.events, entry.undoable)
