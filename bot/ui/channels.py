"""The channel that a command came from, and whether a table can stand there."""

from contextlib import suppress
from typing import Final

import discord

from bot.tables import Elsewhere, Location, Refusal, TooSoon
from bot.tables.refusals import BLANK
from bot.ui.discord_errors import NETWORK
from bot.ui.permissions import lacking, names
from bot.ui.reply import Reply
from db import Table
from engines.core.i18n import N_, _
from engines.core.words.phrases import all_of

WEEK: Final = 10080  # minutes; the longest that Discord keeps an idle thread listed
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
    channels = (await reply.service.server(place.guild_id)).channels
    if channels and not {place.channel_id, place.parent_id} & set(channels):
        raise Elsewhere(_("This server keeps its tables in {channels}.", channels=BLANK), channels)
    return place


async def open_thread(reply: Reply, place: Location, name: str) -> Location:
    channel = reply.interaction.channel
    if not isinstance(channel, discord.TextChannel):
        raise Refusal(
            _("A thread can be opened only in a text channel. In a forum, make a post and play there.")
        )
    if not reply.interaction.permissions.send_messages_in_threads:
        raise Refusal(_("You may not write in this channel's threads, so you could not play in one."))
    try:
        thread = await channel.create_thread(
            name=name[:100], type=discord.ChannelType.public_thread, auto_archive_duration=WEEK
        )
    except discord.HTTPException as error:
        reason = error.text or error.status
        raise Refusal(_("Discord would not open a thread: {reason}.", reason=reason)) from error
    except discord.RateLimited as error:
        raise TooSoon(
            _("Discord lets me open another thread {when}.", when=BLANK),
            reply.service.clock() + error.retry_after,
        ) from error
    with suppress(*NETWORK):  # it only puts the thread in their channel list
        await thread.add_user(reply.interaction.user)
    return Location(place.guild_id, thread.id, channel.id)


def visible(reply: Reply, table: Table) -> bool:
    """Whether the user may see the table's channel.

    The bot does not know a private thread's members, so only its players see its table from outside.
    """
    interaction, user = reply.interaction, reply.interaction.user
    if interaction.channel_id == table.channel_id:
        return True
    if table.private:
        return table.owned_by(user.id) is not None
    if interaction.guild is None or not isinstance(user, discord.Member):
        return False
    channel = interaction.guild.get_channel(table.parent_id or table.channel_id)
    return channel is not None and channel.permissions_for(user).view_channel
