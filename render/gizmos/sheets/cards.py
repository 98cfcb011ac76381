"""A card at a sheet's sizes: with or without its words, as a slip in an archive, and as a built gizmo."""

from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.marbles import COLOURS
from engines.gizmos.view import GizmosView
from engines.gizmos.words.cards import card_number
from engines.gizmos.words.powers import ACTION_NAMES, power_text
from render.common import Canvas, Rect, lettering, pieces, rows, theme
from render.common.cache import cached_piece
from render.common.theme import ICON, READABLE
from render.gizmos import palette
from render.gizmos.palette import band_colour
from render.gizmos.powers import EndBonusWorth, effect_symbols, star, trigger_symbols, worth_of
from render.gizmos.status import MARKS, Status

CHIP = 58  # the height of a slip and of a built gizmo
RIM = 7
AFFORDABLE = theme.lighter(theme.GOOD, 0.68)


def worth(view: GizmosView, card: GizmosCard, owner: int | None = None) -> EndBonusWorth | None:
    """What an end bonus is worth to its owner, or else to the view's seat. A spectator is told nothing."""
    seat = view.seat if owner is None else owner
    return None if seat is None else worth_of(view, card, seat)


@cached_piece
def face(
    card: GizmosCard, width: int, height: int, affordable: bool = False, bonus: EndBonusWorth | None = None
) -> Canvas:
    """A whole card. A tall one says its power in words too."""
    tall = height >= 200
    head = 76 if tall else height * 9 // 20
    colour = band_colour(card)
    piece = pieces.card(width, height, _paper(card, affordable), colour, head)
    if card.colour == "multi":
        for stripe, name in zip(Rect(0, head - 5, width, 6).columns(4), COLOURS, strict=True):
            piece.fill(stripe._replace(width=width - stripe.x), palette.ENERGY[name])
    ink, y = theme.ink_on(colour), head // 2
    if card.level:
        piece.place_from(_cost(card, head - 4), (8, y))
        piece.place_from(_points(card, head - 4), (width - 4, y + 1), "right")
        piece.text((width // 2 + 12, y), str(card.id), max(READABLE, head * 5 // 8), ink, align="centre")
    else:
        piece.text((width // 2, y), card_number(card), READABLE, ink, align="centre")
    body = Rect(0, head, width, height - head)
    if tall:
        text = power_text(card)
        lines = min(3, len(lettering.wrap(text, width - 20, READABLE)))
        words = lines * lettering.leading(READABLE)
        body = body._replace(height=body.height - words - 12)
        piece.paragraph(
            Rect(10, body.bottom, width - 20, words), text, READABLE, theme.SOFT_INK, least=READABLE
        )
    size = min(84, body.height - 12)
    piece.place_at(_power(card, size, width - 8, bonus), body.centre)
    return piece


def lay(
    canvas: Canvas, rect: Rect, view: GizmosView, card: GizmosCard, affordable: bool, owner: int | None = None
) -> None:
    """Draw a card on the table: with a green rim if it is affordable, and otherwise with a shadow."""
    if affordable:
        canvas.box(rect.inset(-RIM), theme.GOOD, 14 + RIM)
    else:
        canvas.box(rect.moved(0, 4), theme.darker(theme.TABLE, 0.2), 14)
    canvas.place(face(card, rect.width, rect.height, affordable, worth(view, card, owner)), rect.x, rect.y)


@cached_piece
def slip(card: GizmosCard, affordable: bool, bonus: EndBonusWorth | None) -> Canvas:
    """An archived card: all that is on it, in one line."""
    colour = band_colour(card)
    number = pieces.word(str(card.id), READABLE, theme.ink_on(colour), False)
    head = Canvas.row([_cost(card, 50), number, _points(card, 50)], 8)
    power, tab = _power(card, 46, 420, bonus), head.bounds.width + 12
    piece = Canvas(tab + power.bounds.width + 20, CHIP)
    piece.box(piece.bounds, _paper(card, affordable), 10)
    piece.box(Rect(0, 0, tab, CHIP), colour, 10)
    piece.fill(Rect(tab - 10, 0, 10, CHIP), colour)
    piece.place_from(head, (8, CHIP // 2))
    piece.place_from(power, (tab + 10, CHIP // 2))
    return piece


@cached_piece
def chip(card: GizmosCard, status: Status, numbered: bool, bonus: EndBonusWorth | None) -> Canvas:
    """A built gizmo. Its rack shows the action that triggers it."""
    symbols = _symbols(card, 46, bonus)
    parts = [Canvas.row(symbols[1:] if card.trigger else symbols, 2)]
    if numbered and card.level:
        parts.insert(0, pieces.word(str(card.id), READABLE, theme.SOFT_INK, False))
    paper = _paper(card, status == "ready")
    if status in ("stuck", "used"):
        icon, colour = MARKS[status]
        parts.append(pieces.sign(icon, ICON, theme.INK))
        paper = theme.mix(paper, theme.PANEL if status == "used" else colour, 0.35)
    row = Canvas.row(parts, 6)
    piece = Canvas(row.bounds.width + 16, CHIP)
    piece.box(piece.bounds, paper, 10)
    piece.place_at(row, piece.bounds.centre)
    return piece


def _paper(card: GizmosCard, affordable: bool) -> str:
    return AFFORDABLE if affordable else palette.face(card.level)


def _cost(card: GizmosCard, size: int) -> Canvas:
    ink = theme.ink_on(band_colour(card))
    symbol = pieces.sign(palette.SYMBOLS[card.colour], max(ICON, size * 4 // 5), ink)
    return Canvas.row([pieces.word(str(card.cost), size, ink), symbol], 0)


def _points(card: GizmosCard, size: int) -> Canvas:
    return star(size, "?" if card.effect.op == "end_score" else str(card.vp), max(READABLE, size * 2 // 3))


def _symbols(card: GizmosCard, size: int, bonus: EndBonusWorth | None) -> list[Canvas]:
    trigger = trigger_symbols(card.trigger, size, True, READABLE) if card.trigger else []
    symbols = [*trigger, *effect_symbols(card, size, bonus, READABLE)]
    if card.effect.op == "forbid":  # its icon is hard to make out behind the bar
        action = ACTION_NAMES[card.effect.action]()
        symbols.append(pieces.word(f" {action}", max(READABLE, size * 3 // 4), theme.INK))
    return symbols


def _power(card: GizmosCard, largest: int, room: int, bonus: EndBonusWorth | None) -> Canvas:
    """A card's symbols, as large as fits. An end bonus can do with what it counts and its worth now."""
    for size in range(largest, ICON, -2):
        symbols, gap = _symbols(card, size, bonus), size // 16
        if sum(symbol.bounds.width + gap for symbol in symbols) + 12 <= room:
            return Canvas.row(symbols, gap)
    symbols = _symbols(card, ICON, bonus)
    if bonus and sum(symbol.bounds.width for symbol in symbols) > room:
        symbols = [symbols[0], symbols[-1]]
    return rows.fitted(symbols, room, 0, READABLE)
