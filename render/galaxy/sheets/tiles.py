"""A development or world: as a token with its cost, a brick with its name too, and a card with its text."""

from collections.abc import Sequence

from engines.core.i18n import _
from engines.core.words.phrases import commas
from engines.galaxy.components.squares import Square
from engines.galaxy.rules.empire import Empire
from engines.galaxy.words.names import square_name
from render.common import Canvas, Rect, lettering, pieces, theme
from render.common.cache import cached_piece
from render.common.sheets import write
from render.common.theme import READABLE
from render.galaxy import art
from render.galaxy.dice import FACE_ICONS, PAINT, letter_of
from render.galaxy.poster import squares, tableau
from render.galaxy.sheets import bands, dice

BRICK, TOKEN = 96, 88  # the height of a brick with two lines, and the width of its token
PICTURED = 90  # the least height of a token with a picture
LOZENGE = ((0.0, 0.5), (0.27, 0.0), (0.73, 0.0), (1.0, 0.5), (0.73, 1.0), (0.27, 1.0))
FOOT = 40  # of a token, with the cost on it
LINE = lettering.leading(READABLE)
EMBLEM, MARGIN = 64, 14
NARROWEST = 56  # of the tokens in a track
SCAFFOLD = theme.mix(theme.GOLD, theme.PANEL, 0.15)  # around a tile that is being built


def code(square: Square) -> str:
    """A square's cost, and a world's letter."""
    return f"{square.cost}{letter_of(square.color)}"


def code_width() -> int:
    """The room that a world's code needs, which is more where its letter is a kanji."""
    return lettering.width(f"6{letter_of('blue')}", READABLE, True) + 2


def _foot() -> int:
    """The height that a code needs on its token. A kanji is taller than a capital."""
    return max(FOOT, lettering.lettering(letter_of("blue"), READABLE, True).mask.height + 10)


def goods_on(empire: Empire, square: Square) -> tuple[int, ...]:
    """The colours of the goods on a world."""
    return tuple(good.colour for good in empire.goods if good.world == square.id)


@cached_piece
def token(square: Square, width: int, height: int, goods: tuple[int, ...] = ()) -> Canvas:
    """A square as its cost alone. If it is tall enough it has its picture, with any goods lying on that."""
    piece, paint = Canvas(width, height), squares.paint_of(square)
    if height < PICTURED:
        if square.color:
            piece.box(piece.bounds, paint, height // 2)
        else:
            paint = squares.STEEL
            piece.polygon(piece.bounds, LOZENGE, paint)
        y = height // 2
    else:
        paint, top = paint if square.color else squares.STEEL, height - _foot()
        size = min(top, width) * (6 if square.color else 5) // 7 + 4
        picture = Canvas(width, height, paint)
        picture.place(art.view_of(square, width, top, (width // 2, top // 2, size)), 0, 0)
        piece.cover(piece.bounds, picture, 10)
        piece.box(piece.bounds, paint, 10, stroke=2)
        lying = [dice.die(colour, theme.ICON) for colour in goods[: width // theme.ICON]]
        if lying:
            row = Canvas.row(lying, 0)
            under = row.bounds.moved((width - row.bounds.width) // 2, (top - theme.ICON) // 2)
            piece.box(under.inset(-3), theme.INK, 11)
            piece.place(row, under.x, under.y)
        y = height - _foot() // 2 - 1
    write(piece, (width // 2, y), code(square), colour=theme.ink_on(paint), align="centre", room=width - 2)
    return piece


def draw_track(canvas: Canvas, rect: Rect, empire: Empire, news: Sequence[str] = (), gap: int = 6) -> None:
    """The tableau in the order built, with a place for each tile up to the number that ends the game."""
    built = empire.squares
    places = max(len(built), empire.parts.figures.squares_to_end)
    narrowest = max(NARROWEST, code_width() + 6)  # a new token is inset
    cells = rect.columns(min(places, (rect.width + gap) // (narrowest + gap)), gap)
    if len(built) > len(cells):  # the oldest give way, since the newest are the news
        first, *cells = cells
        rest = f"+{len(built) - len(cells)}"
        write(
            canvas, first.centre, rest, colour=theme.MUTED, bold=False, align="centre", room=first.width + gap
        )
        built = built[-len(cells) :]
    for cell in cells[len(built) :]:
        canvas.box(cell, bands.HOLLOW, 10)
        canvas.box(cell, theme.LINE, 10, stroke=2)
    for square, cell in zip(built, cells, strict=False):
        if square.id in news:
            canvas.box(cell.inset(-gap + 1), theme.FRESH, 14)
            canvas.box(cell.inset(1), theme.INK, 9)  # or the mark would merge with a blue world
    spare = max(0, (rect.height - _foot()) // 2)
    for square, cell in zip(built, cells, strict=False):
        x, y, width, height = cell.inset(3, min(3, spare)) if square.id in news else cell
        canvas.place(token(square, width, height, goods_on(empire, square)), x, y)


def token_width(height: int) -> int:
    """The width of the token on a brick of this height."""
    return TOKEN if height >= PICTURED else max(58, code_width())


@cached_piece
def brick(
    square: Square, width: int, height: int = BRICK, end: int = 0, goods: tuple[int, ...] = ()
) -> Canvas:
    """A square as its token and its name. So much of its right `end` is left free."""
    piece, left = Canvas(width, height), token_width(height)
    piece.box(piece.bounds, theme.mix(theme.PANEL, squares.paint_of(square), 0.22), 10)
    piece.place(token(square, left, height, goods), 0, 0)
    words = Rect(left + 8, 0, width - left - 10 - end, height)
    piece.paragraph(words, square_name(square), READABLE, theme.TEXT, "left", bold=True, least=READABLE)
    return piece


def ending(square: Square, width: int, end: Canvas, height: int = BRICK) -> Canvas:
    """A brick with something at its right end."""
    piece = Canvas(width, height)
    piece.place(brick(square, width, height, end.bounds.width + 22), 0, 0, on_nothing=True)
    piece.place_from(end, (width - 12, height // 2), "right")
    return piece


def progress(empire: Empire, stack: int) -> str:
    """The dice on a pile, and how many its tile needs."""
    top, piled = empire.top(stack), sum(empire.piles[stack])
    if top:
        return f"{piled}/{empire.price(top)}"
    return str(piled) if piled else "–"


def site(empire: Empire, stack: int, width: int, below: Canvas | None = None, fresh: bool = False) -> Canvas:
    """The tile being built, with its progress, and below that the depth of its stack or something else."""
    top, piled = empire.top(stack), sum(empire.piles[stack])
    if not top:
        piece = bands.vacancy(width, BRICK)
        piece.icon((TOKEN // 2, BRICK // 2), FACE_ICONS[1 + stack], 56, theme.FAINT_INK)
        text = tableau.no_tile_text(empire)
        if piled:
            text = commas([text, _("{number} on the pile", number=piled)])
        words = Rect(TOKEN + 10, 0, width - TOKEN - 14, BRICK)
        piece.paragraph(words, text, READABLE, theme.MUTED, "left", least=READABLE)
        return piece
    if below is None:
        depth = pieces.word(str(len(empire.stacks[stack])), READABLE, theme.MUTED)
        below = Canvas.row([pieces.sign("layers-triple", theme.ICON, theme.MUTED), depth], 2)
    figure = pieces.word(progress(empire, stack), READABLE, theme.FRESH if fresh else theme.GOLD)
    piece = ending(top, width, Canvas.column([figure, below], -12))
    piece.box(piece.bounds, theme.FRESH if fresh else SCAFFOLD, 10, stroke=4)
    return piece


def sites(empire: Empire, width: int, before: Empire | None = None) -> Canvas:
    half = (width - bands.GAP) // 2
    both = [site(empire, stack, half, fresh=site_differs(empire, before, stack)) for stack in (0, 1)]
    return Canvas.row(both, bands.GAP)


def site_differs(empire: Empire, before: Empire | None, stack: int) -> bool:
    """Whether a stack's top tile or its progress has changed."""
    if before is None:
        return False
    return (empire.top(stack), progress(empire, stack)) != (before.top(stack), progress(before, stack))


@cached_piece
def emblem(square: Square) -> Canvas:
    """A square's cost: in a diamond for a development, in a circle with its letter for a world."""
    piece, paint = Canvas(EMBLEM, EMBLEM), PAINT[square.color] if square.color else squares.STEEL
    centre = piece.bounds.centre
    if square.color:
        piece.disc(centre, EMBLEM, theme.lighter(paint, 0.7))
        piece.disc(centre, EMBLEM - 4, paint)
    else:
        piece.polygon(piece.bounds, squares.DIAMOND, paint)
    write(piece, centre, code(square), colour=theme.ink_on(paint), align="centre", room=EMBLEM)
    return piece


def _text_height(text: str, width: int) -> int:
    lines = lettering.wrap(text, width - 2 * MARGIN, READABLE)
    return len(lines) * LINE + 14 if lines else 0


def _name_height(square: Square, room: int, size: int = READABLE) -> int:
    """The height of a square's name; more than any sheet has if a word is too long for the room."""
    lines = lettering.wrap(square_name(square), room, size, True)
    if any(lettering.width(line, size, True) > room for line in lines):
        return theme.SHEET_HEIGHT
    return len(lines) * lettering.leading(size) + 8


def least_height(square: Square, text: str, width: int, end: int = 0) -> int:
    """The least height of a card that shows all its text."""
    name = _name_height(square, width - EMBLEM - 2 * MARGIN - end)
    return min(max(name, EMBLEM + 12), 2 * LINE + 8) + _text_height(text, width)


@cached_piece
def card(square: Square, text: str, width: int, height: int, end: int = 0) -> Canvas:
    """A square with its text, and so much of its right `end` left free.

    Its name is on the picture, which takes whatever height the text leaves.
    """
    piece, top = Canvas(width, height), max(EMBLEM + 12, height - _text_height(text, width))
    piece.box(piece.bounds, squares.face(square), 12)
    window, left = Rect(3, 3, width - 6, top - (3 if top < height else 6)), EMBLEM + MARGIN + 6
    subject = min(window.height * 3 // 4, 140)
    across, room = subject * 5 // 4 + 28, width - left - 8 - end
    if end or _name_height(square, room - across) > top:
        across, x = 0, 2 * width  # the name needs the room
    else:
        x = window.width - across // 2 + 4
    piece.cover(
        window, art.view_of(square, window.width, window.height, (x, window.height // 2, subject)), 10
    )
    piece.place_from(emblem(square), (10, window.centre[1]))
    size = 48 if top >= 130 and _name_height(square, room - across, 48) <= top - 12 else READABLE
    words = Rect(left, window.y - 2, room - across, window.height + 4)
    piece.paragraph(words, square_name(square), size, theme.TEXT, "left", bold=True, least=READABLE)
    words = Rect(MARGIN, top, width - 2 * MARGIN, height - top - 2)
    piece.paragraph(words, text, READABLE, theme.INK, "left", least=READABLE)
    return piece
