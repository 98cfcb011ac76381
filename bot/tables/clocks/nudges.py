"""Nudging the players whom a table waits for."""

from bot.tables.clocks import clocks, pace, quiet_hours
from bot.tables.outbox import enqueue
from bot.tables.refusals import BLANK, Refusal, TooSoon
from bot.tables.session import Person, TableSession
from bot.tables.votes.kinds import LateVote
from db import Table
from db.records import PING_OWED
from engines.core.i18n import _

BETWEEN_NUDGES = 12 * pace.HOUR


async def nudge(session: TableSession, person: Person) -> list[int]:
    """Remind the other awaited players, or call a vote if they are late. Returns their seats."""
    table, own = session.table, session.seat_of(person.id)
    if table.paused_at:
        raise Refusal(_("This table is paused. Any player can use /game resume."), table)
    if table.parked:
        raise Refusal(_("This table is parked, so its clocks are stopped. See /game move."), table)
    others = [seat for seat in clocks.running(table) if seat != own]
    present = [seat for seat in others if table.seats[seat].profile.away_until <= session.now]
    if not others:
        raise Refusal(_("No other player is awaited."), table)
    if not present:
        raise Refusal(_("Whoever is awaited is away."), table)
    gap = least_gap(table)
    if session.now < table.nudged_at + gap:
        raise TooSoon(
            _("This table has just had a nudge. The next is possible {when}.", when=BLANK),
            table.nudged_at + gap,
            table,
        )
    table.nudged_at = session.now
    late = clocks.late(table, session.now)
    if late and own not in late and not clocks.voted_on(table) and not table.policy:
        await LateVote.call(session)
    else:
        for seat in present:
            player = table.seats[seat]
            if player.reminders != PING_OWED:  # or else a ping is owed already
                await enqueue.reminder(
                    session, seat, nudged=True, at=quiet_hours.reachable(table, player, session.now)
                )
    return present


def least_gap(table: Table) -> float:
    """The seconds that must pass between two nudges at this table."""
    return min(BETWEEN_NUDGES, (table.pace or clocks.SILENCE) / 2)
