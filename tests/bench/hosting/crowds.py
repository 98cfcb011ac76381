"""Very many open tables: a few real ones, copied."""

import asyncio
import sqlite3
import time
from contextlib import closing
from itertools import cycle, islice
from random import Random
from statistics import median

from engines import GAMES
from tests.bench.hosting.stage import PRESENT, Stage, wait_for
from tests.bench.hosting.stalls import bystanders
from tests.bench.hosting.turns import turns
from tests.process.club import until

ON_A_SERVER = 100
COPIED = "tables", "seats", "holders", "log", "checkpoints", "timers"


async def real_tables(stage):
    channels = [channel for game in GAMES for channel in await stage.tables(game, 4)]
    await turns(stage, channels, 1)
    return channels


def multiply(stage, originals, total):
    """Bring the stopped bot's tables up to `total`. Each copy has its own people and its own channel."""
    with closing(sqlite3.connect(stage.path)) as connection, connection:
        (first,) = connection.execute("SELECT max(id) FROM tables").fetchone()
        shifts = f"""WITH RECURSIVE shifts(n) AS (
            SELECT {first} UNION ALL SELECT n + {originals} FROM shifts WHERE n + 2 * {originals} <= {total}
        )"""
        changed = {"id": "id + n", "table_id": "table_id + n", "channel_id": "id + n"}
        changed["user_id"] = "user_id % 1000003 + 1000003 * n"
        for name in COPIED:
            columns = [row[1] for row in connection.execute(f"PRAGMA table_info({name})")]
            values = ", ".join(changed.get(column, column) for column in columns)
            key = "id" if name == "tables" else "table_id"
            connection.execute(f"CREATE TEMP TABLE few AS SELECT * FROM {name} WHERE {key} <= {originals}")
            connection.execute(f"{shifts} INSERT INTO {name} SELECT {values} FROM shifts CROSS JOIN few")
            connection.execute("DROP TABLE few")
        for table_id in range(first + 1, total + 1):
            if (table_id - first) % ON_A_SERVER == 1:
                guild = stage.env.create_guild()
            place = guild.id, guild.create_text_channel("idle").id, table_id
            connection.execute("UPDATE tables SET guild_id = ?, channel_id = ? WHERE id = ?", place)


async def scale():
    """Both databases meet the larger Discord too, which shows what its list of channels costs."""
    async with Stage.of(PRESENT) as stage:
        channels = await real_tables(stage)

        async def measure(case):
            began = time.perf_counter()
            await stage.start(stage.first)
            await stage.press_play(channels[0])
            start, rng, sent = time.perf_counter() - began, Random(0), []
            await asyncio.sleep(2)
            for channel in channels * 5:
                sent.append(await stage.press_move(channel, rng))
                await asyncio.sleep(0.05)
            await stage.drained()
            move = 1000 * median(map(wait_for, sent))
            print(
                f"{case}: first answer {start:.1f} s, a move {move:.0f} ms, {stage.memory():.0f} MB",
                flush=True,
            )
            await stage.kill()

        await stage.kill()
        multiply(stage, len(channels), 10_000)
        await measure("10,000 tables in 10,000 channels")
        multiply(stage, len(channels), 100_000)
        await measure(f"100,000 tables ({stage.path.stat().st_size / 2**30:.1f} GB) in 100,000 channels")
        with closing(sqlite3.connect(stage.path)) as connection, connection:
            for name in COPIED:
                connection.execute(
                    f"DELETE FROM {name} WHERE {'id' if name == 'tables' else 'table_id'} > 10000"
                )
        await measure("10,000 tables in 100,000 channels")


async def chores(version):
    """An erasure and the daily backup, among 10,000 tables."""
    async with Stage.of(version) as stage:
        channels, leaver, rng = await real_tables(stage), stage.member(), Random(0)
        await stage.kill()
        multiply(stage, len(channels), 10_000)
        for name in "seats", "holders":
            theirs = "position = 0 AND table_id BETWEEN 1001 AND 3000"
            stage.change(f"UPDATE {name} SET user_id = ? WHERE {theirs}", leaver.id)
        stage.settings["LONGTABLE_BACKUPS_KEPT"], others = "1", cycle(channels)
        await stage.start(stage.first)
        started = time.perf_counter()
        for channel in channels:
            await stage.press_play(channel)
        await asyncio.sleep(started + 58 - time.perf_counter())  # the backup begins a minute after a start

        last_taps = {}

        def tap():
            """At the next table whose last tap has been answered, if there is one."""
            for channel in islice(others, len(channels)):
                is_free = channel.id not in last_taps or "answered" in last_taps[channel.id].times
                if is_free and any(seat.awaited for seat in stage.look(channel).seats):
                    last_taps[channel.id] = stage.press_move(channel, rng)
                    return last_taps[channel.id]
            return None

        async with bystanders(stage, f"A backup of {stage.path.stat().st_size / 2**20:.0f} MB", tap):
            await until(lambda: list(stage.folder.glob("backups/*.db")))
        async with bystanders(stage, "No chore", tap):
            await asyncio.sleep(10)
        page = (await stage.slash(leaver, channels[0], "privacy")).message
        question = (await stage.press(leaver, page, "Erase")).message
        async with bystanders(stage, "Erasing someone with 2,000 tables", tap):
            erasure = stage.press(leaver, question, "Erase")
            await until(lambda: "answered" in erasure.times, 600)
        print(f"  the erasure took {wait_for(erasure):.1f} s")
        assert not stage.rows("SELECT position FROM seats WHERE user_id = ?", leaver.id)
