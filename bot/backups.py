"""Daily backups, and going back to one."""

import asyncio
import logging
from datetime import UTC, datetime
from pathlib import Path

from bot.tables import Hall, clocks, mail
from bot.tables.pace import DAY, HOUR
from db import Database, Unusable, files

log = logging.getLogger(__name__)

# More prompts, polls and tables than can have been made since any backup, so that no old control fits again.
LEAP = 10_000


def named(path: Path, folder: Path, now: float) -> Path:
    return folder / f"{path.stem}-{datetime.fromtimestamp(now, UTC):%Y-%m-%d}.db"


def take_todays(path: Path, folder: Path, kept: int, now: float) -> None:
    """Older ones are deleted only once today's is whole."""
    if not (today := named(path, folder, now)).exists():
        files.back_up(path, today)
    with files.explained(f"tidy {folder}"):
        dated = sorted(folder.glob("*-????-??-??.db"))
        for old in [file for file in dated if file.name[: -len("-2000-01-01.db")] == path.stem][:-kept]:
            old.unlink()
        for partial in folder.glob("*.partial"):  # left by a crash
            if now - partial.stat().st_mtime > DAY:
                partial.unlink()


async def keep(hall: Hall, path: Path, folder: Path, kept: int) -> None:
    await asyncio.sleep(60)  # a start has enough to do, and a crash loop should not fill the disk
    while kept:
        try:
            await asyncio.to_thread(take_todays, path, folder, kept, hall.clock())
        except Unusable as error:
            log.error("No backup was made. %s", error)
        await asyncio.sleep(HOUR)


async def restore(copy: Path, path: Path) -> Path | None:
    """Discord still shows what happened after the backup, so every open table is shown anew."""
    aside = await asyncio.to_thread(files.restore, copy, path)
    async with Database.open(path) as database, database.transaction() as store:
        await store.tables.leap(LEAP)
        async for visit in Hall(database).each(store, await store.tables.open_ids()):
            table = visit.table
            table.ballot += LEAP
            for seat in table.seats:
                seat.prompt += LEAP
            await mail.resend(visit, "The bot was restored from a backup, so any later moves are lost.")
            await clocks.wind(visit)
    return aside
