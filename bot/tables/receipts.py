"""What follows when a letter has arrived, or has been given up."""

from bot.tables import clocks, mail, parking
from bot.tables.hall import Hall
from bot.tables.visit import Visit
from db import Letter, Receipt

NOTICES = ("notice", "dm_notice", "reminder", "dm_reminder")


async def delivered(hall: Hall, receipt: Receipt, message_id: int) -> None:
    async with hall.database.transaction() as store:
        await store.outbox.confirm(receipt, message_id, hall.clock())
        if receipt.kind not in (*NOTICES, "trial", *mail.KEPT):
            return
        async for visit in hall.each(store, [receipt.table_id]):
            table = visit.table
            if receipt.kind in NOTICES:
                for seat in table.seats:
                    if (seat.human, seat.called) in receipt.turns:
                        clocks.notice(visit, seat, pinged=seat.human in receipt.pinged)
                await clocks.wind(visit)
            elif table.parked and table.channel_id == receipt.destination:
                if not table.is_open:
                    table.parked = ""
                elif receipt.kind == "trial":
                    await parking.unpark(visit, with_board=False)
    hall.announce()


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
