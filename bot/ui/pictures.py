"""Drawing, away from the event loop."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from bot.tables.sight import Sight
from bot.ui.text import clip
from render import PAINTERS, Picture, Scene
from render.kit import Canvas, Painter

log = logging.getLogger(__name__)

# The painters' caches are not thread-safe, and encoding releases the GIL, so one thread serves.
_EASEL = ThreadPoolExecutor(1, "easel")
ALT_LIMIT = 1024


async def board(sight: Sight, area: str | int | None = None) -> Picture | None:
    if area is None:
        return await _draw(sight, lambda painter, scene: painter.board(sight.view, scene))
    return await _draw(sight, lambda painter, scene: painter.zoom(sight.view, scene, area))


async def panel(sight: Sight, focus: object) -> Picture | None:
    return await _draw(sight, lambda painter, scene: painter.panel(sight.view, scene, focus))


def areas(game_id: str) -> list[str]:
    return list(PAINTERS[game_id].areas())


async def _draw(sight: Sight, paint: Callable[[Painter[Any], Scene], Canvas]) -> Picture | None:
    def work() -> Picture:
        canvas = paint(PAINTERS[sight.game.id], Scene.of(sight.table.names, sight.waiting, sight.result))
        return Picture(canvas.png(), clip(sight.describe(), ALT_LIMIT))

    try:
        return await asyncio.get_running_loop().run_in_executor(_EASEL, work)
    except Exception:
        # The move is already stored, and the words and controls are enough to go on with.
        log.exception("Could not draw table %s", sight.table.id)
        return None
