"""A sheet is a few bands, one below another, on a night sky."""

from collections.abc import Sequence
from math import ceil

from engines.core.i18n import _
from render.common import Canvas, Rect, Sheet, scenery, stacking, theme
from render.common.sheets import EDGE, write
from render.galaxy import art

WIDTH, HEIGHT, GAP = stacking.WIDTH, stacking.ROOM, stacking.GAP
HALF = (WIDTH - GAP) // 2
HOLLOW = theme.darker(art.SPACE, 0.25)


def blank(subject: str, height: int) -> Sheet:
    """An empty sheet, whose area has this height."""
    return Sheet(subject, height + 2 * EDGE, scenery.night(art.SPACE))


def height_of(bands: Sequence[Canvas]) -> int:
    return stacking.depth(bands) - GAP


def sheet_of(subject: str, bands: Sequence[Canvas]) -> Sheet:
    return stacking.stacked(subject, bands, scenery.night(art.SPACE))


def grid(cells: Sequence[Canvas], per_row: int, room: int) -> Canvas:
    """A grid of cells of one size. Those that do not fit the height are counted in the last place."""
    width, height = cells[0].size
    rows = min(ceil(len(cells) / per_row), (room + GAP) // (height + GAP))
    places, shown = rows * per_row, list(cells)
    if len(shown) > places:
        shown[places - 1 :] = [vacancy(width, height, more_text(len(cells) - places + 1))]
    shown += [vacancy(width, height)] * (places - len(shown))
    band = Canvas(per_row * (width + GAP) - GAP, rows * (height + GAP) - GAP)
    for cell, rect in zip(
        shown, Rect(0, 0, band.bounds.width, height).tiles(places, per_row, GAP), strict=True
    ):
        band.place(cell, rect.x, rect.y, on_nothing=True)
    return band


def more_text(number: int) -> str:
    """What stands in for tiles that do not fit."""
    return _("+{number} more", number=number)


def vacancy(width: int, height: int, text: str = "") -> Canvas:
    """A place with nothing on it."""
    piece = Canvas(width, height)
    piece.box(piece.bounds, HOLLOW, 10)
    piece.box(piece.bounds, theme.LINE, 10, stroke=2)
    write(piece, piece.bounds.centre, text, colour=theme.MUTED, bold=False, align="centre", room=width - 4)
    return piece
