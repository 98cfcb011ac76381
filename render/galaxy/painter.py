"""Roll for the Galaxy's pictures, put together from their parts."""

from collections.abc import Sequence
from math import ceil
from types import MappingProxyType

from engines.core import Switches
from engines.galaxy.components import GalaxyParts
from engines.galaxy.dice import EXPLORE, PHASES
from engines.galaxy.view import View
from engines.galaxy.words.summary import stage
from render.galaxy import art, briefs, empires, secrets, table
from render.galaxy.player_aid import player_aid
from render.kit import Canvas, Painter, Scene, Sheet, frames
from render.kit.player_aid import Aid

# Rows of cards, counting each seat's dice as one. Discord would shrink a taller picture to a sliver.
MOST_ROWS = 10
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


class GalaxyPainter(Painter[View]):
    own_names = ("tableau", "empire", "cup", "citizenry", "stacks", "dice")
    other_names = MappingProxyType(dict.fromkeys([*PHASES, *MIDDLE], "Phases"))

    def board(self, view: View, scene: Scene) -> Canvas:
        middle = frames.scoreboard(scene.result, scene.names) if scene.result else table.phases(view)
        seats = range(len(view.empires))
        rows = sum(1 + ceil(len(empire.tableau) / empires.COMPACT.per_row) for empire in view.empires)
        if rows > MOST_ROWS:
            bands = [*(briefs.brief(view, scene, seat) for seat in seats), table.key(priced=True)]
        else:
            bands = [
                *(empires.empire_band(view, scene, seat, empires.COMPACT) for seat in seats),
                table.key(),
            ]
        return Canvas.stack([_banner(view, scene), middle, *bands])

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
        player, empire = view.player, view.player.empire
        bands = [secrets.roll(player, player.plan) if player.plan else table.phases(view)]
        bands += [secrets.hand(empire, starting=not view.round)] if empire.hand else []
        bands.append(empires.empire_band(view, scene, view.seat, empires.LARGE))
        # The top tiles are already shown, and their other sides matter only while exploring.
        if max(map(len, empire.stacks)) > (player.step != EXPLORE):
            bands.append(secrets.lower_tiles(empire, player.abandoning))
        return Canvas.stack([_banner(view, scene), *bands, briefs.rivals(view, scene)])

    def player_aid(self, parts: GalaxyParts, options: Switches) -> Aid:
        return player_aid(parts)

    def areas(self) -> Sequence[str]:
        return ("Phases",)

    def _zoom(self, view: View, scene: Scene, area: str | int) -> Canvas:
        bands = (
            [empires.empire_band(view, scene, area, empires.LARGE)]
            if isinstance(area, int)
            else [table.phases(view), briefs.rivals(view, scene)]
        )
        return Canvas.stack([_banner(view, scene), *bands])


def _banner(view: View, scene: Scene) -> Canvas:
    last = view.last_round and not view.over
    return frames.banner("Galaxy", stage(view), scene.names, scene.waiting, last, art.heading())


def _whole(picture: Canvas) -> list[Sheet]:
    sheet = Sheet("The table", picture.bounds.height)
    sheet.place(picture, 0, 0)
    return [sheet]
