"""Sending a player their notices and panels by DM."""

from dataclasses import replace

import discord

from bot.delivery import cleanup, receipts, writer
from bot.tables import TableService
from bot.tables.outbox import arrivals, enqueue
from bot.tables.outbox.contents import DM_PREFIX, DmPanel, TurnNotice
from bot.ui.choices import PanelStep
from bot.ui.panel import seat_panel
from db import OutgoingMessage
from db.users import Mailbox


class DmsClosed(Exception):
    """The user refused a DM a short while ago, so no other is tried yet."""


class DmSender:
    """Sends and tidies a table's direct messages."""

    def __init__(self, service: TableService, client: discord.Client) -> None:
        self.service, self.client = service, client

    async def channel(self, outgoing: OutgoingMessage) -> discord.PartialMessageable:
        """The user's DM channel, which is opened if need be. Raises `DmsClosed`."""
        user_id, mailbox = outgoing.destination, await self._mailbox(outgoing)
        if mailbox.is_closed(self.service.clock()):
            raise DmsClosed
        channel_id = mailbox.channel_id or (await self.client.create_dm(discord.Object(user_id))).id
        if mailbox != Mailbox(channel_id):
            async with self.service.database.transaction() as store:
                await store.users.set_mailbox(user_id, Mailbox(channel_id))
        return self.client.get_partial_messageable(channel_id)

    async def send(self, outgoing: OutgoingMessage, content: writer.WrittenContent) -> None:
        session, message = await writer.write(self.service, outgoing, content)
        if message is None:
            return
        channel, message = await self.channel(outgoing), replace(message, pings=[outgoing.destination])
        if sent := await receipts.put(self.service, session, outgoing, channel, message, f"dm {outgoing.id}"):
            await arrivals.delivered(self.service, *sent)

    async def send_panel(self, outgoing: OutgoingMessage, content: DmPanel) -> None:
        """Send a seat's panel, by editing the turn notice before it if there is one.

        The notice goes first because a page has no text for a push notification.
        """
        table_id, seat, user_id = outgoing.table_id, content.seat, outgoing.destination
        async with self.service.read(table_id) as session:
            store = session.store
            if session.table.status != "playing" or session.table.seat_of(user_id) != seat:
                return
            missed = None
            if content.first:
                missed = await store.log.between(table_id, content.first, session.table.entries)
            earlier = await store.outbox.last_sent(table_id, user_id, outgoing.kind)
            notice = await store.outbox.last_sent(table_id, user_id, DM_PREFIX + TurnNotice.kind)
        replaces = None
        if notice and notice.slot == enqueue.notice_slot(seat, content.prompt):
            is_panel_already = earlier and earlier.message_id >= notice.message_id
            if not is_panel_already:
                replaces = notice.message_id
        channel, page = (
            await self.channel(outgoing),
            await session.work(seat_panel, seat, PanelStep(), missed),
        )
        if sent := await receipts.put(
            self.service, session, outgoing, channel, page, f"dm {outgoing.id}", replaces
        ):
            await arrivals.delivered(self.service, *sent)

    async def tidy(self, outgoing: OutgoingMessage, remove_panel: bool) -> None:
        mailbox = await self._mailbox(outgoing)
        if mailbox.channel_id and mailbox.refused_at is None:
            channel = self.client.get_partial_messageable(mailbox.channel_id)
            if remove_panel:
                await cleanup.remove_panel(self.service, outgoing, channel)
            await cleanup.tidy(self.service, outgoing, channel)

    async def _mailbox(self, outgoing: OutgoingMessage) -> Mailbox:
        async with self.service.database.read() as store:
            return await store.users.mailbox(outgoing.destination)
