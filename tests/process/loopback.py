"""Discord's HTTP and gateway protocols on loopback, over simcord's backend, with the faults that it lacks."""

import asyncio
import json
import re
import time
from collections import defaultdict
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from io import BytesIO
from types import SimpleNamespace

import discord
import simcord
from aiohttp import web
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.http import router

from tests import payloads
from tests.reality import like_discord

TOKEN = "a.good.token"
# What the guilds intent lets through.
EVENTS = re.compile(
    r"INTERACTION_CREATE|GUILD_(CREATE|DELETE|ROLE_\w+)|(CHANNEL|THREAD)_(CREATE|UPDATE|DELETE)"
)
FAULTS = (429, "global 429", 500, 503, "reset", "lost answer", "hang")


def answer(body, status=200, **headers):
    # discord.py takes a reply for JSON only if the type names no charset.
    return web.Response(
        body=json.dumps(body).encode(), status=status, headers={"Content-Type": "application/json", **headers}
    )


@dataclass
class Session:
    """It keeps its events, so that a bot that resumes gets those that it missed."""

    events: list = field(default_factory=list)
    queue: asyncio.Queue | None = None

    def dispatch(self, event, payload):
        self.events.append({"op": 0, "t": event, "s": len(self.events) + 1, "d": payload})
        if self.queue:
            self.queue.put_nowait(self.events[-1])


class Loopback:
    def __init__(self, env):
        self.env, self.backend = env, env.backend
        self.intents = self.session = self._connection = None
        self.fault = lambda method, path: None  # one of FAULTS, or a status with its code
        self.gateway_up = self.checks = True
        self.logins = {"total": 1000, "remaining": 1000, "reset_after": 86_400_000, "max_concurrency": 1}
        self.calls = []  # method, path and status
        self.broken = []  # payloads that Discord would have refused
        self.pictures = self.resumes = 0
        self.times = defaultdict(dict)  # by interaction: when it was acknowledged and answered
        self.call_times = []  # of those that count towards the global limit
        self.global_wait = 0.5
        self.nonces = {}  # Discord forgets them after a few minutes
        self.backend.subscribers.append(self._forward)

    @classmethod
    @asynccontextmanager
    async def serving(cls):
        async with simcord.run(discord.Client(intents=discord.Intents.none()), strict_sync=False) as env:
            loopback, app = cls(env), web.Application(client_max_size=2**25)
            app.router.add_get("/gateway", loopback._gateway)
            app.router.add_route("*", "/api/v10{path:.*}", loopback._rest)
            runner = web.AppRunner(app, shutdown_timeout=0.1, handler_cancellation=True)
            await runner.setup()
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            loopback.address = f"127.0.0.1:{runner.addresses[0][1]}"
            try:
                with like_discord() as loopback.pushes:
                    yield loopback
            finally:
                await runner.cleanup()
            assert not loopback.broken, loopback.broken[:3]

    async def drop_gateway(self, how):
        """With a close code, by cutting the connection, or by ending the session."""
        request, socket = self._connection
        self.session.queue = None
        if how == "abort":
            request.transport.abort()
        elif how == "invalid":
            await socket.send_json({"op": 9, "d": False})
        else:
            await socket.close(code=how)

    async def _rest(self, request):
        method, path = request.method, request.match_info["path"]
        try:
            body, files = await _read(request)
        except (ConnectionError, ValueError):  # the bot was killed in mid-request
            return answer({}, 400)
        if not path.startswith(("/interactions", "/webhooks")):
            self.call_times.append(time.monotonic())
        fault = self.fault(method, path)
        if fault == "hang":
            await asyncio.sleep(3600)
        if fault == 429:
            response = answer({"retry_after": 0.2, "global": False}, 429, Via="1.1 loopback")
        elif fault == "global 429":
            response = answer({"retry_after": self.global_wait, "global": True}, 429, Via="1.1 loopback")
        elif fault == "edited too often":
            response = answer({"retry_after": 20, "global": False, "code": 30046}, 429, Via="1.1 loopback")
        elif fault in (None, "lost answer"):
            response = self._serve(request, method, path, body, files)
        else:
            status, code = fault if isinstance(fault, tuple) else (503 if fault == "reset" else fault, 0)
            response = answer({"code": code, "message": "Injected"}, status)
        if fault in ("reset", "lost answer"):
            request.transport.abort()
        self.calls.append((method, path, response.status))
        return response

    def _serve(self, request, method, path, body, files):
        if path == "/users/@me":
            good = request.headers["Authorization"] == f"Bot {TOKEN}"
            return (
                answer(serializers.user_payload(self.backend.bot_user)) if good else answer({"code": 0}, 401)
            )
        if path == "/gateway/bot":
            # An address where nothing listens: the setting must win over it.
            return answer({"url": "ws://127.0.0.1:9", "shards": 1, "session_start_limit": self.logins})
        try:
            if self.checks:
                payloads.check_limits(body, [len(file.fp.getvalue()) for file in files])
                payloads.check_schema(method, path, body)
        except Exception as error:
            self.broken.append(f"{method} {path}: {error!r:.500}")
        try:
            result = self._dispatch(method, path, body, files, dict(request.query))
        except BackendError as error:
            self.broken += [f"{method} {path}: {error}"] * (error.code == 50035)
            return answer(error.to_json(), error.status)
        self.pictures += len(files)
        if method != "DELETE" and (found := re.search(r"simcord_interaction_(\d+)", path)):
            times = self.times[int(found[1])]
            times.setdefault("acknowledged", time.perf_counter())
            if not path.endswith("/callback") or body["type"] not in (5, 6):
                times.update(answered=time.perf_counter(), body=body.get("data") or body)
        return answer(result)

    def _dispatch(self, method, path, body, files, params):
        nonce = body.get("nonce") if isinstance(body, dict) and body.get("enforce_nonce") else None
        if found := re.match(r"/channels/(\d+)/messages", path):
            channel = self.backend.get_channel(int(found[1]))
            if nonce in self.nonces:
                return serializers.message_payload(
                    self.backend, self.backend.get_message(*self.nonces[nonce])
                )
            self._obey_thread(method, channel)
        result = router.dispatch(self.backend, method, path, json=body, params=params, files=files)
        if nonce:
            self.nonces[nonce] = int(result["channel_id"]), int(result["id"])
        return result

    def _obey_thread(self, method, channel):
        if (thread := channel.thread_metadata) and method != "GET":
            if thread.locked:
                raise BackendError(403, 160005, "Thread is locked")
            if thread.archived and method != "POST":
                raise BackendError(400, 50083, "Thread is archived")
            if thread.archived:
                self.backend.edit_channel(channel.id, {}, thread_metadata={"archived": False})

    def _forward(self, event, payload):
        if self.session and EVENTS.fullmatch(event):
            self.session.dispatch(event, payload)

    async def _gateway(self, request):
        if not self.gateway_up:
            return web.Response(status=503)
        socket, queue = web.WebSocketResponse(), asyncio.Queue()

        async def forward():
            while True:
                await socket.send_json(await queue.get())

        await socket.prepare(request)
        self._connection, forwarding = (request, socket), asyncio.create_task(forward())
        queue.put_nowait({"op": 10, "d": {"heartbeat_interval": 40_000}})
        try:
            async for frame in socket:
                sent = frame.json()
                if sent["op"] == 1:
                    queue.put_nowait({"op": 11})
                elif sent["op"] == 2:
                    self.intents, self.session = sent["d"]["intents"], Session(queue=queue)
                    self.session.dispatch("READY", self._ready())
                    for guild in self.backend.guilds.values():
                        self.session.dispatch(
                            "GUILD_CREATE", serializers.guild_create_payload(self.backend, guild)
                        )
                elif sent["op"] == 6:
                    for event in self.session.events[sent["d"]["seq"] :]:
                        queue.put_nowait(event)
                    self.session.queue, self.resumes = queue, self.resumes + 1
                    self.session.dispatch("RESUMED", {})
        finally:
            forwarding.cancel()
            await asyncio.gather(forwarding, return_exceptions=True)
        return socket

    def _ready(self):
        return {
            "user": serializers.user_payload(self.backend.bot_user),
            "guilds": [{"id": str(guild), "unavailable": True} for guild in self.backend.guilds],
            "session_id": "loopback",
            "resume_gateway_url": f"ws://{self.address}/gateway",
            "shard": [0, 1],
            "application": {"id": str(self.backend.application_id), "flags": 0},
        }


async def _read(request):
    if request.content_type != "multipart/form-data":
        return await request.json() if await request.read() else None, []
    form, files = dict(await request.post()), []
    body = json.loads(form.pop("payload_json"))
    for part, about in zip(form.values(), body["attachments"], strict=True):
        with part.file:
            files.append(SimpleNamespace(fp=BytesIO(part.file.read()), **{"description": None} | about))
    return body, files
