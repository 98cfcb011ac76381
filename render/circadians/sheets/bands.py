"""Sheets are made of bands: strips as wide as a sheet, each with one subject."""

from collections.abc import Iterable
from typing import NamedTuple

from engines.core.words.phrases import all_of, capital
from render.common import Canvas, Sheet, stacking

WIDTH, TALLEST, GAP = stacking.WIDTH, stacking.ROOM, stacking.GAP
blank = stacking.band


class SubjectBand(NamedTuple):
    """A strip of a sheet, and what it shows, for the alt text: "the garages"."""

    subject: str
    canvas: Canvas


def packed(bands: Iterable[SubjectBand]) -> list[Sheet]:
    """The bands in order, on as few sheets as will hold them."""
    listed = list(bands)
    subjects, found = iter(band.subject for band in listed), []
    for page in stacking.pages([band.canvas for band in listed]):
        shown = dict.fromkeys(next(subjects) for _canvas in page)
        found.append(stacking.stacked(capital(all_of(shown)), page))
    return found
