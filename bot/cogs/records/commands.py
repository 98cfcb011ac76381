"""/stats, /leaderboard, /archive and /game export."""

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.cogs.records.archive import league_meant, show_archive, suggest_leagues
from bot.cogs.records.export import send_export
from bot.cogs.records.leaderboard import show_leaderboard
from bot.cogs.records.stats import show_stats
from bot.tables import TableService
from bot.ui.autocomplete import game_choices
from bot.ui.cog import FeatureCog
from bot.ui.contexts import on_servers_only
from bot.ui.reply import Reply
from bot.ui.table_choice import table_here
from engines.core.words.symbols import unmarked


class RecordCommands(FeatureCog):
    """The commands for results and ratings."""

    def __init__(self, service: TableService) -> None:
        super().__init__(service)
        app_commands.choices(game=game_choices(service))(self.stats)
        app_commands.choices(game=game_choices(service))(self.leaderboard)
        app_commands.choices(game=game_choices(service))(self.archive)

    @app_commands.command(description=locale_str("A player's results and ratings on this server"))
    @app_commands.describe(player=locale_str("By default, you"), game=locale_str("By default, all"))
    @on_servers_only
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None, game: str = ""
    ) -> None:
        async with Reply.to(interaction, self.service) as reply:
            user = player or interaction.user
            await show_stats(reply, user.id, game, unmarked(user.display_name))

    @app_commands.command(description=locale_str("This server's best players of a game"))
    @app_commands.describe(game=locale_str("By default, the most played"))
    @on_servers_only
    async def leaderboard(self, interaction: discord.Interaction, game: str = "") -> None:
        async with Reply.to(interaction, self.service) as reply:
            await show_leaderboard(reply, game)

    @app_commands.command(
        description=locale_str("This server's past games, with their results and histories")
    )
    @app_commands.describe(
        player=locale_str("Only this player's games"),
        game=locale_str("By default, all"),
        league=locale_str("Only the games of this league's season"),
    )
    @on_servers_only
    async def archive(
        self,
        interaction: discord.Interaction,
        player: discord.User | None = None,
        game: str = "",
        league: str = "",
    ) -> None:
        async with Reply.to(interaction, self.service) as reply:
            league_id = await league_meant(reply, league) if league else 0
            await show_archive(reply, player.id if player else 0, game, league_id)

    @archive.autocomplete("league")
    async def _leagues(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await suggest_leagues(self.service, interaction, typed)


class RecordGameCommands(FeatureCog):
    """Subcommands of /game."""

    @app_commands.command(description=locale_str("Get this channel's finished game as a file that replays"))
    async def export(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await send_export(reply, await table_here(reply))
