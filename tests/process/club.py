"""`longtable run` in its own process, with people who do not wait for one another."""

import asyncio
import os
import sqlite3
import sys
import time
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from types import SimpleNamespace

import discord
import psutil
import simcord
from simcord import interactions
from simcord.backend import serializers
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from engines import GAMES
from tests.conformance.limits import walk
from tests.e2e.server import Shown
from tests.process.loopback import TOKEN, Loopback

ROOT = Path(__file__).parents[2]


async def until(find, seconds=60):
    async with asyncio.timeout(seconds):
        while not (found := find()):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return found


def row_of(cursor, values):
    """Of two columns with one name, such as a table's and a seat's, it has the later."""
    return SimpleNamespace(
        **{column[0]: value for column, value in zip(cursor.description, values, strict=True)}
    )


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Sent:
    """An interaction on its way."""

    def __init__(self, club, record):
        self.club, self.record, self.at = club, record, time.perf_counter()
        self.times = club.loopback.times[record.id]

    def __await__(self):
        yield from until(lambda: "answered" in self.times).__await__()
        return self

    @property
    def text(self):
        body = self.times["body"]
        parts = (each.get("content", "") for each in walk(body.get("components") or []))
        return "\n".join([body.get("content") or "", *parts])

    @property
    def message(self):
        record = self.record
        shown = (record.followup_ids or [record.message_id or record.source_message_id])[-1]
        return Shown(self.club.env, self.club.backend.get_message(record.channel_id, shown))


class Club:
    def __init__(self, loopback, folder):
        self.loopback, self.env, self.backend, self.folder = loopback, loopback.env, loopback.backend, folder
        self.guild, self.path = self.env.create_guild(), folder / "games.db"
        self.process, self.up, self.settings = None, False, {}
        self.program = ["-m", "bot"]
        self.python, self.root = sys.executable, ROOT  # a benchmark also runs an older version

    @classmethod
    @asynccontextmanager
    async def open(cls, folder):
        async with Loopback.serving() as loopback:
            club = cls(loopback, folder)
            try:
                yield club
            finally:
                await club.kill()

    @property
    def log(self):
        return (self.folder / "log.txt").read_text()

    async def command(self, *arguments, first="", **settings):
        """`first` is Python to run before it, which plants a fault."""
        settings = {
            "DISCORD_TOKEN": TOKEN,
            "LONGTABLE_DB": str(self.path),
            "LONGTABLE_API_URL": f"http://{self.loopback.address}/api/v10",
            "LONGTABLE_GATEWAY_URL": f"ws://{self.loopback.address}/gateway",
            "PYTHONPATH": str(self.root),
            **self.settings,
            **settings,
        }
        program = ["-c", f"{first}\nfrom bot.cli import app; app()"] if first else self.program
        with (self.folder / "log.txt").open("a") as log:
            return await asyncio.create_subprocess_exec(
                *(self.python, *program, *map(str, arguments)),
                cwd=self.folder,
                env=os.environ | settings,
                stdout=asyncio.subprocess.PIPE,
                stderr=log,
            )

    def plant(self, code):
        """Have the bot and each of its workers run this first."""
        (self.folder / "planted").mkdir()
        (self.folder / "planted/sitecustomize.py").write_text(code)
        self.settings["PYTHONPATH"] = os.pathsep.join([str(self.root), str(self.folder / "planted")])

    async def start(self, first=""):
        self.process = await self.command("run", first=first)
        greeting = (await self.process.stdout.readline()).decode()
        assert "Connected" in greeting, self.log
        self.up = True
        return greeting

    async def kill(self):
        process, self.process, self.up = self.process, None, False
        if process and process.returncode is None:
            children = self.children(process)
            process.kill()
            await process.communicate()
            await until(lambda: not any(map(is_alive, children)), 20)  # no worker is left behind

    def children(self, process=None):
        """The bot's workers, and the processes that start them."""
        try:
            return psutil.Process((process or self.process).pid).children(recursive=True)
        except psutil.NoSuchProcess:
            return []

    def workers(self):
        """They are the bot's grandchildren."""
        found = []
        for each in self.children():
            with suppress(psutil.NoSuchProcess):
                if each.ppid() != self.process.pid and is_alive(each):
                    found.append(each)
        return found

    def member(self, name="Player", guild=None):
        return (guild or self.guild).add_member(self.env.create_user(name))

    def channel(self):
        return self.guild.create_text_channel("table")

    def thread(self, *members):
        """With members it is a private one, and the bot is in it only as a guest."""
        backend, me, parent = self.backend, self.backend.bot_user.id, self.channel()
        thread = backend.create_thread(parent.id, "thread", me, type=12 if members else 11)
        if members:
            deny = discord.Permissions(manage_threads=True).value
            backend.set_overwrite(parent.id, Overwrite(me, OverwriteType.MEMBER, deny=deny))
        for member in members:
            backend.add_thread_member(thread.id, member.id)
        return simcord.ChannelHandle(self.env, self.guild, thread)

    def slash(self, user, channel, name, /, **options):
        root, *group = name.split()
        given = [
            {"name": key, "type": 4 if isinstance(value, int) else 3, "value": value}
            for key, value in options.items()
        ]
        given = [{"name": group[0], "type": 1, "options": given}] if group else given
        return self._send(user, channel.id, 2, {"id": "1", "name": root, "type": 1, "options": given})

    def suggest(self, user, channel, name, option, typed):
        given = [{"name": option, "type": 3, "value": typed, "focused": True}]
        return self._send(user, channel.id, 4, {"id": "1", "name": name, "type": 1, "options": given})

    def heard(self, user):
        """The notifications that they have had."""
        dm = user.user.dm_channel.id
        return [
            text
            for message, text, pings in self.loopback.pushes
            if user.id in pings or message.channel_id == dm
        ]

    def click(self, user, message, custom_id, *values):
        data = {"custom_id": custom_id, "component_type": 3 if values else 2, "values": list(values)}
        return self._send(user, message.stored.channel_id, 3, data, message.stored)

    def press(self, user, message, label):
        control = message.control(label)
        return self.click(
            user, message, control["custom_id"], *[each["value"] for each in control.get("options", [])[:1]]
        )

    def _send(self, user, channel_id, kind, data, message=None):
        guild_id = self.backend.get_channel(channel_id).guild_id
        record, payload = interactions.base_payload(
            self.backend, type=kind, channel_id=channel_id, guild_id=guild_id, user_id=user.id, data=data
        )
        if message:
            payload["message"] = dict(serializers.message_payload(self.backend, message))
            record.source_message_id = message.id
        sent = Sent(self, record)
        self.backend.emit("INTERACTION_CREATE", payload)
        return sent

    def history(self, channel):
        return [
            Shown(self.env, each)
            for each in self.backend.messages[channel.id].values()
            if not each.is_ephemeral
        ]

    async def seen(self, channel, text):
        return await until(
            lambda: next((each for each in self.history(channel)[::-1] if text in each.text), None)
        )

    def rows(self, sql, *parameters):
        with closing(sqlite3.connect(f"file:{self.path}?mode=ro", uri=True, timeout=30)) as connection:
            connection.row_factory = row_of
            return connection.execute(sql, parameters).fetchall()

    def look(self, channel):
        """The channel's newest table, as it is stored."""
        rows = self.rows(
            """SELECT * FROM tables JOIN seats ON id = table_id
            WHERE id = (SELECT max(id) FROM tables WHERE channel_id = ?) ORDER BY position""",
            channel.id,
        )
        if not rows:
            return None
        table = SimpleNamespace(**vars(rows[0]), seats=rows)
        table.game = GAMES[table.game]
        table.state = table.snapshot and table.game.load(table.snapshot)
        return table

    def moves(self, table):
        return self.rows("SELECT * FROM log WHERE table_id = ? AND kind = 'move' ORDER BY number", table.id)

    async def drained(self, seconds=60):
        """Until no message is unsent and no computer is to move."""
        busy = "SELECT 1 AS n FROM outbox UNION ALL SELECT 1 FROM timers WHERE kind IN ('computer', 'report')"
        await until(lambda: not self.rows(busy), seconds)

    async def begin(self, game="gizmos", people=2, computers=0, where=None):
        """Returns the channel, and the people in seat order."""
        channel, users = where or self.channel(), [self.member(f"Player {at}") for at in range(people)]
        await self.slash(users[0], channel, "game new", game=game, computers=computers)
        for user in users[1:]:
            await self.slash(user, channel, "game join")
        await self.slash(users[0], channel, "game start")
        await until(
            lambda: not self.rows("SELECT 1 AS n FROM outbox WHERE table_id = ?", self.look(channel).id)
        )
        # The pushes that a test counts are its game's.
        self.loopback.pushes[:] = [each for each in self.loopback.pushes if "joined the lobby" not in each[1]]
        by_id = {user.id: user for user in users}
        return channel, [by_id[seat.user_id] for seat in self.look(channel).seats if seat.user_id]
