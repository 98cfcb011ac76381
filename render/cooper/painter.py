"""Cooper Island's pictures, put together from their parts."""

from collections.abc import Sequence
from types import MappingProxyType

from engines.cooper.components import CooperParts
from engines.cooper.view import View
from engines.cooper.words.asking import Focus
from engines.cooper.words.summary import moment, stage
from engines.core import Switches
from render.cooper import aids, art, boards, players, ring
from render.cooper.player_aid import player_aid
from render.kit import Canvas, Painter, Scene, Sheet, frames
from render.kit.player_aid import Aid

OTHER_NAMES = {
    "Worker sections": (
        "workers, worker board, worker spaces, spaces, actions, action spaces, main board, central board, "
        "explore, scout, cooper, cultivate, survey"
    ),
    "Cargo ships": "cargo, supply, deliveries, harbour master, harbor master",
    "Sea and royal orders": (
        "sea, ocean, water, ring, sea lane, sailing, ships, one-master, two-master, island, bays, sandbanks, "
        "harbours, harbors, logbooks, royal orders, orders, goals, objectives"
    ),
    "All players": (
        "everyone, players, player boards, opponents, peninsulas, map, land, hexes, tiles, islets, cubes, "
        "goods, resources, storage, market, boats, buildings, cards, statues, ruins, landmarks, workshop, "
        "milestones, lids, anchors, cartographer steps, scores, points"
    ),
}


class CooperPainter(Painter[View]):
    own_names = ("peninsula", "island", "storage", "land", "map", "boats", "buildings")
    other_names = MappingProxyType(
        {name: area for area, names in OTHER_NAMES.items() for name in names.split(", ")}
    )

    def board(self, view: View, scene: Scene) -> Canvas:
        table = view.table
        if scene.result:
            shared = [frames.scoreboard(scene.result, scene.names)]
        else:
            shared = [boards.sections(table, False), boards.cargo(table, False)]
        bands = [_banner(view, scene), *shared, boards.orders(table), ring.draw(table)]
        return Canvas.stack([*bands, *players.everyone(table, scene)])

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
        table, parts, seat, player = view.table, view.table.parts, view.me, view.player
        focus = focus if isinstance(focus, Focus) else Focus()
        if view.drawn and focus.area == "cards":
            return Canvas.stack([_banner(view, scene), aids.cards(parts, view.drawn)])
        area = focus.area
        bands = [players.close_up(table, scene, seat, focus), aids.hand(parts, player, area == "hand")]
        if area == "sections":
            bands = [boards.sections(table, False), *bands, boards.cargo(table, False)]
        elif area == "cargo":
            bands.insert(0, boards.cargo(table, True))
        elif area == "orders":
            bands.insert(0, boards.orders(table, seat))
        sailing, laying = area == "ring", area == "islets" or focus.islet is not None
        bands.insert(0 if area == "prices" else len(bands), aids.costs(table, seat, area == "prices"))
        bands.insert(0 if sailing else len(bands), ring.ahead(table, seat, 40 if sailing else 24))
        bands.insert(0 if laying else len(bands), aids.islets(parts, player, laying))
        bands += [aids.crates(parts, player)] if player.lids else []
        return Canvas.stack([_banner(view, scene), *bands])

    def player_aid(self, parts: CooperParts, options: Switches) -> Aid:
        return player_aid(parts)

    def areas(self) -> Sequence[str]:
        return tuple(OTHER_NAMES)

    def _zoom(self, view: View, scene: Scene, area: str | int) -> Canvas:
        table = view.table
        if isinstance(area, int):
            player = table.players[area]
            bands = [players.close_up(table, scene, area, Focus()), ring.ahead(table, area, 30)]
            bands += [aids.hand(table.parts, player, False), aids.costs(table, area, False)]
            bands += [aids.cards(table.parts, player.cards)] if player.cards else []
        elif area == "All players":
            bands = players.everyone(table, scene)
        elif area == "Sea and royal orders":
            bands = [ring.draw(table), boards.orders(table)]
        else:
            bands = [(boards.sections if area == "Worker sections" else boards.cargo)(table, True)]
        return Canvas.stack([_banner(view, scene), *bands])


def _banner(view: View, scene: Scene) -> Canvas:
    number, phase = moment(view)
    last = number == view.table.parts.figures.rounds and bool(phase)
    return frames.banner("Cooper Island", stage(view), scene.names, scene.waiting, last, art.heading())


def _whole(picture: Canvas) -> list[Sheet]:
    sheet = Sheet("The table", picture.bounds.height)
    sheet.place(picture, 0, 0)
    return [sheet]
