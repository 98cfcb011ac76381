import asyncio
import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from bot import backups
from bot.cli import app
from bot.serve import login_delay
from bot.tables.pace import DAY
from db import Database


@pytest.fixture
def path(tmp_path, monkeypatch):
    async def create():
        async with Database.open(tmp_path / "games.db") as database, database.transaction() as store:
            await store.timers.beat(1000)

    asyncio.run(create())
    monkeypatch.setenv("LONGTABLE_DB", str(tmp_path / "games.db"))
    return tmp_path / "games.db"


def longtable(*arguments):
    run = CliRunner().invoke(app, list(map(str, arguments)))
    return run.exit_code, run.output


def test_one_backup_a_day_is_kept_for_so_many_days_and_other_files_are_left(path, tmp_path):
    folder = tmp_path / "backups"
    folder.mkdir()
    (folder / "games-old-1970-01-01.db").touch()
    for half_days in range(10):
        backups.take_todays(path, folder, 2, half_days * DAY / 2)
    names = sorted(file.name for file in folder.iterdir())
    assert names == ["games-1970-01-04.db", "games-1970-01-05.db", "games-old-1970-01-01.db"]
    assert (folder / names[0]).stat().st_mode & 0o077 == 0


def test_a_backup_replaces_only_a_backup(path, tmp_path):
    (tmp_path / "notes.txt").write_text("mine, and long enough to be read as a header of some kind " * 3)
    assert [longtable("backup", tmp_path / "copy.db")[0] for _ in range(2)] == [0, 0]
    for target, reason in (path, "in use"), (tmp_path / "notes.txt", "no backup"):
        status, said = longtable("backup", target)
        assert (status, reason in said) == (1, True)
    assert (tmp_path / "notes.txt").read_text().startswith("mine")
    path.unlink()
    assert "No such file" in longtable("backup", tmp_path / "copy.db")[1]
    assert not path.exists()


def test_a_restore_mends_a_damaged_database_and_refuses_what_is_no_backup(path, tmp_path):
    longtable("backup", copy := tmp_path / "copy.db")
    path.write_bytes(b"damaged" * 1000)
    (tmp_path / "half.db").write_bytes(copy.read_bytes()[:20_000])
    with closing(sqlite3.connect(tmp_path / "pets.db")) as connection:
        connection.executescript("PRAGMA user_version = 1; CREATE TABLE pets (name)")
    for bad in "half.db", "pets.db", "missing.db":
        assert (longtable("restore", tmp_path / bad)[0], path.read_bytes()[:7]) == (1, b"damaged")
    assert longtable("restore", copy)[0] == 0
    assert (tmp_path / "games-replaced-1.db").read_bytes()[:7] == b"damaged"
    status, said = longtable("health")
    assert (status, "last connected" in said) == (1, True)


def test_a_crash_loop_cannot_use_up_the_days_logins():
    now, remaining = 0, 1000
    while now < DAY:
        now += 2 + login_delay({"total": 1000, "remaining": remaining, "reset_after": (DAY - now) * 1000})
        remaining -= 1
    assert remaining >= 90
    assert login_delay({"total": 1000, "remaining": 950, "reset_after": DAY * 1000}) == 0
