"""/game new, join, leave and start."""

import re

import discord
from discord import app_commands
from discord.app_commands import locale_str

from bot.cogs.lobby.join import join, leave
from bot.cogs.lobby.new import LobbyWishes, open_lobby
from bot.cogs.lobby.start import start_game
from bot.tables import Refusal, TableService
from bot.tables.clocks import pace
from bot.tables.lobby import options
from bot.ui.autocomplete import game_choices, unlabelled, usual_paces
from bot.ui.cog import FeatureCog
from bot.ui.messages import Post
from bot.ui.reply import Reply
from bot.ui.table_choice import table_here
from bot.ui.text import LONGEST_NAME, tidy_name
from engines.core.i18n import N_, _, ngettext

MENTION = re.compile(r"<@!?(\d{1,19})>")
ROLE = re.compile(r"<@&(\d{1,19})>")
MOST_ROLES = 3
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
        players=locale_str("People to invite, or a role to tell, as @mentions"),
        computers=locale_str("How many computer players"),
        pace=locale_str("Time for each turn, from 5 minutes to 7 days, or relaxed"),
        thread=locale_str("Give the table a thread of its own"),
        level=locale_str("How well the computers play"),
        for_others=locale_str("Organisers: open it without taking a seat"),
        name=locale_str("A name for the table"),
        seats=locale_str("How many are to play. It starts by itself when they are in"),
    )
    @app_commands.choices(level=LEVEL_CHOICES)
    async def new(
        self,
        interaction: discord.Interaction,
        game: str,
        players: str = "",
        computers: app_commands.Range[int, 0] = 0,
        pace: str = "",
        thread: bool | None = None,
        for_others: bool = False,
        level: options.Level | None = None,
        name: app_commands.Range[str, 1, LONGEST_NAME] = "",
        seats: app_commands.Range[int, 1] = 0,
    ) -> None:
        async with Reply.to(interaction, self.service) as reply:
            role_ids = _roles(interaction, players)
            invited = _invited(interaction, ROLE.sub(" ", players))
            wishes = LobbyWishes(
                computers,
                level,
                invited,
                role_ids,
                _seconds(pace),
                thread,
                for_others,
                tidy_name(name),
                seats,
            )
            await open_lobby(reply, game, wishes)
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


def _roles(interaction: discord.Interaction, players: str) -> list[int]:
    """The roles that were mentioned. The bot pings none that the user could not."""
    role_ids = list(dict.fromkeys(map(int, ROLE.findall(players))))
    if len(role_ids) > MOST_ROLES:
        raise Refusal(ngettext("Name at most {count} role.", "Name at most {count} roles.", MOST_ROLES))
    may_ping_any = interaction.permissions.mention_everyone and interaction.app_permissions.mention_everyone
    for role_id in role_ids:
        role = interaction.guild.get_role(role_id) if interaction.guild else None
        if role is None or role.is_default():
            raise Refusal(_("One of those mentions is no role here. Type @ and choose the role."))
        if not (role.mentionable or may_ping_any):
            raise Refusal(
                _(
                    "I may not mention the role “{role}”. A moderator can let anyone mention it.",
                    role=role.name,
                )
            )
    return role_ids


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
