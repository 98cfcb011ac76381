"""/away, and /game pause, resume and nudge."""

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.cogs.clocks.away import set_away, usual_lengths
from bot.cogs.clocks.nudge import nudge_players
from bot.cogs.clocks.pause import pause_clocks, resume_clocks
from bot.ui.autocomplete import durations, unlabelled
from bot.ui.cog import FeatureCog
from bot.ui.reply import Reply
from bot.ui.table_choice import table_here


class ClockCommands(FeatureCog):
    """The command for being away."""

    @app_commands.command(
        description=locale_str("Stop your deadlines and reminders for a while, at all your tables")
    )
    @app_commands.describe(length=locale_str("Such as 3 days, up to 21; “back” ends it early"))
    async def away(self, interaction: discord.Interaction, length: str) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await set_away(reply, unlabelled(length))

    @away.autocomplete("length")
    async def _lengths(self, _interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return durations(typed, usual_lengths)


class ClockGameCommands(FeatureCog):
    """Subcommands of /game."""

    @app_commands.command(description=locale_str("Stop this table's deadlines and reminders"))
    async def pause(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await pause_clocks(reply, await table_here(reply))

    @app_commands.command(description=locale_str("Start this table's clocks again"))
    async def resume(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await resume_clocks(reply, await table_here(reply))

    @app_commands.command(
        description=locale_str("Remind whoever is awaited; after their deadline, call a vote")
    )
    async def nudge(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await nudge_players(reply, await table_here(reply))
