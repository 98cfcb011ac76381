"""Finding the tables whose channel or server went while the bot was not there to hear of it."""

import asyncio
import logging
from collections.abc import Iterable

import discord

from bot.tables import TableService
from bot.tables.servers import parking
from bot.ui.discord_errors import NETWORK, UNKNOWN_CHANNEL
from db import ParkingReason, Table

log = logging.getLogger(__name__)

TABLES_AT_ONCE = 500
# An archived thread takes a call to Discord. After the first few those are spaced out, so that play goes on.
CALLS_AT_ONCE, BETWEEN_CALLS = 20, 1.0  # seconds


async def look_for_all(service: TableService, client: discord.Client) -> None:
    """Park each open table whose channel is lost."""
    last_id, calls = 0, 0
    while True:
        async with service.database.read() as store:
            places = await store.tables.places(ParkingReason.GONE, after=last_id, most=TABLES_AT_ONCE)
        if not places:
            return
        for table_id, guild_id, channel_id in places:
            guild = client.get_guild(guild_id)
            if guild and not guild.unavailable and not guild.get_channel_or_thread(channel_id):
                calls += 1
                await asyncio.sleep(BETWEEN_CALLS if calls > CALLS_AT_ONCE else 0)
            if why := await _loss(client, guild_id, channel_id):
                await parking.park_unless_moved(service, table_id, channel_id, why)
        last_id = places[-1][0]
        await asyncio.sleep(0)


async def look_among(service: TableService, client: discord.Client, tables: Iterable[Table]) -> None:
    """Park each of these tables whose channel is lost."""
    for table in tables:
        if table.parked != ParkingReason.GONE and (
            why := await _loss(client, table.guild_id, table.channel_id)
        ):
            await parking.park_unless_moved(service, table.id, table.channel_id, why)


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
