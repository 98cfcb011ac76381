"""Gizmos' pictures, put together from their parts."""

from collections.abc import Sequence
from types import MappingProxyType

from engines.core import Switches
from engines.gizmos.components.parts import GizmosParts
from engines.gizmos.view import GizmosView
from engines.gizmos.words.results import RESULTS
from engines.gizmos.words.summary import stage
from render.common import Canvas, Painter, Scene, Sheet, frames
from render.common.player_aid import Aid
from render.gizmos import art
from render.gizmos.emojis import emojis
from render.gizmos.player_aid import player_aid
from render.gizmos.poster import mats
from render.gizmos.poster.market import market
from render.gizmos.sheets import zoom
from render.gizmos.sheets.panel import panel
from render.gizmos.sheets.post import post

OTHER_NAMES = {
    "Display": (
        "cards, market, shop, offer, supply, pyramid, decks, levels, level 1, level 2, level 3, "
        "level i, level ii, level iii"
    ),
    "Marbles": "energy, energy row, row, marble row, dispenser, hopper, balls",
    "All players": (
        "everyone, players, player boards, opponents, dashboards, machines, gizmos, converters, upgrades, "
        "rings, storage, archives, filed cards, tokens, scores, points"
    ),
}


class GizmosPainter(Painter[GizmosView]):
    own_names = ("machine", "ring", "archive", "gizmos")
    other_names = MappingProxyType(
        {name: area for area, names in OTHER_NAMES.items() for name in names.split(", ")}
    )

    def board(self, view: GizmosView, scene: Scene) -> Canvas:
        last = view.last_round and not view.over
        banner = frames.banner("Gizmos", stage(view), scene.names, scene.waiting, last, art.heading())
        middle = frames.scoreboard(scene.result, scene.names, RESULTS) if scene.result else market(view)
        return Canvas.stack([banner, middle, *mats.everyone(view, scene)])

    def post(
        self, view: GizmosView, scene: Scene, before: GizmosView | None = None, mover: int | None = None
    ) -> list[Sheet]:
        return post(view, scene, before, mover)

    def panel(self, view: GizmosView, scene: Scene, focus: object = None) -> list[Sheet]:
        return panel(view, scene, focus)

    def players(self, view: GizmosView, scene: Scene) -> list[Sheet]:
        return zoom.everyone(view, scene)

    def areas(self) -> Sequence[str]:
        return tuple(OTHER_NAMES)

    def zoom(self, view: GizmosView, scene: Scene, area: str | int) -> list[Sheet]:
        if isinstance(area, int):
            return zoom.player(view, scene, area)
        if area == "All players":
            return zoom.everyone(view, scene)
        return zoom.marbles(view, scene) if area == "Marbles" else zoom.display(view)

    def symbols(self) -> dict[str, Canvas]:
        return super().symbols() | emojis()

    def player_aid(self, parts: GizmosParts, options: Switches) -> Aid:
        return player_aid(parts)
