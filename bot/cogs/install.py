"""Giving the client every feature's commands, and the handlers of their controls."""

from importlib import import_module
from pkgutil import walk_packages

from discord import app_commands
from discord.app_commands import locale_str
from discord.ext import commands

from bot import cogs
from bot.cogs.clicks import Clicks
from bot.cogs.clocks.commands import ClockCommands, ClockGameCommands
from bot.cogs.decks.commands import CardCommands, DeckCommands
from bot.cogs.leagues.commands import LeagueCommands
from bot.cogs.learning.commands import LearningCommands
from bot.cogs.lobby.commands import LobbyGameCommands
from bot.cogs.lookups.commands import LookupCommands, LookupGameCommands
from bot.cogs.matchmaking.commands import QueueCommands
from bot.cogs.plans.commands import PlanCommands
from bot.cogs.play.commands import PlayCommands
from bot.cogs.play.verb_commands import verb_commands
from bot.cogs.records.commands import RecordCommands, RecordGameCommands
from bot.cogs.review.commands import ReviewCommands
from bot.cogs.seats.commands import SeatGameCommands
from bot.cogs.servers.commands import ServerCommands, ServerGameCommands
from bot.cogs.servers.listeners import ChannelListeners
from bot.cogs.users.commands import UserCommands
from bot.cogs.votes.commands import VoteGameCommands
from bot.tables import TableService
from bot.ui.contexts import on_servers_only

COGS = (
    PlayCommands,
    PlanCommands,
    LookupCommands,
    LearningCommands,
    ClockCommands,
    RecordCommands,
    ReviewCommands,
    LeagueCommands,
    UserCommands,
    ServerCommands,
    QueueCommands,
    Clicks,
    ChannelListeners,
)
# Their commands go under /game, which acts on the table in this channel.
GAME_COGS = (
    LobbyGameCommands,
    LookupGameCommands,
    ClockGameCommands,
    VoteGameCommands,
    SeatGameCommands,
    RecordGameCommands,
    ServerGameCommands,
)


async def install(bot: commands.AutoShardedBot, service: TableService) -> None:
    """Add every command to the bot, and register every control's handler."""
    register_handlers()
    for cog in COGS:
        await bot.add_cog(cog(service))
    if "metazoo" in service.games:
        await bot.add_cog(DeckCommands(service))
        await bot.add_cog(CardCommands(service))
    bot.tree.add_command(_game_group(service))
    for game in service.games.values():
        bot.tree.add_command(verb_commands(service, game))


def register_handlers() -> None:
    """Import every module of the cogs, since that is what registers a control's handler."""
    for module in walk_packages(cogs.__path__, f"{cogs.__name__}."):
        import_module(module.name)


def _game_group(service: TableService) -> app_commands.Group:
    description = locale_str("Open, join or end the game in this channel")
    group = on_servers_only(app_commands.Group(name="game", description=description))
    for cog in GAME_COGS:
        for command in cog(service).get_app_commands():
            group.add_command(command)
    return group
