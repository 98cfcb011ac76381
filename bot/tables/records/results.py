"""Closing a table, with or without a result."""

from dataclasses import replace

from pydantic import TypeAdapter

from bot.tables.outbox import enqueue, tidying
from bot.tables.records import ratings
from bot.tables.records.endings import Ending
from bot.tables.session import GameSession, TableSession
from bot.tables.votes import polls
from bot.tables.votes.outcomes import PollOutcome
from db import Seat, Table
from engines.core.results import Result, ranked
from engines.core.words.results import FORFEITED, LAST_PLAYER, RESIGNED, VOTED_OUT

_RESULT = TypeAdapter(Result)


def result_of(table: Table) -> Result | None:
    """The table's stored result, if its game has one."""
    return _RESULT.validate_json(table.result) if table.result else None


async def finish(
    session: TableSession, why: Ending = Ending.PLAYED_OUT, by: str = "", winner: int | None = None
) -> None:
    """Score the game as it stands. Whoever resigned ranks last, the first to do so lowest."""
    standing = await session.work(_standing)
    if any(seat.resigned for seat in session.table.seats):
        standing = _with_resignations(standing, session.table.seats, winner)
    session.table.status, session.table.result = "finished", _RESULT.dump_json(standing).decode()
    rated = await ratings.record(session, standing)
    await session.store.holders.drop_masked(session.table.id)
    await enqueue.chart(session)
    await _close(session, why, by, too_short=session.table.rated and not rated)
    await enqueue.starters(session)
    await enqueue.results(session)


async def _standing(session: GameSession) -> Result:
    return session.game.standing(session.state)


async def abandon(session: TableSession, why: Ending, by: str = "") -> None:
    """End the game with no result. `by` is the name of whoever ended it."""
    session.table.status = "abandoned"
    await session.store.holders.drop_masked(session.table.id)
    await _close(session, why, by)


def _with_resignations(standing: Result, seats: list[Seat], winner: int | None) -> Result:
    """The standing, ranked anew: a winner by claim first, and those who dropped out last."""
    keys = [
        (index == winner, not seat.resigned, seat.resigned, -standing.ranks[index])
        for index, seat in enumerate(seats)
    ]
    rivals = {index for index, seat in enumerate(seats) if not seat.resigned and index != winner}
    notes = [] if winner is None else [LAST_PLAYER]
    if len({standing.scores[index] for index in rivals}) < len(rivals):
        notes += [note for note in standing.notes if rivals.issuperset(note.seats)]  # how it was broken
    if any(seat.forfeited for seat in seats):
        notes.append(FORFEITED)
    else:
        notes.append(VOTED_OUT if any(seat.ousted for seat in seats) else RESIGNED)
    return replace(standing, ranks=ranked(keys), notes=tuple(notes))


async def _close(session: TableSession, why: Ending, by: str, too_short: bool = False) -> None:
    """Close all that is still open at the table, and announce the end."""
    table = session.table
    for poll in polls.open_at(table):
        await poll.close(session, PollOutcome.GAME_OVER)
    for index, seat in enumerate(table.seats):
        seat.awaited, seat.plan, seat.warning = False, None, ""
        await enqueue.collapse(session, index)
        if seat.vacant:
            seat.vacant = False
            await enqueue.vacancy(session, index)
    table.paused_at, table.moved_at = None, session.now  # past games are in the order of their ends
    await enqueue.final(session, why, by, too_short)
    await enqueue.followers(session)
    await enqueue.thread(session)
    if table.policy:
        await session.store.timers.set(table.id, "report", session.now)
    await tidying.look_over_dms(session)
