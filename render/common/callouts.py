"""A sample component, with words that point at its parts."""

from collections.abc import Sequence
from typing import NamedTuple

from render.common import theme
from render.common.canvas import Align, Canvas
from render.common.layout import Rect
from render.common.sheets import fitted_word, write

REACH = 56  # from the words to the sample
Point = tuple[int, int]


class Callout(NamedTuple):
    """A label for the part of a sample at the point `at`. Its `meaning` is for the aid's text form."""

    at: Point
    name: str
    gloss: str
    meaning: str = ""


def annotate(
    canvas: Canvas, rect: Rect, piece: Canvas, left: Sequence[Callout], right: Sequence[Callout]
) -> None:
    """Draw a piece in the middle of `rect`, with callouts on both sides.

    The callouts of each side share its height equally, so give them from the top down.
    """
    x, y = rect.centre[0] - piece.bounds.width // 2, rect.centre[1] - piece.bounds.height // 2
    canvas.place(piece, x, y)
    room = x - REACH - 14 - rect.x
    sides: list[tuple[Sequence[Callout], int, int, Align]] = [
        (left, x - REACH, -14, "right"),
        (right, x + piece.bounds.width + REACH, 16, "left"),
    ]
    for callouts, edge, indent, align in sides:
        for row, each in enumerate(callouts):
            level = rect.y + rect.height * (2 * row + 1) // (2 * len(callouts))
            write(canvas, (edge + indent, level - 22), each.name, 44, theme.GOLD, align=align, room=room)
            write(canvas, (edge + indent, level + 23), each.gloss, bold=False, align=align, room=room)
            canvas.box(Rect(edge - 3, level - 40, 6, 82), theme.GOLD, 3)
            _leader(canvas, (edge, level), (x + each.at[0], y + each.at[1]))


def _leader(canvas: Canvas, start: Point, end: Point) -> None:
    """Draw a line from words to a point: straight if they are nearly level, and otherwise with a step."""
    (x, y), (to_x, to_y) = start, end
    if abs(to_y - y) <= 36:
        y = to_y
    bend = x + REACH // 2 if to_x > x else x - REACH // 2
    for ends, level in ((x, bend), y), ((bend, to_x), to_y):
        left, right = sorted(ends)
        canvas.fill(Rect(left - 2, level - 2, right - left + 5, 5), theme.GOLD)
    canvas.fill(Rect(bend - 2, min(y, to_y), 5, abs(to_y - y)), theme.GOLD)
    _point(canvas, end)


def caption(canvas: Canvas, callouts: Sequence[Callout], top: int, y: int) -> None:
    """Draw callouts as two lines of text around `y`, above or below a sample that begins at `top`."""
    for each in callouts:
        x, to_y = each.at[0], top + each.at[1]
        words = Canvas.column(
            [fitted_word(each.name, 380, 44, theme.GOLD), fitted_word(each.gloss, 380, bold=False)], -10
        )
        half = words.bounds.width // 2 + 16
        canvas.place_at(words, (min(max(x, half), canvas.bounds.width - half), y))
        start = y + 50 if to_y > y else y - 44
        canvas.fill(Rect(x - 2, min(start, to_y), 5, abs(to_y - start)), theme.GOLD)
        _point(canvas, (x, to_y))


def _point(canvas: Canvas, at: Point) -> None:
    canvas.disc(at, 24, theme.INK)
    canvas.disc(at, 16, theme.GOLD)
