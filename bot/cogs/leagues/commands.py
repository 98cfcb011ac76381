"""/league."""

import discord
from discord import app_commands
from discord.app_commands import locale_str
from discord.ext import commands

from bot.cogs.leagues import access, form, pages
from bot.tables import TableService
from bot.ui.actions import Action
from bot.ui.autocomplete import game_choices
from bot.ui.contexts import on_servers_only
from bot.ui.reply import Reply
from bot.ui.text import LONGEST_NAME, tidy_name
from db.leagues import LeagueSummary
from engines.core.i18n import N_, _

NONE_OPEN = N_("No league is open for joining. An organiser can open one with /league new.")


@on_servers_only
class LeagueCommands(
    commands.GroupCog, group_name="league", group_description=locale_str("Leagues and tournaments")
):
    """The commands that set up, join, show and manage leagues."""

    def __init__(self, service: TableService) -> None:
        self.service = service
        app_commands.choices(game=game_choices(service))(self.new)

    @app_commands.command(
        description=locale_str("Organisers: set up a league or a tournament in this channel")
    )
    @app_commands.describe(game=locale_str("What to play"), name=locale_str("What to call it"))
    async def new(
        self, interaction: discord.Interaction, game: str, name: app_commands.Range[str, 1, LONGEST_NAME]
    ) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await form.begin(reply, game, tidy_name(name))

    @app_commands.command(description=locale_str("Read a league's terms, and join it"))
    async def join(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await access.ask_which(reply, Action.LEAGUE_TERMS, _takes_players, NONE_OPEN())

    @app_commands.command(description=locale_str("Leave a league, or withdraw from one that has started"))
    async def leave(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await access.ask_which(
                reply, Action.LEAVE_LEAGUE, _is_users, _("You are in no league on this server.")
            )

    @app_commands.command(description=locale_str("Organisers: start a league with those who have joined"))
    async def start(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await access.ask_which(
                reply, Action.START_LEAGUE, _takes_players, _("No league is waiting to be started.")
            )

    @app_commands.command(description=locale_str("A league's standings, games and terms"))
    async def standings(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await access.ask_which(reply, Action.STANDINGS, bool, pages.NO_LEAGUE())

    @app_commands.command(name="list", description=locale_str("This server's leagues, past ones too"))
    async def list_leagues(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await pages.show_list(reply)

    @app_commands.command(description=locale_str("Organisers: substitute, extend, award, void or cancel"))
    async def manage(self, interaction: discord.Interaction) -> None:
        async with Reply.to(interaction, self.service) as reply:
            await access.ask_which(reply, Action.MANAGE_LEAGUE, _stands, pages.NO_LEAGUE())


def _takes_players(league: LeagueSummary) -> bool:
    return league.status == "signup"


def _is_users(league: LeagueSummary) -> bool:
    return league.has_user and league.is_open


def _stands(league: LeagueSummary) -> bool:
    return league.status != "cancelled"
