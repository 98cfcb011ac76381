"""The channel that a command came from, and whether a table can stand there."""

from contextlib import suppress

import discord

from bot.tables import Elsewhere, Location, Refusal, TooSoon
from bot.tables.refusals import BLANK
from bot.ui import threads
from bot.ui.discord_errors import NETWORK
from bot.ui.permissions import lacking, names, readers_can_see
from bot.ui.reply import Reply
from db import Table
from db.records import Status
from engines.core import AnyGame
from engines.core.i18n import N_, _
from engines.core.words.phrases import all_of

NOT_IN_THREAD = N_(
    "I am not in this private thread, so I cannot post in it. Mention me here to add me, and try again."
)


async def playable(reply: Reply, new_thread: bool = False) -> Location:
    """The channel of a command. It is refused unless the bot may run a game there, or in a new thread."""
    interaction, channel = reply.interaction, reply.interaction.channel
    if interaction.guild_id is None or channel is None:
        raise Refusal(_("A game needs a channel. Use /game new in a server that I am in."))
    thread = channel if isinstance(channel, discord.Thread) else None
    missing = lacking(interaction.app_permissions, bool(thread) or new_thread, new_thread)
    if thread and thread.locked:
        raise Refusal(_("This thread is locked, so I cannot run a game in it."))
    if missing.value:
        raise Refusal(
            _(
                "I cannot run a game here without {permissions}. Ask a moderator to allow me that.",
                permissions=all_of(names(missing)),
            )
        )
    if thread and thread.is_private() and not await joined(thread):
        raise Refusal(NOT_IN_THREAD())
    return Location(
        interaction.guild_id,
        channel.id,
        thread.parent_id if thread else None,
        bool(thread and thread.is_private()),
    )


async def joined(thread: discord.Thread) -> bool:
    """Try to join a thread, and say whether the bot is in it.

    Commands also come from a private thread that the bot is not in, with permissions that look enough.
    """
    try:
        await thread.join()
    except (discord.Forbidden, discord.NotFound):
        return False
    return True


async def allowed(reply: Reply, new_thread: bool = False) -> Location:
    """The channel of a command. It is refused unless it is `playable` and the server allows tables there."""
    place = await playable(reply, new_thread)
    server = await reply.service.server(place.guild_id)
    channels = server.channels
    if channels and not {place.channel_id, place.parent_id} & {*channels, server.threads_id or 0}:
        raise Elsewhere(_("This server keeps its tables in {channels}.", channels=BLANK), channels)
    return place


async def server_venue(reply: Reply) -> threads.Venue | None:
    """The server's channel for threads, if the user can see it and it is no more public than this one."""
    guild, here = reply.interaction.guild, reply.interaction.channel
    threads_id = (await reply.service.server(guild.id)).threads_id if guild else None
    venue = guild.get_channel(threads_id) if guild and threads_id else None
    if not isinstance(venue, threads.Venue) or not can_see(reply, venue.id) or here is None:
        return None
    if isinstance(here, discord.Thread) and here.is_private():
        return None
    home_id = here.parent_id if isinstance(here, discord.Thread) else here.id
    return venue if readers_can_see(reply.interaction.client, venue.id, home_id) else None


async def venue_for(reply: Reply, from_thread: bool = False) -> threads.Venue:
    """Where a new table gets its thread: in the server's channel for those, or else in this one.

    With `from_thread`, a command in a public thread means its parent.
    """
    here, user = reply.interaction.channel, reply.interaction.user
    if venue := await server_venue(reply):
        await allowed(reply)
        if (missing := threads.lacking_in(venue)).value:
            reason = _(
                "I cannot open a table in {channel} without {permissions}. Ask a moderator to allow me that.",
                channel=BLANK,
                permissions=all_of(names(missing)),
            )
            raise Elsewhere(reason, [venue.id])
        may_write = isinstance(user, discord.Member) and venue.permissions_for(user).send_messages_in_threads
    else:
        await allowed(reply, new_thread=True)
        home = (
            here.parent
            if from_thread and isinstance(here, discord.Thread) and not here.is_private()
            else here
        )
        if not isinstance(home, threads.Venue):
            raise Refusal(
                _("A thread can be opened only in a text channel. In a forum, make a post and play there.")
            )
        venue, may_write = home, reply.interaction.permissions.send_messages_in_threads
    if not may_write:
        raise Refusal(_("You may not write in this channel's threads, so you could not play in one."))
    return venue


async def open_thread(
    reply: Reply, venue: threads.Venue, name: str, game: AnyGame, status: Status = "lobby"
) -> Location:
    try:
        thread = await threads.create(venue, name, game, status)
    except discord.HTTPException as error:
        reason = error.text or error.status
        raise Refusal(_("Discord would not open a thread: {reason}.", reason=reason)) from error
    except discord.RateLimited as error:
        raise TooSoon(
            _("Discord lets me open another thread {when}.", when=BLANK),
            reply.service.clock() + error.retry_after,
        ) from error
    await add_to_thread(reply, thread.id)
    return Location(venue.guild.id, thread.id, venue.id)


async def add_to_thread(reply: Reply, thread_id: int) -> None:
    with suppress(*NETWORK):  # it only puts the thread in their channel list
        await reply.interaction.client.http.add_user_to_thread(thread_id, reply.person.id)


def visible(reply: Reply, table: Table) -> bool:
    """Whether the user may see the table's channel.

    The bot does not know a private thread's members, so only its players see its table from outside.
    """
    if reply.interaction.channel_id == table.channel_id:
        return True
    if table.private:
        return table.owned_by(reply.person.id) is not None
    return can_see(reply, table.parent_id or table.channel_id)


def can_see(reply: Reply, channel_id: int) -> bool:
    """Whether the user can see this channel of the server that they are in. It must not be a thread."""
    guild, user = reply.interaction.guild, reply.interaction.user
    channel = guild.get_channel(channel_id) if guild else None
    return bool(channel and isinstance(user, discord.Member) and channel.permissions_for(user).view_channel)
