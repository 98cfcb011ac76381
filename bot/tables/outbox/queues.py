"""Storing an outgoing message: in the outbox to be sent now, or among the deferred ones for later."""

from bot.tables.outbox.contents import Content
from bot.tables.session import TableSession
from db import OutgoingMessage, Store

FIRST_RETRY, LONGEST_RETRY = 60, 6 * 3600
MOST_RETRIES = 130  # about a month of them; after that only a command or a change there brings another


async def retry(store: Store, now: float, refused: OutgoingMessage, by_itself: bool = True) -> None:
    """Put a refused message aside, to be tried again after twice as long as the last time.

    Unless `by_itself`, it waits until something hurries it.
    """
    wait = min(FIRST_RETRY * 2 ** min(refused.refusals, 20), LONGEST_RETRY)
    due = None
    if by_itself and refused.refusals < MOST_RETRIES:
        due = now + wait
    await store.deferred.put(
        refused.table_id,
        refused.destination,
        refused.kind,
        refused.slot,
        refused.details,
        due,
        refused.refusals + 1,
    )


async def release(store: Store, now: float, table_id: int) -> None:
    """Move a table's deferred messages, or with `NO_TABLE` the bulletins, into the outbox if they are due."""
    for each in await store.deferred.take(table_id, now):
        await store.outbox.put(
            table_id, each.destination, each.kind, each.slot, each.details, now, each.refusals
        )


async def to_channel(
    session: TableSession, content: Content, slot: str, delay: float = 0, at: float = 0
) -> None:
    table = session.table
    if at > session.now or not table.parked:
        await put(session, table.channel_id, content, slot, at=at, delay=delay)
    elif content.outlives_parking:
        row = table.id, table.channel_id, content.stored_kind(by_dm=False), slot, content.details()
        await session.store.deferred.put(*row, session.now + FIRST_RETRY, refusals=1)


async def to_player(
    session: TableSession, seat: int, content: Content, slot: str = "", at: float = 0
) -> None:
    player = session.table.seats[seat]
    if player.user_id and player.profile.notices != "no_dm":
        slot = slot or f"{content.stored_kind(by_dm=True)} {seat}"
        await put(session, player.user_id, content, slot, by_dm=True, at=at)


async def put(
    session: TableSession,
    destination: int,
    content: Content,
    slot: str,
    by_dm: bool = False,
    at: float = 0,
    delay: float = 0,
) -> None:
    """Queue a message. One with a `delay` holds up those behind it, and one for the time `at` does not."""
    row = session.table.id, destination, content.stored_kind(by_dm), slot, content.details()
    if at > session.now:
        await session.store.deferred.put(*row, at)
    else:
        await session.store.outbox.put(*row, session.now + delay)
