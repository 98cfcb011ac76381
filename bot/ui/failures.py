"""What to do about a letter that could not be delivered: try again, go another way, or park its table."""

import logging

import discord

from bot.tables import Hall, Visit, mail, parking, receipts
from bot.ui import markup, permissions
from bot.ui.courier import DmsClosed
from bot.ui.reply import NETWORK
from db import Letter
from db.users import Mailbox

log = logging.getLogger(__name__)

LONGEST_WAIT = 300
TRIES = 300  # about a day of them
TRIES_BY_DM = 5  # about 15 seconds of them, before a mention takes its place
TRIES_AT_OUR_FAULT = 3
# No notice waits for these, and no table is parked for them. The next delivery brings another tidying.
CHORES = ("tidy", "dm_tidy", "thread")
UNKNOWN_CHANNEL, NO_ACCESS, DMS_TOO_FAST = 10003, 50001, 40003
DMS_REFUSED = (50007, 50278)
PARKS = {
    UNKNOWN_CHANNEL: parking.GONE,
    10004: parking.REMOVED,
    NO_ACCESS: parking.FORBIDDEN,
    50013: parking.FORBIDDEN,
    50083: parking.LOCKED,
    160005: parking.LOCKED,
}


async def handle(hall: Hall, client: discord.Client, letter: Letter, error: Exception) -> None:
    if markup.forget_deleted(error):
        return  # the letter is still first in its queue
    status, code = getattr(error, "status", 0), getattr(error, "code", 0)
    refused = (
        isinstance(error, DmsClosed) or status in (403, 404) or code in (*PARKS, *DMS_REFUSED, DMS_TOO_FAST)
    )
    # Discord answers 400 to a message that we built wrongly.
    ours = not refused and (status in (400, 413) or not isinstance(error, NETWORK))
    if ours:
        log.error("Could not send table %s its %s", letter.table_id, letter.kind, exc_info=error)
    elif not isinstance(error, DmsClosed):
        log.warning("Could not send table %s its %s: %r", letter.table_id, letter.kind, error)
    limit = error.retry_after if isinstance(error, discord.RateLimited) else 0
    tries = TRIES_AT_OUR_FAULT if ours else TRIES_BY_DM if letter.is_dm else TRIES
    async with hall.changing() as store:
        if letter.kind in CHORES:
            await store.outbox.remove(letter)
            return
        if refused:
            await store.outbox.stop_expecting(letter.destination)
        elif letter.attempts < tries and not (limit and letter.is_dm):
            wait = max(limit, min(2 ** min(letter.attempts - 1, 10), LONGEST_WAIT))
            await store.outbox.postpone(letter, hall.clock() + wait)
            return
        async for visit in hall.each(store, [letter.table_id]):
            if letter.is_dm:
                await _note_mailbox(visit, letter.destination, status, code)
                await receipts.dm_failed(visit, letter, for_good=ours or (refused and code != DMS_TOO_FAST))
            elif ours:
                await receipts.unwritable(visit, letter)
            elif letter.destination == visit.table.channel_id:
                await _park(visit, client, code)
            else:
                await store.outbox.remove(letter)
                if letter.kind == "results" and code != UNKNOWN_CHANNEL:
                    await mail.retry(visit, letter)


async def _note_mailbox(visit: Visit, user_id: int, status: int, code: int) -> None:
    if code == UNKNOWN_CHANNEL:
        await visit.store.users.set_mailbox(user_id, Mailbox())
    elif code in DMS_REFUSED or (status == 403 and code != DMS_TOO_FAST):
        mailbox = await visit.store.users.mailbox(user_id)
        await visit.store.users.set_mailbox(user_id, mailbox._replace(refused_at=visit.now))


async def _park(visit: Visit, client: discord.Client, code: int) -> None:
    table, why = visit.table, PARKS.get(code, parking.FAILING)
    lacking = permissions.lacking_at(client, table).value
    if code == NO_ACCESS and table.private and not lacking:
        why = parking.OUTSIDE
    if why == parking.FORBIDDEN and client.get_guild(table.guild_id) is None:
        why = parking.REMOVED
    text_works = not table.parked and lacking == discord.Permissions(attach_files=True).value
    await parking.park(visit, why, lacking)
    if text_works and table.is_open:
        await mail.parked_in_channel(visit)
