"""Circadians' pictures, put together from their parts."""

from collections.abc import Sequence
from types import MappingProxyType

from engines.circadians.components.parts import CircadiansParts
from engines.circadians.view import CircadiansView
from engines.circadians.words.results import RESULTS
from engines.circadians.words.summary import stage
from engines.core import Switches
from render.circadians import art, bases, clans, rival, symbols, town
from render.circadians.emojis import emojis
from render.circadians.player_aid import player_aid
from render.circadians.sheets import zoom
from render.circadians.sheets.bands import packed
from render.circadians.sheets.panel import panel
from render.circadians.sheets.post import post
from render.common import Canvas, Painter, Scene, Sheet, frames
from render.common.player_aid import Aid

LOCATIONS, RIVAL = "Other locations", "The Rival"
AREAS = {
    "Planet": ("planet",),
    "Foundry and Laboratory": ("foundry", "laboratory"),
    LOCATIONS: ("market", "academy", "control", "mining", "hq"),
    "Depository": ("depository",),
    "Negotiation board": ("negotiation",),
}
PARTS_OF = {
    "Planet": ("Map", "Harvesters", "Hexes", "Gem caches"),
    "Foundry and Laboratory": ("Upgrades", "Farm tiles"),
    LOCATIONS: ("Market", "Academy", "Control Room", "Mining Camp", "Headquarters", "HQ"),
    "Negotiation board": (
        *("Clans", "Leyrien", "Zcharo", "Jrayek", "Advancements", "Setbacks"),
        *("Green track", "Yellow track", "Red track", "Tracks"),
    ),
    RIVAL: ("Solo opponent", "Scheme cards"),
}


class CircadiansPainter(Painter[CircadiansView]):
    own_names = ("base", "garages", "farms", "hand")
    other_names = MappingProxyType({name: area for area, names in PARTS_OF.items() for name in names})

    def emblems(self, view: CircadiansView) -> tuple[str, ...]:
        return symbols.emblems(view.board)

    def board(self, view: CircadiansView, scene: Scene) -> Canvas:
        board = view.board
        top = frames.scoreboard(scene.result, scene.names, RESULTS) if scene.result else town.event(view)
        middle = [town.round_the_planet(board), *([] if scene.result else [town.tiles(board)])]
        players = [bases.compact(board, scene, seat) for seat in range(len(board.bases))]
        players += [rival.draw(board, board.rival)] if board.rival else []
        return Canvas.stack([_banner(view, scene), top, *middle, clans.draw(board), *players])

    def post(
        self,
        view: CircadiansView,
        scene: Scene,
        before: CircadiansView | None = None,
        mover: int | None = None,
    ) -> list[Sheet]:
        return post(view, scene, (before or view).board, mover)

    def players(self, view: CircadiansView, scene: Scene) -> list[Sheet]:
        return zoom.players(view.board, scene)

    def panel(self, view: CircadiansView, scene: Scene, focus: object = None) -> list[Sheet]:
        return panel(view, scene, focus)

    def zoom(self, view: CircadiansView, scene: Scene, area: str | int) -> list[Sheet]:
        board = view.board
        if isinstance(area, int):
            return zoom.seat(board, scene, area)
        if area == RIVAL:
            return zoom.the_rival(board)
        return packed(band for place in AREAS[area] for band in zoom.place(board, place))

    def symbols(self) -> dict[str, Canvas]:
        return emojis()

    def player_aid(self, parts: CircadiansParts, options: Switches) -> Aid:
        return player_aid(parts)

    def areas(self) -> Sequence[str]:
        return (*AREAS, RIVAL)

    def areas_in(self, view: CircadiansView) -> Sequence[str]:
        return self.areas() if view.board.rival else tuple(AREAS)


def _banner(view: CircadiansView, scene: Scene) -> Canvas:
    board = view.board
    last = board.round == board.parts.figures.rounds and board.phase != "over"
    return frames.banner(
        "Circadians", stage(view), scene.names, scene.waiting, last, art.heading(), symbols.EMBLEMS
    )
