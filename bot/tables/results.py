"""Closing a table, with or without a result."""

from dataclasses import replace

from pydantic import TypeAdapter

from bot.tables import clocks, mail, polls, ratings, tidying
from bot.tables.visit import Visit
from db import Table
from engines.core.results import Result, ranked
from engines.core.words.results import LAST_PLAYER, RESIGNED, VOTED_OUT

_RESULT = TypeAdapter(Result)


def result_of(table: Table) -> Result | None:
    return _RESULT.validate_json(table.result) if table.result else None


async def finish(visit: Visit, why: str = "", winner: int | None = None) -> None:
    """Score the game as it stands. Whoever resigned ranks last, the first to do so lowest."""
    standing, seats = visit.game.standing(visit.state), visit.table.seats
    keys = [
        (index == winner, not seat.resigned, seat.resigned, -standing.ranks[index])
        for index, seat in enumerate(seats)
    ]
    if any(seat.resigned for seat in seats):
        rivals = [
            standing.scores[index]
            for index, seat in enumerate(seats)
            if not seat.resigned and index != winner
        ]
        notes = [] if winner is None else [LAST_PLAYER]
        if len(set(rivals)) < len(rivals):
            notes += standing.notes
        notes.append(VOTED_OUT if any(seat.ousted for seat in seats) else RESIGNED)
        standing = replace(standing, ranks=ranked(keys), notes=tuple(notes))
    visit.table.status, visit.table.result = "finished", _RESULT.dump_json(standing).decode()
    rated = await ratings.record(visit, standing)
    await visit.store.holders.drop_masked(visit.table.id)
    await mail.chart(visit)
    await _close(visit, why, too_short=visit.table.rated and not rated)
    await mail.starters(visit)
    await mail.results(visit)


async def abandon(visit: Visit, why: str) -> None:
    visit.table.status = "abandoned"
    await visit.store.holders.drop_masked(visit.table.id)
    await _close(visit, why)


async def _close(visit: Visit, why: str, too_short: bool = False) -> None:
    table = visit.table
    for kind in list(table.polls):
        await polls.close(visit, kind, "The game is over.")
    for index, seat in enumerate(table.seats):
        seat.awaited, seat.plan, seat.warning = False, None, ""
        await mail.collapse(visit, index)
        if seat.vacant:
            seat.vacant = False
            await mail.vacancy(visit, index)
    table.paused_at = None
    await clocks.wind(visit)
    await mail.final(visit, why, too_short)
    await mail.thread(visit)
    await tidying.look_over_dms(visit)
