"""/learn and /help."""

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.cogs.learning.help import show_help
from bot.cogs.learning.learn import offer_lesson
from bot.tables import TableService
from bot.ui.autocomplete import game_choices
from bot.ui.cog import FeatureCog
from bot.ui.contexts import on_servers_only
from bot.ui.reply import Reply


class LearningCommands(FeatureCog):
    """The commands for those who are new to a game or to the bot."""

    def __init__(self, service: TableService) -> None:
        super().__init__(service)
        app_commands.choices(game=game_choices(service))(self.learn)

    @app_commands.command(
        description=locale_str("Learn a game: a guided first one, against an easy computer")
    )
    @app_commands.describe(game=locale_str("What to learn"))
    @on_servers_only
    async def learn(self, interaction: discord.Interaction, game: str) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await offer_lesson(reply, game)

    @app_commands.command(description=locale_str("How to play with Longtable"))
    async def help(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await show_help(reply)
