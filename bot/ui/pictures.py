"""Drawing, away from the event loop."""

import logging
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from bot.tables.history import Scores
from bot.tables.sight import Sight
from bot.ui import easel
from engines.core import AnyGame, Box, Switches
from engines.core.words.phrases import clip
from render import PAINTERS, Picture, Scene
from render.common import Canvas, Painter, Sheet, sheets
from render.common.charts import chart as draw_chart

log = logging.getLogger(__name__)

ALT_LIMIT = 1024


async def poster(sight: Sight) -> list[Picture]:
    picture = await of(lambda: _painter(sight).board(sight.view, _scene(sight)), sight.describe())
    return [picture] if picture else []


async def post(sight: Sight, before: object = None, mover: int | None = None) -> list[Picture]:
    """With a result, the scores come first."""

    def paint(painter: Painter[Any], scene: Scene) -> list[Sheet]:
        if scene.result is None:
            return painter.post(sight.view, scene, before, mover)
        scores = sheets.scores(
            scene.result, scene.names, sight.game.words.results, painter.emblems(sight.view)
        )
        return [scores, *painter.post(sight.view, scene)]

    return await _sheets(sight, paint)


async def scores(sight: Sight) -> Picture | None:
    """The final ones, if the game has any."""
    if (result := sight.result) is None:
        return None
    drawn = await _sheets(
        sight,
        lambda painter, scene: [
            sheets.scores(result, scene.names, sight.game.words.results, painter.emblems(sight.view))
        ],
    )
    return next(iter(drawn), None)


async def panel(sight: Sight, focus: object) -> list[Picture]:
    return await _sheets(sight, lambda painter, scene: painter.panel(sight.view, scene, focus))


async def players(sight: Sight) -> list[Picture]:
    return await _sheets(sight, lambda painter, scene: painter.players(sight.view, scene))


async def zoom(sight: Sight, area: str | int) -> list[Picture]:
    return await _sheets(sight, lambda painter, scene: painter.zoom(sight.view, scene, area))


async def chart(sight: Sight, names: Sequence[str], moments: Sequence[Scores]) -> Picture | None:
    stages, scores = zip(*moments, strict=True)
    marks = [scores[(len(scores) - 1) * quarter // 4] for quarter in range(5)]
    told = (f"{name}: {', '.join(str(row[seat]) for row in marks)}." for seat, name in enumerate(names))
    alt = (
        f"A chart of the scores. At the start and after each quarter of the game, they were: {' '.join(told)}"
    )
    title, emblems = sight.game.title, PAINTERS[sight.game.id].emblems(sight.view)
    return await of(lambda: draw_chart(title, Scene.of(names, ()).names, stages, scores, emblems), alt)


class PlayerAid(NamedTuple):
    sheets: Sequence[Picture] = ()
    notes: Sequence[str] = ()  # one for below each sheet
    text: str = ""  # all of it in words

    @property
    def first(self) -> Picture | None:
        return next(iter(self.sheets), None)


async def player_aid(game: AnyGame, box: Box, options: Switches) -> PlayerAid:
    """It is empty if the game has none."""
    try:
        return await easel.draw(lambda: _player_aid(game, box, options))
    except Exception:
        log.exception("Could not draw a player aid")
        return PlayerAid()


@lru_cache(maxsize=8)
def _player_aid(game: AnyGame, box: Box, options: Switches) -> PlayerAid:
    aid = PAINTERS[game.id].player_aid(game.parts(box), options)
    if aid is None:
        return PlayerAid()
    drawn = [Picture(sheet.png(), clip(sheet.subject, ALT_LIMIT)) for sheet in aid.sheets]
    return PlayerAid(drawn, aid.notes, aid.text)


async def of(paint: Callable[[], Canvas], alt: str) -> Picture | None:
    try:
        png = await easel.draw(lambda: paint().png())
    except Exception:
        # Whatever it shows is already stored, and the words and controls are enough to go on with.
        log.exception("Could not draw a picture")
        return None
    return Picture(png, clip(alt, ALT_LIMIT))


async def of_sheets(paint: Callable[[], Sequence[Sheet]], more: str = "") -> list[Picture]:
    """`more` is added to the first one's alt text."""

    def work() -> list[Picture]:
        drawn = paint()
        alts = [f"{drawn[0].subject.rstrip('.')}. {more}".strip(), *(sheet.subject for sheet in drawn[1:])]
        return [Picture(sheet.png(), clip(alt, ALT_LIMIT)) for sheet, alt in zip(drawn, alts, strict=True)]

    try:
        return await easel.draw(work)
    except Exception:
        log.exception("Could not draw a picture")
        return []


async def _sheets(sight: Sight, paint: Callable[[Painter[Any], Scene], list[Sheet]]) -> list[Picture]:
    return await of_sheets(lambda: paint(_painter(sight), _scene(sight)), sight.describe())


def _painter(sight: Sight) -> Painter[Any]:
    return PAINTERS[sight.game.id]


def _scene(sight: Sight) -> Scene:
    return Scene.of(sight.names, sight.waiting, sight.result)
