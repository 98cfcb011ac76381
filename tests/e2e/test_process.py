"""`longtable run` in its own process, through discord.py's real HTTP and gateway code."""

import asyncio

import discord
import pytest

from tests.e2e.loopback import Loopback
from tests.e2e.server import Shown


@pytest.fixture
async def loopback(tmp_path):
    async with asyncio.timeout(120), Loopback.serving(tmp_path) as loopback:
        yield loopback


async def until(find):
    while not (found := find()):  # noqa: ASYNC110
        await asyncio.sleep(0.02)
    return found


async def test_a_bad_token_gets_one_clear_line(loopback):
    async with loopback.bot("a.bad.token") as bot:
        output, errors = await bot.communicate()
    assert (bot.returncode, output, errors.count(b"\n")) == (1, b"", 1)
    assert errors.startswith(b"Discord refused DISCORD_TOKEN")


async def test_an_old_button_works_after_the_process_is_killed(loopback):
    env = loopback.env
    guild = env.create_guild()
    channel, user = guild.create_text_channel("table"), guild.add_member(env.create_user("North"))

    def newest(text):
        shown = [Shown(env, message) for message in env.backend.messages[channel.id].values()]
        return next((message for message in reversed(shown) if text in message.text), None)

    async def press(text, label):
        message = await until(lambda: newest(text))
        target = next(each for each in channel.history(viewer=user) if each.id == message.id)
        await user.click(target, custom_id=message.control(label)["custom_id"])

    async with loopback.bot() as bot:
        invitation = (await bot.stdout.readline()).decode()
        assert "permissions=309237763072" in invitation
        assert loopback.intents == discord.Intents(guilds=True).value
        await user.slash(channel, "game new", game="gizmos", computers=1)
        await press("2–4 players", "Start")
        await press("it is your turn", "Play")
        await press("choose one action", "Level I ")
        await until(lambda: newest("Research level I"))
        bot.kill()
    async with loopback.bot() as bot:
        await bot.stdout.readline()
        await press("Research level I", "Take none")
        assert (await until(lambda: newest("level I.\nNorth took none"))).picture
        bot.terminate()
        _, errors = await bot.communicate()
    assert bot.returncode == 0
    assert b"ERROR" not in errors
