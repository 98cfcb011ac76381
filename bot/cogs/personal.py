"""A user's own commands, which belong to no table."""

from datetime import datetime

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.suggesting import durations, suggestions, unlabelled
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
    @app_commands.describe(time_zone="For your quiet hours: a city, a country, EST or UTC+2")
    async def settings(self, interaction: discord.Interaction, time_zone: str = "") -> None:
        async with Reply.to(interaction, self.hall) as reply:
            zone = unlabelled(time_zone)
            await (preferring.prefer(reply, "zone", zone) if zone else preferring.show(reply))

    @settings.autocomplete("time_zone")
    async def _zones(self, _: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        found, now = await zones.looked_up(zones.suggested, unlabelled(typed)), self.hall.clock()
        labels: dict[str, str] = {}
        for zone, place, _weight in found:
            time = f"{datetime.fromtimestamp(now, zones.info(zone)):%H:%M} now"
            labels[zones.spoken(zone)] = f"{time} · {place}" if place else time
        return suggestions("", labels.items())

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
