"""A unit or an aura in a lane, drawn as a tile of a given size."""

from typing import NamedTuple

from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.rules import missions
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.state import Unit
from render.common import Canvas, Rect, lettering, theme
from render.common.cache import cached_piece
from render.common.pieces import sign, word
from render.common.sheets import mark_changed
from render.common.theme import ICON, READABLE
from render.metazoo import art, symbols
from render.metazoo.poster.units import marks_of

GAP, FOOT, PADDING = 4, 46, 10
ON_PAPER = {theme.GOLD: "#a87400", symbols.HURT: "#d02c30", symbols.HEXED: "#7a3cc8"}


class UnitTile(NamedTuple):
    """A unit as a lane's sheet shows it."""

    card: MetaZooCard
    influence: int
    marks: tuple[tuple[str, str], ...] = ()  # icons with their colours, the most telling first
    counts: bool = True
    letter: str | None = None  # if the question is about it; empty where no button has one
    changed: bool = False
    gone: bool = False
    closed: bool = False  # its lane is


class LaneAura(NamedTuple):
    """What a side has been enhanced with."""

    kind: str
    amount: int
    changed: bool


def of_unit(facts: TableFacts, unit: Unit, lane: int) -> UnitTile:
    """A unit's tile as it is seen in that lane, which a Gigantic unit may only reach."""
    card = facts.cards[unit.card]
    marks = [(icon, tint) for icon, _text, tint in marks_of(facts, unit)]
    if unit.lane != lane:
        marks = [("arrow-down-bold" if unit.lane < lane else "arrow-up-bold", theme.MUTED)]
    elif not card.is_creature and art.figure(card) != symbols.TYPES["equipment"]:
        marks.append((symbols.TYPES["equipment"], theme.MUTED))
    counts = not unit.tapped and missions.has_creature(facts.table, unit.owner, lane)
    return UnitTile(card, facts.influence(unit), tuple(marks), counts, closed=bool(facts.table.closed[lane]))


@cached_piece
def unit_tile(tile: UnitTile, copies: int, width: int, height: int) -> Canvas:
    piece = Canvas(width, height)
    piece.box(piece.bounds, _paper(tile), 12)
    if tile.gone:
        _ghost(piece, tile)
    elif height > 2 * FOOT:
        _tall(piece, tile, copies)
    else:
        _low(piece, tile, copies)
    return piece


@cached_piece
def name_tag(tile: UnitTile, lines: tuple[str, ...], width: int, height: int, leftwards: bool) -> Canvas:
    ink = theme.TEXT if tile.counts and not tile.closed else theme.MUTED
    wide = max(lettering.width(line, READABLE) for line in lines) + 2 * PADDING
    piece, tall = Canvas(width, height), FOOT * len(lines) + 12
    plate = Rect(width - wide if leftwards else 0, (height - tall) // 2, wide, tall)
    piece.box(plate, theme.TABLE, 12)
    for at, line in enumerate(lines):
        piece.text((plate.x + PADDING, plate.y + 6 + FOOT * at + FOOT // 2), line, READABLE, ink)
    return piece


@cached_piece
def before_name(tile: UnitTile, copies: int, height: int) -> Canvas:
    """What comes before a name: the letter and Influence, or else the figure struck out."""
    if tile.gone:
        first = Canvas(height, height)
        _ghost(first, tile)
        return Canvas.row([first, Canvas(PADDING, 1)], 0)
    # On a patch, so as not to be read as a count.
    figure = _figure(tile, copies, 3 * ICON, theme.TEXT if tile.counts else theme.MUTED)
    patch = Canvas(figure.bounds.width + 16, height - 14)
    patch.box(patch.bounds, theme.INK if tile.counts else theme.PANEL, 8)
    patch.place_at(figure, patch.bounds.centre)
    first = letter(tile.letter, height) if tile.letter else Canvas(2, 1)
    return Canvas.row([first, patch, Canvas(2, 1)], 5)


@cached_piece
def named_tile(tile: UnitTile, copies: int, name: str, width: int, height: int) -> Canvas:
    """A tile across its side, with its name and as many marks as fit."""
    piece, y = Canvas(width, height), height // 2
    piece.box(piece.bounds, _paper(tile), 12)
    if not tile.gone:
        _rim(piece, tile)
    x = piece.place_from(before_name(tile, copies, height), (0, y))
    x += piece.text((x, y), name, READABLE, _ink(tile))
    marks = [sign(icon, ICON, _tint(tile, tint)) for icon, tint in tile.marks]
    if marks := marks[: (width - PADDING - x) // ICON]:
        piece.place_from(Canvas.row(marks, 0), (width - 6, y), "right")
    return piece


def _paper(tile: UnitTile) -> str:
    if not tile.counts:
        return theme.INK
    if tile.changed:
        return theme.lighter(theme.FRESH, 0.15)
    paper = theme.mix(theme.PAPER, symbols.colour(tile.card), 0.18)
    return theme.mix(paper, theme.TABLE, 0.36) if tile.closed else paper


def _ghost(piece: Canvas, tile: UnitTile) -> None:
    """A unit that has left, struck out."""
    size = max(ICON, piece.bounds.height * 3 // 5)
    piece.icon(piece.bounds.centre, art.figure(tile.card), size, theme.mix(theme.INK, theme.MUTED, 0.55))
    piece.polygon(piece.bounds.inset(4), ((0, 0.94), (0.94, 0), (1, 0.06), (0.06, 1)), theme.FRESH)
    piece.box(piece.bounds, theme.FRESH, 12, stroke=4)


def _tall(piece: Canvas, tile: UnitTile, copies: int) -> None:
    """Draw a tile's picture, and below that its Influence and as many marks as fit."""
    width, height = piece.size
    window = Rect(0, 0, width, height - FOOT)
    piece.cover(window, art.portrait(tile.card, width, window.height), 10)
    if not tile.counts:
        piece.shade(window, theme.WELL, 0.65)
    elif tile.closed:
        piece.shade(window, theme.TABLE, 0.45)
    _rim(piece, tile)
    y, figure = height - FOOT // 2 - 3, _figure(tile, copies, width - 12)
    marks = [sign(icon, ICON, _tint(tile, tint)) for icon, tint in tile.marks]
    marks = marks[: max(0, width - 14 - figure.bounds.width) // ICON]
    if marks:
        spare = min(14, (width - figure.bounds.width - ICON * len(marks)) // 2)
        piece.place_from(figure, (spare, y))
        piece.place_from(Canvas.row(marks, 0), (width - min(8, spare), y), "right")
    else:
        piece.place_at(figure, (width // 2, y))
    if tile.letter:
        piece.place(letter(tile.letter), 0, 0)


def _low(piece: Canvas, tile: UnitTile, copies: int) -> None:
    """Draw a tile's Influence, and its letter or else its figure."""
    width, paint = piece.bounds.width, symbols.colour(tile.card)
    _rim(piece, tile)
    if tile.letter:
        tag = letter(tile.letter, piece.bounds.height, 38)
        piece.place(tag, 0, 0)
        figure = word(str(tile.influence), READABLE, _ink(tile))
        if figure.bounds.width <= width - 38:
            piece.place_at(figure, ((width + 36) // 2, piece.bounds.centre[1]))
        return
    parts = [_figure(tile, copies, width - 12)]
    shade = 0.6 if tile.closed else 0.45
    tint = theme.darker(paint, shade) if tile.counts else theme.FAINT_INK
    if parts[0].bounds.width + ICON <= width - 10:
        parts.append(sign(art.figure(tile.card), ICON, tint))
    piece.place_at(Canvas.row(parts, 2), piece.bounds.centre)


def _rim(piece: Canvas, tile: UnitTile) -> None:
    if tile.letter is not None:
        piece.box(piece.bounds, theme.GOLD, 12, stroke=6)
    elif tile.changed:
        mark_changed(piece, piece.bounds, 12)
    else:
        piece.box(piece.bounds, theme.INK if tile.counts else theme.LINE, 12, stroke=2)


def _figure(tile: UnitTile, copies: int, room: int, ink: str = "") -> Canvas:
    """A tile's Influence. A stack that has no room for its count shows its sum."""
    stack, ink = f"{tile.influence}×{copies}", ink or _ink(tile)
    if copies > 1 and lettering.width(stack, READABLE, True) <= room:
        return word(stack, READABLE, ink)
    return word(*lettering.fit(str(tile.influence * copies), room, READABLE, True, READABLE), ink)


def _ink(tile: UnitTile) -> str:
    return theme.INK if tile.counts else theme.MUTED


def _tint(tile: UnitTile, colour: str) -> str:
    """A mark's colour, which is meant for a dark ground, as it shows on this tile."""
    if not tile.counts:
        return colour
    tint = ON_PAPER.get(colour, theme.SOFT_INK)
    return theme.darker(tint, 0.35) if tile.closed else tint


@cached_piece
def letter(text: str, height: int = 46, width: int = 42) -> Canvas:
    piece = Canvas(width, height)
    piece.box(piece.bounds, theme.GOLD, 12)
    piece.text(piece.bounds.centre, text, READABLE, theme.INK, bold=True, align="centre")
    return piece


@cached_piece
def aura_tile(aura: LaneAura, width: int, height: int) -> Canvas:
    piece, amount = Canvas(width, height), word(str(aura.amount), READABLE)
    piece.box(piece.bounds, theme.INK, 12)
    if aura.changed:
        mark_changed(piece, piece.bounds, 12)
    if height > 2 * FOOT:
        piece.place_at(symbols.aura(aura.kind, 58), (width // 2, (height - FOOT) // 2 + 6))
        piece.place_at(amount, (width // 2, height - FOOT // 2 - 3))
    elif amount.bounds.width + ICON <= width:
        piece.place_at(Canvas.row([amount, symbols.aura(aura.kind, ICON)], 0), piece.bounds.centre)
    else:
        piece.place_at(amount, piece.bounds.centre)
    return piece


@cached_piece
def more_tile(hidden: int, width: int, height: int) -> Canvas:
    piece = Canvas(width, height)
    piece.box(piece.bounds, theme.LINE, 12)
    piece.text(piece.bounds.centre, f"+{hidden}", READABLE, bold=True, align="centre")
    return piece
