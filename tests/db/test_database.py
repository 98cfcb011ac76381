import sqlite3
from contextlib import closing

import pytest

from db import Database, Seat, Table, Unusable


def lobby(channel_id=1):
    return Table(0, 1, channel_id, "gizmos", "{}", 0, 0, seats=[Seat("x'); DROP TABLE seats; --", 2**62)])


async def stored(store, table):
    table.id = await store.tables.reserve_id()
    await store.tables.add(table)
    await store.tables.save(table)
    return table


async def test_a_table_survives_reopening_and_names_stay_text(tmp_path):
    path = tmp_path / "new folder" / "games.db"
    async with Database.open(path) as database, database.transaction() as store:
        table = await stored(store, lobby())
    async with Database.open(path) as database, database.transaction() as store:
        assert await store.tables.get(table.id) == table
        assert (await store.tables._one("PRAGMA synchronous"))[0] == 2
        assert (await store.tables._one("PRAGMA journal_mode"))[0] == "wal"
    assert path.stat().st_mode & 0o077 == 0


async def test_a_failed_transaction_stores_nothing_and_a_channel_holds_one_open_table(tmp_path):
    async def two_in_one_channel():
        async with database.transaction() as store:
            await stored(store, lobby())
            await stored(store, lobby())

    async with Database.open(tmp_path / "games.db") as database:
        with pytest.raises(sqlite3.IntegrityError):
            await two_in_one_channel()
        async with database.transaction() as store:
            assert await store.tables.latest_in(1) is None


async def test_a_letter_replaces_its_slot_and_waits_its_turn(tmp_path):
    async with Database.open(tmp_path / "games.db") as database, database.transaction() as store:
        table = await stored(store, lobby())
        for slot, version in [("a", 1), ("b", 1), ("a", 2)]:
            await store.outbox.put(table.id, 7, "board", slot, {"version": version}, 0)
        first = await store.outbox.attempt(7, 0)
        await store.outbox.postpone(first, 50)
        assert (first.slot, await store.outbox.heads()) == ("b", {7: 50})
        await store.outbox.remove(first)
        assert (await store.outbox.attempt(7, 0)).details == {"version": 2}


@pytest.mark.parametrize(
    ("sql", "reason"),
    [("PRAGMA user_version = 999", "newer Longtable"), ("CREATE TABLE pets (name)", "another program")],
)
async def test_a_file_that_is_not_ours_is_refused_untouched(tmp_path, sql, reason):
    path = tmp_path / "games.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(sql)
    before = path.read_bytes()
    with pytest.raises(Unusable, match=reason):
        async with Database.open(path):
            pass
    assert path.read_bytes() == before
