"""`make pictures`: the README's screenshots, from the demo's page at a phone's size."""

import asyncio
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

from playwright.async_api import async_playwright

from bot.demo.browser import BrowserWindows, keep_emoji_images
from tests.bench.panels import PHONE
from tests.e2e.hosting.test_demo import CHROMIUM
from tests.e2e.server import Server, seeded_deals

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
# Each picture's game, and after how many sittings it is taken.
MOMENTS = {
    "gizmos": ("gizmos", 26),
    "galaxy": ("galaxy", 9),
    "circadians": ("circadians", 27),
    "cooper": ("cooper", 12),
    "metazoo": ("metazoo", 41),
    "panel": ("gizmos", 20),
}


async def screenshot(browser, name, game, sittings):
    async with AsyncExitStack() as stack:
        server = Server(Path(stack.enter_context(tempfile.TemporaryDirectory())) / "games.db")
        stack.enter_context(seeded_deals(1))
        server.skipped = time.time() - server.now
        await stack.enter_async_context(server.running())
        windows = BrowserWindows(server.env, stack, viewers := [])
        keep_emoji_images(server.env, server.bot)
        await server.bot.symbols.upload()
        users = await server.begin(server.north, server.south, game=game)
        await server.play_on(*users, sittings=sittings)
        viewer = server.spectator
        if name == "panel":
            viewer = users[(await server.look()).table.waiting[0]]
            await viewer.press(server.history()[-1], "Play")
        viewers.append(viewer.actor)
        page = await browser.new_page(viewport=PHONE, device_scale_factor=2)
        stack.push_async_callback(page.close)
        await page.goto(await windows.open(server.channel))
        await page.locator("img.gallery-image").last.wait_for()
        for _ in range(20):  # pictures load as they come into viewpoint, and push the newest out of it
            await page.evaluate("document.getElementById('channel-timeline').scrollTop = 1e9")
            await page.wait_for_timeout(250)
        below_toolbar = {"x": 0, "y": 48, "width": PHONE["width"], "height": PHONE["height"] - 48}
        await page.screenshot(clip=below_toolbar, path=FOLDER / f"{name}.png")


async def main():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=CHROMIUM, args=["--disable-background-networking"]
        )
        for name, (game, sittings) in MOMENTS.items():
            await screenshot(browser, name, game, sittings)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    asyncio.run(main())
