"""The processor time of a turn: Play, each move as a tap, and every message that follows."""

import asyncio
from random import Random
from statistics import mean

from engines import GAMES
from tests.bench.hosting.stage import Stage

TABLES, TURNS = 12, 3


async def turn(stage, channel, rng):
    """Each tap waits for the last one's messages, so that none is merged away. Returns the taps."""
    table = stage.look(channel)
    seat = next(seat for seat in table.seats if seat.awaited)
    stage.panels[channel.id, seat.position], taps = (await stage.press_play(channel)).message, 1
    while stage.look(channel).seats[seat.position].awaited:
        await stage.answered([stage.press_move(channel, rng, seat.position)])
        await stage.settled(channel)
        await asyncio.sleep(0.4)  # within a user's allowance of taps
        taps += 1
    return taps


async def turns(stage, channels, count):
    async def at_table(number, channel):
        rng = Random(number)
        await asyncio.sleep(rng.random())
        return sum([await turn(stage, channel, rng) for _ in range(count)])

    return sum(await asyncio.gather(*(at_table(*each) for each in enumerate(channels))))


async def run(version):
    figures = []
    async with Stage.of(version, first="") as stage:
        for game in GAMES.values():
            channels = await stage.tables(game.id, TABLES)
            await turns(stage, channels[:2], 1)  # what is done once after a start does not count
            before, taps = stage.processor_times(), await turns(stage, channels, TURNS)
            after, count = stage.processor_times(), TABLES * TURNS
            figures.append([1000 * (late - early) / count for early, late in zip(before, after, strict=True)])
            on_loop, in_all = figures[-1]
            print(
                f"{game.id}: {in_all:.0f} ms a turn, {on_loop:.0f} on the loop, {taps / count:.1f} taps",
                flush=True,
            )
    on_loop, in_all = map(mean, zip(*figures, strict=True))
    print(f"Mean: {in_all:.0f} ms a turn, {on_loop:.0f} on the loop", flush=True)
