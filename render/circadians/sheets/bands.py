"""Sheets are made of bands: strips as wide as a sheet, each with one subject."""

from collections.abc import Iterable
from typing import NamedTuple

from engines.core.words.phrases import capital, series
from render.common import Canvas, Sheet, stacking

WIDTH, TALLEST, GAP = stacking.WIDTH, stacking.ROOM, stacking.GAP
blank = stacking.band


class Band(NamedTuple):
    subject: str
    canvas: Canvas


def packed(bands: Iterable[Band]) -> list[Sheet]:
    """In order, on as few sheets as will hold them."""
    listed = list(bands)
    subjects, found = iter(band.subject for band in listed), []
    for page in stacking.pages([band.canvas for band in listed]):
        shown = dict.fromkeys(next(subjects) for _ in page)
        found.append(stacking.stacked(capital(series(list(shown))), page))
    return found
