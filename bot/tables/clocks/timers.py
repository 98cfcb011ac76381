"""A table's timers: setting them after each change, and acting on one that has fallen due."""

from typing import NamedTuple

from bot.tables.clocks import clocks
from bot.tables.outbox import enqueue, queues
from bot.tables.seats import forfeits
from bot.tables.session import TableSession
from bot.tables.votes import polls
from bot.tables.votes.kinds import LateVote
from db.timers import TimerKind


class ComputerTurns(NamedTuple):
    """When each of a table's computers is due to move, at one point of its log."""

    entries: int  # in its log
    due: dict[int, float]  # by seat


def computer_turns(session: TableSession) -> ComputerTurns:
    return ComputerTurns(session.table.entries, clocks.computers_due(session))


async def wind(session: TableSession, before: ComputerTurns) -> None:
    """Set the table's timers to match its state. `TableService` does this once, after every change."""
    table, timers, now = session.table, session.store.timers, session.now
    if table.snapshot is None:
        return
    for poll in polls.open_at(table):
        await poll.review(session)
    # A seat whose notice is on its way gets its timer when that arrives.
    seats = [
        table.seats[index] for index in clocks.running(table) if table.seats[index].unnoticed_since is None
    ]
    dues = [when(table, seat, now) for seat in seats for when in (clocks.next_reminder, clocks.next_vote)]
    dues += [due for poll in polls.open_at(table) for due in clocks.questions_owed(poll, now).values()]
    await timers.set(table.id, "clock", min(filter(None, dues), default=None))
    # Other changes, such as a note, must not put a computer off, nor hurry one that is waiting after a fault.
    turns = computer_turns(session)
    if turns != before or (turns.due and await timers.due(table.id, "computer") is None):
        await timers.set(table.id, "computer", min(turns.due.values(), default=None))


async def ring(session: TableSession, kind: TimerKind) -> None:
    """Do what a timer was set for, other than a computer's move."""
    table = session.table
    await session.store.timers.set(table.id, kind, None)
    if kind == "lobby" and table.status == "lobby":
        table.status = "closed"
        await enqueue.lobby(session)
    elif kind == "vote" and (vote := LateVote.at(table)):
        await vote.decide(session)
    elif kind == "deferred":
        await queues.release(session.store, session.now, table.id)
    elif kind == "clock":
        await _call_on_players(session)


async def _call_on_players(session: TableSession) -> None:
    """Send the vote, reminders and questions that are due."""
    table, now, running = session.table, session.now, clocks.running(session.table)
    voting = any(clocks.next_vote(table, table.seats[seat], now) == now for seat in running)
    if voting and table.policy:
        await forfeits.miss_deadlines(session)
        running = clocks.running(table)
    elif voting:
        await LateVote.call(session)
    for seat in running:
        if clocks.next_reminder(table, table.seats[seat], now) == now:
            await clocks.remind(session, seat, by_vote=voting and seat in clocks.voted_on(table))
    for poll in polls.open_at(table):
        for seat, due in clocks.questions_owed(poll, now).items():
            if due == now:
                poll.record.owed.remove(seat)
                await enqueue.question(session, seat)
