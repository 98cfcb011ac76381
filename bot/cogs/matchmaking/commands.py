"""/queue join, leave, status, watch and avoid."""

import discord
from discord import app_commands
from discord.app_commands import locale_str
from discord.ext import commands

from bot.cogs.matchmaking import avoid_list, join, status, watch
from bot.tables import TableService
from bot.tables.clocks import pace as paces
from bot.ui.autocomplete import game_choices, unlabelled, usual_paces
from bot.ui.contexts import on_servers_only
from bot.ui.reply import Reply


@on_servers_only
class QueueCommands(
    commands.GroupCog, name="queue", group_description=locale_str("Find people to play with")
):
    """/queue: the server's matchmaking."""

    def __init__(self, service: TableService) -> None:
        self.service = service
        for command in (self.join, self.leave, self.watch):
            app_commands.choices(game=game_choices(service))(command)

    @app_commands.command(description=locale_str("Wait for a game. I tell you when there are enough players"))
    @app_commands.describe(
        game=locale_str("What to play"),
        players=locale_str("How many at the table, counting you; by default any number"),
        pace=locale_str("Time for each turn; by default any from an hour up"),
    )
    async def join(
        self, interaction: discord.Interaction, game: str, players: int | None = None, pace: str = ""
    ) -> None:
        async with Reply.to(interaction, self.service) as reply:
            typed = unlabelled(pace)
            is_any = typed.casefold() in ("", "any")
            await join.join(reply, game, players, None if is_any else paces.read(typed))

    @join.autocomplete("pace")
    async def _paces(self, _interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return usual_paces(typed)

    @app_commands.command(description=locale_str("Stop waiting for a game"))
    @app_commands.describe(game=locale_str("Which one; by default all"))
    async def leave(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await join.leave(reply, game)

    @app_commands.command(description=locale_str("What you wait for, and how many others are waiting"))
    async def status(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await status.show(reply)

    @app_commands.command(description=locale_str("Be told when someone opens a lobby for a game"))
    @app_commands.describe(game=locale_str("Which game"), on=locale_str("False stops it"))
    async def watch(self, interaction: discord.Interaction, game: str, on: bool = True) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await watch.switch(reply, game, on)

    @app_commands.command(description=locale_str("Never be matched with someone. They are not told"))
    @app_commands.describe(player=locale_str("Who; leave it out to see your list"))
    async def avoid(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        async with Reply.to(interaction, self.service) as reply:
            if player:
                await avoid_list.add(reply, player.id)
            else:
                await avoid_list.show(reply)
