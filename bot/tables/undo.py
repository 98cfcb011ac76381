"""Taking back a player's last choice."""

import json
from itertools import takewhile
from typing import Any

from bot.tables.batch import Batch
from bot.tables.visit import Refusal, Visit
from db import Entry
from engines.core import Event, IllegalMove, Move


async def possible(visit: Visit, seat: int) -> bool:
    try:
        await _without_last_choice(visit, seat)
    except Refusal:
        return False
    return True


async def take_back(visit: Visit, seat: int, in_dm: bool = False) -> list[Entry]:
    batch = Batch(visit, seat, in_dm)
    visit.state, struck = await _without_last_choice(visit, seat)
    await visit.store.log.strike(struck)
    visit.table.seats[seat].plan = None  # it was made for what has just been taken back
    # That a private step was taken back is private too.
    batch.note("undo", seat, [Event("undo", seat, {}, None if batch.is_news else (seat,))])
    await batch.finish()
    return batch.entries


async def reset(visit: Visit, seat: int, in_dm: bool = False) -> list[Entry]:
    """Take back all that can be."""
    entries = await take_back(visit, seat, in_dm)
    while await possible(visit, seat):
        await take_back(visit, seat, in_dm)
    return entries


async def _without_last_choice(visit: Visit, seat: int) -> tuple[Any, list[Entry]]:
    """The state as it would be, and the entries left out of it."""
    table, struck, state = visit.table, list[Entry](), visit.state
    # A choice that others' moves have overtaken, such as a wait that is over, is passed by.
    while state == visit.state:
        recent = await visit.store.log.last_choice(
            table.id, seat, struck[-1].number if struck else table.entries + 1
        )
        if not recent:
            raise Refusal("You have no move to take back.", table)
        undoable = list(takewhile(lambda entry: entry.undoable, reversed(recent)))
        if all(entry.kind == "automatic" for entry in undoable):
            raise Refusal("Your last move revealed something or ended your turn, so it stands.", table)
        struck += undoable
        state = await _rebuilt(visit, struck)
    return state, struck


async def _rebuilt(visit: Visit, struck: list[Entry]) -> Any:
    """From a checkpoint, with everyone's other moves replayed on top."""
    game, table, log = visit.game, visit.table, visit.store.log
    base, snapshot = await log.checkpoint_before(table.id, struck[-1].number)
    state = game.load(snapshot, visit.box)
    for entry in await log.between(table.id, base + 1, table.entries):
        if entry.kind == "rewind" and not entry.undone:
            raise Refusal("The game has been rewound since that move, so it stands.", table)
        if entry.undone or not entry.move:
            continue
        if entry.rules_version != game.rules_version:
            raise Refusal("The rules have been corrected since that move, so it stands.", table)
        if entry not in struck and not _replays(visit, state, entry):
            raise Refusal("Another player's move has followed from yours, so it stands.", table)
    return state


def _replays(visit: Visit, state: Any, entry: Entry) -> bool:
    assert entry.seat is not None
    try:
        events, undoable = visit.game.apply(state, entry.seat, Move.parse(entry.move))
    except IllegalMove:
        return False
    return (json.dumps(events), undoable) == (entry.events, entry.undoable)
