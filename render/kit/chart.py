"""The scores of a finished game, over time."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from PIL import Image, ImageDraw

from render.kit import lettering, pieces, theme
from render.kit.canvas import Canvas
from render.kit.layout import Rect

HEIGHT = 700
FINE = 2  # lines are drawn this much larger and scaled down, to smooth them
ROW = 62  # between the names at the lines' ends


def chart(
    title: str,
    names: Sequence[str],
    stages: Sequence[str],
    scores: Sequence[Sequence[int]],
    emblems: tuple[str, ...] = (),
) -> Canvas:
    """There are two or more moments, each with its stage and a score for each name."""
    band = Canvas.band(HEIGHT)
    band.box(band.bounds, theme.PANEL, 18)
    band.text((24, 44), f"{title} · the scores over time", theme.LARGE, theme.GOLD, bold=True, room=1100)
    plot = Rect(96, 116, 690, HEIGHT - 196)
    low, high = min(0, *map(min, scores)), max(1, *map(max, scores))
    step = next(
        size * 10**power
        for power in range(12)
        for size in (1, 2, 5)
        if (high - low) / (size * 10**power) <= 6
    )
    low, high = low // step * step, -(-high // step) * step

    def place(moment: int, score: int) -> tuple[int, int]:
        return plot.x + plot.width * moment // (len(scores) - 1), plot.bottom - plot.height * (
            score - low
        ) // (high - low)

    for score in range(low, high + 1, step):
        y = place(0, score)[1]
        band.fill(Rect(plot.x, y - 1, plot.width, 2), theme.LINE)
        band.text((plot.x - 14, y), str(score), 34, theme.MUTED, align="right", room=76)
    free = moment = 0
    for stage, run in groupby(stages):
        x, width = place(moment, 0)[0], lettering.width(stage, 30, False)
        if x >= free and x + width <= plot.right + 60:
            band.fill(Rect(x - 1, plot.bottom, 2, 14), theme.LINE)
            free = x + band.text((x, plot.bottom + 42), stage, 30, theme.MUTED) + 28
        moment += len(list(run))
    for seat in range(len(names)):
        _line(band, [place(moment, row[seat]) for moment, row in enumerate(scores)], theme.SEATS[seat])
    ends = [place(len(scores) - 1, score)[1] for score in scores[-1]]
    _names(band, plot, names, scores[-1], ends, emblems)
    return Canvas.stack([band])


def _line(band: Canvas, points: Sequence[tuple[int, int]], colour: str, width: int = 7) -> None:
    xs, ys = zip(*points, strict=True)
    left, top = min(xs) - width, min(ys) - width
    mask = Image.new("L", ((max(xs) + width - left) * FINE, (max(ys) + width - top) * FINE))
    fine = [((x - left) * FINE, (y - top) * FINE) for x, y in points]
    ImageDraw.Draw(mask).line(fine, 255, width * FINE, joint="curve")
    band.image.paste(colour, (left, top), mask.reduce(FINE))


def _names(
    band: Canvas,
    plot: Rect,
    names: Sequence[str],
    scores: Sequence[int],
    ends: Sequence[int],
    emblems: tuple[str, ...],
) -> None:
    """Each beside its line's end, and moved apart where those are close."""
    order = sorted(range(len(names)), key=lambda seat: -scores[seat])
    heights = list(ends)
    for above, seat in pairwise(order):
        heights[seat] = max(heights[seat], heights[above] + ROW)
    for place, seat in enumerate(order):
        y, colour = min(heights[seat], plot.bottom - 10 - ROW * (len(order) - 1 - place)), theme.SEATS[seat]
        _line(band, [(plot.right, ends[seat]), (plot.right + 44, y)], colour, 2)
        band.disc((plot.right, ends[seat]), 18, colour)
        band.place_at(pieces.seat_badge(46, seat, emblems), (plot.right + 56, y))
        figure = band.text(
            (band.bounds.right - 20, y), str(scores[seat]), theme.LARGE, bold=True, align="right"
        )
        room = band.bounds.right - plot.right - 124 - figure
        band.text((plot.right + 90, y), names[seat], 36, colour, bold=True, room=room)
