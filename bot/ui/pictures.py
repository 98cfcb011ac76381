"""A table's pictures with their alt texts, for jobs to draw. One that fails is left out."""

import logging
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from bot.jobs import JobContext
from bot.jobs.pictures import picture
from bot.tables.lookups.history import Scores
from bot.tables.seats.names import seat_titles
from bot.tables.viewpoint import Viewpoint
from engines.core import AnyGame, Box, Switches
from engines.core.i18n import _, cached_words
from engines.core.review import words as review_words
from engines.core.review.findings import Finding, Review
from engines.core.words.phrases import clip, commas, full_stop, labelled, sentences
from render import PAINTERS, Picture, Scene
from render.common import Canvas, Painter, Sheet, charts, sheets

log = logging.getLogger(__name__)

ALT_LIMIT = 1024


def poster(viewpoint: Viewpoint) -> list[Picture]:
    """The whole table in one picture."""
    drawn = _of_canvas(
        lambda: _painter(viewpoint).board(viewpoint.view, _scene(viewpoint)), viewpoint.describe()
    )
    return [drawn] if drawn else []


def post(viewpoint: Viewpoint, before: object = None, mover: int | None = None) -> list[Picture]:
    """The board for the channel, with what has changed since `before`. Any final scores come first."""

    return of_sheets(lambda: post_sheets(viewpoint, before, mover), viewpoint.describe())


def post_sheets(viewpoint: Viewpoint, before: object = None, mover: int | None = None) -> list[Sheet]:
    painter, scene = _painter(viewpoint), _scene(viewpoint)
    if scene.result is None:
        return painter.post(viewpoint.view, scene, before, mover)
    scores = sheets.scores(
        scene.result, scene.names, viewpoint.game.words.results, painter.emblems(viewpoint.view)
    )
    return [scores, *painter.post(viewpoint.view, scene)]


def scores(viewpoint: Viewpoint) -> Picture | None:
    """The final scores, if the game has any."""
    if (result := viewpoint.result) is None:
        return None
    drawn = _sheets(
        viewpoint,
        lambda painter, scene: [
            sheets.scores(result, scene.names, viewpoint.game.words.results, painter.emblems(viewpoint.view))
        ],
    )
    return next(iter(drawn), None)


def panel(viewpoint: Viewpoint, focus: object) -> list[Picture]:
    return _sheets(viewpoint, lambda painter, scene: painter.panel(viewpoint.view, scene, focus))


def players(viewpoint: Viewpoint) -> list[Picture]:
    return _sheets(viewpoint, lambda painter, scene: painter.players(viewpoint.view, scene))


def zoom(viewpoint: Viewpoint, area: str | int) -> list[Picture]:
    return _sheets(viewpoint, lambda painter, scene: painter.zoom(viewpoint.view, scene, area))


def chart(viewpoint: Viewpoint, names: Sequence[str], moments: Sequence[Scores]) -> Picture | None:
    """How the scores grew over the game."""
    stages, scores = zip(*moments, strict=True)
    marks = [scores[(len(scores) - 1) * quarter // 4] for quarter in range(5)]
    told = (full_stop(labelled(name, commas(row[seat] for row in marks))) for seat, name in enumerate(names))
    alt = _(
        "A chart of the scores. At the start and after each quarter of the game, they were: {scores}",
        scores=sentences(*told),
    )
    title, emblems = viewpoint.game.title, PAINTERS[viewpoint.game.id].emblems(viewpoint.view)
    return _of_canvas(lambda: charts.chart(title, Scene.of(names, ()).names, stages, scores, emblems), alt)


def chances(
    viewpoint: Viewpoint, review: Review, points: Sequence[Finding], with_luck: bool
) -> Picture | None:
    """Each seat's chance of winning through the game, with the turning points numbered."""
    names, emblems = seat_titles(viewpoint.table), _painter(viewpoint).emblems(viewpoint.view)
    stroke = review.greatest_stroke if with_luck else None
    return _of_canvas(
        lambda: charts.chances_chart(review, points, Scene.of(names, ()).names, emblems, stroke),
        review_words.chances(review, names),
    )


class PlayerAid(NamedTuple):
    """A game's player aid, ready to send."""

    sheets: Sequence[Picture] = ()
    notes: Sequence[str] = ()  # one for below each sheet
    text: str = ""  # all of it in words

    @property
    def first(self) -> Picture | None:
        return next(iter(self.sheets), None)


async def new_table_aid(context: JobContext, game_id: str, first_game: bool = False) -> PlayerAid:
    """A job: the player aid of a table with the usual options, or with those of a guided game."""
    game = context.games[game_id]
    options = game.info.first_game if first_game else None
    return player_aid(game, context.boxes[game_id], options or game.options())


def player_aid(game: AnyGame, box: Box, options: Switches) -> PlayerAid:
    """A game's player aid, which is empty if the game has none."""
    try:
        return _player_aid(game, box, options)
    except Exception:
        log.exception("Could not draw a player aid")
        return PlayerAid()


@cached_words(maxsize=8)
def _player_aid(game: AnyGame, box: Box, options: Switches) -> PlayerAid:
    aid = PAINTERS[game.id].player_aid(game.parts(box), options)
    if aid is None:
        return PlayerAid()
    drawn = [Picture(sheet.png(), clip(sheet.subject, ALT_LIMIT)) for sheet in aid.sheets]
    return PlayerAid(drawn, aid.notes, aid.text)


def _of_canvas(paint: Callable[[], Canvas], alt: str) -> Picture | None:
    try:
        return picture(paint(), clip(alt, ALT_LIMIT))
    except Exception:
        # Whatever it shows is already stored, and the words and controls are enough to go on with.
        log.exception("Could not draw a picture")
        return None


def of_sheets(paint: Callable[[], Sequence[Sheet]], more: str = "") -> list[Picture]:
    """Draw some sheets. `more` is added to the first one's alt text."""
    try:
        drawn = paint()
        alts = [sheet.subject for sheet in drawn]
        alts[0] = sentences(full_stop(alts[0].removesuffix(full_stop(""))), more)  # it may have one already
        return [picture(sheet, clip(alt, ALT_LIMIT)) for sheet, alt in zip(drawn, alts, strict=True)]
    except Exception:
        log.exception("Could not draw a picture")
        return []


def _sheets(viewpoint: Viewpoint, paint: Callable[[Painter[Any], Scene], list[Sheet]]) -> list[Picture]:
    return of_sheets(lambda: paint(_painter(viewpoint), _scene(viewpoint)), viewpoint.describe())


def _painter(viewpoint: Viewpoint) -> Painter[Any]:
    return PAINTERS[viewpoint.game.id]


def _scene(viewpoint: Viewpoint) -> Scene:
    return Scene.of(viewpoint.names, viewpoint.waiting, viewpoint.result)
