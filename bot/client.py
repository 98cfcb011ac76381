"""The Discord client."""

import asyncio
import logging
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.install import install
from bot.cogs.servers import lost_channels
from bot.delivery import pacer
from bot.delivery.sender import Sender
from bot.tables import TableService
from bot.ui import markup
from bot.ui.admission import admitted
from bot.ui.emojis import Emojis
from bot.ui.translator import CommandTranslator
from bot.workers.competitions import Competitions
from bot.workers.computers import Computers
from bot.workers.eraser import Eraser
from bot.workers.load import LagMeter
from bot.workers.reviews import ReviewWorker
from bot.workers.timers import Timekeeper
from engines.core.i18n import _

log = logging.getLogger(__name__)


class Tree(app_commands.CommandTree["Longtable"]):
    """The slash commands, with the checks that all of them pass first."""

    async def interaction_check(self, interaction: discord.Interaction["Longtable"]) -> bool:
        return await admitted(interaction, self.client.service)

    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """Answer a command that never reached its callback. The others answer for their own faults."""
        log.warning("Refused a command: %s", error)
        with suppress(discord.HTTPException, discord.InteractionResponded):
            text = _("I could not read that command. Choose it from Discord's list again, or see `/help`.")
            await interaction.response.send_message(text, ephemeral=True)


class Longtable(commands.AutoShardedBot):
    """The bot: its connection to Discord, its commands, and the workers that run beside them."""

    def __init__(self, service: TableService) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            guild_ready_timeout=0.5,
            max_ratelimit_timeout=pacer.LONGEST_RATE_LIMIT,
        )
        pacer.Pacer().govern(self.http)
        self.service = service
        service.languages.server_locale = self._server_locale
        self.symbols = Emojis(self, service)
        self._dropped: set[int] = set()  # shards that have lost their connection
        self._missed_events = asyncio.Event()  # Discord replays none to a new session

    def _server_locale(self, guild_id: int) -> str:
        guild = self.get_guild(guild_id)
        return str(guild.preferred_locale) if guild else ""

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._dropped.add(shard_id)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._dropped.discard(shard_id)
        self.service.announce()

    on_shard_resumed = on_shard_connect

    async def on_guild_available(self, _guild: discord.Guild) -> None:
        self._missed_events.set()

    async def on_ready(self) -> None:
        self._missed_events.set()
        self.service.announce()

    def connected(self) -> bool:
        """Whether players can reach the bot."""
        return self.is_ready() and not self._dropped

    async def setup_hook(self) -> None:
        await install(self, self.service)
        await self.tree.set_translator(CommandTranslator())
        # One call, which changes nothing at Discord unless a command has changed.
        try:
            synced = await self.tree.sync()
        except discord.RateLimited as limit:
            await asyncio.sleep(limit.retry_after)
            synced = await self.tree.sync()
        markup.learn_commands(synced)

    async def _look_for_losses(self) -> None:
        while await self._missed_events.wait():
            await self.wait_until_ready()
            self._missed_events.clear()
            try:
                await lost_channels.look_for_all(self.service, self)
            except Exception:
                log.exception("Could not look for channels that have gone")

    @asynccontextmanager
    async def working(self, *chores: Coroutine[Any, Any, None]) -> AsyncIterator[None]:
        """Send the outbox, keep time and play the computer seats meanwhile. The client must be logged in."""
        lag = LagMeter()
        workers = (
            lag,
            Timekeeper(self.service, self.connected, lag),
            Sender(self.service, self, self.connected),
            Computers(self.service),
            Competitions(self.service, self.connected),
            ReviewWorker(self.service),
            Eraser(self.service),
            self.symbols,
        )
        chores += (self._look_for_losses(),)
        tasks = [asyncio.create_task(work) for work in (*(worker.run() for worker in workers), *chores)]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
