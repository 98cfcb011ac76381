"""A card whole, as a slip in an archive, and as a strip among the built gizmos."""

from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.marbles import COLOURS
from engines.gizmos.words.cards import card_number
from engines.gizmos.words.powers import power_text
from render.common import Canvas, Rect, pieces, theme
from render.common.cache import cached_piece
from render.gizmos import palette
from render.gizmos.palette import band_colour
from render.gizmos.powers import EndBonusWorth, power
from render.gizmos.status import MARKS, Status


@cached_piece
def whole(card: GizmosCard, width: int, height: int, worth: EndBonusWorth | None = None) -> Canvas:
    band = height * 3 // 10
    colour = band_colour(card)
    piece = pieces.card(width, height, palette.face(card.level), colour, band)
    tint = theme.mix(palette.face(card.level), colour if card.colour != "multi" else theme.MUTED, 0.16)
    for x, size in (height // 6, height // 3), (width - height // 5, height * 2 // 5):
        piece.icon((x, band + size // 2 + 2), "cog", size, tint)
    if card.colour == "multi":
        for stripe, name in zip(Rect(0, band - 6, width, 6).columns(4), COLOURS, strict=True):
            piece.fill(stripe._replace(width=width - stripe.x), palette.ENERGY[name])
    ink, y = theme.ink_on(colour), band // 2
    if card.level:
        x = 12 + piece.text((12, y), str(card.cost), band * 9 // 10, ink, bold=True)
        piece.icon((x + band // 3 + 2, y), palette.SYMBOLS[card.colour], band * 2 // 3, ink)
        piece.place_at(_points(card, band), (width - band // 2 - 4, y + 1))
    piece.text(
        (width * 11 // 20, y), card_number(card), band // 2, theme.mix(ink, colour, 0.2), align="centre"
    )
    caption = max(theme.SMALL, height // 10)
    words = Rect(6, height - caption * 5 // 2 - 2, width - 12, caption * 5 // 2)
    piece.place_at(power(card, height // 4, width - 16, worth=worth), (width // 2, (band + words.y) // 2 + 3))
    piece.paragraph(words, power_text(card), caption, theme.SOFT_INK)
    return piece


@cached_piece
def slip(card: GizmosCard, width: int, height: int, worth: EndBonusWorth | None = None) -> Canvas:
    piece, colour = Canvas(width, height), band_colour(card)
    ink, y, tab = theme.ink_on(colour), height // 2, height * 5 // 4
    piece.box(piece.bounds, palette.face(card.level), 8)
    piece.box(Rect(2, 2, tab, height - 4), colour, 7)
    piece.text((tab * 3 // 10 + 2, y), str(card.cost), height * 3 // 4, ink, bold=True, align="centre")
    piece.icon((tab * 7 // 10 + 2, y), palette.SYMBOLS[card.colour], height * 3 // 5, ink)
    x = tab + 8 + piece.text((tab + 8, y), str(card.id), max(theme.SMALL, height // 2), theme.FAINT_INK)
    piece.box(Rect(width - height + 2, 2, height - 4, height - 4), theme.PANEL, 7)
    piece.place_at(_points(card, height - 8), (width - height // 2, y))
    room = width - height - x - 4
    piece.place_at(power(card, height * 2 // 3, room, worth=worth), (x + 3 + room // 2, y))
    return piece


@cached_piece
def strip(
    card: GizmosCard, width: int, height: int, status: Status, worth: EndBonusWorth | None = None
) -> Canvas:
    piece, face = Canvas(width, height), palette.face(card.level)
    tints = {"ready": (theme.GOOD, 0.55), "stuck": (palette.WAITING, 0.55), "used": (theme.PANEL, 0.5)}
    piece.box(piece.bounds, theme.mix(face, *tints[status]) if status in tints else face, 7)
    mark = height // 2 if status in MARKS else 0
    room = width - 6 - mark
    piece.place_at(
        power(card, height * 3 // 4, room, with_action=False, worth=worth), (3 + room // 2, height // 2)
    )
    if mark:
        piece.icon((width - mark // 2 - 2, height // 2), MARKS[status][0], mark + 2, theme.INK)
    return piece


def _points(card: GizmosCard, size: int) -> Canvas:
    return pieces.points(size, "" if card.effect.op == "end_score" else str(card.vp))
