import asyncio
from threading import Event

from bot.ui import renderer


async def test_a_panel_is_drawn_before_boards_that_were_waiting():
    busy, drawn = Event(), []

    async def draw(name, in_background):
        renderer.IN_BACKGROUND.set(in_background)
        await renderer.draw(lambda: busy.wait() and drawn.append(name))

    asked = [("first", False), ("board 1", True), ("board 2", True), ("panel", False)]
    tasks = [asyncio.create_task(draw(*each)) for each in asked]
    await asyncio.sleep(0)
    busy.set()
    await asyncio.gather(*tasks)
    assert drawn == ["first", "panel", "board 1", "board 2"]
