"""A card's face in small lettering, for the player aid."""

from engines.metazoo.cards import Card
from engines.metazoo.components import MetaZooParts
from engines.metazoo.words.cards import kind
from engines.metazoo.words.wording import wording
from render.kit import Canvas, Rect, fonts, lettering, pieces, theme
from render.kit.keeping import kept
from render.kit.pieces import sign, word
from render.kit.rows import fitted
from render.metazoo import art, symbols


def text_of(parts: MetaZooParts, card: Card) -> str:
    return fonts.drawable(wording(parts.cards, card), "")


def words_height(parts: MetaZooParts, card: Card, width: int, size: int) -> int:
    """Of a card with no picture."""
    body = size * 5 // 6
    lines = len(lettering.wrap(text_of(parts, card), width - 20, body))
    return size * 7 // 4 + 2 * max(theme.SMALL, size * 2 // 3) + lines * lettering.leading(body) + 8


@kept
def face(parts: MetaZooParts, name: str, cost: int, width: int, height: int, size: int) -> Canvas:
    """The picture takes whatever height the words leave."""
    card, head = parts.cards[name], size * 7 // 4
    paint = symbols.colour(card)
    piece, ink = (
        pieces.card(width, height, theme.mix(theme.PAPER, paint, 0.12), paint, head),
        theme.ink_on(paint),
    )
    small, body = max(theme.SMALL, size * 2 // 3), size * 5 // 6
    spare = height - words_height(parts, card, width, size)
    window = Rect(5, head, width - 10, spare if spare >= size else 0)
    if window.height:
        piece.cover(window, art.portrait(card, window.width, window.height), 8)
    piece.disc((head // 2 + 2, head // 2), head - 8, theme.INK)
    piece.text(
        (head // 2 + 2, head // 2),
        str(cost),
        size * 5 // 4,
        bold=True,
        align="centre",
    )
    room = width - head - 12
    if card.is_unit:
        badge = Rect(width - head - 4, 4, head, head - 8)
        piece.box(badge, theme.PAPER, 8)
        figure = str(card.influence)
        piece.text(
            badge.centre, figure, size * 5 // 4, theme.INK, bold=True, align="centre", room=badge.width
        )
        room -= head + 2
    piece.text((head + 6, head // 2), symbols.name(card), size, ink, bold=True, room=room)
    types = kind(card).replace(" and ", "/")  # shorter, to fit a small card
    marks = [symbols.aura(card.aura, small + 6), word(types, small, theme.FAINT_INK, False)]
    marks += [sign(symbols.SYMBOL, small + 4, theme.INK)] * card.symbol
    piece.place_from(fitted(marks, width - 16), (8, window.bottom + small))
    top = window.bottom + 2 * small - 2
    piece.paragraph(
        Rect(10, top, width - 20, height - top - 6), text_of(parts, card), body, theme.INK, "left"
    )
    return piece
