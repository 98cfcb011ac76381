"""A development or world: as a card with its picture, and as a brick."""

from engines.galaxy.components.squares import Square
from engines.galaxy.words.names import square_name
from render.common import Canvas, Rect, lettering, theme
from render.common.cache import cached_piece
from render.galaxy import art
from render.galaxy.dice import PAINT, letter_of

DIAMOND = ((0.5, 0.0), (1.0, 0.5), (0.5, 1.0), (0.0, 0.5))
BRICK, BRICK_EMBLEM = 52, 52  # its height, and the width of its left end
PICTURED, BARE = 54, 8  # the width of its right end
STEEL = "#c9d4ee"


def paint_of(square: Square) -> str:
    """A world's colour, or the blue of a development's blueprint."""
    return PAINT[square.color] if square.color else art.BLUEPRINT


def face(square: Square) -> str:
    """The pale colour behind a card's text."""
    return theme.mix(theme.PAPER, paint_of(square), 0.2)


@cached_piece
def emblem(square: Square, size: int) -> Canvas:
    """A square's cost: in a diamond for a development, in a circle with its letter for a world."""
    piece, colour = Canvas(size, size), PAINT[square.color] if square.color else STEEL
    centre = piece.bounds.centre
    if square.color:
        piece.disc(centre, size, theme.lighter(colour, 0.7))
        piece.disc(centre, size - 4, colour)
    else:
        piece.polygon(piece.bounds, DIAMOND, colour)
    letter, ink, figure = letter_of(square.color), theme.ink_on(colour), size * 3 // 5
    small = max(theme.SMALL, size * 2 // 5)
    x = centre[0] - (lettering.width(str(square.cost), figure, True) + lettering.width(letter, small)) // 2
    x += piece.text((x, centre[1]), str(square.cost), figure, ink, bold=True)
    if letter:
        piece.text((x + 1, centre[1] + (figure - small) // 3), letter, small, ink)
    return piece


def caption_height(square: Square, text: str, width: int, size: int) -> int:
    """The height of the words below a card's picture."""
    name = lettering.wrap(square_name(square), width - 10, size, True)
    lines = len(name) + len(lettering.wrap(text, width - 10, size))
    return lines * lettering.leading(size) + 10


@cached_piece
def card(square: Square, text: str, width: int, height: int, size: int) -> Canvas:
    """A square as a card. The picture takes whatever height the words leave."""
    piece, top = Canvas(width, height), height - caption_height(square, text, width, size)
    piece.box(piece.bounds, face(square), 12)
    window = Rect(3, 3, width - 6, top - 3)
    subject = min(window.height, width * 3 // 5) * (6 if square.color else 5) // 7
    centre = window.width // 2, window.height // 2
    piece.cover(window, art.view_of(square, window.width, window.height, (*centre, subject)), 10)
    piece.place(emblem(square, 2 * size + 4), 6, 6)
    name = lettering.wrap(square_name(square), width - 10, size, True)
    words = Rect(5, top + 4, width - 10, len(name) * lettering.leading(size))
    piece.paragraph(words, square_name(square), size, theme.INK, bold=True)
    words = Rect(5, words.bottom, width - 10, height - words.bottom - 6)
    piece.paragraph(words, text, size, theme.SOFT_INK)
    return piece


def brick_fits(square: Square, text: str, room: int) -> bool:
    """Whether its words go on two lines of this width."""
    name = lettering.wrap(square_name(square), room, theme.SMALL, True)
    widths = [lettering.width(line, theme.SMALL, True) for line in name]
    lines_for_name = 1 if text else 2
    return len(name) <= lines_for_name and max(*widths, lettering.width(text, theme.SMALL)) <= room


@cached_piece
def brick(square: Square, text: str, width: int, room: int, end: int) -> Canvas:
    """A low card, whose words are on its picture. A bare end has no space for the picture's subject."""
    piece, y = Canvas(width, BRICK), BRICK // 2
    x = width - PICTURED // 2 - 2 if end == PICTURED else 2 * width
    piece.cover(piece.bounds, art.view_of(square, width, BRICK, (x, y, 44 if square.color else 36)), 10)
    piece.box(piece.bounds, theme.mix(face(square), paint_of(square), 0.6), 10, stroke=2)
    piece.place_at(emblem(square, 42), (BRICK_EMBLEM // 2 + 1, y))
    text_height = 22 if text else 0
    words = Rect(BRICK_EMBLEM, 3, room, BRICK - 6 - text_height)
    piece.paragraph(words, square_name(square), theme.SMALL, theme.TEXT, "left", bold=True)
    piece.text((words.x, y + 11), text, theme.SMALL, STEEL, room=room)
    return piece
