"""/games, /settings, /notes and /privacy."""

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.cogs.users import my_games, notes, privacy, settings
from bot.tables.users import time_zones
from bot.ui.actions import Action
from bot.ui.autocomplete import suggestions, unlabelled
from bot.ui.cog import FeatureCog
from bot.ui.reply import Reply
from bot.ui.table_choice import table_for
from engines.core.i18n import _


class UserCommands(FeatureCog):
    """The commands about a user's own things."""

    @app_commands.command(description=locale_str("All your tables, those that wait for you first"))
    async def games(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await my_games.show(reply)

    @app_commands.command(
        description=locale_str("Language, notices, quiet hours, panels in words, and automatic choices")
    )
    @app_commands.describe(time_zone=locale_str("For your quiet hours: a city, a country, EST or UTC+2"))
    async def settings(self, interaction: discord.Interaction, time_zone: str = "") -> None:
        async with Reply.to(interaction, self.service) as reply:
            if zone := unlabelled(time_zone):
                await settings.change(reply, "zone", zone)
            else:
                await settings.show(reply)

    @settings.autocomplete("time_zone")
    async def _zones(self, _interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        labels = {}
        found = await self.service.jobs.run(time_zones.looked_up, time_zones.suggested, unlabelled(typed))
        for zone, place, _weight in found:
            time = _("{time} now", time=time_zones.local_time(zone, self.service.clock()))
            labels[time_zones.as_typed(zone)] = f"{time} · {place}" if place else time
        return suggestions("", labels.items())

    @app_commands.command(description=locale_str("Read or add to your private notes on this table"))
    @app_commands.describe(add=locale_str("A line to add"))
    async def notes(self, interaction: discord.Interaction, add: str = "") -> None:
        async with Reply.to(interaction, self.service) as reply:
            if table_id := await table_for(reply, then=Action.NOTES, typed=bool(add)):
                await notes.show(reply, table_id, add)

    @app_commands.command(description=locale_str("See what is stored about you, or erase it"))
    async def privacy(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await privacy.show(reply)
