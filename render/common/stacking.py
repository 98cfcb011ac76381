"""Sheets made of bands, one below another, and only as tall as those."""

from collections.abc import Sequence

from render.common import theme
from render.common.canvas import Canvas
from render.common.sheets import EDGE, Sheet

WIDTH, ROOM = theme.WIDTH - 2 * EDGE, theme.SHEET_HEIGHT - 2 * EDGE  # of a sheet's contents
GAP = 8


def band(height: int) -> Canvas:
    return Canvas(WIDTH, height, theme.TABLE)


def depth(bands: Sequence[Canvas]) -> int:
    """The height of the bands, with a gap below each."""
    return sum(each.bounds.height + GAP for each in bands)


def left_by(bands: Sequence[Canvas]) -> int:
    """The height that a sheet has for whatever goes below them."""
    return ROOM - depth(bands)


def stacked(subject: str, bands: Sequence[Canvas], ground: Canvas | None = None) -> Sheet:
    sheet = Sheet(subject, depth(bands) - GAP + 2 * EDGE, ground)
    place(sheet, bands)
    return sheet


def place(sheet: Sheet, bands: Sequence[Canvas]) -> None:
    for each in bands:
        rect = sheet.take(each.bounds.height, GAP)
        sheet.place(each, rect.x, rect.y)


def pages(bands: Sequence[Canvas]) -> list[list[Canvas]]:
    """Divide the bands among as many sheets as it takes."""
    found: list[list[Canvas]] = []
    for each in bands:
        if not found or each.bounds.height > left_by(found[-1]):
            found.append([])
        found[-1].append(each)
    return found
