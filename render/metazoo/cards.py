"""A card as it is held: its face, and a spread of them."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.metazoo.cards import Card
from engines.metazoo.components import MetaZooParts
from engines.metazoo.words.cards import kind
from engines.metazoo.words.wording import wording
from render.kit import Canvas, Rect, fonts, frames, lettering, pieces, theme
from render.kit.keeping import kept
from render.kit.pieces import sign, word
from render.kit.rows import fitted
from render.kit.theme import BAND
from render.metazoo import art, symbols

FOOT = 36


class Held(NamedTuple):
    card: str
    copies: int = 1
    cost: int | None = None  # if it is not the printed one
    note: str = ""
    playable: bool = False


def text_of(parts: MetaZooParts, card: Card) -> str:
    return fonts.drawable(wording(parts.cards, card), "")


def words_height(parts: MetaZooParts, card: Card, width: int, size: int, most_lines: int = 30) -> int:
    """Of a card with no picture."""
    body = size * 5 // 6
    lines = min(most_lines, len(lettering.wrap(text_of(parts, card), width - 20, body)))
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
        theme.TEXT if cost == card.cost else theme.GOLD,
        bold=True,
        align="centre",
    )
    room = width - head - 12
    if card.is_unit:
        badge = Rect(width - head - 4, 4, head, head - 8)
        piece.box(badge, theme.PAPER, 8)
        piece.text(badge.centre, str(card.influence), size * 5 // 4, theme.INK, bold=True, align="centre")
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


def spread(parts: MetaZooParts, title: str, held: Sequence[Held], large: bool = False) -> Canvas:
    """The fewer there are, the larger."""
    per_row, size = (2, 40) if large and len(held) <= 4 else (3, 29) if len(held) <= 18 else (3, 24)
    width = (BAND - 10 * (per_row - 1)) // per_row
    words = max((words_height(parts, parts.cards[each.card], width, size, 10) for each in held), default=0)
    height = words + size * (3 if len(held) <= 9 else 2)
    foot = FOOT * any(each.note or each.copies > 1 for each in held)
    band, cells = frames.grid(title, len(held), per_row, height + foot)
    for each, cell in zip(held, cells, strict=True):
        cost = parts.cards[each.card].cost if each.cost is None else each.cost
        band.box(cell, "#1f6b45" if each.playable else theme.PANEL, 14)
        band.place(face(parts, each.card, cost, width, height, size), cell.x, cell.y)
        note = " · ".join(filter(None, [f"×{each.copies}" * (each.copies > 1), each.note]))
        if note:
            band.text((cell.x + 10, cell.bottom - FOOT // 2), note, 24, bold=each.playable, room=width - 20)
    return band
