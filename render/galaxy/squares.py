"""A development or world, as a tile."""

from functools import lru_cache

from engines.galaxy.squares import Square
from render.galaxy.dice import LETTERS, PAINT
from render.kit import Canvas, Rect, lettering, theme

DIAMOND = ((0.5, 0.0), (1.0, 0.5), (0.5, 1.0), (0.0, 0.5))
STEEL = "#c9d4ee"


def face(square: Square) -> str:
    return theme.mix("#2c3658", PAINT[square.color], 0.26) if square.color else "#34406a"


@lru_cache(maxsize=256)
def emblem(square: Square, size: int) -> Canvas:
    """Its cost: in a diamond for a development, on a planet with its letter for a world."""
    piece, colour = Canvas(size, size), PAINT[square.color] if square.color else STEEL
    centre = (size // 2, size // 2)
    if square.color:
        piece.disc(centre, size, theme.mix(colour, "#000000", 0.35))
        piece.disc((centre[0] - size // 20, centre[1] - size // 20), size * 5 // 6, colour)
    else:
        piece.polygon(Rect(0, 0, size, size), DIAMOND, colour)
    letter, ink, figure = LETTERS.get(square.color or "", ""), theme.ink_on(colour), size * 3 // 5
    small = max(theme.SMALL, size * 2 // 5)
    x = centre[0] - (lettering.width(str(square.cost), figure, True) + lettering.width(letter, small)) // 2
    x += piece.text((x, centre[1]), str(square.cost), figure, ink, bold=True)
    if letter:
        piece.text((x + 1, centre[1] + (figure - small) // 3), letter, small, ink)
    return piece


def height_for(square: Square, text: str, width: int, size: int) -> int:
    lines = max(1, len(lettering.wrap(text, _room(width, size), size)))
    return _name_height(square, width, size) + 5 + lines * round(size * 1.12)


@lru_cache(maxsize=384)
def tile(square: Square, text: str, width: int, height: int, size: int) -> Canvas:
    """Its emblem and name, and a text of this size below the name."""
    piece, left, top = Canvas(width, height), _margin(size), _name_height(square, width, size)
    piece.box(piece.bounds, face(square), 10)
    piece.place(emblem(square, left - 9), 4, 5)
    for row, line in enumerate(_name(square, width, size)):
        piece.text((left, size // 2 + 6 + row * (size + 2)), line, size, bold=True)
    words = Rect(left, top + 1, _room(width, size), height_for(square, text, width, size) - top - 3)
    piece.paragraph(words, text, size, theme.mix(theme.TEXT, theme.MUTED, 0.55), "left")
    return piece


def text_area(square: Square, rect: Rect, size: int) -> Rect:
    """The line below a tile's name, for what changes."""
    top = _name_height(square, rect.width, size)
    return Rect(rect.x + _margin(size), rect.y + top, _room(rect.width, size), size + 5)


def _name(square: Square, width: int, size: int) -> list[str]:
    return lettering.wrap(square.name, _room(width, size), size, bold=True)


def _name_height(square: Square, width: int, size: int) -> int:
    return len(_name(square, width, size)) * (size + 2) + 5


def _margin(size: int) -> int:
    return 2 * size + 13


def _room(width: int, size: int) -> int:
    return width - _margin(size) - 3
