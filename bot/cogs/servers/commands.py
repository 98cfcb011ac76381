"""/tables, /server, /diagnose and /game move."""

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.cogs.servers import diagnose, move, settings, table_list
from bot.ui.autocomplete import usual_paces
from bot.ui.cog import FeatureCog
from bot.ui.contexts import on_servers_only
from bot.ui.reply import Reply


class ServerCommands(FeatureCog):
    """The commands about a whole server."""

    @app_commands.command(description=locale_str("This server's open lobbies, open seats and running games"))
    @on_servers_only
    async def tables(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await table_list.show(reply)

    @app_commands.command(
        description=locale_str("Channels for tables, lobbies and results; the usual pace; an organiser role")
    )
    @app_commands.describe(pace=locale_str("For new tables: from 5 minutes to 7 days, or relaxed"))
    @on_servers_only
    @app_commands.default_permissions(manage_guild=True)
    async def server(self, interaction: discord.Interaction, pace: str = "") -> None:
        async with Reply.to(interaction, self.service) as reply:
            if pace.strip():
                await settings.change_pace(reply, pace)
            else:
                await settings.show(reply)

    @server.autocomplete("pace")
    async def _paces(self, _interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return usual_paces(typed)

    @app_commands.command(
        description=locale_str("Try all that I need to do in this channel, and list what fails")
    )
    @on_servers_only
    @app_commands.default_permissions(manage_guild=True)
    async def diagnose(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await diagnose.run(reply)


class ServerGameCommands(FeatureCog):
    """Subcommands of /game."""

    @app_commands.command(description=locale_str("Bring a parked game to this channel"))
    async def move(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await move.ask(reply)
