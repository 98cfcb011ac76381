"""Discord's HTTP and gateway protocols on loopback, over simcord's backend, for a bot in its own process."""

import asyncio
import json
import os
import sys
from contextlib import asynccontextmanager
from io import BytesIO
from itertools import count
from types import SimpleNamespace

import discord
import simcord
from aiohttp import web
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.http import router

TOKEN = "a.good.token"


def answer(body, status=200):
    # discord.py takes a reply for JSON only if the type names no charset.
    return web.Response(
        body=json.dumps(body).encode(), status=status, headers={"Content-Type": "application/json"}
    )


class Loopback:
    def __init__(self, env, folder):
        self.env, self.backend, self.folder = env, env.backend, folder
        self.intents = None

    @classmethod
    @asynccontextmanager
    async def serving(cls, folder):
        async with simcord.run(discord.Client(intents=discord.Intents.none()), strict_sync=False) as env:
            loopback, app = cls(env, folder), web.Application()
            app.router.add_get("/gateway", loopback._gateway)
            app.router.add_route("*", "/api/v10{path:.*}", loopback._rest)
            runner = web.AppRunner(app, shutdown_timeout=1)
            await runner.setup()
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            loopback.address = f"127.0.0.1:{runner.addresses[0][1]}"
            try:
                yield loopback
            finally:
                await runner.cleanup()

    @asynccontextmanager
    async def bot(self, token=TOKEN):
        settings = {
            "DISCORD_TOKEN": token,
            "LONGTABLE_DB": str(self.folder / "games.db"),
            "LONGTABLE_API_URL": f"http://{self.address}/api/v10",
            "LONGTABLE_GATEWAY_URL": f"ws://{self.address}/gateway",
        }
        pipe = asyncio.subprocess.PIPE
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-m", "bot", "run", env=os.environ | settings, stdout=pipe, stderr=pipe
        )
        try:
            yield process
        finally:
            if process.returncode is None:
                process.kill()
            await process.communicate()

    async def _rest(self, request):
        path = request.match_info["path"]
        if path == "/users/@me":
            good = request.headers["Authorization"] == f"Bot {TOKEN}"
            return (
                answer(serializers.user_payload(self.backend.bot_user)) if good else answer({"code": 0}, 401)
            )
        if path == "/gateway/bot":
            # An address where nothing listens: the setting must win over it.
            return answer(
                {"url": "ws://127.0.0.1:9", "shards": 1, "session_start_limit": {"max_concurrency": 1}}
            )
        try:
            await request.post() if request.content_type == "multipart/form-data" else await request.read()
        except ConnectionResetError:  # the bot was killed in mid-request
            return answer({}, 400)
        body, files = None, []
        if request.content_type == "multipart/form-data":
            form = dict(await request.post())
            body = json.loads(form.pop("payload_json"))
            for field, about in zip(form.values(), body["attachments"], strict=True):
                with field.file:
                    files.append(SimpleNamespace(fp=BytesIO(field.file.read()), **about))
        elif await request.read():
            body = await request.json()
        try:
            return answer(
                router.dispatch(
                    self.backend, request.method, path, json=body, params=dict(request.query), files=files
                )
            )
        except BackendError as error:
            return answer(error.to_json(), error.status)

    async def _gateway(self, request):
        socket, queue, numbers = web.WebSocketResponse(), asyncio.Queue(), count(1)

        def dispatch(event, payload):
            if event in ("READY", "GUILD_CREATE", "INTERACTION_CREATE"):
                queue.put_nowait({"op": 0, "t": event, "s": next(numbers), "d": payload})

        async def forward():
            while True:
                await socket.send_json(await queue.get())

        await socket.prepare(request)
        forwarding = asyncio.create_task(forward())
        queue.put_nowait({"op": 10, "d": {"heartbeat_interval": 40_000}})
        self.backend.subscribers.append(dispatch)
        try:
            async for frame in socket:
                sent = frame.json()
                if sent["op"] == 1:
                    queue.put_nowait({"op": 11})
                elif sent["op"] == 2:
                    self.intents = sent["d"]["intents"]
                    dispatch("READY", self._ready())
                    for guild in self.backend.guilds.values():
                        dispatch("GUILD_CREATE", serializers.guild_create_payload(self.backend, guild))
        finally:
            self.backend.subscribers.remove(dispatch)
            forwarding.cancel()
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
