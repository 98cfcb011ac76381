"""Pieces set in rows that must fit a width."""

from collections.abc import Sequence

from render.common import theme
from render.common.cache import cached_piece
from render.common.canvas import Canvas
from render.common.pieces import word


def fitted(parts: Sequence[Canvas], room: int, gap: int = 4, size: int = theme.SMALL) -> Canvas:
    """A row of as many parts as there is room for, ending in "…" if some are left out.

    A host's corrected data may say more than the shipped data does.
    """
    kept, cut = list(parts), list[Canvas]()
    while kept and sum(part.bounds.width + gap for part in kept + cut) - gap > room:
        kept, cut = kept[:-1], [word("…", size)]
    return Canvas.row(kept + cut, gap)


@cached_piece
def counted(number: int | str, piece: Canvas, size: int, colour: str = theme.TEXT) -> Canvas:
    """A piece with a number before it."""
    return Canvas.row([word(str(number), size, colour), piece], 1)


def captioned(title: str, size: int, *things: Canvas) -> Canvas:
    """A row of things, after a muted word that says what they are."""
    return Canvas.row([word(title, size, theme.MUTED, False), *things], size // 5)


def either(options: Sequence[Canvas], between: Canvas) -> list[Canvas]:
    """The options, with `between` after each but the last."""
    return [part for option in options for part in (between, option)][1:]


def wrapped(room: int, parts: Sequence[Canvas], gap: int = 6) -> list[Canvas]:
    """Set the parts in as many rows as it takes."""
    lines: list[list[Canvas]] = []
    for part in parts:
        if not lines or sum(each.bounds.width + gap for each in (*lines[-1], part)) - gap > room:
            lines.append([])
        lines[-1].append(part)
    return [Canvas.row(line, gap) for line in lines]


def tag(label: Canvas, colour: str, height: int = 34) -> Canvas:
    """A label on a rounded patch of colour."""
    piece = Canvas(label.bounds.width + height // 2, height)
    piece.box(piece.bounds, colour, height // 4)
    piece.place_at(label, piece.bounds.centre)
    return piece
