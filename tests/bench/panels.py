"""`make panels`: whether the panels of computer games fit a phone, measured in the demo's page.

`python -m tests.bench.panels [GAME…] [--panels N] [--shots FOLDER]` can also save each as a picture.
"""

import argparse
import asyncio
import re
import shutil
import tempfile
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import time
from typing import NamedTuple

import simcord
from playwright.async_api import async_playwright

from bot.client import Longtable
from bot.demo.browser import BrowserWindows, keep_emoji_images
from bot.tables import TableService
from bot.tables.seats.roster import Roster
from bot.tables.viewpoint import Viewpoint
from bot.ui import panel
from bot.ui.choices import PanelStep
from bot.ui.messages import to_send
from db import Database, Seat, Table
from engines import GAMES
from engines.core.words import symbols
from tests.bench.taps import Sitting, settle

PHONE = {"width": 390, "height": 844}
NAMES = ["Ada", "Bartholomew", "Chidi", "Dagny", "Emeka"]
AT_ONCE = 25  # messages on one page
SCREEN = 688  # what the page's header and message box leave of the phone's height
# From the top of the first picture to the foot of the message.
MEASURE = """() => [...document.querySelectorAll(".channel-message")].map((message) =>
  message.getBoundingClientRect().bottom
    - message.querySelector(".component-gallery").getBoundingClientRect().top
)"""
LOADED = """(count) => document.querySelectorAll(".channel-message").length === count
  && [...document.querySelectorAll(".component-gallery")]
    .every((each) => each.querySelector("img")?.naturalWidth)"""


ARRIVED = """(screen) => document.fonts.status === "loaded"
  && [...document.querySelectorAll(".component-button img")].every((each) => each.naturalWidth)
  && document.getElementById("channel-timeline").getBoundingClientRect().height === screen"""


class Measured(NamedTuple):
    lesson: str
    characters: int
    height: float


def met(game, players, seed):
    """Each panel that a sitting passes through, menus included, as its viewpoint, menu and story."""
    rng, names, found = Random(f"panels {seed}"), NAMES[:players], []
    state, missed = settle(game, game.setup(players, seed)), {seat: [] for seat in range(players)}
    while waiting := game.waiting(state):
        seat = rng.choice(waiting)
        sitting, told = Sitting(game, state, seat, "easy" if seed % 2 else "normal", rng), 0
        for at, menu in [*sitting.panels(), (len(sitting.moves), None)]:
            for before, move in list(zip(sitting.states, sitting.moves, strict=False))[told:at]:
                events = game.apply(game.copy(before), seat, move).events
                for each, unseen in missed.items():
                    unseen += [event for event in events if event.visible_to(each)]
            if menu is None:
                break
            now, told = sitting.states[at], at
            seats = [
                Seat(name, 1, since=time(), awaited=index in game.waiting(now))
                for index, name in enumerate(names)
            ]
            table = Table(1, 1, 1, game.id, "{}", 0, 0, "playing", pace=48 * 3600, seats=seats)
            view, moves = game.view(now, seat), game.moves(now, seat)
            viewpoint = Viewpoint(
                table, game, game.parts(), seat, view, table.waiting, moves, None, Roster([]), can_undo=at > 0
            )
            badged = [symbols.beside(symbols.seat_key(index), name) for index, name in enumerate(names)]
            found.append((viewpoint, menu, game.words.story(view, missed[seat], badged)))
            missed[seat] = []
        state = sitting.states[-1]
    return found


def characters(page):
    """As a reader counts them: a channel, a time and an emoji are as long as they show."""
    text = "\n".join(page.texts)
    for markup, seen in [(r"<#\d+>", "#table"), (r"<t:\d+:R>", "in 2 days"), (r"<:\w+:\d+>", "__")]:
        text = re.sub(markup, seen, text)
    return len(re.sub(r"\*\*|-# |\\", "", text))


@asynccontextmanager
async def phone():
    """Yields a function that shows some messages in a new channel, and returns the page."""
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        bot = Longtable(TableService(await stack.enter_async_context(Database.open(folder / "games.db"))))
        env = await stack.enter_async_context(simcord.run(bot, shard_count=1, settle_timeout=60))
        keep_emoji_images(env, bot)
        await bot.symbols.upload()
        guild = env.create_guild()
        members = [guild.add_member(env.create_user("Ada"))]
        playwright = await stack.enter_async_context(async_playwright())
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        stack.push_async_callback(browser.close)
        showing = await stack.enter_async_context(AsyncExitStack())
        windows = BrowserWindows(env, showing, members)

        async def show(make):
            await showing.aclose()
            channel = guild.create_text_channel("table")
            await env.settle()
            messages = await make(channel.id)
            for message in messages:
                await bot.get_partial_messageable(channel.id).send(**to_send(message))
            page = await browser.new_page(viewport=PHONE, device_scale_factor=2)
            showing.push_async_callback(page.close)
            await page.goto(await windows.open(channel))
            await page.wait_for_function(LOADED, arg=len(messages), timeout=120_000)
            return page, messages

        yield show


async def settled(page):
    """The heights, once they stand still: lines and buttons wrap anew as fonts and emojis arrive."""
    seen = []
    while len(seen) < 4 or any(each != seen[-1] for each in seen[-4:]):
        await page.wait_for_timeout(400)
        await page.wait_for_function(ARRIVED, arg=SCREEN, timeout=120_000)
        seen.append(await page.evaluate(MEASURE))
    return seen[-1]


async def measure(show, game, most, shots=None):
    """So many panels, chosen at random from games with the fewest seats above one and with the most."""
    tables = [(players, seed) for seed in (0, 1) for players in (2, game.players[-1])]
    every = [each for players, seed in tables for each in met(game, players, seed + 2 * players)]
    chosen, found = Random(0).sample(every, min(most, len(every))), []
    for first in range(0, len(chosen), AT_ONCE):
        lessons = []

        async def pages(channel_id, some=chosen[first : first + AT_ONCE], lessons=lessons):
            made = []
            for viewpoint, menu, story in some:
                viewpoint.table.channel_id = channel_id
                prompt = game.words.prompt(viewpoint.view, viewpoint.moves, menu)
                lessons.append(prompt.lesson)
                made.append(
                    panel.layout(
                        viewpoint,
                        prompt,
                        panel.pictures_for(viewpoint, prompt),
                        PanelStep("", menu),
                        story,
                    )
                )
            return made

        page, messages = await show(pages)
        sizes = await settled(page)
        found += [
            Measured(lesson, characters(message), size)
            for lesson, message, size in zip(lessons, messages, sizes, strict=True)
        ]
        if shots:
            await page.set_viewport_size(PHONE | {"height": 2400})
            await page.wait_for_timeout(1600)  # until the page stops following the newest message
            for at, (lesson, message) in enumerate(
                zip(lessons, await page.locator(".channel-message").all(), strict=True)
            ):
                await message.screenshot(
                    path=shots / f"{game.id}-{first + at:03}-{lesson}-{sizes[at]:.0f}.png"
                )
    return found


def report(game, found):
    texts, heights = [each.characters for each in found], [each.height for each in found]
    tall = Counter(each.lesson for each in found if each.height > SCREEN)
    figures = [
        f"{1 - tall.total() / len(found):.0%}",
        f"{median(heights):.0f}, {quantiles(heights, n=10)[-1]:.0f}",
        f"{median(texts):.0f}, {quantiles(texts, n=10)[-1]:.0f}",
    ]
    print(
        f"| {game.title} | {' | '.join(figures)} | taller than {SCREEN}: {dict(tall)}",
        flush=True,
    )


async def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--panels", type=int, default=200)
    parser.add_argument("--shots", type=Path)
    arguments = parser.parse_args()
    print("| Game | Fit | Height: median, 90% | Characters: median, 90% |")
    async with phone() as show:
        for game in (GAMES[name] for name in arguments.games):
            report(game, await measure(show, game, arguments.panels, arguments.shots))


if __name__ == "__main__":
    asyncio.run(main())
