import asyncio
import time

from bot.workers.load import LOOK_EVERY, LagMeter


async def test_the_meter_notices_a_blocked_loop():
    meter = LagMeter()
    task = asyncio.create_task(meter.run())
    await asyncio.sleep(0)
    assert meter.worst == 0
    time.sleep(LOOK_EVERY + 0.2)  # noqa: ASYNC251
    await asyncio.sleep(0.01)
    task.cancel()
    assert meter.worst >= 0.19
