"""What to do about a message that could not be delivered: try again, go another way, or park its table."""

import logging

import discord

from bot.competitions.threads import ThreadOrder
from bot.delivery.dms import DmsClosed
from bot.delivery.thread_orders import ThreadRefused
from bot.tables import TableService, TableSession
from bot.tables.outbox import arrivals, bulletins, enqueue, queues
from bot.tables.outbox.contents import ResultsPost, is_a, type_of
from bot.tables.servers import parking
from bot.ui import markup, permissions
from bot.ui.discord_errors import DMS_REFUSED, DMS_TOO_FAST, NETWORK, NO_ACCESS, UNKNOWN_CHANNEL
from db import OutgoingMessage, ParkingReason, Store
from db.records import NO_TABLE
from db.users import Mailbox

log = logging.getLogger(__name__)

LONGEST_WAIT = 300
TRIES = 300  # about a day of them
TRIES_BY_DM = 5  # about 15 seconds of them, before a mention takes its place
TRIES_AT_OUR_FAULT = 3
PARKS = {  # by Discord's error code
    UNKNOWN_CHANNEL: ParkingReason.GONE,
    10004: ParkingReason.REMOVED,
    NO_ACCESS: ParkingReason.FORBIDDEN,
    50013: ParkingReason.FORBIDDEN,
    50083: ParkingReason.LOCKED,
    160005: ParkingReason.LOCKED,
}


async def handle(
    service: TableService, client: discord.Client, outgoing: OutgoingMessage, error: Exception
) -> None:
    """Deal with a failed delivery: postpone the message, send it another way, drop it or park its table."""
    if markup.forget_deleted(error):
        return  # the message is still first in its queue
    status, code = getattr(error, "status", 0), getattr(error, "code", 0)
    refused = (
        isinstance(error, DmsClosed | ThreadRefused)
        or status in (403, 404)
        or code in (*PARKS, *DMS_REFUSED, DMS_TOO_FAST)
    )
    # Discord answers 400 to a message that we built wrongly.
    our_fault = not refused and (status in (400, 413) or not isinstance(error, NETWORK))
    if our_fault:
        log.error("Could not send table %s its %s", outgoing.table_id, outgoing.kind, exc_info=error)
    elif not isinstance(error, DmsClosed):
        log.warning("Could not send table %s its %s: %r", outgoing.table_id, outgoing.kind, error)
    retry_after = error.retry_after if isinstance(error, discord.RateLimited) else 0
    has_tries_left = outgoing.attempts < (TRIES_BY_DM if outgoing.is_dm else TRIES)
    if our_fault:
        # Attempts that a restart or the network cut short must not use these up.
        faults = service.sending_faults[outgoing.id] = service.sending_faults.get(outgoing.id, 0) + 1
        has_tries_left = faults < TRIES_AT_OUR_FAULT
    async with service.write() as store:
        if (
            outgoing.table_id != NO_TABLE and type_of(outgoing.kind).is_chore
        ):  # the next delivery brings another
            await store.outbox.remove(outgoing)
            return
        if refused:
            await store.outbox.stop_expecting(outgoing.destination)
        elif has_tries_left and not (retry_after and outgoing.is_dm):
            wait = max(retry_after, _back_off(outgoing.attempts))
            await store.outbox.postpone(outgoing, service.clock() + wait)
            return
        if outgoing.is_dm:
            await _note_mailbox(store, service.clock(), outgoing.destination, status, code)
        is_replaceable = outgoing.table_id == NO_TABLE or outgoing.is_dm
        if is_replaceable and not await store.outbox.holds(outgoing):  # it has been withdrawn meanwhile
            return
        if outgoing.table_id == NO_TABLE:
            await _give_up_bulletin(
                store, service.clock(), outgoing, for_good=our_fault or code == UNKNOWN_CHANNEL
            )
            return
        async for session in service.each(store, [outgoing.table_id]):
            if outgoing.is_dm:
                for_good = our_fault or (refused and code != DMS_TOO_FAST)
                await arrivals.dm_failed(session, outgoing, for_good)
            elif our_fault:
                del service.sending_faults[outgoing.id]  # its stand-in may have the same id
                await arrivals.unwritable(session, outgoing)
            elif outgoing.destination == session.table.channel_id:
                await _park(session, client, code)
            else:
                await store.outbox.remove(outgoing)
                if is_a(outgoing, ResultsPost) and code != UNKNOWN_CHANNEL:
                    await queues.retry(session.store, session.now, outgoing)


def _back_off(attempts: int) -> float:
    """The seconds to wait after so many failed attempts: 1, 2, 4 and so on, up to `LONGEST_WAIT`."""
    return min(2.0 ** min(attempts - 1, 10), LONGEST_WAIT)


async def _note_mailbox(store: Store, now: float, user_id: int, status: int, code: int) -> None:
    """Remember that the user's DM channel is gone, or that they refuse DMs."""
    if code == UNKNOWN_CHANNEL:
        await store.users.set_mailbox(user_id, Mailbox())
    elif code in DMS_REFUSED or (status == 403 and code != DMS_TOO_FAST):
        mailbox = await store.users.mailbox(user_id)
        await store.users.set_mailbox(user_id, mailbox._replace(refused_at=now))


async def _give_up_bulletin(store: Store, now: float, outgoing: OutgoingMessage, for_good: bool) -> None:
    """Drop a bulletin, turn it from a DM into a mention, or put it aside for another try."""
    await store.outbox.remove(outgoing)
    match bulletin := bulletins.bulletin_of(outgoing):
        case bulletins.Call() if outgoing.is_dm:
            await bulletins.mention_instead(store, now, bulletin, outgoing.slot)
        case ThreadOrder():
            if await bulletin.on_refusal(store, now, is_first=not outgoing.refusals):
                await queues.retry(store, now, outgoing)
        case _ if bulletin.outlasts_refusal and not for_good:
            await queues.retry(store, now, outgoing)


async def _park(session: TableSession, client: discord.Client, code: int) -> None:
    table, why = session.table, PARKS.get(code, ParkingReason.FAILING)
    lacking = permissions.lacking_at(client, table).value
    if code == NO_ACCESS and table.private and not lacking:
        why = ParkingReason.OUTSIDE
    if why == ParkingReason.FORBIDDEN and client.get_guild(table.guild_id) is None:
        why = ParkingReason.REMOVED
    text_works = not table.parked and lacking == discord.Permissions(attach_files=True).value
    await parking.park(session, why, lacking)
    if text_works and table.is_open:
        await enqueue.parked_in_channel(session)
