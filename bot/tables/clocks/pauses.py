"""Pausing a table, which stops all its clocks, and resuming it."""

from bot.tables.clocks import clocks, nudges
from bot.tables.outbox import enqueue
from bot.tables.outbox.contents import Paused, Resumed
from bot.tables.refusals import Refusal
from bot.tables.session import Person, TableSession
from engines.core.i18n import _


async def pause(session: TableSession, person: Person) -> None:
    """Stop the table's clocks. A player who is late may not, or they could escape the others' vote."""
    table = session.running()
    if table.policy and not session.organises(person):
        raise Refusal(
            _("Only an organiser who is not playing here can pause a league's game. See /away."), table
        )
    late = clocks.late(table, session.now) + clocks.voted_on(table)
    if not session.organises(person) and session.seat_of(person.id) in late:
        raise Refusal(_("Your deadline has passed. Play, or ask another player to pause."), table)
    if table.paused_at:
        raise Refusal(_("This table is already paused. Any player can use /game resume."), table)
    table.paused_at = session.now
    await enqueue.news(session, Paused(person.name))


async def resume(session: TableSession, person: Person) -> None:
    """Let the clocks run on from where they stopped."""
    table = session.running()
    if not person.organiser:
        session.seat_of(person.id)
    if not table.paused_at:
        raise Refusal(_("This table is not paused."), table)
    length = session.now - table.paused_at
    for seat in table.seats:
        if seat.human:
            clocks.stop(seat, table.paused_at, session.now)
        elif seat.vacant and seat.since > table.paused_at:
            seat.since += length
    table.paused_at = None
    await enqueue.news(session, Resumed(person.name))
    # Not after a short pause, or pausing would be a way round the limit on nudges.
    if length >= nudges.least_gap(table):
        for index in clocks.running(table):
            await enqueue.reminder(session, index)
