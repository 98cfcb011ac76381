"""Parking tables whose channels go, and bringing them back when those can be used again."""

import logging

import discord
from discord.ext import commands

from bot.tables.servers import parking
from bot.ui.cog import FeatureCog
from bot.ui.permissions import lacking
from db import ParkingReason, Table

log = logging.getLogger(__name__)


class ChannelListeners(FeatureCog):
    """Hears of changes to servers, channels, threads and the bot's permissions."""

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._park(channel.guild.id, channel.id, ParkingReason.GONE)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, deleted: discord.RawThreadDeleteEvent) -> None:
        await self._park(deleted.guild_id, deleted.thread_id, ParkingReason.GONE)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._park(guild.id, None, ParkingReason.REMOVED)

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        if self.service.admits(guild.id):
            await self._review(guild)
        else:
            log.warning("Server %s is not in LONGTABLE_GUILDS, so its commands are refused", guild.id)
            await self._park(guild.id, None, ParkingReason.REMOVED)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")  # with no members intent, only the bot's own
    @commands.Cog.listener("on_thread_update")
    @commands.Cog.listener("on_thread_join")  # an archived thread comes back, or it joins a private one
    async def _changed(self, *versions: discord.Role | discord.Member | discord.Thread) -> None:
        if self.service.admits(versions[-1].guild.id):
            await self._review(versions[-1].guild)

    async def _park(self, guild_id: int, channel_id: int | None, why: ParkingReason) -> None:
        """Park the tables in a channel and its threads, or with no channel all on the server."""
        async with self.service.database.read() as store:
            tables = await store.tables.open_on(guild_id)
        for table in tables:
            if channel_id in (None, table.channel_id, table.parent_id):
                await parking.park_unless_moved(self.service, table.id, table.channel_id, why)

    async def _review(self, guild: discord.Guild) -> None:
        """Try again in each channel that has refused the bot's messages and now looks usable."""
        async with self.service.database.read() as store:
            tables = [await store.tables.get(each) for each in await store.deferred.refused_on(guild.id)]
        for table in tables:
            if table and _looks_usable(guild, table):
                await parking.try_again(self.service, table.channel_id)


def _looks_usable(guild: discord.Guild, table: Table) -> bool:
    """Whether the bot seems able to post at the table.

    An archived thread is not known to the bot, so only its parent can be judged.
    """
    thread = guild.get_thread(table.channel_id)
    channel = guild.get_channel(table.parent_id or table.channel_id)
    if channel is None or (thread and thread.locked):
        return False
    if thread is None and table.parked in (ParkingReason.LOCKED, ParkingReason.OUTSIDE):
        return False
    return not lacking(channel.permissions_for(guild.me), in_thread=bool(table.parent_id)).value
