"""Each awaited player's clock: its deadline, its reminders, and when the others may vote."""

from collections.abc import Iterator
from heapq import merge
from itertools import chain

from bot.tables.clocks import intervals, pace, quiet_hours
from bot.tables.outbox import enqueue
from bot.tables.session import TableSession
from bot.tables.votes import polls
from db import Profile, Seat, Stops, Table
from db.records import PING_OWED, Interval

SILENCE = 7 * pace.DAY  # without a move: then the others vote at a relaxed table, and again at any other
LOBBY_LIFE = 7 * pace.DAY
REMINDERS = (0.5, 1, 2, 4)  # when each is sent, in multiples of the table's pace
RELAXED_PACE = 2 * pace.DAY  # the pace by which a relaxed table's reminders are timed
MOST_QUIET = 10 * pace.HOUR  # in any day, however long the quiet hours are and however often they change


def start(session: TableSession, seat: Seat) -> None:
    """Restart a seat's clock from zero. If its player has yet to be pinged, they still will be."""
    seat.since, seat.stops = session.now, Stops()
    seat.votes = 0
    if seat.reminders != PING_OWED:
        seat.reminders = 0
    stop(seat, session.now, stopped_until(session.table, seat.profile))


def stopped_until(table: Table, profile: Profile) -> float:
    """Until when an absence stops a clock. Under a policy it does not, or a leader could sit out the game."""
    return 0 if table.policy else profile.away_until


def is_excused(seat: Seat) -> bool:
    """Whether the player has been away for any of this turn."""
    return seat.profile.away_until > seat.since


def stop(seat: Seat, begins: float, ends: float) -> None:
    """Keep the time from `begins` to `ends` off the seat's clock."""
    seat.stops.fixed = intervals.union([*seat.stops.fixed, (begins, ends)])


def notice(session: TableSession, seat: Seat, pinged: bool = True) -> None:
    """Let the clock run, since its player has been told of their turn or has seen it for themselves."""
    if seat.unnoticed_since is not None:
        stop(seat, seat.unnoticed_since, session.now)
        seat.unnoticed_since = None
        seat.reminders = max(seat.reminders, 0) if pinged else PING_OWED


def set_profile(session: TableSession, seat: Seat, profile: Profile) -> None:
    """Apply a player's new quiet hours or absence from now on. Time that was stopped stays stopped."""
    now, stops = session.now, seat.stops
    if seat.awaited:
        stops.quiet = intervals.union(intervals.until(_quiet_stops(seat), now))
        stops.changed_at = now
        stops.fixed = list(intervals.until(sorted(stops.fixed), now))
        stop(seat, now, stopped_until(session.table, profile))
    seat.profile = profile


def running(table: Table) -> list[int]:
    """The seats whose clocks run."""
    if table.paused_at or table.parked:
        return []
    return [index for index in table.waiting if table.seats[index].human and not table.seats[index].stand_in]


def deadline(table: Table, seat: int, now: float) -> float | None:
    """The deadline that players are shown. There is none where nobody else is kept waiting."""
    if not (table.pace and (len(table.humans) > 1 or table.policy) and seat in running(table)):
        return None
    if seat in voted_on(table):
        return _limit(table, table.seats[seat], now)
    return _votable_at(table, table.seats[seat], now)


def voted_on(table: Table) -> list[int]:
    """The seats whose missed deadline the others are voting on."""
    return [seat for poll in polls.open_at(table) for seat in poll.late_seats()]


def is_out_of_time(table: Table, seat: int, now: float) -> bool:
    return seat in running(table) and _limit(table, table.seats[seat], now) <= now


def late(table: Table, now: float) -> list[int]:
    """The seats that the others may vote on."""
    seats = {index: table.seats[index] for index in running(table)}
    return [
        index
        for index, seat in seats.items()
        if _knows_of_turn(table, seat) and _votable_at(table, seat, now) <= now
    ]


def vote_length(table: Table) -> float:
    """The seconds for which a vote stays open."""
    return min(table.pace or pace.DAY, pace.DAY)


def deserted(table: Table, now: float) -> bool:
    """Whether nobody is left to vote, so that anybody may clear the channel."""
    if table.paused_at:
        return now - max(table.moved_at, table.paused_at) > 4 * SILENCE
    silent = [index for index in running(table) if _silent_at(table.seats[index], now) <= now]
    if not silent:
        return False
    return len(silent) == len(table.humans) or now - table.moved_at > 4 * SILENCE


def next_reminder(table: Table, seat: Seat, now: float) -> float | None:
    """When the seat's next reminder is due, if it is to get another."""
    if seat.reminders >= len(REMINDERS) or seat.unnoticed_since is not None:
        return None
    due = max(_reminder_at(table, seat, max(seat.reminders, 0), now), now)
    if seat.reminders != PING_OWED:
        return quiet_hours.reachable(table, seat, due)
    # The notice came silently. Ping when quiet hours end, or sooner if they outlast `MOST_QUIET`.
    awake = quiet_hours.reachable(table, seat, now)
    return min(awake, max(due, seat.profile.away_until)) if len(table.humans) > 1 else awake


def next_vote(table: Table, seat: Seat, now: float) -> float | None:
    """When the others are next asked to vote on this seat, if they will be.

    That is at the deadline, and if nobody answers, once more after `SILENCE`. Under a policy it is when the
    deadline counts as missed.
    """
    first = _votable_at(table, seat, now)
    if table.policy:
        return max(first, now) if _knows_of_turn(table, seat) else None
    silent = _silent_at(seat, now)
    times = [first, silent] if silent > first else [first]  # of the first vote, and of any second
    if voted_on(table) or seat.votes >= len(times) or not _knows_of_turn(table, seat):
        return None
    due = max(times[seat.votes], now)
    voters = [each for index, each in enumerate(table.seats) if each.human and index not in late(table, due)]
    # A vote that nobody is told of would go unanswered.
    return min((quiet_hours.reachable(table, each, due) for each in voters), default=None)


def questions_owed(poll: polls.Poll, now: float) -> dict[int, float]:
    """When to tell each seat about a poll whose mention did not reach it."""
    seats = set(poll.record.owed).intersection(poll.unanswered())
    return {seat: quiet_hours.reachable(poll.table, poll.table.seats[seat], now) for seat in sorted(seats)}


async def remind(session: TableSession, seat: int, by_vote: bool) -> None:
    """Send one reminder, however many have fallen due. `by_vote` if a vote has just mentioned them."""
    table, player = session.table, session.table.seats[seat]
    passed = sum(
        _reminder_at(table, player, each, session.now) <= session.now for each in range(len(REMINDERS))
    )
    owed = player.reminders == PING_OWED
    player.reminders = max(player.reminders + 1, passed)
    if owed:
        player.unnoticed_since = session.now
    if owed or not by_vote or enqueue.prefers_dm(session, seat):
        await enqueue.reminder(session, seat, urgent=owed)


def computers_due(session: TableSession) -> dict[int, float]:
    """When each awaited computer moves. A seat that has just been opened waits for a volunteer first."""
    # Where all play at once, a pause would only leave a person waiting for the computer.
    soon = session.now + (0 if session.game.info.played_by_dm else session.move_delay)
    due = {}
    for index, seat in enumerate(session.table.seats):
        if not (seat.awaited and (seat.computer or seat.stand_in)):
            continue
        # A pause also stops the wait for a volunteer.
        paused_at = session.table.paused_at
        if paused_at and seat.vacant and seat.computer and seat.since > paused_at:
            continue
        due[index] = seat.since if seat.vacant and seat.since > session.now else soon
    return due


def _knows_of_turn(table: Table, seat: Seat) -> bool:
    """Whether the player has been told of their turn, with a ping, or has seen it for themselves.

    Under a policy someone who is away needs no ping, since a missed deadline is not held against them.
    """
    needs_ping = seat.reminders == PING_OWED and not (table.policy and is_excused(seat))
    return seat.unnoticed_since is None and not needs_ping


def _fixed_stops(seat: Seat, now: float) -> list[Interval]:
    """When the seat's clock is stopped, apart from quiet hours.

    A notice that is on its way is taken to arrive now.
    """
    on_its_way = [] if seat.unnoticed_since is None else [(seat.unnoticed_since, now)]
    return sorted([*seat.stops.fixed, *on_its_way])


def _quiet_stops(seat: Seat) -> Iterator[Interval]:
    """When quiet hours stop the seat's clock, past and future, up to `MOST_QUIET` a day."""
    coming = quiet_hours.hours(seat.profile, max(seat.since, seat.stops.changed_at))
    return intervals.rationed(chain(seat.stops.quiet, coming), MOST_QUIET, pace.DAY)


def _after_running(table: Table, seat: Seat, seconds: float, now: float) -> float:
    """When the seat's clock will have run for so long."""
    nights = () if pace.is_live(table.pace) else _quiet_stops(seat)
    return intervals.advance(seat.since, seconds, merge(_fixed_stops(seat, now), nights))


def _silent_at(seat: Seat, now: float) -> float:
    """When the seat will have been silent for `SILENCE`. That counts whole days, quiet hours included."""
    return intervals.advance(seat.since, SILENCE, _fixed_stops(seat, now))


def _reminder_at(table: Table, seat: Seat, number: int, now: float) -> float:
    return _after_running(table, seat, (table.pace or RELAXED_PACE) * REMINDERS[number], now)


def _limit(table: Table, seat: Seat, now: float) -> float:
    """When the seat's time runs out."""
    return _after_running(table, seat, table.pace, now) if table.pace else _silent_at(seat, now)


def _votable_at(table: Table, seat: Seat, now: float) -> float:
    """When the others may vote. Someone who goes away when already late is not voted on until back."""
    return max(_limit(table, seat, now), stopped_until(table, seat.profile))
