"""Bands: strips as wide as a sheet, which are gathered on as few sheets as will hold them.

Unlike those of `render.common.stacking`, which are finished pictures, these draw on the sheet itself.
So rims and marks can reach beyond a band, and a layout can be measured before any of it is drawn.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engines.core.words.phrases import capital, semicolons
from render.common import Rect, Sheet, stacking, theme
from render.common.sheets import EDGE
from render.gizmos import art

WIDTH, TALLEST = stacking.WIDTH, stacking.ROOM


class GizmosBand(NamedTuple):
    """A strip of a sheet: what it shows, how tall it is, and how to draw it in its place."""

    subject: str  # for the sheet's alt text
    height: int
    draw: Callable[[Sheet, Rect], None]


def height_of(bands: Sequence[GizmosBand], gap: int = theme.GAP) -> int:
    return sum(band.height + gap for band in bands) - gap


def joined(subject: str, bands: Sequence[GizmosBand], gap: int = theme.GAP) -> GizmosBand:
    """Several bands as one, so that they stay on one sheet."""

    def draw(sheet: Sheet, rect: Rect) -> None:
        y = rect.y
        for band in bands:
            band.draw(sheet, rect._replace(y=y, height=band.height))
            y += band.height + gap

    return GizmosBand(subject, height_of(bands, gap), draw)


def pages(bands: Sequence[GizmosBand]) -> list[list[GizmosBand]]:
    """The bands that go on each sheet."""
    found: list[list[GizmosBand]] = []
    for band in bands:
        if not found or height_of([*found[-1], band]) > TALLEST:
            found.append([])
        found[-1].append(band)
    return found


def sheets_of(bands: Sequence[GizmosBand]) -> list[Sheet]:
    """Draw the bands on as few sheets as will hold them."""
    found = []
    for some in pages(bands):
        whole = joined(semicolons(dict.fromkeys(band.subject for band in some)), some)
        sheet = Sheet(capital(whole.subject), whole.height + 2 * EDGE, art.wide_bench())
        whole.draw(sheet, sheet.area)
        found.append(sheet)
    return found
