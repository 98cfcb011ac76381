"""The scores of a finished game, over time."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from engines.core.i18n import _
from render.common import lettering, pieces, sheets, theme
from render.common.canvas import Canvas
from render.common.layout import Rect
from render.common.sheets import Sheet

ROW = 68  # between the names at the lines' ends


def chart(
    title: str,
    names: Sequence[str],
    stages: Sequence[str],
    scores: Sequence[Sequence[int]],
    emblems: tuple[str, ...] = (),
) -> Sheet:
    """Draw a line chart of the scores.

    It needs two or more moments, each with its stage and a score for each name.
    """
    band = Sheet(_("A chart of the scores"))
    band.box(band.area, theme.PANEL, 18)
    sheets.write(band, (36, 60), _("{game} · the scores over time", game=title), 48, theme.GOLD, room=1120)
    plot = Rect(128, 140, 620, 540)
    low, high = min(0, *map(min, scores)), max(1, *map(max, scores))
    step = next(
        size * 10**power
        for power in range(12)
        for size in (1, 2, 5)
        if (high - low) / (size * 10**power) <= 6
    )
    low, high = low // step * step, -(-high // step) * step  # rounded outwards

    def place(moment: int, score: int) -> tuple[int, int]:
        x = plot.x + plot.width * moment // (len(scores) - 1)
        y = plot.bottom - plot.height * (score - low) // (high - low)
        return x, y

    for score in range(low, high + 1, step):
        y = place(0, score)[1]
        band.fill(Rect(plot.x, y - 1, plot.width, 2), theme.LINE)
        sheets.write(band, (plot.x - 14, y), str(score), 40, theme.MUTED, bold=False, align="right", room=100)
    free = moment = 0
    for stage, run in groupby(stages):
        x, width = place(moment, 0)[0], lettering.width(stage, 40, False)
        if x >= free and x + width <= band.area.right - 20:
            band.fill(Rect(x - 1, plot.bottom, 2, 14), theme.LINE)
            free = x + band.text((x, plot.bottom + 52), stage, 40, theme.MUTED) + 36
        moment += len(list(run))
    for seat in range(len(names)):
        band.line([place(moment, row[seat]) for moment, row in enumerate(scores)], theme.SEATS[seat], 10)
    ends = [place(len(scores) - 1, score)[1] for score in scores[-1]]
    _names(band, plot, names, scores[-1], ends, emblems)
    return band


def _names(
    band: Canvas,
    plot: Rect,
    names: Sequence[str],
    scores: Sequence[int],
    ends: Sequence[int],
    emblems: tuple[str, ...],
) -> None:
    """Write each name beside its line's end, moved apart where the ends are close."""
    order = sorted(range(len(names)), key=lambda seat: -scores[seat])
    heights = list(ends)
    for above, seat in pairwise(order):
        heights[seat] = max(heights[seat], heights[above] + ROW)
    for place, seat in enumerate(order):
        names_below = len(order) - 1 - place
        y = min(heights[seat], plot.bottom - 10 - ROW * names_below)
        colour = theme.SEATS[seat]
        band.line([(plot.right, ends[seat]), (plot.right + 36, y), (plot.right + 50, y)], colour, 5)
        band.disc((plot.right, ends[seat]), 24, colour)
        x, right = plot.right + 60, band.bounds.right - 30
        if emblems:  # a seat's number would read as a rank
            x += band.place_from(pieces.seat_badge(48, seat, emblems), (x, y)) + 8
        figure = sheets.write(band, (right, y), str(scores[seat]), 48, align="right")
        sheets.write(band, (x, y), names[seat], 44, colour, room=right - figure - 14 - x)
