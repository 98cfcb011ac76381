"""A player's move."""

from typing import NamedTuple

from bot.tables import polls
from bot.tables.batch import Batch
from bot.tables.visit import Refusal, Visit
from db import Entry
from engines.core import IllegalMove
from engines.core.notation import shortcuts


class Moved(NamedTuple):
    entries: list[Entry]
    stopped: str = ""  # why only part of a shortcut was played


async def play(visit: Visit, seat: int, text: str, in_dm: bool = False) -> Moved:
    game, table = visit.game, visit.table
    batch = Batch(visit, seat, in_dm)
    try:
        visit.state, steps, stopped = shortcuts.play(game, visit.state, seat, text)
    except IllegalMove as illegal:
        if seat not in table.waiting:
            awaited = " and ".join(table.names[other] for other in table.waiting)
            raise Refusal(f"{illegal} The table waits for {awaited}.", table) from illegal
        meant = shortcuts.near_matches(game, visit.state, seat, text)
        question = f"Did you mean {' or '.join(f'“{move}”' for move in meant)}? " if meant else ""
        raise Refusal(f"{illegal} {question}Press Play to see what you can do.", table, meant) from illegal
    for move, outcome in steps:
        batch.note_move(seat, move, outcome)
    table.seats[seat].warning, table.seats[seat].stand_in = "", False
    await batch.play_what_follows()
    if batch.shows:
        await polls.played_on(visit, seat)
    await batch.finish()
    return Moved(batch.entries, f"The rest was not played. {stopped}" if stopped else "")
