"""Drawing, away from the event loop."""

import logging
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from bot.tables.history import Scores
from bot.tables.sight import Sight
from bot.ui import easel
from engines.core import AnyGame, Box, Switches
from engines.core.phrases import clip
from render import PAINTERS, Picture, Scene
from render.kit import Canvas, Painter
from render.kit.chart import chart as draw_chart

log = logging.getLogger(__name__)

ALT_LIMIT = 1024


async def board(sight: Sight, area: str | int | None = None) -> Picture | None:
    if area is None:
        return await _draw(sight, lambda painter, scene: painter.board(sight.view, scene))
    return await _draw(sight, lambda painter, scene: painter.zoom(sight.view, scene, area))


async def panel(sight: Sight, focus: object) -> Picture | None:
    return await _draw(sight, lambda painter, scene: painter.panel(sight.view, scene, focus))


async def chart(sight: Sight, names: Sequence[str], moments: Sequence[Scores]) -> Picture | None:
    stages, scores = zip(*moments, strict=True)
    marks = [scores[(len(scores) - 1) * quarter // 4] for quarter in range(5)]
    told = (f"{name}: {', '.join(str(row[seat]) for row in marks)}." for seat, name in enumerate(names))
    alt = (
        f"A chart of the scores. At the start and after each quarter of the game, they were: {' '.join(told)}"
    )
    title, emblems = sight.game.title, PAINTERS[sight.game.id].emblems(sight.view)
    return await of(lambda: draw_chart(title, Scene.of(names, ()).names, stages, scores, emblems), alt)


async def player_aid(game: AnyGame, box: Box, options: Switches) -> tuple[Picture | None, str]:
    """And the same in words. A game may have none."""
    try:
        return await easel.draw(lambda: _player_aid(game, box, options))
    except Exception:
        log.exception("Could not draw a player aid")
        return None, ""


@lru_cache(maxsize=8)
def _player_aid(game: AnyGame, box: Box, options: Switches) -> tuple[Picture | None, str]:
    aid = PAINTERS[game.id].player_aid(game.parts(box), options)
    return (Picture(aid.picture.png(), clip(aid.text, ALT_LIMIT)), aid.text) if aid else (None, "")


async def of(paint: Callable[[], Canvas], alt: str) -> Picture | None:
    try:
        png = await easel.draw(lambda: paint().png())
    except Exception:
        # Whatever it shows is already stored, and the words and controls are enough to go on with.
        log.exception("Could not draw a picture")
        return None
    return Picture(png, clip(alt, ALT_LIMIT))


async def _draw(sight: Sight, paint: Callable[[Painter[Any], Scene], Canvas]) -> Picture | None:
    def work() -> Canvas:
        return paint(PAINTERS[sight.game.id], Scene.of(sight.names, sight.waiting, sight.result))

    return await of(work, sight.describe())
