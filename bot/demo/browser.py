"""Browser windows on simcord's channels. This is the one module that reaches into simcord 3.2.1's internals.

Its preview is made for inspecting a paused test; these changes make it follow a live bot.
"""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, AsyncExitStack
from dataclasses import replace
from datetime import UTC, datetime
from importlib.resources import files
from io import BytesIO
from typing import Any, NamedTuple
from unittest.mock import patch

import discord
import simcord
from aiohttp import web
from PIL import Image
from simcord import interactions
from simcord.backend.cdn import CDN_BASE
from simcord.preview import _actions, _media, _messages, _server

TICK = 0.1
FIRST_ID = 30  # within simcord's first millisecond
ADDITIONS = {"/app.js": ("scrolling.js", "channels.js"), "/preview.css": ("page.css",)}
CHANNEL_LIST = "/channels.json"
_serve_static, _names_in = _server.PreviewServer._static, _messages._markdown_context


class Window(NamedTuple):
    """An entry in the page's list of channels."""

    id: str
    name: str
    group: str
    url: str


def _with_channel_names(preview: Any, *arguments: Any, **options: Any) -> dict[str, Any]:
    """Name every channel that a message links to. simcord does not in a DM, and Discord does."""
    channels = preview.env.backend.channels.values()
    names = {str(each.id): each.name for each in channels if each.guild_id}
    return _names_in(preview, *arguments, **options) | {"channels": names}


async def _trust_picture(_worker: Any, _key: str, png: bytes, **_options: Any) -> _media.MediaInfo:
    """Accept a picture unchecked. simcord would start a process to vet each, and these are the bot's own."""
    width, height = Image.open(BytesIO(png)).size
    return _media.MediaInfo("PNG", width, height, 1, width * height * 4, png, "image/png", poster=png)


def pin_ids(env: simcord.Env) -> None:
    """Make what is created next get the ids that saved games name. Each command has used one up by now."""
    backend = env.backend
    moment = backend.snowflake() >> 22
    backend._sequences[moment] = FIRST_ID
    backend._reserved_ids = {each for each in backend._reserved_ids if each < (moment << 22) + FIRST_ID}


def with_locales(locale_of: Callable[[int], str]) -> AbstractContextManager[object]:
    """Give each user's Discord a language, by their id. simcord's is always English."""
    usual = interactions.base_payload

    def localised(*arguments: Any, **named: Any) -> tuple[object, dict[str, Any]]:
        record, payload = usual(*arguments, **named)
        return record, payload | {"locale": locale_of(named["user_id"])}

    return patch.object(interactions, "base_payload", localised)


def keep_emoji_images(env: simcord.Env, client: discord.Client) -> None:
    """Keep the images of the bot's emojis for the page to show. simcord throws them away."""
    create = client.create_application_emoji

    async def keeping(*, name: str, image: bytes) -> discord.Emoji:
        emoji = await create(name=name, image=image)
        env.backend.cdn._blobs[f"{CDN_BASE}/emojis/{emoji.id}.png"] = image
        return emoji

    client.create_application_emoji = keeping  # type: ignore[method-assign]


def revive_thread(env: simcord.Env, parent_id: int, thread_id: int, name: str) -> None:
    """Make a thread again, under the id that a saved game knows it by."""
    backend = env.backend
    if parent_id in backend.channels and thread_id not in backend.channels:
        thread = backend.create_thread(
            parent_id, name, backend.bot_user.id, message_id=thread_id, broadcast=False
        )
        backend.announce_thread_create(thread)


class BrowserWindows:
    """A page in the browser for each of the demo's channels, threads and DMs."""

    def __init__(self, env: simcord.Env, stack: AsyncExitStack, members: Sequence[Any]) -> None:
        self._env, self._stack, self._members = env, stack, members
        self._listed: list[Window] = []
        self._previews: dict[int, Any] = {}
        self._changed: set[int] = set()
        self._sizes: dict[int, int] = {}  # how many messages each channel held at the last look
        # The page would refuse a click made just before a refresh. The bot judges staleness itself.
        specs = _actions.ACTION_SPECS
        _actions.ACTION_SPECS = {kind: replace(spec, revision_bound=False) for kind, spec in specs.items()}
        _server.PreviewServer._STATIC_FILES[CHANNEL_LIST] = ""  # which gives it a route
        _server.PreviewServer._static = lambda server, request: self._serve(server, request)  # type: ignore[assignment]
        _messages._markdown_context = _with_channel_names
        _media.MediaWorker.validate = _trust_picture  # type: ignore[assignment]
        env.backend.subscribers.append(self._notice)
        env.backend.bot_user.name = "Longtable"
        self._catch_up()

    async def open(self, channel: simcord.ChannelHandle, port: int = 0) -> str:
        """Open a window on a channel or thread of the server. Returns its address."""
        stored = self._env.backend.get_channel(channel.id)
        if stored.is_thread:
            return await self._open(channel, self._members, str(stored.name), "Threads", port)
        return await self._open(channel, self._members, f"#{stored.name}", "Channels", port)

    async def open_dm(self, member: Any) -> str:
        return await self._open(member.user.dm_channel, [member.user], f"DM to {member.name}", "DMs")

    async def _open(
        self, channel: simcord.ChannelHandle, viewers: Sequence[Any], name: str, group: str, port: int = 0
    ) -> str:
        self._env._preview = None  # simcord allows one at a time
        preview = self._env.preview(channel, viewers=viewers, layout="channel", port=port or None)
        self._previews[channel.id] = await self._stack.enter_async_context(preview)
        self._listed.append(Window(str(channel.id), name, group, preview.url))
        return preview.url

    async def _serve(self, server: Any, request: Any) -> Any:
        if request.path == CHANNEL_LIST:
            if not server._authorized(request):  # each address holds its window's key
                raise web.HTTPForbidden
            return web.json_response([each._asdict() for each in self._listed])
        response = await _serve_static(server, request)
        for name in ADDITIONS.get(request.path, ()):
            response.text += (files("bot.demo") / name).read_text(encoding="utf-8")
        return response

    async def keep_fresh(self) -> None:
        """Show what the bot posts in the background, between the user's actions."""
        while True:
            await asyncio.sleep(TICK)
            if self._env._operation_task is None:
                self._catch_up()
                self._notice_private()
                while self._changed:
                    self._publish(self._changed.pop())
                await self._open_a_new_thread()

    async def _open_a_new_thread(self) -> None:
        """Open a window on one new thread. One at a time, since the user may act while it opens."""
        guild = self._members[0].guild
        for thread in self._env.backend.channels.values():
            if thread.is_thread and thread.id not in self._previews:
                await self.open(simcord.ChannelHandle(self._env, guild, thread))
                return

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
        """Look for new ephemeral messages, which raise no event."""
        sizes = {channel: len(self._env.backend.messages[channel]) for channel in self._previews}
        self._changed |= {channel for channel, _ in sizes.items() - self._sizes.items()}
        self._sizes = sizes

    def _catch_up(self) -> None:
        """Move simcord's clock to the real time. It stands still otherwise."""
        self._env.backend.advance_clock(max(0.0, (datetime.now(UTC) - self._env.now()).total_seconds()))
