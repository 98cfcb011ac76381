"""Taps at a hundred tables, which do not wait for one another."""

import asyncio
import os
import time
from itertools import cycle
from random import Random
from statistics import median

from engines import GAMES
from engines.core.i18n import LANGUAGES
from tests.bench.hosting.stage import PRESENT, PROBE, Stage, percentile, wait_for

TABLES, SECONDS, BURSTS = 100, 30, 3
SMALL_MACHINE = """
import os, psutil
os.sched_setaffinity(0, [{core}])
psutil.virtual_memory = lambda real=psutil.virtual_memory: real()._replace(total=512 * 2**20)
"""


async def steady(stage, channels):
    """Ten moves a second, at random moments."""
    rng, sent, began = Random(0), [], time.perf_counter()
    for number in range(10 * SECONDS):
        await asyncio.sleep(began + (number + rng.random()) / 10 - time.perf_counter())
        sent.append(stage.press_move(channels[number % len(channels)], rng))
    await stage.answered(sent)
    await stage.drained(120)
    acknowledged = percentile([wait_for(each, "acknowledged") for each in sent], 0.99)
    answered = percentile([wait_for(each) for each in sent], 0.95)
    print(f"10 moves a second: 99% acknowledged in {acknowledged:.0f} ms, 95% answered in {answered:.0f} ms")
    print(f"  {stage.longest_block()}")


async def burst(stage, channels):
    """Play at every table at once, on a position whose panel nobody has seen. Returns the last times."""
    for channel in channels:
        await stage.answered([stage.press_move(channel, Random(0))])
    await stage.drained(120)
    presses = [(stage.look(channel), stage.history(channel)[-1]) for channel in channels]
    began, sent = time.perf_counter(), []
    for table, message in presses:
        seat = next(seat for seat in table.seats if seat.awaited)
        sent.append(stage.click(stage.people[seat.user_id], message, f"lt:play:{table.id}"))
    await stage.answered(sent)
    return [max(each.times[what] for each in sent) - began for what in ("acknowledged", "answered")]


async def run(version, first=PROBE, languages=()):
    async with Stage.of(version, first) as stage:
        by_game = [await stage.tables(game, TABLES // len(GAMES)) for game in GAMES]
        channels = [channel for each in zip(*by_game, strict=True) for channel in each]
        for channel, code in zip(channels, cycle(languages)):
            stage.change("UPDATE tables SET language = ? WHERE channel_id = ?", code, channel.id)
        stage.longest_block()
        await steady(stage, channels)
        times = [await burst(stage, channels) for _ in range(BURSTS)]
        acknowledged, answered = map(median, zip(*times, strict=True))
        print(f"{TABLES} clicks at once: acknowledged in {acknowledged:.2f} s, answered in {answered:.2f} s")
        print(f"  {stage.longest_block()}")
        table = stage.look(channels[0])
        stage.change("UPDATE tables SET hints = 1 WHERE id = ?", table.id)
        seat = next(seat for seat in table.seats if seat.awaited)
        assert "would play" in (await stage.slash(stage.people[seat.user_id], channels[0], "hint")).text
        print(f"Memory of all processes, after a search: {stage.memory():.0f} MB", flush=True)


async def on_one_core():
    own, *others = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, others or [own])
    await run(PRESENT, PROBE + SMALL_MACHINE.format(core=own), list(LANGUAGES))
    os.sched_setaffinity(0, [own, *others])
