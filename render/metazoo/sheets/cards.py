"""Cards by name: across a sheet with their wording, or as slips where there is no room for that."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.components.parts import MetaZooParts
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.state import Unit
from render.common import Canvas, Rect, lettering, theme
from render.common.cache import cached_piece
from render.common.pieces import sign, word
from render.common.rows import wrapped
from render.common.sheets import write
from render.common.stacking import GAP, WIDTH, band, depth
from render.common.theme import ICON, READABLE
from render.metazoo import art, symbols
from render.metazoo.cards import text_of
from render.metazoo.poster.units import marks_of
from render.metazoo.sheets import tiles

HEAD, LEADING, SLIP = 58, 46, 56  # heights
PICTURE = 116  # its width
MOST_LINES = 4  # of wording
LONGEST_SLIP = 480  # of the name on one


class ShownCard(NamedTuple):
    """A card as it stands. One that is in play has no cost."""

    card: MetaZooCard
    cost: int | None
    influence: int
    copies: int = 1
    marks: tuple[tuple[str, str, str], ...] = ()  # icons, each with a figure and a colour
    note: str = ""
    dim: bool = False
    letter: str = ""
    reaching: bool = False  # from the lane beside the one where it is shown


def printed(card: MetaZooCard, copies: int = 1) -> ShownCard:
    marks = ((symbols.SYMBOL, "", theme.GOLD),) if card.symbol else ()
    return ShownCard(card, card.cost, card.influence, copies, marks)


def priced(facts: TableFacts, seat: int, card: MetaZooCard, copies: int = 1) -> ShownCard:
    """A card at what it would cost that player now."""
    return printed(card, copies)._replace(cost=facts.cost(seat, card))


def in_play(facts: TableFacts, unit: Unit) -> ShownCard:
    return ShownCard(facts.cards[unit.card], None, facts.influence(unit), 1, marks_of(facts, unit))


def stacks(cards: Sequence[ShownCard]) -> list[ShownCard]:
    """The cards, with like ones as one that has their number."""
    return [each._replace(copies=copies) for each, copies in Counter(cards).items()]


def listing(
    parts: MetaZooParts, cards: Sequence[ShownCard], room: int, rest: Sequence[ShownCard] = ()
) -> list[Canvas]:
    """Bands that fit that height. The first cards are worded, as far as all can still be named.

    The `rest` are only ever named.
    """
    for worded in range(min(len(cards), room // (HEAD + GAP)), 0, -1):
        bands = [*(row(parts, each) for each in cards[:worded]), *slips([*cards[worded:], *rest])]
        if depth(bands) - GAP <= room:
            return bands
    return slips([*cards, *rest], max(1, (room + GAP) // (SLIP + GAP)))


def slips(cards: Sequence[ShownCard], most_lines: int | None = None, room: int = WIDTH) -> list[Canvas]:
    """The cards by name, in lines that end in a count of those that there is no room for."""
    pieces = [slip(each) for each in cards]
    lines = wrapped(room, pieces, GAP)
    while most_lines and len(lines) > most_lines:
        pieces.pop()
        hidden = sum(each.copies for each in cards[len(pieces) :])
        lines = wrapped(room, [*pieces, word(f" +{hidden}", READABLE)], GAP)
    return lines


@cached_piece
def row(parts: MetaZooParts, shown: ShownCard, worded: bool = True) -> Canvas:
    """A card across a sheet, with its wording if that is wanted."""
    card, paint, left = shown.card, symbols.colour(shown.card), PICTURE + 12
    lines = text_lines(text_of(parts, card), WIDTH - left - 12, MOST_LINES) if worded else []
    piece = band(HEAD + LEADING * len(lines) + 6 if lines else HEAD + 6)
    head = Rect(0, 0, WIDTH, HEAD if lines else piece.bounds.height)
    piece.box(piece.bounds, theme.PANEL if shown.dim else theme.mix(theme.PAPER, paint, 0.12), 14)
    if lines:
        piece.head(head, _ground(shown), 14)
    else:
        piece.box(head, _ground(shown), 14)
    window = Rect(0, 0, PICTURE, piece.bounds.height)
    piece.cover(window, art.portrait(card, window.width, window.height), 14)
    if shown.dim:
        piece.shade(window, theme.WELL, 0.5, 14)
    _headline(piece, Rect(left, 0, WIDTH - left - 6, head.height), shown)
    for at, line in enumerate(lines):
        ink = theme.MUTED if shown.dim else theme.INK
        write(piece, (left, HEAD + 24 + LEADING * at), line, colour=ink, bold=False, room=WIDTH - left - 12)
    return piece


def text_lines(text: str, room: int, most: int, size: int = READABLE) -> list[str]:
    """The text in at most so many lines. The last holds the rest, to be cut short as it is written."""
    lines = lettering.wrap(text, room, size)
    if len(lines) <= most:
        return lines
    rest = lines[most - 1 : most + 1]
    between = "" if "".join(rest) in text else " "  # Japanese breaks where it has no space
    return [*lines[: most - 1], between.join(rest)]


def _headline(piece: Canvas, rect: Rect, shown: ShownCard) -> None:
    """Cost and name; and from the right, Influence or else the card's type, marks and a note."""
    y, x, ink = rect.centre[1], rect.x, theme.MUTED if shown.dim else theme.TEXT
    if shown.letter:
        x += piece.place_from(tiles.letter(shown.letter), (x, y)) + 10
    if shown.cost is not None:
        x += piece.place_from(price(shown), (x, y)) + 10
    last = [word(shown.note, READABLE, theme.MUTED, False)] if shown.note else []
    for icon, figure, tint in shown.marks[:4]:
        mark = sign(icon, ICON, tint)
        last.append(Canvas.row([mark, word(figure, READABLE, tint)], 0) if figure else mark)
    last.append(sign(symbols.TYPES[shown.card.type], ICON, theme.MUTED))
    if shown.card.is_unit:
        last.append(influence(shown))
    right = rect.right - piece.place_from(Canvas.row(last, 10), (rect.right, y), "right") - 10
    copies = word(f" ×{shown.copies}" if shown.copies > 1 else "", READABLE, theme.GOLD)
    x += write(piece, (x, y), symbols.name(shown.card), 42, ink, room=right - x - copies.bounds.width)
    piece.place_from(copies, (x + 2, y))


def _ground(shown: ShownCard) -> str:
    return theme.mix(theme.TABLE, symbols.colour(shown.card), 0.16 if shown.dim else 0.42)


def price(shown: ShownCard, size: int = ICON) -> Canvas:
    """A card's cost, in gold if it is not the printed one."""
    ink = theme.MUTED if shown.dim else theme.TEXT
    figure = word(str(shown.cost), size - 2, ink if shown.cost == shown.card.cost else theme.GOLD)
    return Canvas.row([figure, symbols.aura(shown.card.aura, size, shown.dim)], size // 10)


def influence(shown: ShownCard, size: int = READABLE) -> Canvas:
    """A unit's Influence, in gold if it is not the printed one."""
    ink = theme.MUTED if shown.dim else theme.TEXT
    figure = word(str(shown.influence), size, ink if shown.influence == shown.card.influence else theme.GOLD)
    piece = Canvas(max(size + 8, figure.bounds.width + 12), size + 8)
    piece.box(piece.bounds, theme.INK, 10)
    piece.place_at(figure, piece.bounds.centre)
    return piece


@cached_piece
def slip(shown: ShownCard) -> Canvas:
    """A card by name. One in hand has its cost, and one in play its figure."""
    card, ink = shown.card, theme.MUTED if shown.dim else theme.TEXT
    name = word(*lettering.fit(symbols.name(card), LONGEST_SLIP, READABLE, False, READABLE), ink, False)
    parts = [tiles.letter(shown.letter)] if shown.letter else []
    if shown.cost is None:
        parts += [sign(art.figure(card), ICON, ink), name]
    else:
        parts += [price(shown), name]
    if shown.copies > 1:
        parts.append(word(f"×{shown.copies}", READABLE, theme.GOLD))
    has_badge = card.is_unit and (shown.cost is None or not shown.dim)
    if has_badge:
        parts.append(influence(shown))
    label = Canvas.row(parts, 6)
    piece = Canvas(label.bounds.width + (12 if has_badge else 20), SLIP)
    piece.box(piece.bounds, _ground(shown), 12)
    piece.place_from(label, (8, SLIP // 2))
    return piece
