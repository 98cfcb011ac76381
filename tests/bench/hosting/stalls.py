"""What one costly table does to everyone else."""

import asyncio
from contextlib import asynccontextmanager
from itertools import cycle
from statistics import median

from engines import GAMES
from tests.bench.card_sets import full_sets
from tests.bench.hosting.stage import Stage, wait_for
from tests.bench.payments import crowded_state


@asynccontextmanager
async def bystanders(stage, case, tap):
    """Others tap ten times a second meanwhile."""
    sent = []

    async def keep_tapping():
        while True:
            sent.extend(filter(None, [tap()]))
            await asyncio.sleep(0.1)

    stage.longest_block()
    task = asyncio.create_task(keep_tapping())
    yield
    task.cancel()
    await stage.answered(sent)
    waits = [1000 * wait_for(each) for each in sent]
    print(f"{case}: {len(sent)} bystanders' taps, median {median(waits):.0f} ms, slowest {max(waits):.0f} ms")
    print(f"  {sum(wait > 200 for wait in waits)} took over 200 ms")
    print(f"  {stage.longest_block()}", flush=True)


async def run(version):
    async with Stage.of(version) as stage:
        others = cycle(await stage.tables("gizmos", 30))
        converters = await stage.table("gizmos", GAMES["gizmos"].dump(crowded_state()), people=2)
        galaxies = await stage.tables("galaxy", 10, earliest=0.6)
        large = stage.env.create_guild()
        for number, text in enumerate(full_sets()):
            stage.change("INSERT INTO sets VALUES (?, 'metazoo', ?, ?)", large.id, f"Set {number}", text)
        await stage.restart()

        def tap():
            return stage.press_play(next(others))

        await tap()
        async with bystanders(stage, "2,000 cards, the first /game new", tap):
            host, channel = stage.member(guild=large), large.create_text_channel("table")
            await stage.slash(host, channel, "game new", game="metazoo", computers=1)
            await stage.slash(host, channel, "game start")
            await stage.drained()
        user = stage.people[stage.look(converters).seats[0].user_id]
        async with bystanders(stage, "14 converters: autocomplete, /play and build 333", tap):
            await stage.suggest(user, converters, "move", "move", "build")
            await stage.slash(user, converters, "play")
            await stage.answered([stage.slash(user, converters, "move", move="build 333")])
        async with bystanders(stage, "Ten prompts of Roll for the Galaxy", tap):
            for channel in galaxies:
                await stage.press_play(channel)
