"""`run` and `demo`."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from importlib.util import find_spec
from typing import Annotated, Any

import typer

from bot import logs
from bot.cli.inputs import read_corrected, read_settings, refuse
from bot.serve import CannotConnect, serve
from db import Unusable
from engines.core.i18n import LANGUAGES

NO_TOKEN = (
    "DISCORD_TOKEN is not set. Create an application at https://discord.com/developers/applications, "
    "press Reset Token on its Bot page, and put DISCORD_TOKEN=<the token> in a file named .env here."
)


def run(
    or_demo: Annotated[bool, typer.Option("--or-demo", help="Without a token, start the demo.")] = False,
) -> None:
    """Run the bot."""
    settings = read_settings()
    if token := settings.discord_token.get_secret_value():
        _run(serve(settings, read_corrected(settings.longtable_data)), logging.INFO, token)
    elif or_demo:
        typer.echo(f"{NO_TOKEN}\nUntil then, here is the demo.\n")
        demo()
    else:
        refuse(f"{NO_TOKEN} To try it without Discord, use: longtable demo")


def demo(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The channel's port; 0 takes any free one.")
    ] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
    language: Annotated[str, typer.Option(help=f"Of its server and players: {', '.join(LANGUAGES)}.")] = "en",
) -> None:
    """Play in a browser, on a local imitation of Discord. No account is needed."""
    if not find_spec("simcord"):
        refuse("The demo is an extra. Install it from a clone of Longtable with: pip install '.[demo]'")
    from discord import Locale

    from bot.demo.server import run_demo

    locale = next((each.value for each in Locale if each.value.startswith(language.replace("_", "-"))), "")
    if language not in LANGUAGES or not locale:
        refuse(f"Longtable does not speak “{language}”. Choose one of: {', '.join(LANGUAGES)}.")

    settings = read_settings()
    path = settings.longtable_db.with_name("longtable-demo.db")
    corrected = read_corrected(settings.longtable_data)
    _run(run_demo(path, port, browser, settings.workers, corrected, locale), logging.WARNING)


def _run(main: Coroutine[Any, Any, None], level: int, token: str = "") -> None:
    """Start the log, and run until stopped. The token is given only to keep it out of the log."""
    logs.start(level, token)
    try:
        with suppress(KeyboardInterrupt, asyncio.CancelledError):
            asyncio.run(main)
    except (Unusable, CannotConnect) as error:
        refuse(str(error))
