"""Bands: strips as wide as a sheet, which are gathered on as few sheets as will hold them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engines.core.words.phrases import capital
from render.common import Rect, Sheet, stacking, theme
from render.common.sheets import EDGE
from render.gizmos import art

WIDTH, TALLEST = stacking.WIDTH, stacking.ROOM


class GizmosBand(NamedTuple):
    subject: str  # for the sheet's alt text
    height: int
    draw: Callable[[Sheet, Rect], None]


def height_of(bands: Sequence[GizmosBand], gap: int = theme.GAP) -> int:
    return sum(band.height + gap for band in bands) - gap


def joined(subject: str, bands: Sequence[GizmosBand], gap: int = theme.GAP) -> GizmosBand:
    """One band, so that these stay on one sheet."""

    def draw(sheet: Sheet, rect: Rect) -> None:
        y = rect.y
        for band in bands:
            band.draw(sheet, rect._replace(y=y, height=band.height))
            y += band.height + gap

    return GizmosBand(subject, height_of(bands, gap), draw)


def gathered(bands: Sequence[GizmosBand]) -> list[list[GizmosBand]]:
    """Those of each sheet."""
    found: list[list[GizmosBand]] = []
    for band in bands:
        if not found or height_of([*found[-1], band]) > TALLEST:
            found.append([])
        found[-1].append(band)
    return found


def sheets_of(bands: Sequence[GizmosBand]) -> list[Sheet]:
    found = []
    for some in gathered(bands):
        whole = joined("; ".join(dict.fromkeys(band.subject for band in some)), some)
        sheet = Sheet(capital(whole.subject), whole.height + 2 * EDGE, art.wide_bench())
        whole.draw(sheet, sheet.area)
        found.append(sheet)
    return found
