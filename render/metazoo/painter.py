"""MetaZoo's pictures, put together from their parts."""

from types import MappingProxyType

from engines.core import Switches
from engines.core.i18n import N_
from engines.metazoo.components.parts import MetaZooParts
from engines.metazoo.state import MetaZooOptions
from engines.metazoo.view import MetaZooView
from engines.metazoo.words.focus import MetaZooFocus
from engines.metazoo.words.info import INFO
from engines.metazoo.words.results import RESULTS
from engines.metazoo.words.summary import stage
from engines.metazoo.words.text_board import DISCARDS_AREA, LANE_AREAS
from render.common import Canvas, Painter, Scene, Sheet, frames
from render.common.player_aid import Aid
from render.metazoo import art, emojis
from render.metazoo.player_aid import player_aid
from render.metazoo.poster import lanes, players
from render.metazoo.sheets import holdings, panels, posts, zooms

AREA_TITLES = {
    LANE_AREAS[0]: N_("Lane 1"),
    LANE_AREAS[1]: N_("Lane 2"),
    LANE_AREAS[2]: N_("Lane 3"),
    LANE_AREAS[3]: N_("Lane 4"),
    DISCARDS_AREA: N_("Discard piles"),
}
ORDINALS = (("first", "1st"), ("second", "2nd"), ("third", "3rd"), ("fourth", "4th"))
OTHER_NAMES = {
    **dict.fromkeys(["discards", "discarded cards", "graveyard", "graveyards", "trash"], DISCARDS_AREA),
    "left lane": LANE_AREAS[0],
    "right lane": LANE_AREAS[-1],
    **{
        name: LANE_AREAS[lane - 1]
        for lane, spellings in enumerate(ORDINALS, 1)
        for nth in spellings
        for name in (nth, f"{nth} lane", f"lane{lane}", f"l{lane}", f"mission {lane}", f"terra {lane}")
    },
}


class MetaZooPainter(Painter[MetaZooView]):
    """Draws MetaZoo's poster, posts, panels and player aid."""

    area_titles = MappingProxyType(AREA_TITLES)
    own_names = ("hand", "aura", "caster")
    other_names = MappingProxyType(OTHER_NAMES)

    def board(self, view: MetaZooView, scene: Scene) -> Canvas:
        scores = [frames.scoreboard(scene.result, scene.names, RESULTS)] if scene.result else []
        banner = frames.banner(INFO.title(), stage(view), scene.names, scene.waiting, art=art.heading())
        above, below = (players.draw(view.table, scene, seat) for seat in (0, 1))
        return Canvas.stack([banner, *scores, above, lanes.draw(view.table, below=1), below])

    def post(
        self, view: MetaZooView, scene: Scene, before: MetaZooView | None = None, mover: int | None = None
    ) -> list[Sheet]:
        return posts.draw(view, scene, before, mover)

    def players(self, view: MetaZooView, scene: Scene) -> list[Sheet]:
        return [holdings.draw(view.table, scene, seat) for seat in (0, 1)]

    def panel(self, view: MetaZooView, scene: Scene, focus: object = None) -> list[Sheet]:
        return panels.draw(view, scene, focus if isinstance(focus, MetaZooFocus) else MetaZooFocus())

    def zoom(self, view: MetaZooView, scene: Scene, area: str | int) -> list[Sheet]:
        if isinstance(area, int):
            return zooms.player(view.table, scene, area)
        if area == DISCARDS_AREA:
            return zooms.discards(view.table, scene)
        return zooms.lane(view.table, scene, LANE_AREAS.index(area))

    def symbols(self) -> dict[str, Canvas]:
        return super().symbols() | emojis.drawn()

    def player_aid(self, parts: MetaZooParts, options: Switches) -> Aid:
        return player_aid(parts, MetaZooOptions.model_validate(options))
