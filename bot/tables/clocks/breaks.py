"""Stopping clocks and hurrying them: pausing a table, nudging a player, and going away."""

from bot.tables.clocks import clocks, pace, quiet_hours
from bot.tables.outbox import enqueue
from bot.tables.outbox.contents import Away, Paused, Resumed
from bot.tables.refusals import BLANK, Refusal, TooSoon
from bot.tables.service import TableService
from bot.tables.session import Person, TableSession
from bot.tables.votes.kinds import LateVote
from db import Table
from engines.core.i18n import _
from engines.core.words.phrases import sentences

LONGEST_ABSENCE = 21 * pace.DAY
BETWEEN_ABSENCES = 3 * pace.DAY  # two that are closer than this count as one
BETWEEN_NUDGES = 12 * pace.HOUR


async def pause(session: TableSession, person: Person) -> None:
    table = session.running()
    late = clocks.late(table, session.now) + clocks.voted_on(table)
    if not session.organises(person) and session.seat_of(person.id) in late:
        raise Refusal(_("Your deadline has passed. Play, or ask another player to pause."), table)
    if table.paused_at:
        raise Refusal(_("This table is already paused. Any player can use /game resume."), table)
    table.paused_at = session.now
    await enqueue.news(session, Paused(person.name))


async def resume(session: TableSession, person: Person) -> None:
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
    if length >= _between_nudges(table):
        for index in clocks.running(table):
            await enqueue.reminder(session, index)


async def nudge(session: TableSession, person: Person) -> list[int]:
    """Remind the awaited, or if they are late call a vote. Returns their seats."""
    table, own = session.table, session.seat_of(person.id)
    if table.paused_at:
        raise Refusal(_("This table is paused. Any player can use /game resume."), table)
    if table.parked:
        raise Refusal(_("This table is parked, so its clocks are stopped. See /game move."), table)
    others = [seat for seat in clocks.running(table) if seat != own]
    present = [seat for seat in others if table.seats[seat].profile.away_until <= session.now]
    if not present:
        raise Refusal(_("Whoever is awaited is away.") if others else _("No other player is awaited."), table)
    gap = _between_nudges(table)
    if session.now < table.nudged_at + gap:
        raise TooSoon(
            _("This table has just had a nudge. The next is possible {when}.", when=BLANK),
            table.nudged_at + gap,
            table,
        )
    table.nudged_at = session.now
    late = clocks.late(table, session.now)
    if late and own not in late and not clocks.voted_on(table):
        await LateVote.call(session)
    else:
        for seat in present:
            holder = table.seats[seat]
            if holder.reminders >= 0:  # or else a ping is owed already
                await enqueue.reminder(
                    session, seat, nudged=True, at=quiet_hours.reachable(table, holder, session.now)
                )
    return present


async def go_away(service: TableService, person: Person, seconds: float) -> float:
    """Begin an absence in place of any under way, or with 0 seconds come back. Returns when it ends."""
    async with service.changing() as store:
        now, profile = service.clock(), await store.users.profile(person.id)
        began = profile.away_from if now - profile.away_until < BETWEEN_ABSENCES else now
        until, was_until = now + seconds, max(now, profile.away_until)
        if was_until == until == now:
            raise Refusal(_("You are not away."))
        if seconds > LONGEST_ABSENCE:
            raise Refusal(
                _("An absence lasts at most 21 days. For longer, see /game pause and /game replace.")
            )
        if seconds and until - began > LONGEST_ABSENCE:
            rule = _("Absences less than 3 days apart count as one, of at most 21 days.")
            if now >= profile.away_until:
                advice = _("You can begin a new one {when}.", when=BLANK)
                raise TooSoon(sentences(rule, advice), profile.away_until + BETWEEN_ABSENCES)
            raise TooSoon(sentences(rule, _("Yours must end {when}.", when=BLANK)), began + LONGEST_ABSENCE)
        profile = profile._replace(away_from=began, away_until=until)
        await store.users.set_profile(person.id, profile)
        async for session in service.each_game_of(store, person.id):
            if (seat := session.table.seat_of(person.id)) is None:
                continue
            clocks.set_profile(session, session.table.seats[seat], profile)
            if len(session.table.humans) > 1:
                await enqueue.news(
                    session, Away(person.name, until if seconds else None), f"away {seat} {began}"
                )
    return until


def _between_nudges(table: Table) -> float:
    return min(BETWEEN_NUDGES, (table.pace or clocks.SILENCE) / 2)
