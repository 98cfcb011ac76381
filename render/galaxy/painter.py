"""Roll for the Galaxy's pictures, put together from their parts."""

from math import ceil
from types import MappingProxyType

from engines.core import Switches
from engines.core.i18n import N_, pgettext
from engines.galaxy.components.dice import PHASES
from engines.galaxy.components.parts import GalaxyParts
from engines.galaxy.view import GalaxyView
from engines.galaxy.words.results import RESULTS
from engines.galaxy.words.summary import stage
from render.common import Canvas, Painter, Scene, Sheet, frames
from render.common.player_aid import Aid
from render.galaxy import art
from render.galaxy.emojis import emojis
from render.galaxy.player_aid import player_aid
from render.galaxy.poster import compact_empires, empires, table
from render.galaxy.sheets import empire, panels, phases, standings

# Rows of cards, counting each seat's dice as one. Discord would shrink a taller picture to a sliver.
MOST_ROWS = 10
# What players may type for the area of the phases, beside a phase's name.
MIDDLE = (
    "pool",
    "chips",
    "victory points",
    "bag",
    "supply",
    "neutral die",
    "selections",
    "middle",
    "centre",
    "center",
)


class GalaxyPainter(Painter[GalaxyView]):
    """Draws the poster, the sheets and the emojis."""

    own_names = ("tableau", "empire", "cup", "citizenry", "stacks", "dice")
    area_titles = MappingProxyType({"phases": N_("Phases")})
    other_names = MappingProxyType(dict.fromkeys([*PHASES, *MIDDLE], "phases"))

    def board(self, view: GalaxyView, scene: Scene) -> Canvas:
        middle = frames.scoreboard(scene.result, scene.names, RESULTS) if scene.result else table.phases(view)
        seats = range(len(view.empires))
        rows = sum(1 + ceil(len(each.tableau) / empires.PER_ROW) for each in view.empires)
        if rows > MOST_ROWS:
            bands = [
                *(compact_empires.empire_band(view, scene, seat) for seat in seats),
                table.key(priced=True),
            ]
        else:
            bands = [*(empires.empire_band(view, scene, seat) for seat in seats), table.key()]
        return Canvas.stack([_banner(view, scene), middle, *bands])

    def post(
        self, view: GalaxyView, scene: Scene, before: GalaxyView | None = None, mover: int | None = None
    ) -> list[Sheet]:
        found = [standings.overview(view, scene, before)]
        # The overview has the rest of what can change, but not which tile is new or where a good lies.
        if mover is not None and empire.changed(view, before, mover):
            found.append(empire.area(view, scene, mover, before))
        return found

    def players(self, view: GalaxyView, scene: Scene) -> list[Sheet]:
        return empire.everyone(view, scene)

    def panel(self, view: GalaxyView, scene: Scene, focus: object = None) -> list[Sheet]:
        return panels.panel(view, scene, focus)

    def zoom(self, view: GalaxyView, scene: Scene, area: str | int) -> list[Sheet]:
        return empire.zoom(view, scene, area) if isinstance(area, int) else [phases.zoom(view, scene)]

    def symbols(self) -> dict[str, Canvas]:
        return super().symbols() | emojis()

    def player_aid(self, parts: GalaxyParts, options: Switches) -> Aid:
        return player_aid(parts)


def _banner(view: GalaxyView, scene: Scene) -> Canvas:
    last = view.last_round and not view.over
    return frames.banner(
        pgettext("the game's short title", "Galaxy"),
        stage(view),
        scene.names,
        scene.waiting,
        last,
        art.heading(),
    )
