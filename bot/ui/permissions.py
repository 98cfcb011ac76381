"""What the bot must be allowed in a table's channel."""

import discord

from db import Table
from engines.core.i18n import NP_

NEEDED = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)
# A game goes on without these. One opens a table's own thread, and one finds a message after a crash.
WANTED = NEEDED | discord.Permissions(create_public_threads=True, read_message_history=True)
# Those that the bot may ask for, by discord.py's name for each.
NAMES = {
    "read_messages": NP_("a Discord permission", "View Channel"),
    "send_messages": NP_("a Discord permission", "Send Messages"),
    "send_messages_in_threads": NP_("a Discord permission", "Send Messages in Threads"),
    "create_public_threads": NP_("a Discord permission", "Create Public Threads"),
    "manage_threads": NP_("a Discord permission", "Manage Threads"),
    "attach_files": NP_("a Discord permission", "Attach Files"),
    "read_message_history": NP_("a Discord permission", "Read Message History"),
}


def invite_link(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=WANTED)


def lacking(granted: discord.Permissions, in_thread: bool, opens_it: bool = False) -> discord.Permissions:
    """Those permissions that a game needs and that are not granted."""
    needed = discord.Permissions(NEEDED.value)
    needed.update(
        send_messages=not in_thread, send_messages_in_threads=in_thread, create_public_threads=opens_it
    )
    return needed & ~granted


def lacking_at(client: discord.Client, table: Table) -> discord.Permissions:
    """The permissions that the bot lacks in a table's channel, as far as it has heard.

    A thread has its parent's permissions, and is not known once archived.
    """
    guild = client.get_guild(table.guild_id)
    channel = guild.get_channel(table.parent_id or table.channel_id) if guild else None
    if not guild or not channel or not guild.me:
        return discord.Permissions.none()
    return lacking(channel.permissions_for(guild.me), in_thread=bool(table.parent_id))


def may_show_board(client: discord.Client, table: Table, channel_id: int) -> bool:
    """Whether another channel takes pictures, and every role that reads it can see the table's too."""
    there = client.get_channel(channel_id)
    takes_pictures = (
        isinstance(there, discord.abc.GuildChannel) and there.permissions_for(there.guild.me).attach_files
    )
    return takes_pictures and readers_can_see(client, channel_id, table.parent_id or table.channel_id)


def readers_can_see(client: discord.Client, channel_id: int, other_id: int) -> bool:
    """Whether every role, and everyone who is let in by name, that reads a channel can see the other too."""
    channel, other = client.get_channel(channel_id), client.get_channel(other_id)
    if not isinstance(channel, discord.abc.GuildChannel) or not isinstance(other, discord.abc.GuildChannel):
        return False
    readers = (role for role in channel.guild.roles if channel.permissions_for(role).view_channel)
    if not all(other.permissions_for(role).view_channel for role in readers):
        return False
    is_public = other.permissions_for(other.guild.default_role).view_channel
    return is_public or _let_in(channel) <= _let_in(other) | {channel.guild.me.id}


def _let_in(channel: discord.abc.GuildChannel) -> set[int]:
    """The members whom an overwrite of their own lets see the channel."""
    named = ((who, rule) for who, rule in channel.overwrites.items() if not isinstance(who, discord.Role))
    return {who.id for who, rule in named if rule.view_channel}


def names(permissions: discord.Permissions) -> list[str]:
    """What Discord's settings call these permissions."""
    return [NAMES[name]() for name, given in permissions if given]
