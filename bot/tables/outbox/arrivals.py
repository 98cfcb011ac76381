"""What happens once a message has been delivered, or has been given up."""

from bot.tables.clocks import clocks, reminders
from bot.tables.outbox import enqueue, queues, tidying
from bot.tables.outbox.contents import (
    BoardFailed,
    BoardPost,
    ChannelTrial,
    FinalPost,
    Reminder,
    TurnCall,
    TurnNotice,
    content_of,
    type_of,
)
from bot.tables.servers import parking
from bot.tables.service import TableService
from bot.tables.session import TableSession
from db import OutgoingMessage, Receipt
from db.live_messages import LiveMessage
from db.records import NO_TABLE, is_dm


async def delivered(service: TableService, receipt: Receipt, message_id: int) -> None:
    """Record that a message has arrived, and start the clocks of those whom it told of their turn."""
    if receipt.table_id == NO_TABLE:
        await _bulletin_delivered(service, receipt, message_id)
        return
    content_type = type_of(receipt.kind)
    async with service.write() as store:
        await store.outbox.confirm(receipt, message_id, service.clock())
        if receipt.live is None or content_type.keeps_controls:
            await store.live_messages.remove(receipt.table_id, receipt.destination, message_id)
        else:
            # The details of other kinds are not needed again, and may name someone.
            details = receipt.live if issubclass(content_type, BoardPost | TurnCall) else {}
            await store.live_messages.add(receipt, message_id, details)
        session = await service.in_transaction(store, receipt.table_id)
        # Most messages change nothing at their table, and storing it would outdate the jobs that work on it.
        if issubclass(content_type, TurnCall) or session.table.parked:
            async with service.storing(session):
                await _note_at_table(session, receipt)
        await _follow_up(session, receipt, message_id)
        if content_type is Reminder and receipt.live and receipt.pinged:
            async for listed in service.each(store, receipt.live.get("others", ())):
                await reminders.note_listed(listed, receipt.pinged[0])


async def _bulletin_delivered(service: TableService, receipt: Receipt, message_id: int) -> None:
    async with service.write() as store:
        await store.outbox.confirm(receipt, message_id, service.clock())
        if receipt.live is None:
            await store.bulletins.forget(receipt.slot)
        else:
            await store.bulletins.keep(receipt, message_id)


async def _note_at_table(session: TableSession, receipt: Receipt) -> None:
    table, content_type = session.table, type_of(receipt.kind)
    if issubclass(content_type, TurnCall):
        for seat in table.seats:
            if (seat.human, seat.called) in receipt.turns:
                clocks.notice(session, seat, pinged=seat.human in receipt.pinged)
    elif table.parked and table.channel_id == receipt.destination:
        if content_type.outlives_parking and not table.is_open:
            table.parked = None
        elif content_type is ChannelTrial:
            await parking.unpark(session, with_board=False)


async def _follow_up(session: TableSession, receipt: Receipt, message_id: int) -> None:
    by_dm = is_dm(receipt.kind)
    if type_of(receipt.kind) is FinalPost and not by_dm and receipt.live and receipt.turns:
        sent = content_of(LiveMessage(message_id, receipt.kind, receipt.live))
        assert isinstance(sent, FinalPost)
        await enqueue.final_sheets(session, sent, message_id)
    await tidying.look_over(session, receipt.destination, by_dm)


async def dm_failed(session: TableSession, failed: OutgoingMessage, for_good: bool) -> None:
    """Turn a DM into a mention. A parked table has no other way to its players, so it tries again."""
    await session.store.outbox.remove(failed)
    if session.table.parked and not for_good:
        await queues.retry(session.store, session.now, failed)
    else:
        await enqueue.mention_instead(session, failed)


async def unwritable(session: TableSession, failed: OutgoingMessage) -> None:
    """Give up a message that a bug of ours keeps from being sent.

    If somebody must hear of it, a simpler message is queued in its place.
    """
    if type_of(failed.kind) is BoardPost:  # the notice behind it must stay the channel's last message
        await session.store.outbox.rewrite(failed, BoardFailed.kind, f"{BoardFailed.kind} {failed.id}", {})
        return
    await session.store.outbox.remove(failed)
    if type_of(failed.kind) not in (FinalPost, TurnNotice, ChannelTrial):
        return
    match content_of(failed):
        case FinalPost(seats=seats):
            await enqueue.alert(session, seats, "ended")
        case TurnNotice(prompts=prompts):
            for seat, _prompt in prompts:
                await enqueue.reminder(session, seat)
        case ChannelTrial():
            await queues.retry(session.store, session.now, failed)
