"""Gizmos' pictures, put together from their parts."""

from collections.abc import Sequence
from types import MappingProxyType

from engines.core import Switches
from engines.gizmos.cards import Card
from engines.gizmos.components import GizmosParts
from engines.gizmos.view import View
from engines.gizmos.words.summary import stage
from render.gizmos import areas, art, dispenser
from render.gizmos.market import decks, market
from render.gizmos.player_aid import player_aid
from render.gizmos.spread import spread
from render.kit import Canvas, Painter, Scene, Sheet, frames
from render.kit.player_aid import Aid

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


class GizmosPainter(Painter[View]):
    own_names = ("machine", "ring", "archive", "gizmos")
    other_names = MappingProxyType(
        {name: area for area, names in OTHER_NAMES.items() for name in names.split(", ")}
    )

    def board(self, view: View, scene: Scene) -> Canvas:
        middle = frames.scoreboard(scene.result, scene.names) if scene.result else market(view)
        return Canvas.stack([_banner(view, scene), middle, *areas.everyone(view, scene)])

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
        return tuple(OTHER_NAMES)

    def _zoom(self, view: View, scene: Scene, area: str | int) -> Canvas:
        if isinstance(area, int):
            gizmos = sorted(view.areas[area].machine.cards, key=lambda card: areas.COLUMNS.index(card.type))
            bands = [areas.close_up(view, scene, area), spread(view, gizmos, priced=False, owner=area)]
        elif area == "Marbles":
            bands = [dispenser.close_up(view)]
        elif area == "All players":
            bands = areas.everyone(view, scene)
        else:
            bands = [spread(view, view.on_display()[::-1], priced=False), decks(view)]
        return Canvas.stack([_banner(view, scene), *bands])


def _banner(view: View, scene: Scene) -> Canvas:
    last = view.last_round and not view.over
    return frames.banner("Gizmos", stage(view), scene.names, scene.waiting, last, art.heading())


def _whole(picture: Canvas) -> list[Sheet]:
    sheet = Sheet("The table", picture.bounds.height)
    sheet.place(picture, 0, 0)
    return [sheet]
