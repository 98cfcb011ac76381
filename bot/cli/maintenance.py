"""`backup`, `restore` and `erase`."""

import asyncio
import os
import time
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.inputs import read_settings, refuse
from bot.settings import Settings
from bot.tables import TableService
from bot.tables.users import privacy
from bot.workers import backups
from bot.workers.timers import BEAT
from db import Database, Unusable, files, ledger
from db.errors import InUse, explained

PATIENCE = 3 * BEAT
USER_ID = "Their Discord id: with Developer Mode on, Copy User ID on their profile."


def backup(file: Annotated[str, typer.Argument(help="The copy to write, or a folder for it.")]) -> None:
    """Copy the database, even while the bot runs."""
    path, copy = read_settings().longtable_db, Path(file).expanduser()
    if copy.is_dir() or file.endswith(("/", os.sep)):
        copy = backups.named(path, copy, time.time())
    try:
        files.back_up(path, copy)
    except Unusable as error:
        refuse(str(error))
    typer.echo(f"Wrote {copy}.")


def restore(file: Annotated[Path, typer.Argument(help="A backup.")]) -> None:
    """Put a backup in the database's place. Stop the bot first."""
    settings = read_settings()
    _check_owner(settings.longtable_db)
    try:
        aside = asyncio.run(backups.restore(file.expanduser(), settings.longtable_db, settings.backups))
    except Unusable as error:
        refuse(str(error))
    if aside:
        typer.echo(f"Restored {file}. The database that it replaces is now {aside}.")
        return
    typer.echo(f"Restored {file}.")
    if not (erased := ledger.of(settings.longtable_db)).exists():
        typer.echo(f"If anyone has been erased since this backup, copy {erased.name} to {erased.parent}.")


def erase(user_id: Annotated[int, typer.Argument(min=1, max=2**63 - 1, help=USER_ID)]) -> None:
    """Erase a user, as /privacy does for themselves. The bot may be running."""
    settings = read_settings()
    path, fingerprint = settings.longtable_db, ledger.fingerprint(user_id)
    _check_owner(path)
    try:
        known = ledger.knows(path, user_id)
        ledger.add(ledger.of(path), [fingerprint])
    except Unusable as error:
        refuse(str(error))
    try:
        done = _carry_out(settings, fingerprint)
    except Unusable as error:
        refuse(
            f"The erasure of {user_id} is recorded, and will be carried out at the next start or restore. "
            f"{error}"
        )
    if not done:
        refuse(f"The last traces of {user_id} could not be wiped yet. The bot will go on trying.")
    if known:
        typer.echo(f"Erased {user_id}.")
    else:
        typer.echo(f"The database holds nothing about {user_id}. No restore here will bring them back.")


def _check_owner(path: Path) -> None:
    """Refuse to run as root on another user's database. Files that root made would shut the bot out."""
    owned = path if path.exists() else path.parent
    if os.name == "posix" and not os.geteuid() and owned.exists() and (owner := owned.stat().st_uid):
        refuse(f"{owned} belongs to another user. Run this as that user: sudo -u '#{owner}' longtable …")


def _carry_out(settings: Settings, fingerprint: str) -> bool:
    """Carry out a recorded erasure, or wait for the running bot to. Returns whether every trace is gone."""
    try:
        return asyncio.run(_catch_up(settings))
    except InUse:
        return _wait_for_bot(settings.longtable_db, fingerprint)


async def _catch_up(settings: Settings) -> bool:
    with explained("erase them now"):
        async with Database.open(settings.longtable_db) as database:
            return await privacy.catch_up(TableService(database, backups=settings.backups))


def _wait_for_bot(path: Path, fingerprint: str) -> bool:
    ends = time.monotonic() + PATIENCE
    while not (done := ledger.is_scrubbed(path, fingerprint)) and time.monotonic() < ends:
        time.sleep(0.2)
    return done
