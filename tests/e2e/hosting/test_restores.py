"""Going back to a backup: old controls, the decks, and those who have been erased since."""

import asyncio
import json
import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot import replay
from bot.tables import TableService
from bot.tables.clocks.pace import DAY
from bot.tables.users import privacy
from bot.workers import backups
from db import Database, files, ledger
from engines import GAMES
from tests.formats.test_formats import kept
from tests.process.club import until


def holding(folder, *traces):
    return sorted(
        file.name
        for file in folder.iterdir()
        if file.is_file() and any(each in file.read_bytes() for each in traces)
    )


def backed_up(server):
    files.back_up(server.path, copy := server.path.with_name("backups") / "copy.db")
    return copy


@pytest.mark.parametrize("old_database", ["kept", "lost"])
async def test_no_control_works_again_after_a_second_restore_of_the_same_backup(server, old_database):
    first, _ = await server.begin(server.north, server.south)
    copy, (here, there) = backed_up(server), [server.guild.create_text_channel(name) for name in "ab"]
    await server.restart(meanwhile=lambda: backups.restore(copy, server.path))
    panel = await first.slash("play")
    await server.east.slash("game new", here, game="gizmos")

    async def again():
        if old_database == "lost":
            server.path.unlink()
        await backups.restore(copy, server.path)

    await server.restart(meanwhile=again)
    await server.east.slash("game new", there, game="gizmos")
    assert "out of date" in (await first.press(panel, "Level I")).text
    assert "no longer exists" in (await server.spectator.press(server.history(here)[0], "Join")).text


async def test_a_join_button_seats_nobody_in_a_lobby_that_they_cannot_see(server):
    await server.north.slash("game new", game="gizmos")
    await server.north.slash("game new", other := server.guild.create_text_channel("other"), game="gizmos")
    stray = server.history(other)[0]
    stray.stored.components = server.history()[0].frozen()
    await server.allow(server.channel, server.south, view_channel=False)
    assert "that you cannot see" in (await server.south.press(stray, "Join")).text
    assert len((await server.look()).table.seats) == 1


@pytest.mark.parametrize("game", GAMES)
async def test_each_restore_deals_afresh_and_the_game_still_replays(server, game):
    users = await server.begin(server.north, server.south, game=game)
    await server.play_on(*users, sittings=3)
    copy, visits = backed_up(server), [await server.look()]
    for _ in range(2):
        await server.restart(meanwhile=lambda: backups.restore(copy, server.path))
        visits.append(await server.look())
    assert len({json.dumps(json.loads(each.table.snapshot)["state"]["chance"]) for each in visits}) == 3
    if game == "gizmos":
        assert len({each.state.decks[2] for each in visits}) == 3
    views = [[GAMES[game].view(each.state, seat) for seat in (0, 1)] for each in visits]
    assert views[0] == views[1] == views[2]
    assert "dealt afresh" in (await users[0].slash("log")).text
    await server.play_on(*users, sittings=3)
    await users[0].concede(users[1])
    assert replay.replay(replay.read((await users[0].slash("game export")).picture), GAMES)


async def test_an_erasure_that_a_backup_holds_up_says_so_and_is_finished_later(server):
    gone = server.member("Zebedee")
    await server.begin(gone, server.south)
    with closing(sqlite3.connect(server.path)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM seats").fetchall()
        assert "I keep trying" in (await gone.erase()).text
        await asyncio.sleep(0.1)
    await server.skip(60)

    async def scrubbed():
        async with server.service.database.transaction() as store:
            return all((await store.personal.erasures()).values())

    async with asyncio.timeout(30):
        while not await scrubbed():
            await server.skip(60)
    assert holding(server.path.parent, b"Zebedee") == []


@pytest.mark.parametrize("how", ["restore", "copied by hand", "on a new machine"])
async def test_no_restore_brings_back_someone_who_was_erased(server, how):
    gone = server.member("Zebedee")
    await server.begin(gone, server.south)
    copy = backed_up(server)
    server.service.backups = copy.parent
    assert "It is erased" in (await gone.erase()).text

    async def go_back():
        if how == "copied by hand":
            shutil.copy(copy, server.path)
            return
        for file in server.path.parent.glob("games.db*") if how == "on a new machine" else ():
            file.unlink()
        await backups.restore(copy, server.path)

    earlier = server.newest("open to a volunteer. ").id
    await server.restart(meanwhile=go_back)
    await until(lambda: server.newest("open to a volunteer. ").id != earlier)
    async with server.service.erasing:
        assert holding(server.path.parent, b"Zebedee", gone.id.to_bytes(8)) == []
    await server.play_on(server.south)
    assert (await server.look()).table.status == "finished"


async def test_someone_who_came_back_after_an_erasure_stays(server):
    await server.begin(server.north, server.south)
    await server.north.erase()
    await server.north.slash("settings", time_zone="Tokyo")
    copy = backed_up(server)
    await server.restart(meanwhile=lambda: backups.restore(copy, server.path))
    assert "Tokyo" in (await server.north.slash("settings")).text


async def test_unsent_messages_lose_the_name_too(server):
    gone = server.member("Zebedee")
    await server.begin(gone, server.south)
    server.env.inject_error("POST", f"/channels/{server.channel.id}/messages", status=503, times=None)
    await gone.slash("game pause")
    await gone.erase()
    assert holding(server.path.parent, b"Zebedee") == []
    server.env.backend.faults.clear()
    await server.skip(300)
    assert server.newest("Former player has paused")


async def test_the_copies_from_upgrades_and_restores_are_erased_from_and_stay_usable(tmp_path):
    path, north = kept(5, tmp_path), 1456074443980800034
    async with Database.open(path):
        pass
    await backups.restore(tmp_path / "games-format-5.db", path)
    (tmp_path / "games-replaced-7.db").write_bytes(b"North, in a file that is beyond repair" * 100)
    copies = ["games-format-5.db", "games-replaced-1.db", "games-replaced-7.db", "games.db"]
    assert holding(tmp_path, b"North") == copies
    async with Database.open(path) as database:
        assert not await privacy.erase(TableService(database), north)
        os.utime(tmp_path / "games-replaced-7.db", (0, path.stat().st_mtime - 8 * DAY))
        assert await privacy.catch_up(TableService(database))
    assert holding(tmp_path, b"North", b"%d" % north, north.to_bytes(8)) == []
    assert (len(ledger.read(ledger.of(path))), len(files.side_copies(path))) == (1, 2)
    with closing(sqlite3.connect(tmp_path / "games-format-5.db")) as old:
        assert old.execute("PRAGMA user_version").fetchone() == (5,)
        seat = "SELECT computer FROM seats WHERE table_id = 1 AND name = 'Former player'"
        assert old.execute(seat).fetchall() == [("normal",)]
    await backups.restore(tmp_path / "games-format-5.db", path)
