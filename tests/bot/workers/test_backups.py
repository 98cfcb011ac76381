import asyncio
import json
import os
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.serve import login_delay
from bot.tables.clocks.pace import DAY
from bot.workers import backups
from db import Database, Unusable, files, ledger
from tests.formats.test_formats import contents, kept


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


@pytest.fixture
def full(tmp_path, monkeypatch):
    """A database with one of everything."""
    monkeypatch.setenv("LONGTABLE_DB", str(path := kept(len(files.MIGRATIONS), tmp_path)))
    return path


def test_a_copy_of_a_database_with_any_one_page_zeroed_is_refused_or_has_lost_nothing(full, tmp_path):
    whole, sound, refused = full.read_bytes(), contents(full), 0
    for start in range(0, len(whole), 4096):
        full.write_bytes(whole[:start] + bytes(4096) + whole[start + 4096 :])
        try:
            files.back_up(full, tmp_path / "copy.db")
        except Unusable:
            refused += 1
        else:
            assert contents(tmp_path / "copy.db") == sound, start
    assert refused > 100


def test_a_damaged_database_costs_no_good_backup_and_is_reported_everywhere(full, tmp_path, faults):
    folder, whole = tmp_path / "backups", full.read_bytes()
    assert all(backups.try_todays(full, folder, 7, day * DAY) for day in range(7))
    good = {file: file.read_bytes() for file in folder.iterdir()}
    full.write_bytes(whole[:200_704] + bytes(4096) + whole[204_800:])
    assert not any(backups.try_todays(full, folder, 7, day * DAY) for day in range(7, 15))
    assert {file: file.read_bytes() for file in folder.iterdir()} == good
    assert ["which is damaged" in line for line in faults.take()] == [True] * 8
    status, said = longtable("backup", tmp_path / "copy.db")
    assert (status, "which is damaged" in said, (tmp_path / "copy.db").exists()) == (1, True, False)
    run_sql(full, "DELETE FROM outbox", f"UPDATE pulse SET at = {time.time()}")
    status, said = longtable("health")
    assert (status, "daily backup has failed" in said) == (1, True)
    assert longtable("restore", max(good))[0] == 0
    assert not backups.fault_file(full).exists()


def test_todays_backup_is_made_again_if_it_has_been_damaged(path, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    backups.named(path, folder, DAY).write_bytes(b"damaged" * 1000)
    backups.take_todays(path, folder, 1, DAY)
    (today,) = folder.iterdir()
    assert longtable("restore", today)[0] == 0


def test_a_copy_that_is_short_or_has_a_changed_byte_is_not_restored(full, tmp_path):
    longtable("backup", copy := tmp_path / "copy.db")
    whole, before = copy.read_bytes(), full.read_bytes()
    places = [0, 60, 68, 71, 99, len(whole) - 1, *Random(0).sample(range(len(whole)), 40)]
    spoilt = [whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :] for at in places]
    unsealed = (Path(__file__).parents[2] / "formats" / "5.db").read_bytes()
    for data in [
        *spoilt,
        whole[:-100],
        whole[:-4096],
        whole + bytes(4096),
        unsealed[:-100],
        unsealed[:-4096],
    ]:
        copy.write_bytes(data)
        assert (longtable("restore", copy)[0], full.read_bytes() == before) == (1, True)


def run_sql(path, *statements):
    with closing(sqlite3.connect(path)) as connection, connection:
        for statement in statements:
            connection.execute(statement)


@pytest.mark.parametrize(("queued", "delivered", "status"), [(10, 500, 0), (500, 10, 0), (100, 100, 1)])
def test_health_fails_when_messages_wait_and_none_gets_through(full, queued, delivered, status):
    now = time.time()
    run_sql(full, f"UPDATE pulse SET at = {now}, delivered_at = {now - delivered}")
    run_sql(full, f"UPDATE outbox SET queued_at = {now - queued}")
    assert longtable("health")[0] == status


@pytest.mark.parametrize(("lost", "status"), [(2, 0), (10, 1)])
def test_health_fails_when_no_worker_lives(full, lost, status):
    load = json.dumps({"pool": {"lost_in_a_row": lost}})
    run_sql(full, f"UPDATE pulse SET at = {time.time()}, load = '{load}'", "DELETE FROM outbox")
    assert longtable("health")[0] == status


def test_a_host_erases_a_user_by_their_id(full):
    assert longtable("erase", 1456074443980800034) == (0, "Erased 1456074443980800034.\n")
    assert (b"North" in full.read_bytes(), b"South" in full.read_bytes()) == (False, True)
    assert "holds nothing about 5" in longtable("erase", 5)[1]
    full.unlink()
    assert (longtable("erase", 5)[0], full.exists()) == (1, False)


def test_an_old_sqlite_is_named(path, tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(Unusable, match=r"needs SQLite 3\.35 or newer"):
        files.upgrade(path)
    assert "needs SQLite 3.35" in longtable("health")[1]


def test_a_backup_goes_into_a_new_folder_and_replaces_no_special_file(path, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    assert (longtable("backup", pipe)[0], pipe.is_fifo()) == (1, True)
    assert longtable("backup", f"{tmp_path}/new/")[0] == 0
    assert len(list((tmp_path / "new").glob("games-*.db"))) == 1
    assert "is a folder" in longtable("restore", tmp_path / "new")[1]


def test_health_fails_from_the_first_damage_met_until_a_restore(path, tmp_path):
    async def use(what):
        async with Database.open(path) as database, database.transaction() as store:
            await what(store)

    asyncio.run(use(lambda store: store.timers.beat(time.time())))
    longtable("backup", copy := tmp_path / "copy.db")
    with closing(sqlite3.connect(path)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'log'").fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    assert longtable("health")[0] == 0
    with pytest.raises(sqlite3.DatabaseError):
        asyncio.run(use(lambda store: store.log.between(1, 1, 9)))
    assert longtable("health") == (1, f"The database {path} is damaged. Restore the newest backup.\n")
    assert [longtable("restore", copy)[0], longtable("health")[0]] == [0, 0]


def test_root_does_not_write_files_that_the_bots_user_could_not_open(path, tmp_path, monkeypatch):
    longtable("backup", copy := tmp_path / "copy.db")
    if not os.geteuid():
        os.chown(path, 12345, -1)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    before = sorted(tmp_path.iterdir())
    for command in ("restore", copy), ("erase", 12345):
        status, said = longtable(*command)
        assert (status, "Run this as that user" in said, sorted(tmp_path.iterdir())) == (1, True, before)


def test_an_erasure_that_cannot_be_done_now_says_that_it_is_recorded(path, monkeypatch):
    async def full_disk(service):
        raise sqlite3.OperationalError("disk I/O error")

    monkeypatch.setattr("bot.tables.users.privacy.catch_up", full_disk)
    status, said = longtable("erase", 12345)
    assert (status, "is recorded" in said, "disk I/O error" in said) == (1, True, True)
    assert ledger.matching([12345], ledger.read(ledger.of(path)))
