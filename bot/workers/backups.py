"""Daily backups, and going back to one."""

import asyncio
import logging
import secrets
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from bot.tables import TableService, TableSession
from bot.tables.clocks.pace import DAY, HOUR
from bot.tables.outbox import enqueue
from bot.tables.outbox.contents import Restored
from bot.tables.play import rewind
from bot.tables.users import privacy
from db import Database, Unusable, files, ledger
from db.errors import explained
from engines.core import Event

log = logging.getLogger(__name__)

# A restore raises the numbers of prompts, polls and tables by this much, so that no old control fits again.
# It is more than can have been made since any backup.
LEAP = 10_000
# A further leap, at random, for when the database that would tell how far they got is lost.
WIDEST_LEAP = 500_000


def named(path: Path, folder: Path, now: float) -> Path:
    """The path of the day's backup of the database at `path`."""
    return folder / f"{path.stem}-{datetime.fromtimestamp(now, UTC):%Y-%m-%d}.db"


def newest(path: Path, folder: Path) -> Path | None:
    """The last daily backup. A file has such a name only once it is complete and has been checked."""
    return next(reversed(_dailies(path, folder)), None)


def _dailies(path: Path, folder: Path) -> list[Path]:
    """The database's daily backups, the oldest first."""
    dated = sorted(folder.glob("*-????-??-??.db"))
    return [file for file in dated if file.name[: -len("-2000-01-01.db")] == path.stem]


def fault_file(path: Path) -> Path:
    """The file that says why the last daily backup failed, if it did.

    The database itself may be in no state to hold that.
    """
    return path.with_name(f"{path.name}.backup-fault")


def take_todays(path: Path, folder: Path, kept: int, now: float) -> None:
    """Make today's backup unless a sound one exists, and only then delete all but the newest `kept`."""
    today = named(path, folder, now)
    try:
        files.verify(today)
    except Unusable:
        fresh = today.with_name(f"{today.name}.partial")  # a damaged file would not be replaced
        files.back_up(path, fresh)
        with explained(f"write {today}"):
            fresh.replace(today)
    with explained(f"tidy {folder}"):
        others = [file for file in _dailies(path, folder) if file != today]
        excess = max(0, len(others) + 1 - kept)
        for old in others[:excess]:
            old.unlink()
        for partial in folder.glob("*.partial"):  # left by a crash
            if now - partial.stat().st_mtime > DAY:
                partial.unlink()


def try_todays(path: Path, folder: Path, kept: int, now: float) -> bool:
    """Make today's backup, and return whether that worked. A failure is logged and put in `fault_file`."""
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
    """Make a backup every day, for as long as the bot runs. With `kept` at 0, make none."""
    if not kept:
        fault_file(path).unlink(missing_ok=True)
        return
    await asyncio.sleep(60)  # a start has enough to do, and a crash loop should not fill the disk
    made = None
    while True:
        now = service.clock()
        today = named(path, folder, now)
        if today != made and await asyncio.to_thread(try_todays, path, folder, kept, now):
            made = today
        await asyncio.sleep(HOUR)


async def restore(copy: Path, path: Path, folder: Path | None = None) -> Path | None:
    """Replace the database with a backup, and return where the old one has been put.

    `folder` is that of the daily backups.
    """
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
    """Make the restored tables safe to play on: disable old controls, redeal, and post each again.

    Players have seen what happened after the backup, and Discord still shows it.
    """
    async with service.write() as store:
        await store.tables.leap(leap)
        table_ids = await store.tables.open_ids()
        for league_id in await store.leagues.open_ids():  # its message may show later results
            await store.timers.set(league_id, "league", service.clock())
    for table_id in table_ids:
        await service.apply(table_id, _renew, leap)


async def _renew(session: TableSession, leap: int) -> None:
    table = session.table
    table.ballot = leap
    for seat in table.seats:
        seat.prompt = leap
    if table.snapshot:
        await rewind.deal_afresh(session, table.snapshot, Event("restored", None, {}))
    await session.store.live_messages.forget(table.id)  # a notice may since have become a board
    await enqueue.resend(session, Restored())
