"""Turning away floods, and servers that the host has not let in."""

from contextlib import suppress

import discord

from bot.tables import Hall
from bot.ui.reply import NETWORK


async def admitted(interaction: discord.Interaction, hall: Hall) -> bool:
    """Before anything else is spent on it. If not, it has been told why."""
    user_id, now = interaction.user.id, hall.clock()
    welcome = interaction.guild_id is None or hall.admits(interaction.guild_id)
    with suppress(*NETWORK):
        if interaction.type is discord.InteractionType.autocomplete:
            if welcome and not hall.manners.suggestions.wait(user_id, now):
                return True
            await interaction.response.autocomplete([])
        elif not welcome:
            text = "This bot is private. Whoever runs it has not let this server in."
            await interaction.response.send_message(text, ephemeral=True)
        elif hall.manners.taps.wait(user_id, now):
            text = "That is faster than I take commands from one person, so nothing changed. Wait a moment."
            await interaction.response.send_message(text, ephemeral=True)
        else:
            return True
    return False
