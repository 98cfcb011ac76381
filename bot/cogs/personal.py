"""A user's own commands, which belong to no table."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.suggesting import durations, suggestions
from bot.tables import Hall, zones
from bot.ui.answers import erasing, listing, pacing, preferring
from bot.ui.reply import Reply


class PersonalCommands(commands.Cog):
    def __init__(self, hall: Hall) -> None:
        self.hall = hall

    @app_commands.command(description="All your tables, those that wait for you first")
    async def games(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await listing.games(reply)

    @app_commands.command(description="Notices, quiet hours, panels in words, and automatic choices")
    @app_commands.describe(time_zone="For your quiet hours: type a large city near you")
    async def settings(self, interaction: discord.Interaction, time_zone: str = "") -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await (
                preferring.prefer(reply, "zone", time_zone) if time_zone.strip() else preferring.show(reply)
            )

    @settings.autocomplete("time_zone")
    async def _zones(self, _: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return suggestions(typed, ((zone.replace("_", " "), "") for zone in zones.known()))

    @app_commands.command(description="Stop your deadlines and reminders for a while, at all your tables")
    @app_commands.describe(length="Such as 3 days, up to 21; “back” ends it early")
    async def away(self, interaction: discord.Interaction, length: str) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await pacing.away(reply, length)

    @away.autocomplete("length")
    async def _lengths(self, _: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return durations(typed, ["1 day", "3 days", "1 week", "2 weeks", "3 weeks", "back"])

    @app_commands.command(description="See what is stored about you, or erase it")
    async def privacy(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await erasing.show(reply)
