"""Small pieces that several sheets use, none too small for a phone."""

from collections.abc import Mapping, Sequence
from typing import Any

from engines.cooper.components.effects import ITEMS, CooperDeed, Effect
from engines.cooper.components.parts import SHAPES, CooperParts
from engines.cooper.rules import holdings, workers
from engines.cooper.state import CooperPlayer
from render.common import Canvas, Rect, theme
from render.common.cache import cached_piece
from render.common.pieces import sign, word
from render.common.rows import counted
from render.common.theme import ICON, READABLE
from render.cooper import symbols

GLYPH = ICON - 2  # `symbols` draws an icon two pixels larger than its lettering
SHORT = "#ff8a8a"  # an amount that the player lacks
WORKER, COLUMN = 48, 88


def within(parts: Sequence[Canvas], room: int, gap: int = 8, ink: str = theme.TEXT) -> Canvas:
    """A row of as many as fit, and a count of the rest."""
    for shown in range(len(parts), 0, -1):
        row = list(parts[:shown])
        if shown < len(parts):
            row.append(word(f"+{len(parts) - shown}", READABLE, ink))
        if sum(each.bounds.width + gap for each in row) - gap <= room:
            return Canvas.row(row, gap)
    return word(f"+{len(parts)}", READABLE, ink) if parts else Canvas(1, 1)


def quiet(text: str, colour: str = theme.MUTED) -> Canvas:
    """Text that is not bold, and by default muted."""
    return word(text, READABLE, colour, False)


def amount(number: int, kind: str, colour: str = theme.TEXT) -> Canvas:
    return counted(number, symbols.item(kind, ICON), GLYPH, colour)


def tally(items: Sequence[str]) -> list[Canvas]:
    return [amount(items.count(kind), kind) for kind in ITEMS if kind in items]


def price(cost: Mapping[Any, int], room: int, payer: CooperPlayer | None = None) -> Canvas:
    """A cost, with what the payer lacks in red."""
    amounts = []
    for kind, due in cost.items():
        lacking = payer and kind in ITEMS and holdings.worth(payer, kind) < due
        amounts.append(amount(due, kind, SHORT if lacking else theme.TEXT))
    return within(amounts, room, 10)


def totals(player: CooperPlayer, kinds: Sequence[str], before: CooperPlayer | None = None) -> Canvas:
    """What the player has of these kinds, in columns, so that one row lines up with another."""
    cells = []
    for kind in kinds:
        figures = total(player, kind, before)
        cells.append(Canvas(max(COLUMN, figures.bounds.width), figures.bounds.height))
        cells[-1].place_from(figures, (cells[-1].bounds.right, figures.bounds.centre[1]), "right")
    return Canvas.row(cells, 0)


def total(player: CooperPlayer, kind: str, before: CooperPlayer | None = None) -> Canvas:
    """All that the player could pay in one kind."""
    worth = holdings.worth(player, kind)
    if before and holdings.worth(before, kind) != worth:
        return amount(worth, kind, theme.FRESH)
    return amount(worth, kind) if worth else counted(0, _faded(kind), GLYPH, theme.FAINT_INK)


@cached_piece
def _faded(kind: str) -> Canvas:
    piece = Canvas(ICON, ICON)
    piece.place(symbols.item(kind, ICON), 0, 0)
    piece.fade()
    return piece


def figure(number: int | str, icon: str, colour: str = theme.TEXT) -> Canvas:
    """A number with its icon."""
    return counted(number, sign(icon, ICON, colour), GLYPH, colour)


def effects(
    found: Sequence[Effect | CooperDeed], room: int, ink: str = theme.TEXT, size: int = GLYPH
) -> Canvas:
    return within(symbols.glyphs(found, size, ink), room, 12, ink)


@cached_piece
def gift(found: tuple[Effect, ...], size: int) -> Canvas:
    """An islet, with its first effect as one or two icons."""
    first = found[0] if found else None
    if first and first.op == "gain":
        marks = [symbols.item(kind, size) for kind in first.of[:2]]
    elif first and first.op == "choice":
        marks = [symbols.emblem(first.options[0], size), word("?", size, theme.INK)]
    else:
        marks = [symbols.emblem(found, size)]
    row = Canvas.row(marks, 2)
    piece = Canvas(row.bounds.width + size // 2, size * 4 // 3)
    piece.box(piece.bounds, symbols.SAND, size // 2)
    piece.place_at(row, piece.bounds.centre)
    return piece


def crew(player: CooperPlayer, seat: int, room: int) -> Canvas:
    """A player's workers. Those that have been placed are hollow."""
    counts = zip(SHAPES, player.workers, workers.available(player), strict=True)
    found = [worker(seat, shape, at < ready) for shape, active, ready in counts for at in range(active)]
    return within(found, room, 2)


@cached_piece
def worker(seat: int, shape: str, ready: bool) -> Canvas:
    piece, colour, radius = Canvas(ICON, ICON), theme.SEATS[seat], symbols.rounding(shape, ICON)
    if ready:
        piece.box(piece.bounds, colour, radius)
        piece.icon(piece.bounds.centre, "account", ICON * 3 // 4, theme.INK)
    else:
        faint = theme.mix(colour, theme.TABLE, 0.45)
        piece.box(piece.bounds, faint, radius, stroke=3)
        piece.icon(piece.bounds.centre, "account", ICON * 3 // 4, faint)
    return piece.as_icon(f"{shape} worker")


@cached_piece
def space(shape: str, stack: tuple[int, ...], fresh: bool = False) -> Canvas:
    """A space with its top worker, to whom a fee is owed. The rims of any others show below it."""
    rim, radius = 6, symbols.rounding(shape, WORKER)
    below = rim * max(0, len(stack) - 1)
    piece, top = Canvas(WORKER + 14, WORKER + 14 + below), Rect(7, 7, WORKER, WORKER)
    if fresh:
        piece.box(piece.bounds, theme.darker(theme.FRESH, 0.12), radius + 7)
    if not stack:
        piece.box(top, theme.mix(symbols.PARCHMENT, symbols.SEPIA, 0.15), radius)
        piece.box(top, theme.mix(symbols.PARCHMENT, symbols.SEPIA, 0.5), radius, stroke=3)
    for at, seat in enumerate(stack):
        piece.box(top.moved(0, below - rim * at), theme.INK, radius)
        piece.box(top.moved(0, below - rim * at).inset(2), theme.SEATS[seat], radius - 2)
    if stack:
        piece.text(top.centre, str(stack[-1] + 1), READABLE, theme.INK, bold=True, align="centre")
    return piece.as_icon(f"{shape} space")


def storage(parts: CooperParts, player: CooperPlayer, room: int) -> Canvas:
    """A player's storage, space by space if there is room, or else counted."""
    size = holdings.capacity(parts, player)
    if size * (ICON + 4) > room:
        return within([quiet(f"{len(player.stored)}/{size}"), *tally(player.stored)], room)
    filled = [symbols.item(kind, ICON) for kind in player.stored]
    return Canvas.row([*filled, *[_socket()] * (size - len(filled))], 4)


@cached_piece
def _socket() -> Canvas:
    piece = Canvas(ICON, ICON)
    piece.box(piece.bounds, theme.TABLE, 8)
    piece.box(piece.bounds, theme.FAINT_INK, 8, stroke=3)
    return piece.as_icon("free space")


@cached_piece
def ground(landscape: str, size: int) -> Canvas:
    """A landscape, as half of a tile."""
    icon, colour = symbols.LANDSCAPES[landscape]
    piece = Canvas(size, size)
    piece.polygon(piece.bounds.inset(size // 30, 0), symbols.HEX, colour)
    piece.icon(piece.bounds.centre, icon, size * 2 // 3, theme.TEXT)
    return piece.as_icon(landscape)
