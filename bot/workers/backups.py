"""Daily backups, and going back to one."""

import asyncio
import logging
import secrets
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from bot.tables import TableService
from bot.tables.clocks.pace import DAY, HOUR
from bot.tables.outbox import enqueue
from bot.tables.outbox.contents import Restored
from bot.tables.play import rewind
from bot.tables.users import privacy
from db import Database, Unusable, files, ledger
from db.errors import explained
from engines.core import Event

log = logging.getLogger(__name__)

# More prompts, polls and tables than can have been made since any backup, so that no old control fits again.
LEAP = 10_000
# A further leap, at random, for when the database that would tell how far they got is lost.
WIDEST_LEAP = 500_000


def named(path: Path, folder: Path, now: float) -> Path:
    return folder / f"{path.stem}-{datetime.fromtimestamp(now, UTC):%Y-%m-%d}.db"


def fault_file(path: Path) -> Path:
    """It says why the last daily backup failed, if it did. The database may be in no state to hold that."""
    return path.with_name(f"{path.name}.backup-fault")


def take_todays(path: Path, folder: Path, kept: int, now: float) -> None:
    """Older ones are deleted only once today's has been found sound."""
    today = named(path, folder, now)
    try:
        files.verify(today)
    except Unusable:
        fresh = today.with_name(f"{today.name}.partial")  # a damaged file would not be replaced
        files.back_up(path, fresh)
        with explained(f"write {today}"):
            fresh.replace(today)
    with explained(f"tidy {folder}"):
        dated = sorted(folder.glob("*-????-??-??.db"))
        others = [
            file for file in dated if file.name[: -len("-2000-01-01.db")] == path.stem and file != today
        ]
        for old in others[: max(0, len(others) - kept + 1)]:
            old.unlink()
        for partial in folder.glob("*.partial"):  # left by a crash
            if now - partial.stat().st_mtime > DAY:
                partial.unlink()


def try_todays(path: Path, folder: Path, kept: int, now: float) -> bool:
    try:
        take_todays(path, folder, kept, now)
    except Unusable as error:
        log.error("No backup was made, and the earlier ones are kept. %s", error)
        with suppress(OSError):
            fault_file(path).write_text(str(error), encoding="utf-8")
        return False
    fault_file(path).unlink(missing_ok=True)
    return True


async def keep(service: TableService, path: Path, folder: Path, kept: int) -> None:
    if not kept:
        fault_file(path).unlink(missing_ok=True)
        return
    await asyncio.sleep(60)  # a start has enough to do, and a crash loop should not fill the disk
    taken = None
    while True:
        now = service.clock()
        if named(path, folder, now) != taken and await asyncio.to_thread(try_todays, path, folder, kept, now):
            taken = named(path, folder, now)
        await asyncio.sleep(HOUR)


async def restore(copy: Path, path: Path, folder: Path | None = None) -> Path | None:
    """Returns where the database that it replaces has been put. `folder` is that of the daily backups."""
    with files.incoming(copy, path) as new:
        highest = max(files.highest_number(path), files.highest_number(new))
        leap = highest + LEAP + secrets.randbelow(WIDEST_LEAP)
        async with Database.open(new) as database:
            await _start_afresh(TableService(database), leap)
        ledger.add(ledger.of(path), ledger.read(ledger.of(path, copy.parent)))
        aside = files.replace(path, new)
    fault_file(path).unlink(missing_ok=True)
    async with Database.open(path) as database:
        await privacy.catch_up(TableService(database, backups=folder))
    return aside


async def _start_afresh(service: TableService, leap: int) -> None:
    """Players have seen what happened after the backup, and Discord still shows it."""
    async with service.write() as store:
        await store.tables.leap(leap)
        async for session in service.each(store, await store.tables.open_ids()):
            table = session.table
            table.ballot = leap
            for seat in table.seats:
                seat.prompt = leap
            if table.snapshot:
                await rewind.deal_afresh(session, table.snapshot, Event("restored", None, {}))
            await store.live_messages.forget(table.id)  # a notice may since have become a board
            await enqueue.resend(session, Restored())
