"""/game: opening, joining and leaving a table."""

import re

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.finding import table_here
from bot.tables import Hall, Refusal, lobby
from bot.ui import looking, seating, stopping
from bot.ui.reply import Reply

MENTION = re.compile(r"<@!?(\d{1,19})>")


@app_commands.guild_only()
class GameCommands(commands.GroupCog, name="game", description="Open, join or end the game in this channel"):
    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        games = [app_commands.Choice(name=game.title, value=game.id) for game in hall.games.values()]
        app_commands.choices(game=games)(self.new)

    @app_commands.command(description="Open a lobby in this channel")
    @app_commands.describe(
        game="What to play", players="People to invite, as @mentions", computers="How many computer players"
    )
    async def new(
        self,
        interaction: discord.Interaction,
        game: str,
        players: str = "",
        computers: app_commands.Range[int, 0] = 0,
    ) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await seating.open_lobby(reply, game, computers, _invited(interaction, players))

    @app_commands.command(description="Take a seat in this channel's lobby")
    async def join(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await seating.arrange(lobby.join, reply, await table_here(reply))

    @app_commands.command(description="Give up your seat in this channel's lobby")
    async def leave(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await seating.arrange(lobby.leave, reply, await table_here(reply))

    @app_commands.command(description="Start the game with those who have joined")
    async def start(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await seating.start(reply, await table_here(reply))

    @app_commands.command(description="See who is playing, and who is awaited")
    async def status(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await looking.status(reply, await table_here(reply))

    @app_commands.command(description="Leave a running game: you rank last, and a computer takes your seat")
    async def resign(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await stopping.ask_resign(reply, await table_here(reply))

    @app_commands.command(
        description="End the game early, if all players agree or you may manage this channel"
    )
    async def end(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await stopping.ask_end(reply, await table_here(reply))


def _invited(interaction: discord.Interaction, players: str) -> list[int]:
    if rest := re.sub(r"[\s,;&+]+|\band\b", " ", MENTION.sub(" ", players)).strip():
        raise Refusal(
            f"I cannot tell who “{rest[:60]}” is. Invite each person by typing @ and choosing them."
        )
    invited = [int(user_id) for user_id in MENTION.findall(players)]
    if any(user_id >= 2**63 or not user_id for user_id in invited):
        raise Refusal("One of those mentions is nobody. Invite each person by typing @ and choosing them.")
    if interaction.client.user and interaction.client.user.id in invited:
        raise Refusal("I only referee. For a computer opponent, fill in “computers”.")
    return invited
