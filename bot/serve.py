"""Running the bot against Discord, or against whatever the settings put in its place."""

import asyncio
import gc
import logging
import os
import signal
import threading
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.client import Longtable
from bot.jobs.pool import WorkerPool
from bot.settings import Settings
from bot.tables import TableService
from bot.ui.permissions import invite_link
from bot.workers import backups
from db import Database
from engines.core import Box

log = logging.getLogger(__name__)

TO_STOP = 8.0  # seconds; supervisors allow ten
BAD_TOKEN = (
    "Discord refused DISCORD_TOKEN. Press Reset Token on your application's Bot page, and copy the new one."
)


class CannotConnect(Exception):
    """The bot cannot start. The message says why, in one line."""


def stop_on_sigterm() -> None:
    """Make SIGTERM unwind the running task, as Ctrl-C does."""
    task = asyncio.current_task()
    assert task

    def stop() -> None:
        task.cancel()
        # A dead connection can keep its closing waiting. Every move is stored already.
        watchdog = threading.Timer(TO_STOP, os._exit, [0])
        watchdog.daemon = True
        watchdog.start()

    with suppress(NotImplementedError):  # Windows has no such signal
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop)


def login_delay(limit: Mapping[str, Any]) -> float:
    """The seconds to wait before logging in, so that the day's logins last until they are renewed.

    Discord resets the token of a bot that uses them up, as a crash loop would.
    """
    remaining, total = limit.get("remaining", 1), limit.get("total", 1)
    if 10 * remaining >= 9 * total:
        return 0
    spare = max(1, remaining - total / 10)  # a tenth is kept back
    return float(limit["reset_after"] / 1000 / spare)


@asynccontextmanager
async def open_service(path: Path, workers: int, corrected: Mapping[str, Box]) -> AsyncIterator[TableService]:
    """Open a database, and start the worker processes that serve its tables."""
    async with Database.open(path) as database:
        service = TableService(database, corrected=corrected)
        async with WorkerPool.running(workers, path, service.boxes, "bot.preload") as service.jobs:
            yield service


async def serve(settings: Settings, corrected: Mapping[str, Box]) -> None:
    """Open the database, log in, and run the bot until it is stopped."""
    stop_on_sigterm()
    if settings.longtable_api_url:
        base = str(settings.longtable_api_url).rstrip("/")
        Route.BASE = base if yarl.URL(base).path != "/" else f"{base}/api/v10"
    async with (
        open_service(settings.longtable_db, settings.workers, corrected) as service,
        Longtable(service) as bot,
    ):
        service.guilds, service.backups = settings.longtable_guilds, settings.backups

        @bot.listen()
        async def on_ready() -> None:
            gc.freeze()  # the servers and their channels stay too
            log.info("Worker processes: %d", service.jobs.load().workers)
            print(f"Connected as {bot.user}. Invite the bot to a server with {invite_link(bot)}", flush=True)

        try:
            await bot.login(settings.discord_token.get_secret_value())
            shards, _, limit = await bot.http.get_bot_gateway()
            if settings.longtable_gateway_url:
                # If discord.py asked for the shard count itself, it would use the address in the answer.
                bot.shard_count = shards
                DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(str(settings.longtable_gateway_url))
            if delay := login_delay(limit) * shards:
                log.warning("The bot has logged in often today, so it waits %.0f seconds", delay)
                await asyncio.sleep(delay)
            gc.freeze()  # what is loaded by now stays, and looking through it would stall every table
            keeping = backups.keep(
                bot.service, settings.longtable_db, settings.backups, settings.longtable_backups_kept
            )
            async with bot.working(keeping):
                await bot.connect()
        except discord.LoginFailure as error:
            raise CannotConnect(BAD_TOKEN) from error
        except (
            discord.HTTPException,
            discord.RateLimited,
            discord.ConnectionClosed,
            discord.GatewayNotFound,
        ) as error:
            refused = getattr(error, "code", None) == 4004
            raise CannotConnect(BAD_TOKEN if refused else f"Discord turned the bot away: {error}") from error
        except (aiohttp.ClientError, OSError) as error:
            raise CannotConnect(f"Cannot reach Discord at {Route.BASE}: {error}") from error
