"""Running the bot against Discord, or against whatever the settings put in its place."""

import asyncio
import signal
from collections.abc import Mapping
from contextlib import suppress

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.client import Longtable
from bot.settings import Settings
from bot.tables import Hall
from bot.ui.places import NEEDED
from db import Database
from engines.core import Box

# Beyond what a game needs, so that tables can open their own threads.
INVITED_WITH = NEEDED | discord.Permissions(create_public_threads=True, read_message_history=True)
BAD_TOKEN = (
    "Discord refused DISCORD_TOKEN. Press Reset Token on your application's Bot page, and copy the new one."
)


class CannotConnect(Exception):
    """The message says why, in one line."""


def stop_on_sigterm() -> None:
    """Unwind the running task, as Ctrl-C does."""
    task = asyncio.current_task()
    assert task
    with suppress(NotImplementedError):  # Windows has no such signal
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)


async def serve(settings: Settings, corrected: Mapping[str, Box]) -> None:
    stop_on_sigterm()
    if settings.longtable_api_url:
        base = str(settings.longtable_api_url).rstrip("/")
        Route.BASE = base if yarl.URL(base).path != "/" else f"{base}/api/v10"
    async with (
        Database.open(settings.longtable_db) as database,
        Longtable(Hall(database, corrected=corrected)) as bot,
    ):

        @bot.listen()
        async def on_ready() -> None:
            link = discord.utils.oauth_url(bot.application_id or 0, permissions=INVITED_WITH)
            print(f"Connected as {bot.user}. Invite the bot to a server with {link}", flush=True)

        try:
            await bot.login(settings.discord_token.get_secret_value())
            if settings.longtable_gateway_url:
                # If discord.py asked for the shard count itself, it would use the address in the answer.
                bot.shard_count = (await bot.http.get_bot_gateway())[0]
                DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(str(settings.longtable_gateway_url))
            async with bot.working():
                await bot.connect()
        except discord.LoginFailure as error:
            raise CannotConnect(BAD_TOKEN) from error
        except (discord.HTTPException, discord.ConnectionClosed, discord.GatewayNotFound) as error:
            refused = getattr(error, "code", None) == 4004
            raise CannotConnect(BAD_TOKEN if refused else f"Discord turned the bot away: {error}") from error
        except (aiohttp.ClientError, OSError) as error:
            raise CannotConnect(f"Cannot reach Discord at {Route.BASE}: {error}") from error
