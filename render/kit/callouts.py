"""A sample component, with words that point at its parts."""

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

from render.kit import theme
from render.kit.canvas import Align, Canvas
from render.kit.layout import Rect
from render.kit.prose import prose

FACING: tuple[Align, Align] = ("right", "left")  # of the words to the left and right of a sample
Point = tuple[int, int]


class Callout(NamedTuple):
    """About the part of a sample that is at this point of it."""

    at: Point
    name: str
    meaning: str


def annotated(
    piece: Canvas, left: Sequence[Callout], right: Sequence[Callout], width: int, accent: str
) -> Canvas:
    x = (width - piece.bounds.width) // 2
    room = x - 44
    sides = [
        [prose(each.name, each.meaning, room, accent, align=align) for each in callouts]
        for callouts, align in zip((left, right), FACING, strict=True)
    ]
    needs = [sum(text.bounds.height + 10 for text in texts) - 10 for texts in sides]
    body = Canvas(width, max(piece.bounds.height, *needs))
    top = (body.bounds.height - piece.bounds.height) // 2
    body.place(piece, x, top)
    for on_right, (callouts, texts) in enumerate(zip((left, right), sides, strict=True)):
        edge = width - room - 10 if on_right else room + 10
        wanted = [top + each.at[1] for each in callouts]
        for each, text, y in zip(callouts, texts, _spread(wanted, texts, body.bounds.height), strict=True):
            body.place(text, (width - room) * on_right, y)
            body.fill(Rect(edge - 1, y + 3, 3, text.bounds.height - 6), accent)
            end = (x + each.at[0], top + each.at[1])
            level = min(max(end[1], y + 6), y + text.bounds.height - 6)
            _leader(body, (edge, level), end, accent)
    return body


def _spread(wanted: Sequence[int], texts: Sequence[Canvas], height: int) -> list[int]:
    """The top of each text: as nearly level with its point as the others allow."""
    tops, free = [], 0
    for at, (y, text) in enumerate(zip(wanted, texts, strict=True)):
        lowest = height + 10 - sum(each.bounds.height + 10 for each in texts[at:])
        tops.append(min(lowest, max(free, y - text.bounds.height // 2)))
        free = tops[-1] + text.bounds.height + 10
    return tops


def _leader(canvas: Canvas, start: Point, end: Point, colour: str) -> None:
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    rect = Rect(min(x, end[0]) - 2, min(y, end[1]) - 2, abs(across) + 4, abs(down) + 4)
    scale = 1.5 / hypot(across, down)
    corners = tuple(
        (
            (px + side * down * scale - rect.x) / rect.width,
            (py - side * across * scale - rect.y) / rect.height,
        )
        for (px, py), side in ((start, 1), (end, 1), (end, -1), (start, -1))
    )
    canvas.polygon(rect, corners, colour)
    canvas.disc(end, 16, theme.INK)
    canvas.disc(end, 11, colour)
