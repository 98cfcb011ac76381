"""A player's holdings as icons and numbers, in columns that line up from player to player."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engines.galaxy.rules import scoring
from engines.galaxy.rules.empire import Empire
from engines.galaxy.view import GalaxyView
from render.common import Canvas, Rect, Scene, lettering, pieces, sheets, theme
from render.common.cache import cached_piece
from render.galaxy.dice import FACE_ICONS, PHASE_COLOURS
from render.galaxy.sheets import tiles

NAME = 46


class EmpireCounter(NamedTuple):
    """One number of an empire: how it is drawn, and how to `read` it."""

    icon: str
    colour: str
    width: int
    read: Callable[[Empire], object]


CREDITS = EmpireCounter("", theme.GOOD, 92, lambda empire: f"${empire.credits}")
CUP = EmpireCounter("cup", "#a99bff", 104, lambda empire: sum(empire.cup))
CITIZENS = EmpireCounter("city-variant", "#6fb6dd", 104, lambda empire: sum(empire.citizens))
GOODS = EmpireCounter("cube", "#e8a560", 92, lambda empire: len(empire.goods))
CHIPS = EmpireCounter("poker-chip", theme.GOLD, 104, lambda empire: empire.chips)
TILES = EmpireCounter("view-grid", theme.MUTED, 104, lambda empire: len(empire.tableau))
SITES = (
    EmpireCounter(FACE_ICONS[1], "#8fa5ff", 134, lambda empire: tiles.progress(empire, 0)),
    EmpireCounter(FACE_ICONS[2], "#6fd08e", 134, lambda empire: tiles.progress(empire, 1)),
)


@cached_piece
def counter(icon: str, colour: str, text: str, width: int, fresh: bool = False) -> Canvas:
    """An icon and its number. One that has changed is underlined, as well as coloured."""
    piece, x = Canvas(width, 52), theme.ICON + 3 if icon else 0
    if icon:
        piece.icon((theme.ICON // 2, 25), icon, theme.ICON, colour)
    ink = theme.TEXT if icon else colour
    if fresh:
        ink = theme.FRESH
    length = sheets.write(piece, (x + 1, 24), text, 42, ink, room=width - x - 1)
    if fresh:
        piece.box(Rect(x + 1, 46, length, 6), theme.FRESH, 3)
    return piece


def row(figures: Sequence[EmpireCounter], empire: Empire, before: Empire | None = None) -> Canvas:
    counters = []
    for icon, colour, width, read in figures:
        fresh = before is not None and read(before) != read(empire)
        counters.append(counter(icon, colour, str(read(empire)), width, fresh))
    return Canvas.row(counters, 0)


def selection(view: GalaxyView, seat: int) -> Canvas:
    """A seal with the phase that the seat selected, or an empty piece of that size."""
    if not view.phases or seat >= len(view.selected) or view.over:
        return Canvas(52, 52)
    phase = view.selected[seat]
    return pieces.seal(52, PHASE_COLOURS[phase], FACE_ICONS[phase])


def draw_plate(
    canvas: Canvas,
    rect: Rect,
    view: GalaxyView,
    scene: Scene,
    seat: int,
    holdings: Canvas,
    before: GalaxyView | None = None,
) -> None:
    """Draw a player's name, holdings and score. The holdings keep their place, however long the score is."""
    score = scoring.score(view.empires[seat])
    gained = score - scoring.score(before.empires[seat]) if before else 0
    right = rect.right - (226 if before else 140)
    left = right - canvas.place_from(holdings, (right, rect.centre[1]), "right")
    name, _size = lettering.fit(scene.names[seat], left - rect.x - sheets.BADGE - 24, NAME, True, NAME)
    sheets.name_plate(canvas, rect, seat, name, score, gained)


def purse(empire: Empire, height: int) -> Canvas:
    """The credits, large."""
    piece = Canvas(128, height)
    piece.box(piece.bounds, theme.mix(theme.WELL, theme.GOOD, 0.2), 12)
    sheets.write(piece, piece.bounds.centre, f"${empire.credits}", 56, theme.GOOD, align="centre", room=120)
    return piece
