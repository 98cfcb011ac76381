"""One side of a lane, as tiles. The more there are, the smaller they get."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import NamedTuple

from engines.metazoo import missions
from engines.metazoo.cards import Card
from engines.metazoo.facts import Facts
from engines.metazoo.state import Unit
from render.kit import Canvas, Rect, lettering, theme
from render.kit.keeping import kept
from render.kit.pieces import sign, word
from render.kit.sheets import mark_changed
from render.kit.theme import ICON, READABLE
from render.metazoo import art, symbols
from render.metazoo.units import marks_of

GAP, FOOT = 4, 46
MOST = 8  # on a side
ON_PAPER = {theme.GOLD: "#a87400", symbols.HURT: "#d02c30", symbols.HEXED: "#7a3cc8"}


class Tile(NamedTuple):
    card: Card
    influence: int
    marks: tuple[tuple[str, str], ...] = ()  # icons with their colours, the most telling first
    counts: bool = True
    letter: str | None = None  # if the question is about it; empty where no button has one
    changed: bool = False
    gone: bool = False
    closed: bool = False  # its lane is


class Aura(NamedTuple):
    """What a side has been enhanced with."""

    kind: str
    amount: int
    changed: bool


def of_unit(facts: Facts, unit: Unit, lane: int) -> Tile:
    """As it is seen in that lane, which a Gigantic unit may only reach."""
    card = facts.cards[unit.card]
    marks = [(icon, tint) for icon, _, tint in marks_of(facts, unit)]
    if unit.lane != lane:
        marks = [("arrow-down-bold" if unit.lane < lane else "arrow-up-bold", theme.MUTED)]
    elif not card.is_creature and art.figure(card) != symbols.TYPES["equipment"]:
        marks.append((symbols.TYPES["equipment"], theme.MUTED))
    counts = not unit.tapped and missions.has_creature(facts.table, unit.owner, lane)
    return Tile(card, facts.influence(unit), tuple(marks), counts, closed=bool(facts.table.closed[lane]))


def of_side(
    facts: Facts, seat: int, lane: int, letters: Mapping[int, str], changed: Collection[int]
) -> Counter[Tile]:
    """Like tokens are stacked."""
    return Counter(
        of_unit(facts, unit, lane)._replace(
            letter=letters.get(unit.uid) if unit.lane == lane else None, changed=unit.uid in changed
        )
        for unit in missions.present(facts.table, seat, lane)
    )


def lay_out(canvas: Canvas, rect: Rect, tiles: Counter[Tile], auras: list[Aura], leftwards: bool) -> None:
    """From the middle of the lane outwards."""
    shown, places = list(tiles), MOST - len(auras)
    if len(shown) > places:
        shown = [tile for tile in shown if not tile.gone]
    if len(shown) > places:
        shown.sort(key=lambda tile: (tile.letter is None, not tile.changed, -tile.influence * tiles[tile]))
        shown = shown[: places - 1]
    hidden = sum(copies for tile, copies in tiles.items() if tile not in shown and not tile.gone)
    cells = _cells(rect, len(shown) + len(auras) + min(1, hidden))
    size = cells[0].width, cells[0].height
    drawn = [_unit(tile, tiles[tile], *size) for tile in shown] + [_aura(aura, *size) for aura in auras]
    if hidden:
        drawn.append(_more(hidden, *size))
    for piece, cell in zip(drawn, cells, strict=False):
        canvas.place(piece, rect.right - (cell.right - rect.x) if leftwards else cell.x, cell.y)


def _cells(rect: Rect, count: int) -> list[Rect]:
    if count <= 4:
        return rect.columns(max(3, count), GAP)
    return rect._replace(height=(rect.height - GAP) // 2).tiles(count, 3 if count <= 6 else 4, GAP)


@kept
def _unit(tile: Tile, copies: int, width: int, height: int) -> Canvas:
    piece = Canvas(width, height)
    piece.box(piece.bounds, _paper(tile), 12)
    if tile.gone:
        _ghost(piece, tile)
    elif height > 2 * FOOT:
        _tall(piece, tile, copies)
    else:
        _low(piece, tile, copies)
    return piece


def _paper(tile: Tile) -> str:
    if not tile.counts:
        return theme.INK
    if tile.changed:
        return theme.lighter(theme.FRESH, 0.15)
    paper = theme.mix(theme.PAPER, symbols.colour(tile.card), 0.18)
    return theme.mix(paper, theme.TABLE, 0.36) if tile.closed else paper


def _ghost(piece: Canvas, tile: Tile) -> None:
    """A unit that has left, struck out."""
    size = max(ICON, piece.bounds.height * 3 // 5)
    piece.icon(piece.bounds.centre, art.figure(tile.card), size, theme.mix(theme.INK, theme.MUTED, 0.55))
    piece.polygon(piece.bounds.inset(4), ((0, 0.94), (0.94, 0), (1, 0.06), (0.06, 1)), theme.FRESH)
    piece.box(piece.bounds, theme.FRESH, 12, stroke=4)


def _tall(piece: Canvas, tile: Tile, copies: int) -> None:
    """Its picture, and below that its Influence and as many marks as fit."""
    width, height = piece.image.size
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


def _low(piece: Canvas, tile: Tile, copies: int) -> None:
    """Its Influence, and its letter or else its figure."""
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
    tint = theme.darker(paint, 0.6 if tile.closed else 0.45) if tile.counts else theme.FAINT_INK
    if parts[0].bounds.width + ICON <= width - 10:
        parts.append(sign(art.figure(tile.card), ICON, tint))
    piece.place_at(Canvas.row(parts, 2), piece.bounds.centre)


def _rim(piece: Canvas, tile: Tile) -> None:
    if tile.letter is not None:
        piece.box(piece.bounds, theme.GOLD, 12, stroke=6)
    elif tile.changed:
        mark_changed(piece, piece.bounds, 12)
    else:
        piece.box(piece.bounds, theme.INK if tile.counts else theme.LINE, 12, stroke=2)


def _figure(tile: Tile, copies: int, room: int) -> Canvas:
    """A stack that has no room for its count shows its sum."""
    stack = f"{tile.influence}×{copies}"
    if copies > 1 and lettering.width(stack, READABLE, True) <= room:
        return word(stack, READABLE, _ink(tile))
    return word(*lettering.fit(str(tile.influence * copies), room, READABLE, True, READABLE), _ink(tile))


def _ink(tile: Tile) -> str:
    return theme.INK if tile.counts else theme.MUTED


def _tint(tile: Tile, colour: str) -> str:
    """A mark's colour is for a dark ground."""
    if not tile.counts:
        return colour
    tint = ON_PAPER.get(colour, theme.SOFT_INK)
    return theme.darker(tint, 0.35) if tile.closed else tint


@kept
def letter(text: str, height: int = 46, width: int = 42) -> Canvas:
    piece = Canvas(width, height)
    piece.box(piece.bounds, theme.GOLD, 12)
    piece.text(piece.bounds.centre, text, READABLE, theme.INK, bold=True, align="centre")
    return piece


@kept
def _aura(aura: Aura, width: int, height: int) -> Canvas:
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


@kept
def _more(hidden: int, width: int, height: int) -> Canvas:
    piece = Canvas(width, height)
    piece.box(piece.bounds, theme.LINE, 12)
    piece.text(piece.bounds.centre, f"+{hidden}", READABLE, bold=True, align="centre")
    return piece
