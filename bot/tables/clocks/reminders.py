"""One reminder for all of a player's tables: which tables it lists, and what that spares them there."""

from bot.tables.clocks import clocks, pace
from bot.tables.outbox.contents import Reminder, content_of, is_a
from bot.tables.session import TableSession
from db import Store, Table
from db.records import PING_OWED

COVERED = 12 * pace.HOUR  # a listed table sends no reminder that falls due within this, or half its pace


async def other_tables(store: Store, table: Table, reminder: Reminder) -> list[int]:
    """The ids of the other tables whose clocks run for the player who is reminded, the most urgent first."""
    (seat, _prompt), *_rest = reminder.prompts
    user_id = table.seats[seat].human
    if not user_id or reminder.nudged or pace.is_live(table.pace):
        return []
    return [
        other.id
        for other in await store.tables.of_user(user_id)
        if other.id != table.id
        and other.seat_of(user_id) in clocks.running(other)
        and not pace.is_live(other.pace)
    ]


async def note_listed(session: TableSession, user_id: int) -> None:
    """Count another table's reminder, which has listed this one and pinged the player, here too."""
    table, index = session.table, session.table.seat_of(user_id)
    if index is None or index not in clocks.running(table):
        return
    seat = table.seats[index]
    for destination in table.channel_id, user_id:
        for unsent in await session.store.outbox.unsent(table.id, destination):
            content = content_of(unsent) if is_a(unsent, Reminder) else None
            if isinstance(content, Reminder) and content.prompts[0][0] == index and not content.nudged:
                await session.store.outbox.remove(unsent)
                if content.urgent:  # the clock has been waiting for it
                    clocks.notice(session, seat)
    if seat.reminders == PING_OWED:
        seat.reminders = 0
    soon = session.now + min(COVERED, (table.pace or clocks.RELAXED_PACE) / 2)
    if (due := clocks.next_reminder(table, seat, session.now)) and due <= soon:
        seat.reminders += 1
