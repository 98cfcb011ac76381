"""Taking back a player's last choice."""

import json
from itertools import takewhile
from typing import Any

from bot.tables.play.recorder import MoveRecorder
from bot.tables.refusals import Refusal
from bot.tables.session import TableSession
from db import Entry
from engines.core import Event, IllegalMove, Move
from engines.core.i18n import _


async def possible(session: TableSession, seat: int) -> bool:
    """Whether the seat has a choice that it can take back."""
    try:
        await _without_last_choice(session, seat)
    except Refusal:
        return False
    return True


async def take_back(session: TableSession, seat: int, in_dm: bool = False) -> list[Entry]:
    """Undo the seat's last choice, with the automatic moves that followed it."""
    recorder = MoveRecorder(session, seat, in_dm)
    session.state, struck = await _without_last_choice(session, seat)
    await session.store.log.strike(struck)
    session.table.seats[seat].plan = None  # it was made for what has just been taken back
    # That a private step was taken back is private too.
    recorder.note("undo", seat, [Event("undo", seat, {}, None if recorder.is_news else (seat,))])
    await recorder.finish()
    return recorder.entries


async def reset(session: TableSession, seat: int, in_dm: bool = False) -> list[Entry]:
    """Take back every choice that can be."""
    entries = await take_back(session, seat, in_dm)
    while await possible(session, seat):
        await take_back(session, seat, in_dm)
    return entries


async def _without_last_choice(session: TableSession, seat: int) -> tuple[Any, list[Entry]]:
    """The state as it would be, and the entries left out of it."""
    table, struck, state = session.table, list[Entry](), session.state
    # A choice that others' moves have overtaken, such as a wait that is over, is passed by.
    while state == session.state:
        recent = await session.store.log.last_choice(
            table.id, seat, struck[-1].number if struck else table.entries + 1
        )
        if not recent:
            raise Refusal(_("You have no move to take back."), table)
        undoable = list(takewhile(lambda entry: entry.undoable, reversed(recent)))
        if all(entry.kind == "automatic" for entry in undoable):
            raise Refusal(_("Your last move revealed something or ended your turn, so it stands."), table)
        struck += undoable
        state = await _rebuilt(session, struck)
    return state, struck


async def _rebuilt(session: TableSession, struck: list[Entry]) -> Any:
    """The state without the struck entries: a checkpoint, with everyone's other moves replayed on top."""
    game, table, log = session.game, session.table, session.store.log
    base, snapshot = await log.checkpoint_before(table.id, struck[-1].number)
    state = game.load(snapshot, session.box)
    for entry in await log.between(table.id, base + 1, table.entries):
        if entry.kind == "rewind" and not entry.undone:
            raise Refusal(_("The game has been rewound since that move, so it stands."), table)
        if entry.undone or not entry.move:
            continue
        if entry.rules_version != game.rules_version:
            raise Refusal(_("The rules have been corrected since that move, so it stands."), table)
        if entry not in struck and not _replays(session, state, entry):
            raise Refusal(_("Another player's move has followed from yours, so it stands."), table)
    return state


def _replays(session: TableSession, state: Any, entry: Entry) -> bool:
    """Apply a logged move. Returns whether it is still legal, and does just what it did before."""
    assert entry.seat is not None
    try:
        events, undoable = session.game.apply(state, entry.seat, Move.parse(entry.move))
    except IllegalMove:
        return False
    return (json.dumps(events), undoable) == (entry.events, entry.undoable)
