"""Circadians' pictures, put together from their parts."""

from collections.abc import Sequence
from types import MappingProxyType

from engines.circadians.components import CircadiansParts
from engines.circadians.state import Board
from engines.circadians.view import View
from engines.circadians.words.summary import stage
from engines.core import Switches
from render.circadians import art, bases, cards, clans, panels, rival, symbols, town
from render.circadians.bases import Plan
from render.circadians.player_aid import player_aid
from render.kit import Canvas, Painter, Scene, Sheet, frames
from render.kit.player_aid import Aid

LOCATIONS, RIVAL = "Other locations", "The Rival"
AREAS = {
    "Planet": ("control",),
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


class CircadiansPainter(Painter[View]):
    own_names = ("base", "garages", "farms", "hand")
    other_names = MappingProxyType({name: area for area, names in PARTS_OF.items() for name in names})

    def emblems(self, view: View) -> tuple[str, ...]:
        return symbols.emblems(view.board)

    def board(self, view: View, scene: Scene) -> Canvas:
        board = view.board
        top = frames.scoreboard(scene.result, scene.names) if scene.result else town.event(view)
        middle = [town.round_the_planet(board), *([] if scene.result else [town.tiles(board)])]
        players = [bases.compact(board, scene, seat) for seat in range(len(board.bases))]
        players += [rival.draw(board, board.rival)] if board.rival else []
        return Canvas.stack([_banner(view, scene), top, *middle, clans.draw(board, False), *players])

    def post(
        self, view: View, scene: Scene, before: View | None = None, mover: int | None = None
    ) -> list[Sheet]:
        return _whole(self.board(view, scene))

    def players(self, view: View, scene: Scene) -> list[Sheet]:
        return _whole(self.board(view, scene))

    def panel(self, view: View, scene: Scene, focus: object = None) -> list[Sheet]:
        return _whole(self._panel(view, scene, focus))

    def zoom(self, view: View, scene: Scene, area: str | int) -> list[Sheet]:
        return _whole(self._zoom(view, scene, area))

    def _panel(self, view: View, scene: Scene, focus: object = None) -> Canvas:
        board = view.board
        its_score = [rival.strip(board, board.rival)] if board.rival and board.round else []
        return Canvas.stack([_banner(view, scene), *its_score, *panels.bands(view, scene, focus)])

    def player_aid(self, parts: CircadiansParts, options: Switches) -> Aid:
        return player_aid(parts)

    def areas(self) -> Sequence[str]:
        return (*AREAS, RIVAL)

    def areas_in(self, view: View) -> Sequence[str]:
        return self.areas() if view.board.rival else tuple(AREAS)

    def _zoom(self, view: View, scene: Scene, area: str | int) -> Canvas:
        board = view.board
        if isinstance(area, str):
            return Canvas.stack([_banner(view, scene), *_area(board, area)])
        base = board.bases[area]
        bands = [bases.large(board, scene, area, Plan(base.garages, base.farm_dice))]
        bands += [cards.spread(board.parts, "Played items", base.items, (), False)] if base.items else []
        return Canvas.stack([_banner(view, scene), *bands])


def _area(board: Board, area: str) -> list[Canvas]:
    if area == RIVAL:
        return [rival.large(board, board.rival) if board.rival else rival.absent()]
    if area == LOCATIONS:
        return [town.location(board, place) for place in AREAS[area]]
    return [band for place in AREAS[area] for band in town.area(board, place)]


def _banner(view: View, scene: Scene) -> Canvas:
    board = view.board
    last = board.round == board.parts.figures.rounds and board.phase != "over"
    return frames.banner(
        "Circadians", stage(view), scene.names, scene.waiting, last, art.heading(), symbols.EMBLEMS
    )


def _whole(picture: Canvas) -> list[Sheet]:
    sheet = Sheet("The table", picture.bounds.height)
    sheet.place(picture, 0, 0)
    return [sheet]
