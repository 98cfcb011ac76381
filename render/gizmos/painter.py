"""Gizmos' pictures, put together from their parts."""

from collections.abc import Sequence

from engines.core import Switches
from engines.gizmos.cards import Card
from engines.gizmos.components import GizmosParts
from engines.gizmos.view import View
from engines.gizmos.words.summary import stage
from render.gizmos import areas, art
from render.gizmos.market import market
from render.gizmos.player_aid import player_aid
from render.gizmos.spread import spread
from render.kit import Canvas, Painter, Scene, frames
from render.kit.player_aid import Aid


class GizmosPainter(Painter[View]):
    def board(self, view: View, scene: Scene) -> Canvas:
        middle = frames.scoreboard(scene.result, scene.names) if scene.result else market(view)
        return Canvas.stack([_banner(view, scene), middle, *areas.everyone(view, scene)])

    def panel(self, view: View, scene: Scene, focus: object = None) -> Canvas:
        assert view.seat is not None
        if isinstance(focus, Card):
            choice = spread(view, [focus], priced=False)
        elif view.research:
            choice = spread(view, view.reachable(), priced=True)
        else:
            choice = market(view, view.affordable())
        mine = areas.close_up(view, scene, view.seat)
        return Canvas.stack([_banner(view, scene), choice, mine, areas.rivals(view, scene)])

    def player_aid(self, parts: GizmosParts, options: Switches) -> Aid:
        return player_aid(parts)

    def areas(self) -> Sequence[str]:
        return ("Display",)

    def zoom(self, view: View, scene: Scene, area: str | int) -> Canvas:
        if isinstance(area, int):
            gizmos = sorted(view.areas[area].machine.cards, key=lambda card: areas.COLUMNS.index(card.type))
            bands = [areas.close_up(view, scene, area), spread(view, gizmos, priced=False, owner=area)]
            return Canvas.stack([_banner(view, scene), *bands])
        return Canvas.stack([_banner(view, scene), spread(view, view.on_display()[::-1], priced=False)])


def _banner(view: View, scene: Scene) -> Canvas:
    last = view.last_round and not view.over
    return frames.banner("Gizmos", stage(view), scene.names, scene.waiting, last, art.heading())
