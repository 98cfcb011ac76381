"""Opening the threads that queues and leagues ask for, each once."""

import discord

from bot.competitions.threads import ThreadOrder
from bot.tables import Location, TableService
from bot.ui import threads
from db import OutgoingMessage


class ThreadRefused(Exception):
    """The thread cannot be opened until someone mends its channel."""


async def carry_out(
    service: TableService, client: discord.Client, outgoing: OutgoingMessage, order: ThreadOrder
) -> None:
    if (wanted := await order.wanted(service)) is None:
        return
    venue = client.get_channel(wanted.venue_id)
    if not isinstance(venue, threads.Venue) or threads.lacking_in(venue).value:
        raise ThreadRefused
    try:
        thread = await _left_empty(service, venue, wanted.name, ask=outgoing.attempts > 1)
        thread = thread or await threads.create(venue, wanted.name, service.game(wanted.game_id), "playing")
    except discord.HTTPException as error:
        if error.status == 400:  # as when the server has too many active threads
            raise ThreadRefused from error
        raise
    await order.fill(service, Location(venue.guild.id, thread.id, venue.id))


async def _left_empty(
    service: TableService, venue: threads.Venue, name: str, ask: bool
) -> discord.Thread | None:
    """The thread of an earlier attempt, if it got no table. A request for a thread takes no nonce."""
    guild = venue.guild
    for thread in await guild.active_threads() if ask else guild.threads:
        is_ours = (thread.parent_id, thread.owner_id) == (venue.id, guild.me.id)
        if is_ours and thread.name == threads.name_as_kept(name) and not await service.latest_in(thread.id):
            return thread
    return None
