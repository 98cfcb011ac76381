"""Each awaited player's clock: its deadline, its reminders, and when the others may vote."""

from math import inf

from bot.tables import mail, pace, polls, quiet
from bot.tables.visit import Visit
from db import Seat, Table

SILENCE = 7 * pace.DAY  # after which the others vote at any pace
LOBBY_LIFE = 7 * pace.DAY
REMINDERS = (0.5, 1, 2, 4)  # in paces since the clock started
RELAXED_PACE = 2 * pace.DAY  # for reminders alone


def start(visit: Visit, seat: Seat) -> None:
    """Resuming a table moves its clocks on by the length of the pause, so one starts where that began."""
    seat.since = max(visit.table.paused_at or visit.now, seat.profile.away_until if seat.human else 0)
    seat.reminders = -quiet.hushed(seat.profile, visit.now)
    seat.votes = 0


def running(table: Table) -> list[int]:
    if table.paused_at or table.parked:
        return []
    return [index for index in table.waiting if table.seats[index].human and not table.seats[index].stand_in]


def deadline(table: Table, seat: int) -> float | None:
    """To be shown. There is none where nobody else is kept waiting."""
    if table.pace and len(table.humans) > 1 and seat in running(table):
        return _limit(table, table.seats[seat])
    return None


def late(table: Table, now: float) -> list[int]:
    return [index for index in running(table) if _limit(table, table.seats[index]) <= now]


def vote_length(table: Table) -> float:
    return min(table.pace or pace.DAY, pace.DAY)


def deserted(table: Table, now: float) -> bool:
    """Nobody is left to vote, so anybody may clear the channel."""
    if table.paused_at:
        return now - max(table.moved_at, table.paused_at) > 4 * SILENCE
    silent = [index for index in running(table) if now - table.seats[index].since >= SILENCE]
    return bool(silent) and (len(silent) == len(table.humans) or now - table.moved_at > 4 * SILENCE)


def next_reminder(table: Table, seat: Seat, now: float) -> float | None:
    if seat.reminders >= len(REMINDERS):
        return None
    due = (
        seat.since + (table.pace or RELAXED_PACE) * REMINDERS[seat.reminders] if seat.reminders >= 0 else now
    )
    return quiet.reachable(seat.profile, max(due, now))


def next_vote(table: Table, seat: Seat, now: float) -> float | None:
    """At the deadline, and if nobody answers then, once more after the long silence."""
    times = dict.fromkeys([_limit(table, seat), max(seat.since + SILENCE, seat.profile.away_until)])
    if "late" in table.polls or seat.votes >= len(times):
        return None
    due = max(list(times)[seat.votes], now)
    voters = [each for index, each in enumerate(table.seats) if each.human and index not in late(table, due)]
    # A vote that nobody is told of would go unanswered.
    return min((quiet.reachable(each.profile, due) for each in voters), default=None)


def questions_owed(table: Table, kind: str, now: float) -> dict[int, float]:
    """When each seat that a poll's mention did not reach can be told of it."""
    seats = set(table.polls[kind].owed).intersection(polls.unanswered(table, kind))
    return {seat: quiet.reachable(table.seats[seat].profile, now) for seat in sorted(seats)}


async def remind(visit: Visit, seat: int, by_vote: bool) -> None:
    """One reminder, however many have fallen due. `by_vote` if a vote has just mentioned them."""
    table, holder = visit.table, visit.table.seats[seat]
    paces = (visit.now - holder.since) / (table.pace or RELAXED_PACE)
    holder.reminders = max(holder.reminders + 1, sum(each <= paces for each in REMINDERS))
    if not by_vote or mail.prefers_dm(visit, seat):
        await mail.reminder(visit, seat)


async def wind(visit: Visit) -> None:
    """Set the table's timers for how things now stand."""
    table, timers, now = visit.table, visit.store.timers, visit.now
    if vote := table.polls.get("late"):
        # Going away is no way out of a vote: the others see it, and can choose to wait.
        limit = table.pace or SILENCE
        still = [
            seat for seat in vote.about if seat in running(table) and table.seats[seat].since + limit <= now
        ]
        if not still or len(table.humans) == len(still):
            await polls.close(visit, "late", "It is no longer needed.")
        elif still != vote.about:
            vote.about = still
            await mail.poll(visit, "late", vote)
        elif not polls.unanswered(table, "late"):
            await timers.set(table.id, "vote", now)
    seats = [table.seats[index] for index in running(table)]
    dues = [when(table, seat, now) for seat in seats for when in (next_reminder, next_vote)]
    dues += [due for kind in table.polls for due in questions_owed(table, kind, now).values()]
    await timers.set(table.id, "clock", min(filter(None, dues), default=None))
    await timers.set(table.id, "computer", min(computers_due(visit).values(), default=None))


def computers_due(visit: Visit) -> dict[int, float]:
    """A seat that has just been opened waits for a volunteer first."""
    # Where all play at once, a pause would only leave a person waiting for the computer.
    soon = visit.now + (0 if visit.game.played_by_dm else visit.pause)
    return {
        index: seat.since if seat.vacant and seat.since > visit.now else soon
        for index, seat in enumerate(visit.table.seats)
        if seat.awaited
        and (seat.computer or seat.stand_in)
        and not (seat.vacant and seat.computer and seat.since > (visit.table.paused_at or inf))
    }


def _limit(table: Table, seat: Seat) -> float:
    return max(seat.since + (table.pace or SILENCE), seat.profile.away_until)
