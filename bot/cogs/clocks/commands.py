"""/away, and /game pause, resume and nudge."""

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.cogs.clocks import buttons
from bot.ui.autocomplete import durations
from bot.ui.cog import FeatureCog
from bot.ui.reply import Reply
from bot.ui.table_choice import table_here


class ClockCommands(FeatureCog):
    @app_commands.command(
        description=locale_str("Stop your deadlines and reminders for a while, at all your tables")
    )
    @app_commands.describe(length=locale_str("Such as 3 days, up to 21; “back” ends it early"))
    async def away(self, interaction: discord.Interaction, length: str) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await buttons.away(reply, length)

    @away.autocomplete("length")
    async def _lengths(self, _: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return durations(typed, ["1 day", "3 days", "1 week", "2 weeks", "3 weeks", "back"])


class ClockGameCommands(FeatureCog):
    """Subcommands of /game."""

    @app_commands.command(description=locale_str("Stop this table's deadlines and reminders"))
    async def pause(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await buttons.pause(reply, await table_here(reply))

    @app_commands.command(description=locale_str("Start this table's clocks again"))
    async def resume(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await buttons.resume(reply, await table_here(reply))

    @app_commands.command(
        description=locale_str("Remind whoever is awaited; after their deadline, call a vote")
    )
    async def nudge(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await buttons.nudge(reply, await table_here(reply))
