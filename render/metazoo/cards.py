"""A card as it is held, and as a chip in a lane."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engines.metazoo.cards import Card
from engines.metazoo.components import MetaZooParts
from engines.metazoo.words.cards import kind
from engines.metazoo.words.wording import wording
from render.kit import Canvas, Rect, fonts, lettering, pieces, theme
from render.kit.pieces import sign, word
from render.kit.rows import fitted
from render.metazoo import symbols

WIDTH = theme.WIDTH - 2 * theme.MARGIN
FOOT = 36


class Held(NamedTuple):
    card: str
    copies: int = 1
    cost: int | None = None  # if it is not the printed one
    note: str = ""
    playable: bool = False


class Chip(NamedTuple):
    """A unit as it stands. `marks` are icons, each with a figure and a colour."""

    card: Card
    influence: int
    marks: tuple[tuple[str, str, str], ...]
    counts: bool
    reaching: bool = False
    ring: str = ""


def text_of(parts: MetaZooParts, card: Card) -> str:
    return fonts.drawable(wording(parts.cards, card), "")


@lru_cache(maxsize=128)
def face(parts: MetaZooParts, name: str, cost: int, width: int, height: int, size: int) -> Canvas:
    card, head = parts.cards[name], size * 7 // 4
    paint = symbols.colour(card)
    piece, ink = (
        pieces.card(width, height, theme.mix(theme.PAPER, paint, 0.12), paint, head),
        theme.ink_on(paint),
    )
    piece.icon(
        (width - size * 2, height - size * 2),
        symbols.emblem(card),
        size * 7 // 2,
        theme.mix(theme.PAPER, paint, 0.32),
    )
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
    small = max(theme.SMALL, size * 2 // 3)
    marks = [symbols.aura(card.aura, small + 6), word(kind(card), small, theme.FAINT_INK, False)]
    marks += [sign(symbols.SYMBOL, small + 4, theme.INK)] * card.symbol
    piece.place_from(fitted(marks, width - 16), (8, head + small))
    body = Rect(10, head + 2 * small - 2, width - 20, height - head - 2 * small - 2)
    piece.paragraph(body, text_of(parts, card), size * 5 // 6, theme.INK, "left")
    return piece


def spread(parts: MetaZooParts, title: str, held: Sequence[Held], large: bool = False) -> Canvas:
    """The fewer there are, the larger."""
    per_row, size = (2, 40) if large and len(held) <= 4 else (3, 29) if len(held) <= 18 else (4, 24)
    width = (WIDTH - 10 * (per_row - 1)) // per_row
    lines = (
        len(lettering.wrap(text_of(parts, parts.cards[each.card]), width - 20, size * 5 // 6))
        for each in held
    )
    height = size * 13 // 4 + 8 + min(10, max([2, *lines])) * round(size * 5 // 6 * 1.12)
    foot = FOOT * any(each.note or each.copies > 1 for each in held)
    band = Canvas.band(38 + -(-len(held) // per_row) * (height + foot + 10) - 10)
    band.text((4, 16), title, 28, theme.MUTED)
    for each, cell in zip(held, Rect(0, 38, WIDTH, height + foot).tiles(len(held), per_row, 10), strict=True):
        cost = parts.cards[each.card].cost if each.cost is None else each.cost
        band.box(cell, "#1f6b45" if each.playable else theme.PANEL, 14)
        band.place(face(parts, each.card, cost, width, height, size), cell.x, cell.y)
        note = " · ".join(filter(None, [f"×{each.copies}" * (each.copies > 1), each.note]))
        if note:
            band.text((cell.x + 10, cell.bottom - FOOT // 2), note, 24, bold=each.playable, room=width - 20)
    return band


@lru_cache(maxsize=512)
def chip(unit: Chip, copies: int, width: int, height: int) -> Canvas:
    """A tall one has its marks on a line of their own."""
    card, piece, tall = unit.card, Canvas(width, height), height > 50
    paint = symbols.colour(card) if unit.counts else theme.mix(symbols.colour(card), theme.WELL, 0.62)
    ink = theme.TEXT if unit.counts else theme.MUTED
    figure = Rect(0, 0, 58 if tall else 42, height)
    if unit.reaching:
        piece.box(piece.bounds, paint, 10, stroke=2)
    else:
        piece.box(piece.bounds, theme.mix(paint, theme.TABLE, 0.68), 10)
        piece.box(figure, paint, 10)
    on_figure = ink if unit.reaching or not unit.counts else theme.ink_on(paint)
    piece.text(
        figure.centre,
        str(unit.influence),
        44 if tall else 28,
        on_figure,
        bold=True,
        align="centre",
        room=figure.width,
    )
    size, left = 22 if tall else 20, figure.right + 6
    marks = [
        sign(symbols.TYPES[card.type], size, ink),
        *[sign(symbols.TYPES["equipment"], size, ink)] * card.dual,
    ]
    marks += [sign(symbols.AURAS[card.aura][0], size, ink)] * tall
    marks += [
        Canvas.row([draw(what, size, tint) for draw, what in ((sign, icon), (word, text)) if what], 0)
        for icon, text, tint in unit.marks
    ]
    many = word(f"×{copies}" if copies > 1 else "", 24)
    row = fitted(marks, width - left - 4 if tall else 130, 3)
    y = 17 if tall else height // 2
    right = width - 4 - (0 if tall else piece.place_from(row, (width - 4, y), "right"))
    right -= piece.place_from(many, (right, y), "right") if copies > 1 else 0
    piece.text((left, y), symbols.name(card), 24 if tall else 20, ink, bold=True, room=right - left - 2)
    if tall:
        piece.place_from(row, (left, height - 16))
    if unit.ring:
        piece.box(piece.bounds, unit.ring, 10, stroke=3)
    return piece
