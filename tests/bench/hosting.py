"""`make load`: the hosting figures of docs/figures.md. It needs Linux, and about 2 GB of disk."""

import asyncio
import logging
import os
import re
import shutil
import sqlite3
import sys
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack, closing
from pathlib import Path
from random import Random
from statistics import mean

from bot.tables import TableService
from bot.tables.play import moves
from bot.tables.viewpoint import Viewpoint
from bot.ui.choices import PanelStep
from db import Database
from engines import GAMES
from engines.core.strategy import computer
from tests.bench import crowd
from tests.e2e.server import Server, seeded_deals
from tests.process.club import Club, until

TRAFFIC_GAMES = 3
TABLES, ACTIVE, SECONDS = 10_000, 100, 60


def percentile(samples, share):
    return sorted(samples)[int(len(samples) * share)] * 1000


def processor_time(club):
    ticks = Path(f"/proc/{club.process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


def adopt(club):
    """Give each stored table a channel, or it would be parked, and some of them the imitation's users."""
    channels, people = [club.channel() for _ in range(ACTIVE)], {}
    with closing(sqlite3.connect(club.path)) as connection:
        for first in range(1, TABLES, crowd.ON_A_SERVER):
            guild = club.env.create_guild()
            connection.executemany(
                "UPDATE tables SET guild_id = ?, channel_id = ? WHERE id = ?",
                [
                    (guild.id, guild.create_text_channel("idle").id, first + at)
                    for at in range(crowd.ON_A_SERVER)
                ],
            )
        for number, channel in enumerate(channels):
            table_id = 1 + number * (TABLES // ACTIVE) + number % len(GAMES)
            connection.execute(
                "UPDATE tables SET guild_id = ?, channel_id = ? WHERE id = ?",
                (club.guild.id, channel.id, table_id),
            )
            for (old,) in connection.execute(
                "SELECT user_id FROM seats WHERE table_id = ?", [table_id]
            ).fetchall():
                user = club.member()
                people[user.id] = user
                for name in "seats", "holders":
                    connection.execute(f"UPDATE {name} SET user_id = ? WHERE user_id = ?", (user.id, old))
        connection.commit()
    return channels, people


async def taps(club, channels, people, share):
    """Ten a second, answered or not. That share are moves, and the rest open the log."""
    busy = processor_time(club)
    rng, sent, pictures, began = Random(0), [], club.loopback.pictures, time.perf_counter()
    for number in range(10 * SECONDS):
        channel = channels[number % ACTIVE]
        table = club.look(channel)
        seat = next(seat for seat in table.seats if seat.awaited)
        control, is_move = f"lt:log:{table.id}:0", rng.random() < share
        if is_move:
            move = computer.choose(table.game, table.state, seat.position, "normal", rng)
            control = f"lt:do:{table.id}:{seat.position}:{seat.prompt}:{PanelStep(str(move))}"
        await asyncio.sleep(began + (number + rng.random()) / 10 - time.perf_counter())
        sent.append((club.click(people[seat.user_id], club.anchors[channel.id], control), is_move))
    for each, _ in sent:
        await each
    await club.drained(120)
    rate = (club.loopback.pictures - pictures) / (time.perf_counter() - began)
    acknowledged = percentile([each.times["acknowledged"] - each.at for each, _ in sent], 0.99)
    updated = percentile([each.times["answered"] - each.at for each, is_move in sent if is_move], 0.95)
    assert not any("⚠️" in each.text or "wrong" in each.text for each, _ in sent)
    print(f"10 taps a second, {share:.0%} of them moves, {rate:.1f} pictures a second")
    print(f"  {(processor_time(club) - busy) / len(sent) * 1000:.0f} ms of the core for each tap")
    print(f"  99% acknowledged within {acknowledged:.0f} ms; 95% of panels within {updated:.0f} ms")


async def load(folder):
    async with Club.open(folder) as club:
        club.loopback.checks = False
        channels, people = adopt(club)
        own, *others = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, others or [own])
        began = time.perf_counter()
        await club.start(f"import os; os.sched_setaffinity(0, [{own}])")
        club.anchors = {}
        for channel in channels:
            club.anchors[channel.id] = (
                await club.slash(people[club.look(channel).seats[0].user_id], channel, "log")
            ).message
            if len(club.anchors) == 1:
                print(f"{TABLES:,} tables, one core: first answer after {time.perf_counter() - began:.1f} s")
        for share in 0.4, 1:
            await taps(club, channels, people, share)
        tables = [club.look(channel) for channel in channels]
        burst = [
            club.click(people[table.seats[0].user_id], club.anchors[table.channel_id], f"lt:play:{table.id}")
            for table in tables
        ]
        await until(lambda: all("answered" in each.times for each in burst))
        acknowledged, answered = (
            max(each.times[when] - each.at for each in burst) for when in ("acknowledged", "answered")
        )
        print(f"{len(burst)} at once: all acknowledged in {acknowledged:.2f} s, answered in {answered:.1f} s")
        status = await asyncio.to_thread(Path(f"/proc/{club.process.pid}/status").read_text)
        print(f"Most memory used: {int(re.search(r'VmHWM:.*?([0-9]+)', status)[1]) / 1024:.0f} MB")
        assert " ERROR " not in club.log, club.log
        os.sched_setaffinity(0, [own, *others])


async def time_per_move(paths):
    """The same moves at the same tables of each database, turn about."""
    spent, rng = {path: [] for path in paths}, Random(0)
    async with AsyncExitStack() as stack:
        halls = {path: TableService(await stack.enter_async_context(Database.open(path))) for path in paths}
        for table_id in rng.sample(range(1, 1001), 600):
            async with halls[paths[0]].read(table_id) as session:
                seat = session.table.waiting[0]
                move = str(computer.choose(session.game, session.state, seat, "normal", rng))
            for path in rng.sample(paths, len(paths)):
                began = time.perf_counter()
                async with halls[path].change(table_id) as session:
                    await moves.play(session, seat, move)
                    await Viewpoint.of_seat(session, seat)
                spent[path].append(time.perf_counter() - began)
    print(
        "Mean time per move with 1,000 and 10,000 tables:",
        *(f"{mean(each) * 1000:.2f} ms" for each in spent.values()),
    )


def size(path):
    with closing(sqlite3.connect(path)) as connection:
        (total,) = connection.execute(
            "SELECT sum(pgsize) FROM dbstat WHERE name NOT LIKE '%boxes%'"
        ).fetchone()
    return total


async def traffic(folder, game):
    """Whole games, with every message sent before the next move, so that none is merged away."""
    totals = Counter()
    for seed in range(TRAFFIC_GAMES):
        with seeded_deals(seed):
            totals.update(await one_game(folder / f"{game.id}-{seed}.db", game))
    turns = totals["turns"]
    print(
        f"{game.title}: {turns / TRAFFIC_GAMES:.0f} turns; per turn {totals['calls'] / turns:.2f} calls, "
        f"{totals['pictured'] / turns:.1f} with pictures, and {totals['moves'] / turns:.1f} moves; "
        f"{totals['messages'] / TRAFFIC_GAMES:.0f} messages left, {totals['controls'] / TRAFFIC_GAMES:.0f} "
        f"with controls; {totals['stored'] / TRAFFIC_GAMES / 1024:.0f} KiB stored",
        flush=True,
    )


async def one_game(path, game):
    async with Server(path).running() as server:
        people = [server.north, server.south, server.east][: game.players[-1]]
        empty, rng, turns, taken = size(server.path), Random(0), 0, 0
        await server.begin(*people, game=game.id)
        mark = len(server.env.http_requests)
        while (session := await server.look()).table.waiting:
            seat, turns = session.table.waiting[0], turns + 1
            while seat in session.table.waiting:
                move, taken = computer.choose(game, session.state, seat, "normal", rng), taken + 1
                async with server.service.change(session.table.id) as session:
                    await moves.play(session, seat, str(move), in_dm=game.info.played_by_dm)
                await server.idle()
        calls, left = [each.json or {} for each in server.env.http_requests[mark:]], server.history()
        return {
            "turns": turns,
            "moves": taken,
            "calls": len(calls),
            "pictured": sum(bool(each.get("attachments")) for each in calls),
            "messages": len(left),
            "controls": sum(bool(message.controls) for message in left),
            "stored": size(server.path) - empty,
        }


async def main(folder, parts):
    small, large = folder / "small.db", folder / "games.db"
    if {"moves", "load"} & parts:
        await crowd.templates(small)
        shutil.copy(small, large)
        crowd.multiply(small, TABLES // 10)
        crowd.multiply(large, TABLES)
        print(f"The large database has {large.stat().st_size / 2**20:.0f} MB")
    if "moves" in parts:
        await time_per_move([small, large])
        with closing(sqlite3.connect(large)) as connection, connection:
            connection.execute("DELETE FROM outbox")
    if "load" in parts:
        await load(folder)
    for game in GAMES.values() if "traffic" in parts else ():
        await traffic(folder, game)


logging.disable(logging.WARNING)
with tempfile.TemporaryDirectory() as scratch:
    asyncio.run(main(Path(scratch), set(sys.argv[1:] or ["moves", "load", "traffic"])))
