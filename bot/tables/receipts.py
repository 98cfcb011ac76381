"""What follows when a letter has arrived, or has been given up."""

from bot.tables import clocks, mail, parking, tidying
from bot.tables.hall import Hall
from bot.tables.visit import Visit
from db import Letter, Receipt
from db.records import is_dm


async def delivered(hall: Hall, receipt: Receipt, message_id: int) -> None:
    async with hall.database.transaction() as store:
        await store.outbox.confirm(receipt, message_id, hall.clock())
        if receipt.live is None or receipt.kind in tidying.LASTING:
            await store.live_messages.remove(receipt.table_id, receipt.destination, message_id)
        else:
            # Those of other kinds are not needed again, and may name someone.
            details = receipt.live if receipt.kind in ("board", *mail.NOTICES) else {}
            await store.live_messages.add(receipt, message_id, details)
        async for visit in hall.each(store, [receipt.table_id]):
            await _follow_up(visit, receipt, message_id)
    hall.announce()


async def _follow_up(visit: Visit, receipt: Receipt, message_id: int) -> None:
    table = visit.table
    if receipt.kind in mail.NOTICES:
        for seat in table.seats:
            if (seat.human, seat.called) in receipt.turns:
                clocks.notice(visit, seat, pinged=seat.human in receipt.pinged)
        await clocks.wind(visit)
    elif table.parked and table.channel_id == receipt.destination:
        if receipt.kind in mail.KEPT and not table.is_open:
            table.parked = ""
        elif receipt.kind == "trial":
            await parking.unpark(visit, with_board=False)
    if receipt.kind == "final" and receipt.live and receipt.turns:
        await mail.final_sheets(visit, receipt, message_id)
    await tidying.look_over(visit, receipt.destination, is_dm(receipt.kind))


async def dm_failed(visit: Visit, letter: Letter, for_good: bool) -> None:
    """A parked table has no other way to its players, so it tries again."""
    await visit.store.outbox.remove(letter)
    if visit.table.parked and not for_good:
        await mail.retry(visit, letter)
    else:
        await mail.mention_instead(visit, letter)


async def unwritable(visit: Visit, letter: Letter) -> None:
    """A fault of ours has spoilt a letter to the channel. What somebody must hear is said more simply."""
    await visit.store.outbox.remove(letter)
    if letter.kind == "final":
        await mail.alert(visit, letter.details["seats"], "ended")
    elif letter.kind == "notice":
        for seat, _ in letter.details["prompts"]:
            await mail.reminder(visit, seat)
    elif letter.kind == "trial":
        await mail.retry(visit, letter)
