"""MetaZoo's pictures, put together from their parts."""

from collections.abc import Sequence
from types import MappingProxyType

from engines.core import Switches
from engines.metazoo.components.parts import MetaZooParts
from engines.metazoo.state import MetaZooOptions
from engines.metazoo.view import MetaZooView
from engines.metazoo.words.focus import Focus
from engines.metazoo.words.results import RESULTS
from engines.metazoo.words.summary import stage
from render.common import Canvas, Painter, Scene, Sheet, frames
from render.common.player_aid import Aid
from render.metazoo import art, emojis, lanes, players
from render.metazoo.player_aid import player_aid
from render.metazoo.sheets import holdings, panels, posts, zooms

ORDINALS = (("first", "1st"), ("second", "2nd"), ("third", "3rd"), ("fourth", "4th"))
OTHER_NAMES = {
    **dict.fromkeys(["discards", "discarded cards", "graveyard", "graveyards", "trash"], "Discard piles"),
    "left lane": "Lane 1",
    "right lane": "Lane 4",
    **{
        name: f"Lane {lane}"
        for lane, spellings in enumerate(ORDINALS, 1)
        for nth in spellings
        for name in (nth, f"{nth} lane", f"lane{lane}", f"l{lane}", f"mission {lane}", f"terra {lane}")
    },
}


class MetaZooPainter(Painter[MetaZooView]):
    own_names = ("hand", "aura", "caster")
    other_names = MappingProxyType(OTHER_NAMES)

    def board(self, view: MetaZooView, scene: Scene) -> Canvas:
        scores = [frames.scoreboard(scene.result, scene.names, RESULTS)] if scene.result else []
        banner = frames.banner("MetaZoo", stage(view), scene.names, scene.waiting, art=art.heading())
        above, below = (players.draw(view.table, scene, seat) for seat in (0, 1))
        return Canvas.stack([banner, *scores, above, lanes.draw(view.table, below=1), below])

    def post(
        self, view: MetaZooView, scene: Scene, before: MetaZooView | None = None, mover: int | None = None
    ) -> list[Sheet]:
        return posts.draw(view, scene, before, mover)

    def players(self, view: MetaZooView, scene: Scene) -> list[Sheet]:
        return [holdings.draw(view.table, scene, seat) for seat in (0, 1)]

    def panel(self, view: MetaZooView, scene: Scene, focus: object = None) -> list[Sheet]:
        return panels.draw(view, scene, focus if isinstance(focus, Focus) else Focus())

    def zoom(self, view: MetaZooView, scene: Scene, area: str | int) -> list[Sheet]:
        if isinstance(area, int):
            return zooms.player(view.table, scene, area)
        if area == "Discard piles":
            return zooms.discards(view.table, scene)
        return zooms.lane(view.table, scene, self.areas().index(area))

    def symbols(self) -> dict[str, Canvas]:
        return super().symbols() | emojis.drawn()

    def player_aid(self, parts: MetaZooParts, options: Switches) -> Aid:
        return player_aid(parts, MetaZooOptions.model_validate(options))

    def areas(self) -> Sequence[str]:
        return ("Lane 1", "Lane 2", "Lane 3", "Lane 4", "Discard piles")
