"""Components that many games have. A cached piece is shared, so never draw on one."""

from render.common import lettering, shapes, theme
from render.common.cache import cached_piece
from render.common.canvas import Canvas
from render.common.layout import Rect

# Where each face has pips, on a grid of three by three.
PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


@cached_piece
def word(text: str, size: int, colour: str = theme.TEXT, bold: bool = True) -> Canvas:
    """Text as a piece, to stand in a row with others."""
    # Some letters reach beyond their width, and stacked accents above the line.
    mask, left, top = lettering.lettering(text, size, bold)
    x, top = max(1, -left), top + lettering.drop(size)
    width = x + max(lettering.width(text, size, bold) + 1, left + mask.width)
    height = max(size * 4 // 3, 2 * max(-top, top + mask.height)) if text else size
    piece = Canvas(width, height)
    piece.text((x, piece.bounds.centre[1]), text, size, colour, bold=bold)
    return piece


@cached_piece
def sign(name: str, size: int, colour: str = theme.TEXT) -> Canvas:
    """An icon as a piece, to stand in a row with others."""
    piece = Canvas(size, size)
    piece.icon(piece.bounds.centre, name, size, colour)
    return piece


@cached_piece
def ball(size: int, colour: str, symbol: str, rim: str | None = None) -> Canvas:
    """A marble or counter. Its symbol means that nothing rests on colour alone."""
    piece = Canvas(size, size)
    x, y = piece.bounds.centre
    piece.disc((x, y), size, theme.darker(colour, 0.25))
    piece.disc((x - size // 28, y - size // 28), size * 7 // 8, colour)
    if size >= 40:
        piece.disc((x - size // 4, y - size // 4), size // 7, theme.lighter(colour, 0.55))
    if rim:
        piece.disc((x, y), size, rim, max(1, size // 20))
    piece.icon((x, y), symbol, size * 2 // 3, theme.ink_on(colour))
    return piece.as_icon(symbol)


@cached_piece
def die(size: int, colour: str, face: int | str, mark: str = "") -> Canvas:
    """A die whose face is a number of pips or an icon's name. The mark is a letter for its colour."""
    piece = Canvas(size, size)
    top = _blank_die(piece, colour)
    if mark:
        piece.text(
            (size - 5, top.bottom - 12), mark, theme.SMALL, theme.ink_on(colour), bold=True, align="right"
        )
        top = Rect(0, 0, size - 14, top.height - 12)
    _face(piece, top, face, colour)
    return piece.as_icon(f"die {face}")


def _blank_die(piece: Canvas, colour: str) -> Rect:
    """Draw a die with nothing on it, and return the rectangle of its top face."""
    size = piece.bounds.width
    top = Rect(0, 0, size, size - max(2, size // 14))
    piece.box(piece.bounds, theme.darker(colour, 0.3), size // 5)
    piece.box(top, colour, size // 5)
    return top


def _face(piece: Canvas, top: Rect, face: int | str, colour: str) -> None:
    (x, y), ink, pitch = top.centre, theme.ink_on(colour), top.width // 4
    if isinstance(face, str):
        piece.icon((x, y), face, top.width * 3 // 4, ink)
    else:
        for pip in PIPS[face]:
            piece.disc((x + (pip % 3 - 1) * pitch, y + (pip // 3 - 1) * pitch), top.width // 5, ink)


@cached_piece
def owned_die(size: int, colour: str, pips: int, emblem: str) -> Canvas:
    """A die with its owner's emblem, which is on a dark tab so that it cannot be taken for a pip."""
    piece, side = Canvas(size, size), size * 2 // 5
    _blank_die(piece, colour)
    _face(piece, Rect(1, 1, size * 2 // 3, size * 2 // 3), pips, colour)
    tab = Rect(size - side, size - side, side, side)
    piece.box(tab, theme.INK, size // 7)
    piece.icon(tab.centre, emblem, side - 2, colour)
    return piece.as_icon(f"die {pips}")


@cached_piece
def plain_die(size: int, colour: str, mark: str, hollow: bool = False) -> Canvas:
    """A die whose face does not matter, showing only its letter. A hollow one is not real."""
    piece = Canvas(size, size)
    if hollow:
        piece.box(piece.bounds, colour, size // 5, stroke=3)
    else:
        _blank_die(piece, colour)
    ink = colour if hollow else theme.ink_on(colour)
    piece.text(
        (size // 2, size // 2 - 1), mark, max(theme.SMALL, size * 2 // 3), ink, bold=True, align="centre"
    )
    return piece.as_icon(f"die {mark}")


@cached_piece
def socket(size: int, ground: str, icon: str = "") -> Canvas:
    """A hollow for a die or cube, with a hint of what goes in it."""
    piece = Canvas(size, size)
    piece.box(piece.bounds, theme.lighter(ground, 0.3), size // 5)
    piece.box(piece.bounds.inset(2), ground, size // 6)
    if icon:
        piece.icon(piece.bounds.centre, icon, size * 3 // 5, theme.lighter(ground, 0.3))
    return piece.as_icon("socket")


@cached_piece
def seal(size: int, colour: str, icon: str) -> Canvas:
    """An icon on a flat disc."""
    piece = Canvas(size, size)
    piece.disc(piece.bounds.centre, size, colour)
    piece.icon(piece.bounds.centre, icon, size * 3 // 4, theme.ink_on(colour))
    return piece.as_icon(icon)


@cached_piece
def points(size: int, text: str) -> Canvas:
    """Victory points, as a star; with no text, a number that is not known yet."""
    piece, star = Canvas(size, size), shapes.star(5, 0.66)
    piece.polygon(piece.bounds, star, theme.darker(theme.GOLD, 0.55))
    piece.polygon(piece.bounds.inset(max(1, size // 16)), star, theme.GOLD)
    if text:
        figure = max(theme.SMALL, size * 11 // 20 if len(text) == 1 else size * 9 // 20)
        piece.text(piece.bounds.centre, text, figure, theme.INK, bold=True, align="centre")
    return piece.as_icon("points")


@cached_piece
def seat_badge(size: int, seat: int, emblems: tuple[str, ...] = ()) -> Canvas:
    """A badge in a seat's colour, with its number, or its emblem if the game has an icon for each seat."""
    piece = Canvas(size, size)
    piece.box(piece.bounds, theme.SEATS[seat], size // 4)
    if emblems:
        piece.icon(piece.bounds.centre, emblems[seat], size * 3 // 4, theme.INK)
    else:
        figure = max(theme.SMALL, size * 3 // 4)
        piece.text(piece.bounds.centre, str(seat + 1), figure, theme.INK, bold=True, align="centre")
    return piece.as_icon(f"seat {seat + 1}")


@cached_piece
def outline(width: int, height: int, shape: shapes.Points, colour: str, thickness: int) -> Canvas:
    """An outline that singles out a hex, edged with ink so that it shows on any ground."""
    piece = Canvas(width, height)
    piece.polygon(piece.bounds, shape, theme.INK)
    piece.polygon(piece.bounds.inset(1, 2), shape, colour)
    piece.erase(piece.bounds.inset(thickness), shape)
    return piece


def novelty(size: int) -> Canvas:
    """The symbol that marks what the last move changed."""
    return seal(size, theme.FRESH, "creation")


def card(width: int, height: int, face: str, band: str, band_height: int) -> Canvas:
    """A new blank card, with a coloured band across its top."""
    piece = Canvas(width, height)
    piece.box(piece.bounds, face, 14)
    piece.head(Rect(0, 0, width, band_height), band, 14)
    return piece


@cached_piece
def deck(width: int, height: int, colour: str, title: str, count: int, emblem: str = "") -> Canvas:
    """A face-down pile with its count, or the place where it lay."""
    piece = Canvas(width, height)
    top = Rect(0, 0, width - 8, height - 8)
    ink = theme.ink_on(colour) if count else theme.MUTED
    for depth in reversed(range(min(count, 3))):
        piece.box(top.moved(4 * depth, 4 * depth), theme.mix(colour, theme.TABLE, 0.28 * depth))
    piece.box(top.inset(6), theme.mix(colour, ink, 0.3) if count else theme.LINE, 8, stroke=2)
    x, y = top.centre
    if count and emblem:
        for end in top.y + 26, top.bottom - 24:
            piece.ornament((x, end), emblem, 28, theme.mix(colour, ink, 0.3))
    piece.text((x, y - 22), title, 48, ink, bold=True, align="centre", room=top.width - 20)
    piece.text((x, y + 32), str(count), 32, ink, align="centre")
    return piece
