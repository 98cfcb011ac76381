"""Giving Discord each game's symbols as the application's emojis, in the background."""

import asyncio
import logging
from collections.abc import Collection
from hashlib import blake2b
from io import BytesIO

import discord

from bot.jobs import JobContext
from bot.tables import TableService
from bot.ui import markup
from render import PAINTERS
from render.common import Canvas

log = logging.getLogger(__name__)

FIRST_WAIT, LONGEST_WAIT = 60, 6 * 3600  # seconds between looks at whether any are missing


class Emojis:
    """The worker that uploads the games' symbols, and tries again whenever any are missing.

    A name ends in a digest of the art, so each version is sent once. Old ones stay, for old messages.
    """

    def __init__(self, client: discord.Client, service: TableService) -> None:
        self._client, self._service, self._games = client, service, list(service.games)
        markup.EMOJIS.clear()

    async def run(self) -> None:
        wait = FIRST_WAIT
        while True:
            if markup.EMOJIS.keys() != set(self._games):
                try:
                    await self.upload()
                    wait = FIRST_WAIT
                except Exception as error:
                    log.warning("Could not upload the emojis, so words stand in for them: %r", error)
                    wait = max(min(2 * wait, LONGEST_WAIT), getattr(error, "retry_after", 0))
            await asyncio.sleep(wait)

    async def upload(self) -> None:
        """Send those that Discord lacks. A game's are put to use together, so that none mixes with words."""
        held = {emoji.name: emoji for emoji in await self._client.fetch_application_emojis()}
        for game in self._games:
            drawn = await self._service.jobs.run(_drawn, game, set(held))
            for name, art in drawn.values():
                if name not in held:
                    held[name] = await self._client.create_application_emoji(name=name, image=art)
            markup.EMOJIS[game] = {key: str(held[name]) for key, (name, _art) in drawn.items()}


async def _drawn(_context: JobContext, game: str, held: Collection[str]) -> dict[str, tuple[str, bytes]]:
    """Each symbol's name, and unless that is among those `held` its image, by its key."""
    found = {}
    for key, art in PAINTERS[game].symbols().items():
        digest = blake2b(art.image.tobytes(), digest_size=3).hexdigest()
        name = f"{key}_{game[:12]}_{digest}"
        found[key] = name, b"" if name in held else _png(art)
    return found


def _png(art: Canvas) -> bytes:
    """Encode the art. Unlike `Canvas.png`, this keeps the transparency."""
    buffer = BytesIO()
    art.image.save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()
