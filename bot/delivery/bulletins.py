"""Sending the messages that belong to no table, and editing those that keep themselves up to date."""

from contextlib import suppress
from dataclasses import replace
from hashlib import blake2b

import discord

from bot.competitions.threads import ThreadOrder
from bot.delivery import receipts, thread_orders, transport
from bot.delivery.dms import DmsClosed, DmSender
from bot.jobs import requesting
from bot.tables import TableService
from bot.tables.outbox import arrivals
from bot.tables.outbox.bulletins import Bulletin, Call, bulletin_of
from bot.ui.bulletins import WRITERS, Delivery
from bot.ui.messages import Message, Post, delete_quietly
from bot.ui.text import mentions
from db import OutgoingMessage, Receipt
from db.bulletins import SentBulletin
from db.records import NO_TABLE


class BulletinPoster:
    """Delivers bulletins, in channels and by DM."""

    def __init__(self, service: TableService, client: discord.Client, dms: DmSender) -> None:
        self.service, self.client, self.dms = service, client, dms

    async def deliver(self, outgoing: OutgoingMessage) -> None:
        bulletin = bulletin_of(outgoing)
        if isinstance(bulletin, ThreadOrder):
            await thread_orders.carry_out(self.service, self.client, outgoing, bulletin)
            return
        message = await self._write(outgoing, bulletin)
        async with self.service.database.read() as store:
            earlier = await store.bulletins.get(outgoing.slot)
        if message is None:
            await self._withdraw(outgoing, earlier)
            return
        channel, pinged = await self._channel(outgoing), list(message.pings)
        receipt = Receipt(
            outgoing.id, NO_TABLE, outgoing.destination, outgoing.kind, outgoing.slot, [], pinged
        )
        if bulletin.is_updated:
            receipt = receipt._replace(live=outgoing.details)
        is_here = earlier is not None and earlier.destination == outgoing.destination
        if earlier and is_here and await transport.edit(channel, earlier.message_id, message):
            await arrivals.delivered(self.service, receipt, earlier.message_id)
            return
        await self._withdraw(outgoing, earlier)
        if not await receipts.expect(self.service, receipt, message):
            return
        nonce = blake2b(f"{outgoing.destination} {outgoing.slot} {outgoing.id}".encode(), digest_size=12)
        message_id = await transport.send(channel, message, nonce.hexdigest(), silent=not pinged)
        await arrivals.delivered(self.service, receipt, message_id)

    async def _write(self, outgoing: OutgoingMessage, bulletin: Bulletin) -> Message | None:
        if isinstance(bulletin, Call) and not bulletin.user_ids:  # they have been erased
            return None
        channel = self.client.get_channel(outgoing.destination)
        with requesting(server=channel.guild.id if channel and hasattr(channel, "guild") else 0):
            delivery = Delivery(self.service, self.client, outgoing.destination, outgoing.is_dm)
            message = await WRITERS[type(bulletin)](delivery, bulletin)
        if not (message and isinstance(bulletin, Call)):
            return message
        assert isinstance(message, Post)
        # The mentions go last, since a push shows only the start of a message.
        text = message.text if outgoing.is_dm else f"{message.text}\n{mentions(bulletin.user_ids)}"
        return replace(message, text=text, pings=bulletin.user_ids)

    async def _withdraw(self, outgoing: OutgoingMessage, earlier: SentBulletin | None) -> None:
        """Delete a bulletin's sent message, which is no longer needed or can no longer be edited."""
        if earlier:
            sent = replace(outgoing, destination=earlier.destination, kind=earlier.kind)
            with suppress(DmsClosed):
                await delete_quietly(await self._channel(sent), earlier.message_id)
            async with self.service.database.transaction() as store:
                await store.bulletins.forget(earlier.slot)

    async def _channel(self, outgoing: OutgoingMessage) -> discord.PartialMessageable:
        if outgoing.is_dm:
            return await self.dms.channel(outgoing)
        return self.client.get_partial_messageable(outgoing.destination)
