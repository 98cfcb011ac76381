"""Delivering one outgoing message as its kind requires. Delivering it twice does no harm."""

import asyncio
from dataclasses import replace
from weakref import WeakValueDictionary

import discord

from bot.delivery import cleanup, receipts, writer
from bot.delivery.bulletins import BulletinPoster
from bot.delivery.channel_posts import ChannelPoster
from bot.delivery.dms import DmSender
from bot.tables import TableService
from bot.tables.clocks import reminders
from bot.tables.outbox import contents
from db import OutgoingMessage
from db.records import NO_TABLE
from engines.core.i18n import Language, speaking


class Dispatcher:
    """Hands each outgoing message to the code that delivers its kind."""

    def __init__(self, service: TableService, client: discord.Client) -> None:
        self.service, self.client = service, client
        self.channels, self.dms = ChannelPoster(service, client), DmSender(service, client)
        self.bulletins = BulletinPoster(service, client, self.dms)
        self._reminding = WeakValueDictionary[int, asyncio.Lock]()  # by user

    async def deliver(self, outgoing: OutgoingMessage) -> None:
        with speaking(await self._language(outgoing)):
            await self._deliver(outgoing)

    async def _language(self, outgoing: OutgoingMessage) -> Language:
        """A DM follows its reader, a table's messages the table, and any others their server."""
        languages = self.service.languages
        if outgoing.is_dm:
            return await languages.of_user(outgoing.destination)
        if outgoing.table_id != NO_TABLE and outgoing.kind != contents.ResultsPost.kind:
            return await languages.of_table(outgoing.table_id)
        guild = getattr(self.client.get_channel(outgoing.destination), "guild", None)
        return await languages.of_server(guild.id if guild else outgoing.destination)  # as for a thread order

    async def _deliver(self, outgoing: OutgoingMessage) -> None:
        if await self._arrived_before(outgoing):
            return
        if outgoing.table_id == NO_TABLE:
            await self.bulletins.deliver(outgoing)
            return
        match content := contents.content_of(outgoing):
            case contents.DmPanel():
                await self.dms.send_panel(outgoing, content)
            case contents.DmPanelRemoval():
                await self.dms.tidy(outgoing, remove_panel=True)
            case contents.Tidy():
                await self._tidy(outgoing)
            case contents.ThreadUpdate():
                await cleanup.mark_thread(self.service, outgoing, self.client, content.archive)
            case contents.FinalSheets():
                await self.channels.add_sheets(outgoing, content)
            case contents.ResultsPost():
                await self.channels.announce(outgoing, content)
            case contents.LobbyAdvert():
                await self.channels.advertise(outgoing, content)
            case contents.Reminder():
                await self._remind(outgoing, content)
            case _:
                await self._send(outgoing, content)

    async def _send(self, outgoing: OutgoingMessage, content: writer.WrittenContent) -> None:
        await (self.dms.send if outgoing.is_dm else self.channels.post)(outgoing, content)

    async def _remind(self, outgoing: OutgoingMessage, reminder: contents.Reminder) -> None:
        """Send a reminder that stands for all the player's tables. Its arrival withdraws their others."""
        table = (await self.service.load(outgoing.table_id)).table
        user_id = table.seats[reminder.prompts[0][0]].user_id or 0
        async with self._reminding.setdefault(user_id, asyncio.Lock()):
            async with self.service.database.read() as store:
                reminder = replace(reminder, others=await reminders.other_tables(store, table, reminder))
            await self._send(replace(outgoing, details=reminder.details()), reminder)

    async def _tidy(self, outgoing: OutgoingMessage) -> None:
        if outgoing.is_dm:
            await self.dms.tidy(outgoing, remove_panel=False)
        else:
            await cleanup.tidy(self.service, outgoing, self.channels.channel(outgoing))
            await self.channels.reopen_panels(outgoing)

    async def _arrived_before(self, outgoing: OutgoingMessage) -> bool:
        """Whether an earlier attempt at this message arrived, although Discord's answer was lost.

        It first settles the destination's unconfirmed message, whichever that is.
        """
        async with self.service.database.read() as store:
            unconfirmed = await store.outbox.unconfirmed(outgoing.destination)
        if unconfirmed is None:
            return False
        receipt, after = unconfirmed
        channel = await self.dms.channel(outgoing) if outgoing.is_dm else self.channels.channel(outgoing)
        assert self.client.user
        arrived = await receipts.settle(self.service, channel, self.client.user.id, receipt, after)
        return arrived and receipt.outgoing_id == outgoing.id
