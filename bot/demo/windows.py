"""Browser windows on simcord's channels. This is the one module that reaches into simcord 3.2.1's internals.

Its preview is made for inspecting a paused test; these changes make it follow a live bot.
"""

import asyncio
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import replace
from datetime import UTC, datetime
from importlib.resources import files
from io import BytesIO
from typing import Any

import simcord
from PIL import Image
from simcord.preview import _actions, _media, _server

TICK = 0.1
FIRST_ID = 30  # within simcord's first millisecond
ADDITIONS = {"/app.js": "page.js", "/preview.css": "page.css"}
_serve_static = _server.PreviewServer._static


async def _serve_with_additions(server: Any, request: Any) -> Any:
    response = await _serve_static(server, request)
    if request.path in ADDITIONS:
        response.text += (files("bot.demo") / ADDITIONS[request.path]).read_text(encoding="utf-8")
    return response


async def _trust_picture(_worker: Any, _key: str, png: bytes, **_options: Any) -> _media.MediaInfo:
    """simcord would start a process to vet each picture, and these are the bot's own."""
    width, height = Image.open(BytesIO(png)).size
    return _media.MediaInfo("PNG", width, height, 1, width * height * 4, png, "image/png", poster=png)


def pin_ids(env: simcord.Env) -> None:
    """Make what is created next get the ids that saved games name. Each command has used one up by now."""
    backend = env.backend
    moment = backend.snowflake() >> 22
    backend._sequences[moment] = FIRST_ID
    backend._reserved_ids = {each for each in backend._reserved_ids if each < (moment << 22) + FIRST_ID}


class Windows:
    def __init__(self, env: simcord.Env, stack: AsyncExitStack) -> None:
        self._env, self._stack = env, stack
        self._previews: dict[int, Any] = {}
        self._changed: set[int] = set()
        self._sizes: dict[int, int] = {}  # how many messages each channel held at the last look
        # The page would refuse a click made just before a refresh. The bot judges staleness itself.
        specs = _actions.ACTION_SPECS
        _actions.ACTION_SPECS = {kind: replace(spec, revision_bound=False) for kind, spec in specs.items()}
        _server.PreviewServer._static = _serve_with_additions  # type: ignore[assignment]
        _media.MediaWorker.validate = _trust_picture  # type: ignore[assignment]
        env.backend.subscribers.append(self._notice)
        env.backend.bot_user.name = "Longtable"
        self._catch_up()

    async def open(self, channel: simcord.ChannelHandle, viewers: Sequence[Any], port: int = 0) -> str:
        self._env._preview = None  # simcord allows one at a time
        preview = self._env.preview(channel, viewers=viewers, layout="channel", port=port or None)
        self._previews[channel.id] = await self._stack.enter_async_context(preview)
        return preview.url

    async def keep_fresh(self) -> None:
        """Show what the bot posts in the background, between the user's actions."""
        while True:
            await asyncio.sleep(TICK)
            if self._env._operation_task is None:
                self._catch_up()
                self._notice_private()
                while self._changed:
                    self._publish(self._changed.pop())

    def _publish(self, channel_id: int) -> None:
        if preview := self._previews.get(channel_id):
            preview._advance_presentation_time()
            for page in tuple(preview._pages.values()):
                if page is not preview._python and page.id in preview._pages:
                    preview._publish(page, reason="refresh")

    def _notice(self, event: str, payload: Any) -> None:
        if event.startswith("MESSAGE_"):
            self._changed.add(int(payload["channel_id"]))

    def _notice_private(self) -> None:
        """A new ephemeral message raises no event."""
        sizes = {channel: len(self._env.backend.messages[channel]) for channel in self._previews}
        self._changed |= {channel for channel, _ in sizes.items() - self._sizes.items()}
        self._sizes = sizes

    def _catch_up(self) -> None:
        """simcord's clock stands still unless it is moved."""
        self._env.backend.advance_clock(max(0.0, (datetime.now(UTC) - self._env.now()).total_seconds()))
