"""Turning away floods, servers that the host has not let in, and those that have only the commands."""

from contextlib import suppress
from typing import Any

import discord

from bot.tables import TableService
from bot.ui.actions import Action
from bot.ui.controls import control_id
from bot.ui.permissions import invite_link
from bot.ui.reply import NETWORK

NO_BOT = (
    "This server has my commands, but not me, so I cannot post a game here. "
    "Someone with Manage Server can [add me with this link](<{link}>)."
)
PRIVACY = ("privacy", *map(control_id, [Action.PRIVACY, Action.PRIVACY_POLICY, Action.ERASE]))


async def admitted(interaction: discord.Interaction, service: TableService) -> bool:
    """Before anything else is spent on it. If not, it has been told why."""
    user_id, now = interaction.user.id, service.clock()
    welcome = interaction.guild_id is None or service.admits(interaction.guild_id)
    with suppress(*NETWORK):
        if interaction.type is discord.InteractionType.autocomplete:
            if welcome and not service.rate_limits.suggestions.wait(user_id, now):
                return True
            await interaction.response.autocomplete([])
        elif not welcome:
            text = "This bot is private. Whoever runs it has not let this server in."
            await interaction.response.send_message(text, ephemeral=True)
        elif _lacks_the_bot(interaction) and not _is_about_privacy(interaction):
            await interaction.response.send_message(
                NO_BOT.format(link=invite_link(interaction.client)), ephemeral=True
            )
        elif service.rate_limits.taps.wait(user_id, now):
            text = "That is faster than I take commands from one person, so nothing changed. Wait a moment."
            await interaction.response.send_message(text, ephemeral=True)
        else:
            return True
    return False


def _lacks_the_bot(interaction: discord.Interaction) -> bool:
    """The developer portal's own install link adds an application's commands alone."""
    client, guild_id = interaction.client, interaction.guild_id
    return guild_id is not None and client.is_ready() and client.get_guild(guild_id) is None


def _is_about_privacy(interaction: discord.Interaction) -> bool:
    data: Any = interaction.data
    return str(data.get("custom_id") or data.get("name")).startswith(PRIVACY)
