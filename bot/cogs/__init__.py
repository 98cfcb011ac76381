"""Slash commands and clicks: each parses, calls a table and replies."""

from discord.ext import commands

from bot import metazoo
from bot.cogs.channels import Channels
from bot.cogs.clicks import Clicks
from bot.cogs.community import CommunityCommands
from bot.cogs.game import GameCommands
from bot.cogs.lookup import LookupCommands
from bot.cogs.personal import PersonalCommands
from bot.cogs.play import PlayCommands, verb_commands
from bot.tables import Hall


async def install(bot: commands.AutoShardedBot, hall: Hall) -> None:
    for cog in (
        GameCommands,
        PlayCommands,
        LookupCommands,
        PersonalCommands,
        CommunityCommands,
        Clicks,
        Channels,
    ):
        await bot.add_cog(cog(hall))
    for own in metazoo.COGS if "metazoo" in hall.games else ():
        await bot.add_cog(own(hall))
    for game in hall.games.values():
        bot.tree.add_command(verb_commands(hall, game))
