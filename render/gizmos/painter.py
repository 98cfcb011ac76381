"""Gizmos' pictures, put together from their parts."""

from types import MappingProxyType

from engines.core import Switches
from engines.gizmos.components.parts import GizmosParts
from engines.gizmos.view import GizmosView
from engines.gizmos.words.info import INFO
from engines.gizmos.words.results import RESULTS
from engines.gizmos.words.summary import stage
from engines.gizmos.words.text_board import AREA_TITLES
from render.common import Canvas, Painter, Scene, Sheet, frames
from render.common.player_aid import Aid, assemble
from render.gizmos import art
from render.gizmos.emojis import emojis
from render.gizmos.player_aid import cards, mat, turn
from render.gizmos.poster import mats
from render.gizmos.poster.market import market
from render.gizmos.sheets import zoom
from render.gizmos.sheets.panel import panel
from render.gizmos.sheets.post import post

# By area, what else players type for it.
OTHER_NAMES = {
    "display": (
        "cards, market, shop, offer, supply, pyramid, decks, levels, level 1, level 2, level 3, "
        "level i, level ii, level iii"
    ),
    "marbles": "energy, energy row, row, marble row, dispenser, hopper, balls",
    "all_players": (
        "everyone, players, player boards, opponents, dashboards, machines, gizmos, converters, upgrades, "
        "rings, storage, archives, filed cards, tokens, scores, points"
    ),
}


class GizmosPainter(Painter[GizmosView]):
    """Draws Gizmos: the poster, the sheets, the player aid and the emojis."""

    area_titles = MappingProxyType(AREA_TITLES)
    own_names = ("machine", "ring", "archive", "gizmos")
    other_names = MappingProxyType(
        {name: area for area, names in OTHER_NAMES.items() for name in names.split(", ")}
    )

    def board(self, view: GizmosView, scene: Scene) -> Canvas:
        last = view.last_round and not view.over
        banner = frames.banner(INFO.title(), stage(view), scene.names, scene.waiting, last, art.heading())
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

    def zoom(self, view: GizmosView, scene: Scene, area: str | int) -> list[Sheet]:
        if isinstance(area, int):
            return zoom.player(view, scene, area)
        if area == "all_players":
            return zoom.everyone(view, scene)
        return zoom.marbles(view, scene) if area == "marbles" else zoom.display(view)

    def symbols(self) -> dict[str, Canvas]:
        return super().symbols() | emojis()

    def player_aid(self, parts: GizmosParts, options: Switches) -> Aid:
        return assemble(art.wide_bench(), [turn.leaf(parts), cards.leaf(parts), mat.leaf(parts)])
