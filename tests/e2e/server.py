"""The real bot on simcord's imitation of Discord. What the tests need of simcord's internals is here."""

import asyncio
import re
from contextlib import AsyncExitStack, asynccontextmanager
from copy import deepcopy
from random import Random
from types import SimpleNamespace
from typing import get_args
from unittest.mock import patch

import discord
import simcord
from simcord.backend.models import Message as StoredMessage
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType
from simcord.results import ResponseMessage

from bot.client import Longtable
from bot.demo.browser import pin_ids
from bot.jobs.pool import WorkerPool
from bot.tables import TableService
from bot.tables.clocks.pace import HOUR
from bot.tables.play import moves
from bot.tables.records import ratings
from bot.tables.users.rate_limits import RateLimit, RateLimits
from bot.ui.reply import Reply
from db import Database
from db.timers import TimerKind
from engines.core.strategy import computer
from render.common import Canvas, Sheet
from tests import payloads, sessions
from tests.conformance.limits import walk
from tests.reality import like_discord


def seeded_deals(seed):
    """Within it, the seating and the deal of each new game follow from the seed."""
    rng = Random(seed)
    secrets = SimpleNamespace(SystemRandom=lambda: rng, randbits=rng.getrandbits)
    return patch("bot.tables.lobby.start.secrets", secrets)


def on_encoding(monkeypatch, note):
    """Have `note` called with each canvas or sheet that is made into a picture."""
    for kind in Canvas, Sheet:
        monkeypatch.setattr(kind, "png", lambda canvas, encode=kind.png: note(canvas) or encode(canvas))


class Shown:
    """A message as its reader sees it now."""

    def __init__(self, env, stored):
        self.env, self.stored, self.id = env, stored, stored.id

    @property
    def text(self):
        """With commands as they are written in the source."""
        return re.sub(r"</([a-z ]+):\d+>", r"`/\1`", self.markup)

    @property
    def markup(self):
        texts = [self.stored.content, *(each.get("content") for each in walk(self.stored.components))]
        return "\n".join(filter(None, texts))

    @property
    def target(self):
        return ResponseMessage(self.env, self.stored)

    @property
    def controls(self):
        return [each for each in walk(self.stored.components) if "custom_id" in each]

    @property
    def labels(self):
        return [(each.get("label") or each["placeholder"]).removesuffix("*") for each in self.controls]

    @property
    def final(self):
        """The labels that are marked as having no undo."""
        marked = (each.get("label") or each["placeholder"] for each in self.controls)
        return [label[:-1] for label in marked if label.endswith("*")]

    @property
    def picture(self):
        return next(iter(self.pictures), None)

    @property
    def pictures(self):
        return [self.env.backend.cdn.get(each["url"]) for each in self.stored.attachments]

    @property
    def private(self):
        return self.stored.is_ephemeral

    @property
    def silent(self):
        return discord.MessageFlags._from_value(self.stored.flags).suppress_notifications

    @property
    def pings(self):
        assert not self.stored.mention_everyone
        return self.stored.ping_user_ids

    def control(self, label):
        found = [
            each for each, name in zip(self.controls, self.labels, strict=True) if name.startswith(label)
        ]
        assert found, f"no “{label}” among {self.labels} under {self.text}"
        return found[0]

    def frozen(self):
        """As a client still shows it when an edit has not arrived."""
        return deepcopy(self.stored.components)


class User:
    """Every action waits for the bot to fall idle, and fails unless it was answered."""

    def __init__(self, server, actor):
        self.server, self.actor, self.id = server, actor, actor.id

    @property
    def dms(self):
        return self.server.history(self.actor.user.dm_channel)

    def close_dms(self, status=403, code=50007):
        path = f"/channels/{self.actor.user.dm_channel.id}/messages"
        self.server.env.inject_error("POST", path, status=status, code=code, times=None)

    async def slash(self, name, /, where=None, **options):
        if where == "dm":
            return await self._answered(self.actor.user.slash(name, **options))
        return await self._answered(self.actor.slash(where or self.server.channel, name, **options))

    async def suggestions(self, name, option, typed="", **filled):
        """Each label by its value. A client may send either."""
        found = await self.actor.autocomplete(self.server.channel, name, option, typed, **filled)
        assert len(found) <= 25
        assert all(0 < len(each["name"]) <= 100 and 0 < len(each["value"]) <= 100 for each in found)
        return {each["value"]: each["name"] for each in found}

    async def press(self, message, label, option=None):
        """A button, or the option of a select, by the start of its label."""
        control = message.control(label)
        values = [each["value"] for each in control.get("options", []) if each["label"].startswith(option)]
        return await self.use(message, control["custom_id"], *values[:1])

    async def resign(self):
        return await self.press(await self.slash("game resign"), "Resign")

    async def end_at_once(self):
        return await self.press(await self.slash("game end"), "End it now")

    async def erase(self):
        return await self.press(await self.press(await self.slash("privacy"), "Erase"), "Erase")

    async def concede(self, winner, after=0):
        """Four sittings make it a rated game."""
        await self.server.play_on(self, winner, sittings=after)
        await self.resign()
        await winner.press(await winner.slash("game end"), "End the game")

    async def pick(self, message, label, *things):
        """Channels or roles, in a select of Discord's own."""
        return await self._answered(
            self.actor.select(message.target, things, custom_id=message.control(label)["custom_id"])
        )

    async def use(self, message, custom_id, *values):
        env, target = self.server.env, message.target
        actor = self.actor if env.backend.get_channel(target.channel_id).guild_id else self.actor.user
        if not values:
            return await self._answered(actor.click(target, custom_id=custom_id))
        return await self._answered(actor.select(target, values, custom_id=custom_id))

    async def _answered(self, action):
        mark = len(self.server.env.http_requests)
        result = await action
        await self.server.idle()
        assert result.acknowledged
        assert not result._interaction.loading
        assert self.server.env.http_requests[mark + 1 :], "nothing followed the acknowledgement"
        followups = [each for each in result.followups if each.id not in self.server.reopened]
        answer = (followups or [result.response])[-1]
        return answer and Shown(self.server.env, answer._message)


class Server:
    def __init__(self, path, processes=0):
        """With no worker processes, jobs are pickled as usual but run in this one, which starts sooner."""
        self.path, self.processes = path, processes
        self.events = []  # every version of every message that is not ephemeral
        self.reopened = []  # the ids of the panels that came back after a computer's turn
        self.skipped = 0.0
        self.corrected = {}
        # The clock stands still, so any real allowance would run out.
        self.rate_limits = RateLimits(*(RateLimit(10**9, 1) for _ in range(7)))

    @asynccontextmanager
    async def running(self, workers=True):
        self._life = AsyncExitStack()
        with like_discord() as self.notifications:
            async with self._running():
                if workers:
                    await self.start_workers()
                yield self

    @asynccontextmanager
    async def _running(self):
        async with (
            simcord.run(await self._new_bot(), shard_count=2, settle_timeout=30) as self.env,
            self._life,
        ):
            self.env.backend.subscribers.append(self._record)
            pin_ids(self.env)
            self.guild = self.env.create_guild()
            self.channel = self.guild.create_text_channel("table")
            self.north, self.south, self.east, self.spectator = map(
                self.member, ["North", "South", "East", "Watcher"]
            )
            await self.env.settle()
            yield

    async def restart(self, workers=True, after=0, meanwhile=None):
        await self._life.aclose()
        if meanwhile:
            await meanwhile()
        self.skipped += after
        await self.env.restart_bot(await self._new_bot())
        if workers:
            await self.start_workers()

    async def start_workers(self):
        await self._life.enter_async_context(self.bot.working())
        self._working = True
        await self.idle()

    async def _new_bot(self):
        database = await self._life.enter_async_context(Database.open(self.path))
        self.service = TableService(
            database,
            clock=lambda: self.now,
            move_delay=0,
            corrected=self.corrected,
            rate_limits=self.rate_limits,
        )
        self.service.effort = 0.05
        if self.processes:
            pool = WorkerPool.running(self.processes, self.path, self.service.boxes, "bot.preload")
            self.service.jobs = await self._life.enter_async_context(pool)
        self._life.enter_context(patch.object(Reply, "add", self._noting(Reply.add)))
        self.bot, self._working = Longtable(self.service), False
        # Most tests read words. The others call `self.bot.symbols.upload`.
        self._life.enter_context(patch.object(self.bot.symbols, "run", asyncio.Event().wait))
        return self.bot

    def _noting(self, add):
        async def noted(reply, message):
            await add(reply, message)
            self.reopened.append(max(self.env.backend.messages[reply.interaction.channel_id]))

        return noted

    def _record(self, event, payload):
        if event.startswith("MESSAGE_"):
            self.events.append(payload)

    def member(self, name, **permissions):
        roles = (
            [self.guild.create_role(name, permissions=discord.Permissions(**permissions))]
            if permissions
            else []
        )
        return User(self, self.guild.add_member(self.env.create_user("user"), nick=name, roles=roles))

    async def allow(self, channel, member, **permissions):
        """Give a member, or the role of everyone, an overwrite in a channel."""
        allowed, denied = discord.PermissionOverwrite(**permissions).pair()
        overwrite = Overwrite(
            member.id,
            OverwriteType.ROLE if member.id == self.guild.id else OverwriteType.MEMBER,
            allow=allowed.value,
            deny=denied.value,
        )
        self.env.backend.set_overwrite(channel.id, overwrite)
        await self.env.settle()

    def thread(self, forum=False, private=False):
        backend = self.env.backend
        if forum:
            parent = self.guild.create_forum_channel("forum").id
            starter = StoredMessage(
                backend.snowflake(), parent, backend.bot_user.id, "Who is in?", backend.now_iso()
            )
            thread, _ = backend.create_forum_post(parent, "post", starter)
        else:
            if private:  # which would let the bot into every thread
                deny = discord.Permissions(manage_threads=True).value
                backend.set_overwrite(
                    self.channel.id, Overwrite(backend.bot_user.id, OverwriteType.MEMBER, deny=deny)
                )
            kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
            thread = backend.create_thread(self.channel.id, "thread", self.north.id, type=kind.value)
        return simcord.ChannelHandle(self.env, self.guild, thread)

    def history(self, channel=None):
        """Without what is ephemeral."""
        stored = self.env.backend.messages[(channel or self.channel).id].values()
        return [Shown(self.env, message) for message in stored if not message.is_ephemeral]

    def last(self, channel=None):
        """At the foot of the channel, whoever sees it."""
        stored = self.env.backend.messages[(channel or self.channel).id]
        return Shown(self.env, stored[max(stored)])

    def newest(self, text, channel=None):
        return next((message for message in reversed(self.history(channel)) if text in message.text), None)

    def pushes(self, user):
        """Every message that made their phone sound."""
        return [Shown(self.env, message) for message, _ in self._heard(user)]

    def heard(self, user):
        """What each of those notifications said."""
        return [text for _, text in self._heard(user)]

    def _heard(self, user):
        dm = user.actor.user.dm_channel.id
        return [
            (message, text)
            for message, text, pings in self.notifications
            if user.id in pings or message.channel_id == dm
        ]

    async def hours_of_pushes(self, user, days):
        """From now, as so many days pass."""
        found, seen = [], {push.id for push in self.pushes(user)}
        for hour in range(6, days * 24 + 1, 6):
            await self.skip(6 * HOUR)
            new = {push.id for push in self.pushes(user)} - seen
            found, seen = found + [hour] * len(new), seen | new
        return found

    async def play_on(self, *users, sittings=10_000, where=None):
        """These users play as a computer would, while one of them is awaited."""
        rng, by_id = Random(0), {user.id: user for user in users}
        for _ in range(sittings):
            session = await self.look(where)
            seat = next(
                (seat for seat in session.table.waiting if session.table.seats[seat].human in by_id), None
            )
            if seat is None:
                return
            while seat in session.table.waiting:
                move = computer.choose(session.game, session.state, seat, "normal", rng)
                await self.service.apply(session.table.id, moves.play, seat, str(move))
                session = await sessions.look(self.service, session.table.id)
            await self.idle()

    @property
    def now(self):
        return 1.8e9 + self.skipped

    async def skip(self, seconds):
        """Let time pass with the bot up, stopping at each timer on the way."""
        end = self.now + seconds
        while self.now < end:
            async with self.service.write() as store:
                timer = await store.timers.earliest(*get_args(TimerKind))
                until = min(timer.due, end) if timer and timer.due > self.now else end
                await store.timers.beat(until)
                self.skipped = until - 1.8e9
            await self.idle()

    async def idle(self):
        """Until no message or timer is due."""
        async with asyncio.timeout(60):
            while self._working:
                async with self.service.database.transaction() as store:
                    timer = await store.timers.earliest(*get_args(TimerKind))
                    due = [*(await store.outbox.heads()).values(), *(timer[:1] if timer else ())]
                    awake = await store.timers.pulse() == self.now
                if awake and all(each > self.now for each in due):
                    break
                await asyncio.sleep(0.005)

    async def ratings(self, game="gizmos"):
        """Points by user, provisional or not."""
        async with self.service.database.transaction() as store:
            found = await store.holders.ratings(self.guild.id, game)
        return {user_id: ratings.points(rating) for user_id, rating in found.items()}

    async def look(self, channel=None):
        table = await self.service.latest_in((channel or self.channel).id)
        return await sessions.look(self.service, table.id)

    async def begin(self, *users, game="gizmos", computers=0, where=None, state=None, **options):
        """Start a game, optionally from a made-up position, and return its players in seat order."""
        await users[0].slash("game new", where, game=game, computers=computers, **options)
        for user in users[1:]:
            await user.slash("game join", where)
        # The pushes that a test counts are its game's.
        self.notifications[:] = [each for each in self.notifications if "joined the lobby" not in each[1]]
        if (await self.look(where)).table.status == "lobby":
            await users[0].slash("game start", where)
        table = (await self.look(where)).table
        if state:
            async with self.service.change(table.id) as session:
                session.table.snapshot = session.game.dump(state)
                for seat, holder in enumerate(session.table.seats):
                    holder.awaited = seat in session.game.waiting(state)
                await session.store.log.checkpoint(table.id, 0, session.table.snapshot)
        return [next((user for user in users if user.id == seat.user_id), None) for seat in table.seats]

    def check_limits(self):
        """A schema takes milliseconds, so a long game's requests are sampled."""
        requests = self.env.http_requests
        for request in requests:
            payloads.check_limits(request.json)
        for request in requests[1 :: 1 + len(requests) // 40]:
            if "/permissions/" not in request.path:  # a test's own doing
                payloads.check_schema(request.method, request.path, request.json)
