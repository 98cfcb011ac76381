"""The process itself: starting, stopping, its disk, its log and its backups."""

import asyncio
import json
import resource
import sqlite3
import sys
import tempfile
from contextlib import closing

import discord
import pytest

from tests.games import PASS
from tests.process.club import until

# While a file has a part's name, that part fails, and quotes a secret as it does.
BREAKABLE = """
import pathlib, bot.workers.loop
import engines.gizmos.rules.actions, engines.gizmos.strategy.ratings, render.gizmos.painter
bot.workers.loop.AFTER_FAULT = 0.5
def breakable(module, name):
    whole = getattr(module, name)
    def part(*given, **named):
        if pathlib.Path(name).exists():
            raise ValueError("TOP" + "SECRET")
        return whole(*given, **named)
    setattr(module, name, part)
breakable(engines.gizmos.rules.actions, "take_none")
breakable(engines.gizmos.strategy.ratings, "Judge")
breakable(render.gizmos.painter, "post")
"""


async def ran(club, *arguments, **settings):
    before = len(club.log) if (club.folder / "log.txt").exists() else 0
    process = await club.command(*arguments, **settings)
    output, _ = await process.communicate()
    return process.returncode, output.decode() + club.log[before:]


async def test_a_bad_token_gets_one_clear_line(club):
    status, said = await ran(club, "run", DISCORD_TOKEN="a.bad.token")
    assert (status, said.count("\n"), said.startswith("Discord refused DISCORD_TOKEN")) == (1, 1, True)


async def test_a_day_of_hosting(club):
    assert "permissions=309237746688" in await club.start()
    assert club.loopback.intents == discord.Intents(guilds=True).value
    channel, (first, second) = await club.begin()
    panel = (await club.slash(first, channel, "move", move="research 1")).message
    assert await ran(club, "backup", "copy.db") == (0, "Wrote copy.db.\n")
    assert (await ran(club, "health"))[0] == 0
    await club.slash(passer_by := club.member(), channel, "settings", time_zone="Tokyo")
    assert await ran(club, "erase", passer_by.id) == (0, f"Erased {passer_by.id}.\n")
    assert not club.rows("SELECT 1 AS n FROM profiles")
    status, said = await ran(club, "run")
    assert (status, "Another Longtable is using the database" in said) == (1, True)
    stale = panel.control("Take none")["custom_id"]
    await club.click(first, panel, stale)
    await club.drained()

    # Discord has stopped answering, with a message on its way.
    club.loopback.fault = lambda method, path: "hang" if path.startswith("/channels") else None
    await club.slash(second, channel, "move", move=PASS)
    club.process.terminate()
    await asyncio.wait_for(club.process.communicate(), 10)
    assert (club.process.returncode, (club.folder / "games.db-wal").exists()) == (0, False)

    club.loopback.fault = lambda method, path: None
    assert "is now" in (await ran(club, "restore", "copy.db"))[1]
    await club.start()
    await club.seen(channel, "restored from a backup")
    assert "out of date" in (await club.click(first, panel, stale)).text
    assert "Waiting for" in (await club.press(first, panel, "Take none")).text
    assert [entry.move for entry in club.moves(club.look(channel))] == ["research 1", "take none"]


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
async def test_a_full_disk_or_a_locked_database_refuses_a_move_whole(club):
    club.faults_expected = True
    await club.start("import bot.workers.loop; bot.workers.loop.AFTER_FAULT = 0.5")
    channel, (first, _) = await club.begin()

    async def refused():
        sent = await club.slash(first, channel, "move", move=PASS)
        assert ("Nothing was changed" in sent.text, str(sent.record.id) in sent.text) == (True, True)
        assert f"Interaction {sent.record.id} failed" in club.log
        assert "Your turn" in (await club.slash(first, channel, "play")).text
        assert not club.moves(club.look(channel))

    with closing(sqlite3.connect(club.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        await refused()
    # The log of writes has room for only a part of the move.
    room = (club.folder / "games.db-wal").stat().st_size + 5000
    resource.prlimit(club.process.pid, resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))
    await refused()
    resource.prlimit(club.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert "Waiting for" in (await club.slash(first, channel, "move", move=PASS)).text
    assert ("database is locked" in club.log, "disk I/O error" in club.log) == (True, True)


async def test_a_fault_in_a_game_stays_at_its_table_and_its_secrets_stay_out_of_the_log(club):
    club.faults_expected = True
    club.plant(BREAKABLE)
    await club.start()
    (channel, (first, _)), (other, others) = await club.begin(), await club.begin("cooper")
    (club.folder / "take_none").touch()
    sent = await club.slash(first, channel, "move", move=PASS)
    assert (str(sent.record.id) in sent.text, club.moves(club.look(channel))) == (True, [])
    (club.folder / "take_none").replace(club.folder / "post")
    await club.slash(first, channel, "move", move=PASS)
    board = await club.seen(channel, "took none")
    assert (board.picture, "Display:" in board.text) == (None, True)

    (club.folder / "post").replace(club.folder / "Judge")
    solo, (player,) = await club.begin(people=1, computers=1)
    await club.slash(player, solo, "move", move=PASS)
    told = await club.seen(solo, "computer could not make its move")
    assert f"table {club.look(solo).id}" in told.text
    assert (await club.slash(others[0], other, "play")).message.picture
    (club.folder / "Judge").unlink()
    await until(lambda: club.history(solo)[-1].pings == [player.id])
    assert ("ValueError" in club.log, "TOPSECRET" in club.log) == (True, False)


async def test_health_gives_its_figures_and_the_host_chooses_how_many_workers(club):
    status, said = await ran(club, "health", "--json")
    assert (status, json.loads(said)["healthy"], json.loads(said)["pool"]) == (1, False, None)
    status, said = await ran(club, "run", LONGTABLE_WORKERS="0")
    assert (status, "LONGTABLE_WORKERS" in said) == (1, True)
    club.settings["LONGTABLE_WORKERS"] = "3"
    await club.start()
    channel, (first, _) = await club.begin()
    await until(lambda: len(club.workers()) >= 3)
    (club.folder / "backups").mkdir()
    await ran(club, "backup", "backups/games-2000-01-01.db")
    club.loopback.fault = lambda method, path: "hang" if path.startswith("/channels") else None
    await club.slash(first, channel, "move", move=PASS)
    status, said = await ran(club, "health", "--json")
    report = json.loads(said)
    assert (status, report["healthy"], report["pool"]["workers"]) == (0, True, 3)
    assert (report["outbox"]["messages"], report["outbox"]["oldest_age_seconds"] > 0) == (2, True)
    assert report["last_backup"]["file"].endswith("games-2000-01-01.db")
    assert report["loop_lag_seconds"] >= 0


async def test_workers_still_start_when_the_temporary_folder_has_been_cleared(club):
    with tempfile.TemporaryDirectory() as folder:
        club.settings["TMPDIR"] = folder
        await club.start()
        channel, (first, _) = await club.begin()
    for worker in club.workers():
        worker.kill()
    await until(lambda: not club.workers())
    await asyncio.sleep(1)
    assert "Your turn" in (await club.slash(first, channel, "play")).text
    assert "FileNotFoundError" in club.log


async def test_a_hosts_own_script_can_start_the_bot(club):
    (club.folder / "mine.py").write_text("from bot.cli import app\nprint('begun', flush=True)\napp()\n")
    club.program = ["mine.py"]
    club.process = await club.command("run")
    assert [(await club.process.stdout.readline())[:5] for _ in range(2)] == [b"begun", b"Conne"]
    channel, _ = await club.begin()
    assert any(each.picture for each in club.history(channel))
    club.process.terminate()
    assert await club.process.communicate() == (b"", None)


async def test_a_flood_and_a_strange_server_are_refused(club):
    abroad = club.env.create_guild()
    club.settings["LONGTABLE_GUILDS"] = f"{club.guild.id}, 123456789012345678"
    await club.start()
    sent = await club.slash(
        club.member(guild=abroad), abroad.create_text_channel("far"), "game new", game="gizmos"
    )
    assert "This bot is private" in sent.text

    channel, (first, _) = await club.begin()
    flooder = club.member()
    flood = [club.slash(flooder, channel, "board") for _ in range(100)]
    move = await club.slash(first, channel, "move", move=PASS)
    served = [each for each in [await sent for sent in flood] if "faster than I take" not in each.text]
    assert 30 <= len(served) < 50
    assert sum(each.times["answered"] < move.times["answered"] for each in served) < 10, (
        "it waited behind the flood"
    )

    opener = club.member()
    replies = [(await club.slash(opener, club.channel(), "game new", game="gizmos")).text for _ in range(11)]
    assert ["which is the most" in text for text in replies] == [False] * 10 + [True]
