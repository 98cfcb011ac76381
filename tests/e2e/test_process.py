"""`longtable run` in its own process, through discord.py's real HTTP and gateway code."""

import asyncio
import signal
from functools import partial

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


class Screen:
    """One user's view of one channel. Their clicks return before the bot has answered."""

    def __init__(self, env, channel, user):
        self.env, self.channel, self.user = env, channel, user

    def shown(self):
        return [Shown(self.env, message) for message in self.env.backend.messages[self.channel.id].values()]

    def newest(self, text):
        return next((message for message in reversed(self.shown()) if text in message.text), None)

    async def press(self, text, label=""):
        message = await until(lambda: self.newest(text))
        target = next(each for each in self.channel.history(viewer=self.user) if each.id == message.id)
        await self.user.click(target, custom_id=message.control(label)["custom_id"])


async def test_a_bad_token_gets_one_clear_line(loopback):
    async with loopback.bot("a.bad.token") as bot:
        output, errors = await bot.communicate()
    assert (bot.returncode, output, errors.count(b"\n")) == (1, b"", 1)
    assert errors.startswith(b"Discord refused DISCORD_TOKEN")


async def test_an_old_button_works_after_the_process_is_killed(loopback):
    env = loopback.env
    guild = env.create_guild()
    channel, user = guild.create_text_channel("table"), guild.add_member(env.create_user("North"))

    screen = Screen(env, channel, user)
    newest, press = screen.newest, screen.press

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


async def test_two_locks_at_the_same_instant_cause_one_reveal_and_neither_is_refused(loopback):
    env = loopback.env
    guild = env.create_guild()
    channel = guild.create_text_channel("table")
    members = [guild.add_member(env.create_user(name)) for name in ("North", "South")]
    table = Screen(env, channel, members[1])
    dms = [Screen(env, member.user.dm_channel, member.user) for member in members]
    async with loopback.bot() as bot:
        await bot.stdout.readline()
        await members[0].slash(channel, "game new", game="galaxy")
        await table.press("2–5 players", "Join")
        await table.press("South", "Start")
        for dm in dms:
            await dm.press("do you start on")
            await dm.press("Which phase", "Explore")
            await until(partial(dm.newest, "Lock Explore"))
        # Stopped, the bot finds both clicks waiting when it goes on.
        bot.send_signal(signal.SIGSTOP)
        for dm in dms:
            await dm.press("Lock Explore", "Lock")
        await asyncio.sleep(0.1)
        bot.send_signal(signal.SIGCONT)
        for screen in *dms, table:
            await until(partial(screen.newest, "Round 1 is revealed"))
    assert sum(message.text.count("is revealed") for message in table.shown()) == 1
    assert not any("⚠️" in str(request.json) for request in env.http_requests)
