"""Sending a message with a receipt, so that it arrives once even if the answer to it is lost."""

from contextlib import suppress
from dataclasses import replace

import discord

from bot.delivery import transport
from bot.tables import TableService, TableSession
from bot.tables.clocks import quiet_hours
from bot.tables.outbox import arrivals
from bot.tables.outbox.contents import Parked, Reminder, SeatAnswer, content_of
from bot.ui.messages import Message, Post
from db import OutgoingMessage, Receipt


async def put(
    service: TableService,
    session: TableSession,
    outgoing: OutgoingMessage,
    channel: discord.PartialMessageable,
    message: Message,
    nonce_key: str,
    replaces: int | None = None,
    unchanged: bool = False,
) -> tuple[Receipt, int] | None:
    """Send a message, or edit it into the message `replaces` if that is still possible.

    Returns its receipt and its id, or None if the outgoing message has been withdrawn meanwhile. If it is
    `unchanged`, the edit is skipped.
    """
    receipt = _receipt_for(session, outgoing, message)
    if replaces and (unchanged or await transport.edit(channel, replaces, message)):
        return receipt, replaces
    if not await expect(service, receipt, message):
        return None
    nonce, pinged = transport.nonce_for(session.table, nonce_key), receipt.pinged
    silent = not (pinged or (isinstance(message, Post) and message.role_pings))
    message_id = await transport.send(channel, replace(message, pings=pinged), nonce, silent)
    return receipt, message_id


async def expect(service: TableService, receipt: Receipt, message: Message) -> bool:
    """Store the receipt of a message that is about to be sent. Returns False if it has been withdrawn."""
    # An emoji that is uploaded meanwhile changes the text by which the message would be looked for.
    while receipt.digest != (digest := transport.digest(message)):
        receipt = receipt._replace(digest=digest)
        async with service.database.transaction() as store:
            if not await store.outbox.expect(receipt):
                return False
    return True


async def settle(
    service: TableService, channel: discord.PartialMessageable, bot_id: int, receipt: Receipt, after: int
) -> bool:
    """Look for a message whose answer was lost, to a crash or the network. Returns whether it arrived."""
    found = None
    with suppress(discord.Forbidden):
        found = await transport.find(channel, bot_id, receipt.digest, after)
    if found:
        await arrivals.delivered(service, receipt, found)
    else:
        async with service.database.transaction() as store:
            await store.outbox.stop_expecting(receipt.destination)
    return found is not None


def _receipt_for(session: TableSession, outgoing: OutgoingMessage, message: Message) -> Receipt:
    content, named = content_of(outgoing), message.pings
    is_urgent = isinstance(content, Reminder) and content.urgent
    pinged = [user for user in named if is_urgent or _may_push(session, user)]
    turns = [
        (seat.user_id, seat.called) for seat in session.table.seats if seat.user_id and seat.user_id in named
    ]
    receipt = Receipt(
        outgoing.id, outgoing.table_id, outgoing.destination, outgoing.kind, outgoing.slot, turns, pinged
    )
    if message.rows or outgoing.is_dm or isinstance(content, Parked | SeatAnswer):
        return receipt._replace(live=outgoing.details)
    return receipt


def _may_push(session: TableSession, user_id: int) -> bool:
    """Whether the user may be pinged now, which they may not in their quiet hours."""
    seat = session.table.owned_by(user_id)
    return seat is None or not quiet_hours.hushed(session.table, session.table.seats[seat], session.now)
