"""Sheets are made of bands: strips as wide as a sheet, each with one subject."""

from collections.abc import Iterable
from typing import NamedTuple

from engines.core.phrases import capital, series
from render.kit import Canvas, Sheet, sheets, theme

WIDTH = theme.WIDTH - 2 * sheets.EDGE
TALLEST = theme.SHEET_HEIGHT - 2 * sheets.EDGE
GAP = 8


class Band(NamedTuple):
    subject: str
    canvas: Canvas


def blank(height: int) -> Canvas:
    return Canvas(WIDTH, height, theme.TABLE)


def packed(bands: Iterable[Band]) -> list[Sheet]:
    """In order, on as few sheets as will hold them."""
    groups: list[list[Band]] = []
    for band in bands:
        if groups and _height([*groups[-1], band]) <= TALLEST:
            groups[-1].append(band)
        else:
            groups.append([band])
    return [_sheet(group) for group in groups]


def _height(bands: list[Band]) -> int:
    return sum(band.canvas.bounds.height + GAP for band in bands) - GAP


def _sheet(bands: list[Band]) -> Sheet:
    subject = capital(series(list(dict.fromkeys(band.subject for band in bands))))
    sheet = Sheet(subject, _height(bands) + 2 * sheets.EDGE)
    for band in bands:
        rect = sheet.take(band.canvas.bounds.height, GAP)
        sheet.place(band.canvas, rect.x, rect.y)
    return sheet
