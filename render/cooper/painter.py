"""Cooper Island's pictures, put together from their parts."""

from types import MappingProxyType

from engines.cooper.components.effects import CooperCounted
from engines.cooper.components.parts import CooperParts
from engines.cooper.state import CooperPlayer
from engines.cooper.view import CooperView
from engines.cooper.words.info import INFO
from engines.cooper.words.prompter import CooperFocus
from engines.cooper.words.results import RESULTS
from engines.cooper.words.summary import is_last_round, stage
from engines.cooper.words.text_board import AREA_TITLES
from engines.core import Switches
from render.common import Canvas, Painter, Scene, Sheet, frames
from render.common.player_aid import Aid, assemble
from render.common.sheets import MOST
from render.cooper import art, emojis
from render.cooper.player_aid import land, rounds, works
from render.cooper.poster import boards, players, ring
from render.cooper.sheets import cards, orders, peninsula, prices, sea, sections
from render.cooper.sheets import players as player_sheets
from render.cooper.sheets import table as table_sheet

OTHER_NAMES = {
    "sections": (
        "workers, worker board, worker spaces, spaces, actions, action spaces, main board, central board, "
        "explore, scout, cooper, cultivate, survey"
    ),
    "cargo": "cargo, supply, deliveries, harbour master, harbor master",
    "sea": (
        "sea, ocean, water, ring, sea lane, sailing, ships, one-master, two-master, island, bays, sandbanks, "
        "harbours, harbors, logbooks, royal orders, orders, goals, objectives"
    ),
    "players": (
        "everyone, players, player boards, opponents, peninsulas, map, land, hexes, tiles, islets, cubes, "
        "goods, resources, storage, market, boats, buildings, cards, statues, ruins, landmarks, workshop, "
        "milestones, lids, anchors, cartographer steps, scores, points"
    ),
}


class CooperPainter(Painter[CooperView]):
    """Draws Cooper Island's poster, sheets, emojis and player aid."""

    area_titles = MappingProxyType(AREA_TITLES)
    own_names = ("peninsula", "island", "storage", "land", "map", "boats", "buildings")
    other_names = MappingProxyType(
        {name: area for area, names in OTHER_NAMES.items() for name in names.split(", ")}
    )

    def board(self, view: CooperView, scene: Scene) -> Canvas:
        table = view.table
        if scene.result:
            shared = [frames.scoreboard(scene.result, scene.names, RESULTS)]
        else:
            shared = [boards.sections(table), boards.cargo(table)]
        bands = [_banner(view, scene), *shared, boards.orders(table), ring.draw(table)]
        return Canvas.stack([*bands, *players.everyone(table, scene)])

    def post(
        self, view: CooperView, scene: Scene, before: CooperView | None = None, mover: int | None = None
    ) -> list[Sheet]:
        table, earlier = view.table, before.table if before else None
        made = [table_sheet.sheet(view, scene, earlier)]
        if earlier is None:
            return made
        if mover is not None and _own_area(table.players[mover]) != _own_area(earlier.players[mover]):
            made.append(peninsula.sheet(table, scene, mover, before=earlier))
        if orders.newly_held(table, earlier):
            made.append(orders.sheet(table, before=earlier))
        if prices.newly_supplied(table, earlier):
            made.append(prices.cargo(table, before=earlier))
        return made[: MOST - 1 if mover is None else MOST]

    def players(self, view: CooperView, scene: Scene) -> list[Sheet]:
        table, seats = view.table, range(len(view.table.players))
        made = [player_sheets.sheet(table, scene, seats[first : first + 2]) for first in seats[::2]]
        if len(made) + len(seats) <= MOST:
            made += [peninsula.sheet(table, scene, seat) for seat in seats]
        return made

    def panel(self, view: CooperView, scene: Scene, focus: object = None) -> list[Sheet]:
        table, parts, seat, player = view.table, view.table.parts, view.me, view.player
        if not isinstance(focus, CooperFocus):
            return [peninsula.sheet(table, scene, seat), player_sheets.sheet(table, scene, [seat])]
        match focus.area:
            case "cards" if view.drawn:
                return [cards.drawn(parts, view.drawn)]
            case "ring":
                task = player.tasks[0] if player.tasks else None
                points = task.n if isinstance(task, CooperCounted) and task.op == "helm" else 0
                return [sea.ahead(table, scene, seat, points), player_sheets.sheet(table, scene, [seat])]
            case "orders":
                return [orders.sheet(table, seat), player_sheets.sheet(table, scene, [seat])]
        beside = {
            "sections": lambda: sections.for_a_turn(table, seat),
            "prices": lambda: prices.sheet(table, seat),
            "cargo": lambda: prices.cargo(table),
            "boats": lambda: cards.boats(parts, player),
            "income": lambda: cards.income(parts, player),
            "islets": lambda: cards.islets(parts, player),
        }.get(focus.area)
        own = peninsula.sheet(table, scene, seat, focus)
        return [own, beside()] if beside else [own]

    def zoom(self, view: CooperView, scene: Scene, area: str | int) -> list[Sheet]:
        table = view.table
        if isinstance(area, int):
            own = peninsula.sheet(table, scene, area)
            return [own, player_sheets.sheet(table, scene, [area]), sea.ahead(table, scene, area)]
        if area == "players":
            return self.players(view, scene)
        if area == "sea":
            return [*sea.stretches(table), orders.sheet(table)]
        return [sections.large(table) if area == "sections" else prices.berths(table)]

    def symbols(self) -> dict[str, Canvas]:
        return super().symbols() | emojis.drawn()

    def player_aid(self, parts: CooperParts, options: Switches) -> Aid:
        return assemble(art.sea(), [rounds.leaf(parts), land.leaf(parts), works.leaf(parts)])


def _banner(view: CooperView, scene: Scene) -> Canvas:
    last = is_last_round(view)
    return frames.banner(INFO.title(), stage(view), scene.names, scene.waiting, last, art.heading())


def _own_area(player: CooperPlayer) -> tuple[object, ...]:
    """What a peninsula's sheet shows of the land. The table's sheet has the totals of goods."""
    return player.levels, player.lands, player.cubes, player.built, player.ruins, player.islets
