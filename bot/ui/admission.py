"""Turning away floods, servers that the host has not let in, and those that have only the commands."""

from contextlib import suppress
from typing import Any

import discord

from bot.jobs.requester import REQUESTER, Priority, Requester
from bot.tables import TableService
from bot.ui.actions import Action
from bot.ui.controls import control_id
from bot.ui.discord_errors import NETWORK
from bot.ui.permissions import invite_link
from engines.core.i18n import _, language_for, speak

# The command and the controls that work even on a server that the bot is not in.
PRIVACY = ("privacy", *map(control_id, [Action.PRIVACY, Action.PRIVACY_POLICY, Action.ERASE]))


async def admitted(interaction: discord.Interaction, service: TableService) -> bool:
    """Whether to take an interaction, before anything is spent on it. If not, its user has been told why.

    The jobs that this task asks for from now on are that user's, and its words are in their language.
    """
    REQUESTER.set(Requester(Priority.ANSWER, interaction.guild_id or 0, interaction.user.id))
    await _speak_to(interaction, service)
    is_welcome = interaction.guild_id is None or service.admits(interaction.guild_id)
    with suppress(*NETWORK):
        if interaction.type is discord.InteractionType.autocomplete:
            if is_welcome and not service.rate_limits.suggestions.wait(interaction.user.id, service.clock()):
                return True
            await interaction.response.autocomplete([])
        elif reason := _why_not(interaction, service, is_welcome):
            await interaction.response.send_message(reason, ephemeral=True)
        else:
            return True
    return False


async def _speak_to(interaction: discord.Interaction, service: TableService) -> None:
    user_id, locale = interaction.user.id, interaction.locale.value
    service.languages.note(user_id, locale)
    speak(language_for(locale))
    with suppress(Exception):  # a fault here is the command's to meet and report
        speak(await service.languages.of_user(user_id))


def _why_not(interaction: discord.Interaction, service: TableService, is_welcome: bool) -> str:
    if not is_welcome:
        return _("This bot is private. Whoever runs it has not let this server in.")
    if _lacks_the_bot(interaction) and not _is_about_privacy(interaction):
        return _(
            "This server has my commands, but not me, so I cannot post a game here. "
            "Someone with Manage Server can [add me with this link](<{link}>).",
            link=invite_link(interaction.client),
        )
    if service.rate_limits.taps.wait(interaction.user.id, service.clock()):
        return _("That is faster than I take commands from one person, so nothing changed. Wait a moment.")
    return ""


def _lacks_the_bot(interaction: discord.Interaction) -> bool:
    """Whether the server has only the commands, as the developer portal's own install link leaves it."""
    client, guild_id = interaction.client, interaction.guild_id
    return guild_id is not None and client.is_ready() and client.get_guild(guild_id) is None


def _is_about_privacy(interaction: discord.Interaction) -> bool:
    data: Any = interaction.data
    return str(data.get("custom_id") or data.get("name")).startswith(PRIVACY)
