"""/game end and /game rewind."""

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.cogs.votes.end import ask_end
from bot.cogs.votes.rewind import ask_rewind
from bot.ui.cog import FeatureCog
from bot.ui.reply import Reply
from bot.ui.table_choice import table_here


class VoteGameCommands(FeatureCog):
    """Subcommands of /game."""

    @app_commands.command(
        description=locale_str("End the game early, if all players agree or you are an organiser")
    )
    async def end(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await ask_end(reply, await table_here(reply))

    @app_commands.command(description=locale_str("Go back to an earlier turn, if all players agree"))
    async def rewind(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await ask_rewind(reply, await table_here(reply))
