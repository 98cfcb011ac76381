"""Circadians' pictures, put together from their parts."""

from collections.abc import Sequence
from types import MappingProxyType

from engines.circadians.components.parts import CircadiansParts
from engines.circadians.view import CircadiansView
from engines.circadians.words.results import RESULTS
from engines.circadians.words.summary import stage
from engines.core import Switches
from engines.core.i18n import N_, NP_, pgettext
from render.circadians import art, symbols
from render.circadians.emojis import emojis
from render.circadians.player_aid import player_aid
from render.circadians.poster import bases, clans, rival, town
from render.circadians.sheets import zoom
from render.circadians.sheets.bands import packed
from render.circadians.sheets.panel import panel
from render.circadians.sheets.post import post
from render.common import Canvas, Painter, Scene, Sheet, frames
from render.common.player_aid import Aid

RIVAL = "rival"
AREA_TITLES = {
    "planet": N_("Planet"),
    "tiles": N_("Foundry and Laboratory"),
    "locations": N_("Other locations"),
    "depository": NP_("a place", "Depository"),
    "negotiation": N_("Negotiation board"),
    RIVAL: N_("The Rival"),
}
# The places in each area but the Rival's.
AREAS = {
    "planet": ("planet",),
    "tiles": ("foundry", "laboratory"),
    "locations": ("market", "academy", "control", "mining", "hq"),
    "depository": ("depository",),
    "negotiation": ("negotiation",),
}
# What else players type for an area.
PARTS_OF = {
    "planet": ("map", "harvesters", "hexes", "gem caches"),
    "tiles": ("upgrades", "farm tiles"),
    "locations": ("market", "academy", "control room", "mining camp", "headquarters", "hq"),
    "negotiation": (
        *("clans", "leyrien", "zcharo", "jrayek", "advancements", "setbacks"),
        *("green track", "yellow track", "red track", "tracks"),
    ),
    RIVAL: ("solo opponent", "scheme cards"),
}


class CircadiansPainter(Painter[CircadiansView]):
    """Draws the poster and the sheets."""

    area_titles = MappingProxyType(AREA_TITLES)
    own_names = ("base", "garages", "farms", "hand")
    other_names = MappingProxyType({name: area for area, names in PARTS_OF.items() for name in names})

    def emblems(self, view: CircadiansView) -> tuple[str, ...]:
        return symbols.emblems(view.board)

    def board(self, view: CircadiansView, scene: Scene) -> Canvas:
        board = view.board
        top = frames.scoreboard(scene.result, scene.names, RESULTS) if scene.result else town.event(view)
        middle = [town.round_the_planet(board)]
        if not scene.result:
            middle.append(town.tiles(board))
        players = [bases.compact(board, scene, seat) for seat in range(len(board.bases))]
        if board.rival:
            players.append(rival.draw(board, board.rival))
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

    def areas_in(self, view: CircadiansView) -> Sequence[str]:
        return self.areas() if view.board.rival else tuple(AREAS)


def _banner(view: CircadiansView, scene: Scene) -> Canvas:
    board = view.board
    last = board.round == board.parts.figures.rounds and board.phase != "over"
    return frames.banner(
        pgettext("the game's short title", "Circadians"),
        stage(view),
        scene.names,
        scene.waiting,
        last,
        art.heading(),
        symbols.EMBLEMS,
    )
