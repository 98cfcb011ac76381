"""Stopping clocks and hurrying them: pausing a table, nudging a player, and going away."""

from bot.tables import clocks, mail, pace, quiet, votes
from bot.tables.hall import Hall
from bot.tables.visit import Person, Refusal, TooSoon, Visit
from db import Table

LONGEST_ABSENCE = 21 * pace.DAY
BETWEEN_ABSENCES = 3 * pace.DAY  # two that are closer than this count as one
BETWEEN_NUDGES = 12 * pace.HOUR


async def pause(visit: Visit, person: Person) -> None:
    table = visit.running()
    late = clocks.late(table, visit.now) + clocks.voted_on(table)
    if not visit.organises(person) and visit.seat_of(person.id) in late:
        raise Refusal("Your deadline has passed. Play, or ask another player to pause.", table)
    if table.paused_at:
        raise Refusal("This table is already paused. Any player can use /game resume.", table)
    table.paused_at = visit.now
    await mail.news(
        visit, f"{person.name} has paused the clocks. Moves still count. Any player can /game resume."
    )
    await clocks.wind(visit)


async def resume(visit: Visit, person: Person) -> None:
    table = visit.running()
    if not person.organiser:
        visit.seat_of(person.id)
    if not table.paused_at:
        raise Refusal("This table is not paused.", table)
    length = visit.now - table.paused_at
    for seat in table.seats:
        if seat.human:
            clocks.stop(seat, table.paused_at, visit.now)
        elif seat.vacant and seat.since > table.paused_at:
            seat.since += length
    table.paused_at = None
    await mail.news(visit, f"{person.name} has started the clocks again.")
    # Not after a short pause, or pausing would be a way round the limit on nudges.
    for index in clocks.running(table) if length >= _between_nudges(table) else ():
        await mail.reminder(visit, index)
    await clocks.wind(visit)


async def nudge(visit: Visit, person: Person) -> list[int]:
    """Remind the awaited, or if they are late call a vote. Returns their seats."""
    table, own = visit.table, visit.seat_of(person.id)
    if table.paused_at:
        raise Refusal("This table is paused. Any player can use /game resume.", table)
    if table.parked:
        raise Refusal("This table is parked, so its clocks are stopped. See /game move.", table)
    others = [seat for seat in clocks.running(table) if seat != own]
    present = [seat for seat in others if table.seats[seat].profile.away_until <= visit.now]
    if not present:
        raise Refusal("Whoever is awaited is away." if others else "No other player is awaited.", table)
    gap = _between_nudges(table)
    if visit.now < table.nudged_at + gap:
        raise TooSoon("This table has just had a nudge. The next is possible", table.nudged_at + gap, table)
    table.nudged_at = visit.now
    late = clocks.late(table, visit.now)
    if late and own not in late and "late" not in table.polls:
        await votes.begin(visit)
    else:
        for seat in present:
            holder = table.seats[seat]
            if holder.reminders >= 0:  # or else a ping is owed already
                await mail.reminder(visit, seat, nudged=True, at=quiet.reachable(table, holder, visit.now))
    await clocks.wind(visit)
    return present


async def go_away(hall: Hall, person: Person, seconds: float) -> float:
    """From now, in place of any absence under way; 0 comes back. Returns when it ends."""
    async with hall.changing() as store:
        now, profile = hall.clock(), await store.users.profile(person.id)
        began = profile.away_from if now - profile.away_until < BETWEEN_ABSENCES else now
        until, was_until = now + seconds, max(now, profile.away_until)
        if was_until == until == now:
            raise Refusal("You are not away.")
        if seconds > LONGEST_ABSENCE:
            raise Refusal("An absence lasts at most 21 days. For longer, see /game pause and /game replace.")
        if seconds and until - began > LONGEST_ABSENCE:
            reason = "Absences less than 3 days apart count as one, of at most 21 days."
            if now >= profile.away_until:
                raise TooSoon(f"{reason} You can begin a new one", profile.away_until + BETWEEN_ABSENCES)
            raise TooSoon(f"{reason} Yours must end", began + LONGEST_ABSENCE)
        profile = profile._replace(away_from=began, away_until=until)
        await store.users.set_profile(person.id, profile)
        async for visit in hall.each_game_of(store, person.id):
            if (seat := visit.table.seat_of(person.id)) is None:
                continue
            clocks.set_profile(visit, visit.table.seats[seat], profile)
            if len(visit.table.humans) > 1:
                text = (
                    f"{person.name} is away, with their clock stopped, until"
                    if seconds
                    else f"{person.name} is back."
                )
                await mail.news(visit, text, until if seconds else None, slot=f"away {seat} {began}")
            await clocks.wind(visit)
    return until


def _between_nudges(table: Table) -> float:
    return min(BETWEEN_NUDGES, (table.pace or clocks.SILENCE) / 2)
