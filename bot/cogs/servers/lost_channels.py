"""Finding the tables whose channel or server went while the bot was not there to hear of it."""

import logging
from collections.abc import Collection

import discord

from bot.tables import TableService
from bot.tables.servers import parking
from bot.ui.discord_errors import NETWORK, UNKNOWN_CHANNEL
from db import ParkingReason

log = logging.getLogger(__name__)


async def look_for(
    service: TableService, client: discord.Client, among: Collection[int] | None = None
) -> None:
    """Park each table whose channel is lost. It looks among these tables, or else among all open ones."""
    async with service.database.transaction() as store:
        places = await store.tables.places(unless=ParkingReason.GONE)
    for table_id, guild_id, channel_id in places:
        if among is not None and table_id not in among:
            continue
        if why := await _loss(client, guild_id, channel_id):
            async with service.change(table_id) as session:
                if session.table.channel_id == channel_id and session.table.parked != why:
                    await parking.park(session, why)


async def _loss(client: discord.Client, guild_id: int, channel_id: int) -> ParkingReason | None:
    """How the channel has been lost, if it is certain that it has."""
    guild = client.get_guild(guild_id)
    if guild is None:
        return ParkingReason.REMOVED if client.is_ready() else None
    if guild.unavailable or guild.get_channel_or_thread(channel_id):
        return None
    try:
        await client.fetch_channel(channel_id)  # it may be a thread that is only archived
    except NETWORK as error:
        if getattr(error, "code", 0) == UNKNOWN_CHANNEL:
            return ParkingReason.GONE
        log.warning("Could not look for channel %s: %r", channel_id, error)
    return None
