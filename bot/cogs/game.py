"""/game: what is done to the table in this channel."""

import re
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.contexts import on_servers_only
from bot.cogs.finding import table_here
from bot.cogs.suggesting import game_choices, suggestions, unlabelled, usual_paces
from bot.tables import Hall, Refusal, arranging, lobby
from bot.tables import pace as paces
from bot.ui.answers import moving, pacing, proposing, reading, replacing, seating, stopping
from bot.ui.messages import Post
from bot.ui.reply import Reply

MENTION = re.compile(r"<@!?(\d{1,19})>")
NO_COMPUTERS = "This lobby has no computer player to give that level to. Add one, and then choose its level."


@on_servers_only
class GameCommands(commands.GroupCog, name="game", description="Open, join or end the game in this channel"):
    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        app_commands.choices(game=game_choices(hall))(self.new)

    @app_commands.command(description="Open a lobby in this channel")
    @app_commands.describe(
        game="What to play",
        players="People to invite, as @mentions",
        computers="How many computer players",
        pace="Time for each turn, from 5 minutes to 7 days, or relaxed",
        thread="Give the table a thread of its own",
        level="How well the computers play",
        for_others="Organisers: open it without taking a seat",
    )
    async def new(
        self,
        interaction: discord.Interaction,
        game: str,
        players: str = "",
        computers: app_commands.Range[int, 0] = 0,
        pace: str = "",
        thread: bool = False,
        for_others: bool = False,
        level: arranging.Level | None = None,
    ) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            invited, seconds = _invited(interaction, players), paces.read(pace) if pace.strip() else None
            await seating.open_lobby(reply, game, computers, invited, seconds, thread, for_others, level)
            if level and not computers:
                await reply.add(Post(NO_COMPUTERS))

    @new.autocomplete("pace")
    async def _paces(self, _: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return usual_paces(typed)

    @app_commands.command(description="Take a seat in this channel's lobby")
    async def join(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await seating.join(reply, await table_here(reply))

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
            await reading.status(reply, await table_here(reply))

    @app_commands.command(description="Leave a running game: you rank last, and a computer takes your seat")
    async def resign(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await stopping.ask_resign(reply, await table_here(reply))

    @app_commands.command(description="End the game early, if all players agree or you are an organiser")
    async def end(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await stopping.ask_end(reply, await table_here(reply))

    @app_commands.command(description="Stop this table's deadlines and reminders")
    async def pause(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await pacing.pause(reply, await table_here(reply))

    @app_commands.command(description="Start this table's clocks again")
    async def resume(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await pacing.resume(reply, await table_here(reply))

    @app_commands.command(description="Remind whoever is awaited; after their deadline, call a vote")
    async def nudge(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await pacing.nudge(reply, await table_here(reply))

    @app_commands.command(description="Give a seat to a volunteer or a computer, or take yours back")
    @app_commands.describe(seat="Its number or player; by default your own", to="Who should play it")
    async def replace(
        self,
        interaction: discord.Interaction,
        seat: str = "",
        to: Literal["volunteer", "computer"] | None = None,
    ) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            table_id = await table_here(reply)
            index = await replacing.seat_named(reply, table_id, unlabelled(seat))
            await (
                replacing.replace(reply, table_id, index, to) if to else replacing.ask(reply, table_id, index)
            )

    @replace.autocomplete("seat")
    async def _seats(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        table = await self.hall.latest_in(interaction.channel_id or 0)
        return suggestions(
            typed, [(str(seat), name) for seat, name in enumerate(table.names if table else (), 1)]
        )

    @app_commands.command(description="Go back to an earlier turn, if all players agree")
    async def rewind(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await proposing.ask_rewind(reply, await table_here(reply))

    @app_commands.command(description="Get this channel's finished game as a file that replays")
    async def export(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await proposing.export(reply, await table_here(reply))

    @app_commands.command(description="Bring a parked game to this channel")
    async def move(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.hall) as reply:
            await moving.ask(reply)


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
