"""Commands about a whole server: its tables, its records and its settings."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.contexts import on_servers_only
from bot.cogs.suggesting import game_choices, usual_paces
from bot.tables import Hall
from bot.tables import pace as paces
from bot.ui.answers import diagnosing, hosting, listing, ranking
from bot.ui.reply import Reply


class CommunityCommands(commands.Cog):
    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        for command in (self.stats, self.leaderboard):
            app_commands.choices(game=game_choices(hall))(command)

    @app_commands.command(description="This server's open lobbies, open seats and running games")
    @on_servers_only
    async def tables(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await listing.tables(reply)

    @app_commands.command(description="A player's results and ratings on this server")
    @app_commands.describe(player="By default, you", game="By default, all")
    @on_servers_only
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None, game: str = ""
    ) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            user = player or interaction.user
            await ranking.stats(reply, user.id, user.display_name, game)

    @app_commands.command(description="This server's best players of a game")
    @app_commands.describe(game="By default, the most played")
    @on_servers_only
    async def leaderboard(self, interaction: discord.Interaction, game: str = "") -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await ranking.leaderboard(reply, game)

    @app_commands.command(
        description="Allowed channels, the usual pace, a results channel and an organiser role"
    )
    @app_commands.describe(pace="For new tables: from 5 minutes to 7 days, or relaxed")
    @on_servers_only
    @app_commands.default_permissions(manage_guild=True)
    async def server(self, interaction: discord.Interaction, pace: str = "") -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await (hosting.change(reply, "pace", paces.read(pace)) if pace.strip() else hosting.show(reply))

    @app_commands.command(description="Try all that I need to do in this channel, and list what fails")
    @on_servers_only
    @app_commands.default_permissions(manage_guild=True)
    async def diagnose(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await diagnosing.diagnose(reply)

    @server.autocomplete("pace")
    async def _paces(self, _: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return usual_paces(typed)
