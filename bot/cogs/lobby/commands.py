"""/game new, join, leave and start."""

import re

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.cogs.lobby.join import join, leave
from bot.cogs.lobby.new import open_lobby
from bot.cogs.lobby.start import start_game
from bot.tables import Refusal, TableService
from bot.tables.clocks import pace
from bot.tables.lobby import options
from bot.ui.autocomplete import game_choices, unlabelled, usual_paces
from bot.ui.cog import FeatureCog
from bot.ui.messages import Post
from bot.ui.reply import Reply
from bot.ui.table_choice import table_here
from engines.core.i18n import N_, _

MENTION = re.compile(r"<@!?(\d{1,19})>")
NO_COMPUTERS = N_(
    "This lobby has no computer player to give that level to. Add one, and then choose its level."
)
LEVEL_CHOICES = [
    app_commands.Choice(name=locale_str("easy"), value="easy"),
    app_commands.Choice(name=locale_str("normal"), value="normal"),
    app_commands.Choice(name=locale_str("hard"), value="hard"),
]


class LobbyGameCommands(FeatureCog):
    """Subcommands of /game."""

    def __init__(self, service: TableService) -> None:
        super().__init__(service)
        app_commands.choices(game=game_choices(service))(self.new)

    @app_commands.command(description=locale_str("Open a lobby in this channel"))
    @app_commands.describe(
        game=locale_str("What to play"),
        players=locale_str("People to invite, as @mentions"),
        computers=locale_str("How many computer players"),
        pace=locale_str("Time for each turn, from 5 minutes to 7 days, or relaxed"),
        thread=locale_str("Give the table a thread of its own"),
        level=locale_str("How well the computers play"),
        for_others=locale_str("Organisers: open it without taking a seat"),
    )
    @app_commands.choices(level=LEVEL_CHOICES)
    async def new(
        self,
        interaction: discord.Interaction,
        game: str,
        players: str = "",
        computers: app_commands.Range[int, 0] = 0,
        pace: str = "",
        thread: bool = False,
        for_others: bool = False,
        level: options.Level | None = None,
    ) -> None:
        async with Reply.to(interaction, self.service) as reply:
            invited, seconds = _invited(interaction, players), _seconds(pace)
            await open_lobby(reply, game, computers, invited, seconds, thread, for_others, level)
            if level and not computers:
                await reply.add(Post(NO_COMPUTERS()))

    @new.autocomplete("pace")
    async def _paces(self, _interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return usual_paces(typed)

    @app_commands.command(description=locale_str("Take a seat in this channel's lobby"))
    async def join(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await join(reply, await table_here(reply))

    @app_commands.command(description=locale_str("Give up your seat in this channel's lobby"))
    async def leave(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await leave(reply, await table_here(reply))

    @app_commands.command(description=locale_str("Start the game with those who have joined"))
    async def start(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await start_game(reply, await table_here(reply))


def _seconds(typed: str) -> int | None:
    """The pace that was typed, if one was."""
    typed = unlabelled(typed)
    return pace.read(typed) if typed else None


def _invited(interaction: discord.Interaction, players: str) -> list[int]:
    """The users who were mentioned. Anything else that was typed is refused."""
    if rest := re.sub(r"[\s,;&+]+|\band\b", " ", MENTION.sub(" ", players)).strip():
        raise Refusal(
            _(
                "I cannot tell who “{typed}” is. Invite each person by typing @ and choosing them.",
                typed=rest[:60],
            )
        )
    invited = [int(user_id) for user_id in MENTION.findall(players)]
    if any(user_id >= 2**63 or not user_id for user_id in invited):
        raise Refusal(_("One of those mentions is nobody. Invite each person by typing @ and choosing them."))
    if interaction.client.user and interaction.client.user.id in invited:
        raise Refusal(_("I only referee. For a computer opponent, fill in “computers”."))
    return invited
