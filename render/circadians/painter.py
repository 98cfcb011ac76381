"""Circadians' pictures, put together from their parts."""

from collections.abc import Sequence

from engines.circadians.components import CircadiansParts
from engines.circadians.view import View
from engines.circadians.words.summary import stage
from engines.core import Switches
from render.circadians import art, bases, cards, clans, panels, rival, symbols, town
from render.circadians.bases import Plan
from render.circadians.player_aid import player_aid
from render.kit import Canvas, Painter, Scene, frames
from render.kit.player_aid import Aid

AREAS = {
    "Planet": ("control",),
    "Foundry and Laboratory": ("foundry", "laboratory"),
    "Other locations": ("market", "academy", "mining", "hq"),
    "Depository": ("depository",),
    "Negotiation board": ("negotiation",),
}


class CircadiansPainter(Painter[View]):
    def emblems(self, view: View) -> tuple[str, ...]:
        return symbols.emblems(view.board)

    def board(self, view: View, scene: Scene) -> Canvas:
        board = view.board
        top = frames.scoreboard(scene.result, scene.names) if scene.result else town.event(view)
        middle = [town.round_the_planet(board), *([] if scene.result else [town.tiles(board)])]
        players = [bases.compact(board, scene, seat) for seat in range(len(board.bases))]
        players += [rival.draw(board, board.rival)] if board.rival else []
        return Canvas.stack([_banner(view, scene), top, *middle, clans.draw(board, False), *players])

    def panel(self, view: View, scene: Scene, focus: object = None) -> Canvas:
        return Canvas.stack([_banner(view, scene), *panels.bands(view, scene, focus)])

    def player_aid(self, parts: CircadiansParts, options: Switches) -> Aid:
        return player_aid(parts)

    def areas(self) -> Sequence[str]:
        return tuple(AREAS)

    def zoom(self, view: View, scene: Scene, area: str | int) -> Canvas:
        board = view.board
        if isinstance(area, str):
            return Canvas.stack(
                [_banner(view, scene), *(b for place in AREAS[area] for b in town.area(board, place))]
            )
        base = board.bases[area]
        bands = [bases.large(board, scene, area, Plan(base.garages, base.farm_dice))]
        bands += [cards.spread(board.parts, "Played items", base.items, (), False)] if base.items else []
        return Canvas.stack([_banner(view, scene), *bands])


def _banner(view: View, scene: Scene) -> Canvas:
    board = view.board
    last = board.round == board.parts.figures.rounds and board.phase != "over"
    return frames.banner(
        "Circadians", stage(view), scene.names, scene.waiting, last, art.heading(), symbols.EMBLEMS
    )
