"""A card as it is held: its face, and a spread of them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engines.metazoo.cards import Card
from engines.metazoo.components import MetaZooParts
from engines.metazoo.facts import Facts
from engines.metazoo.state import Unit
from engines.metazoo.words.cards import kind
from engines.metazoo.words.units import remarks
from engines.metazoo.words.wording import wording
from render.kit import Canvas, Rect, fonts, frames, lettering, pieces, theme
from render.kit.keeping import kept
from render.kit.pieces import sign, word
from render.kit.rows import fitted
from render.kit.theme import BAND
from render.metazoo import art, symbols

NOTE, MOST_NOTE_LINES = 24, 4  # the size and length of the words below a card


class Held(NamedTuple):
    card: str
    copies: int = 1
    cost: int | None = None  # if it is not the printed one
    note: str = ""
    playable: bool = False
    influence: int | None = None  # likewise


def text_of(parts: MetaZooParts, card: Card) -> str:
    return fonts.drawable(wording(parts.cards, card), "")


def words_height(parts: MetaZooParts, card: Card, width: int, size: int, most_lines: int = 30) -> int:
    """Of a card with no picture."""
    body = size * 5 // 6
    lines = min(most_lines, len(lettering.wrap(text_of(parts, card), width - 20, body)))
    return size * 7 // 4 + 2 * max(theme.SMALL, size * 2 // 3) + lines * lettering.leading(body) + 8


@kept
def face(
    parts: MetaZooParts,
    name: str,
    cost: int,
    width: int,
    height: int,
    size: int,
    influence: int | None = None,
) -> Canvas:
    """The picture takes whatever height the words leave. A figure that is not the printed one is gold."""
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
        printed = influence in (None, card.influence)
        figure, ground, tint = (
            (card.influence, theme.PAPER, theme.INK) if printed else (influence, theme.INK, theme.GOLD)
        )
        piece.box(badge, ground, 8)
        piece.text(
            badge.centre, str(figure), size * 5 // 4, tint, bold=True, align="centre", room=badge.width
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


def spread(parts: MetaZooParts, title: str, held: Sequence[Held], large: bool = False) -> Canvas:
    """The fewer there are, the larger."""
    per_row, size = (2, 40) if large and len(held) <= 4 else (3, 29) if len(held) <= 18 else (3, 24)
    width = (BAND - 10 * (per_row - 1)) // per_row
    words = max((words_height(parts, parts.cards[each.card], width, size, 10) for each in held), default=0)
    height = words + size * (3 if len(held) <= 9 else 2)
    notes = [_note(parts, each) for each in held]
    lines = [
        len(lettering.wrap(note, width - 20, NOTE, each.playable))
        for each, note in zip(held, notes, strict=True)
        if note
    ]
    foot = min(MOST_NOTE_LINES, max(lines)) * lettering.leading(NOTE) + 8 if lines else 0
    band, cells = frames.grid(title, len(held), per_row, height + foot)
    for each, note, cell in zip(held, notes, cells, strict=True):
        cost = parts.cards[each.card].cost if each.cost is None else each.cost
        band.box(cell, "#1f6b45" if each.playable else theme.PANEL, 14)
        band.place(face(parts, each.card, cost, width, height, size, each.influence), cell.x, cell.y)
        if note:
            below = Rect(cell.x + 10, cell.bottom - foot, width - 20, foot)
            band.paragraph(below, note, NOTE, theme.TEXT, "left", each.playable)
    return band


def _note(parts: MetaZooParts, held: Held) -> str:
    printed = parts.cards[held.card].cost
    copies = f"×{held.copies}" if held.copies > 1 else ""
    cost = "" if held.cost in (None, printed) else f"Printed cost {printed}"
    return " · ".join(filter(None, [copies, held.note, cost]))


def in_play(facts: Facts, units: Sequence[Unit], lane: int | None = None) -> list[Held]:
    """Units as they stand, seen in one lane or else each in its own. Like ones are stacked."""
    found = Counter[Held]()
    for unit in units:
        influence = facts.influence(unit)
        told = [f"Influence {influence}", *remarks(facts, unit, unit.lane if lane is None else lane)]
        note = ", ".join(told) if lane is not None else f"Lane {unit.lane + 1}: {', '.join(told)}"
        found[Held(unit.card, note=note, influence=influence)] += 1
    return [each._replace(copies=copies) for each, copies in found.items()]
