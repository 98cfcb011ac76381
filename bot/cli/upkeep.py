"""`backup`, `restore` and `health`."""

import asyncio
import time
from pathlib import Path
from typing import Annotated

import typer

from bot import backups
from bot.cli.inputs import read_settings, refuse
from bot.tables.timekeeper import BEAT
from db import Unusable, files


def backup(file: Annotated[Path, typer.Argument(help="The copy to write, or a folder for it.")]) -> None:
    """Copy the database, even while the bot runs."""
    path, file = read_settings().longtable_db, file.expanduser()
    copy = backups.named(path, file, time.time()) if file.is_dir() else file
    try:
        files.back_up(path, copy)
    except Unusable as error:
        refuse(str(error))
    typer.echo(f"Wrote {copy}.")


def restore(file: Annotated[Path, typer.Argument(help="A backup.")]) -> None:
    """Put a backup in the database's place. Stop the bot first."""
    try:
        aside = asyncio.run(backups.restore(file.expanduser(), read_settings().longtable_db))
    except Unusable as error:
        refuse(str(error))
    typer.echo(f"Restored {file}." + f" The database that it replaces is now {aside}." * bool(aside))


def health() -> None:
    """Succeed if the bot is running, connected to Discord, and able to store moves."""
    try:
        pulse = files.pulse(read_settings().longtable_db)
    except Unusable as error:
        refuse(str(error))
    if pulse is None or abs(time.time() - pulse) > 3 * BEAT:
        refuse(
            f"The bot was last connected {time.ctime(pulse)}." if pulse else "The bot has never connected."
        )
    typer.echo("The bot is up and connected.")
