"""What all players share: the worker sections, the cargo ships and the royal orders."""

from itertools import cycle

from engines.cooper.components.effects import CooperDeed, Effect
from engines.cooper.components.parts import SHAPES
from engines.cooper.rules import prices, workers
from engines.cooper.state import CooperTable
from engines.cooper.words import metrics
from engines.core.i18n import from_data, pgettext
from render.common import Canvas, Rect, pieces, theme
from render.common.cache import cached_piece
from render.common.pieces import sign, word
from render.common.rows import counted, fitted, tag, wrapped
from render.cooper import art, symbols
from render.cooper.symbols import PARCHMENT, SEPIA

CROWN = "#4a2a70"
# A section's emblem and colour, in the order of the board.
TRADES = (
    ("compass-rose", "#2f6b4a"),
    ("binoculars", "#2f6b4a"),
    ("shovel", "#2f6b4a"),
    ("map-search", "#2f6b4a"),
    (symbols.BOAT, "#8a4526"),
    ("home-city", "#8a4526"),
    ("pillar", "#8a4526"),
    ("ferry", "#8a4526"),
)


def sections(table: CooperTable) -> Canvas:
    size, per_row = 20, 4
    found, head = list(table.parts.sections.values()), size * 2
    width = Rect(0, 0, theme.BAND, 0).columns(per_row, 6)[0].width
    spaces = [[_space(table, (section.id, shape), width - 8, size) for shape in SHAPES] for section in found]
    height = head + 6 + max(sum(space.bounds.height for space in pair) for pair in spaces)
    cells = Rect(0, 0, theme.BAND, height).tiles(len(found), per_row, 6)
    band = Canvas.band(cells[-1].bottom)
    for section, pair, cell, (emblem, colour) in zip(found, spaces, cells, cycle(TRADES)):
        band.box(cell, PARCHMENT, 12)
        band.head(cell._replace(height=head), colour)
        # The emblem takes only the room that the actions leave, or it would pass for one of their icons.
        side = min(size * 10 // 3, cell.width - 16 - max(space.bounds.width for space in pair))
        if side >= size * 2:
            corner = cell.right - 6 - side // 2, (cell.y + head + cell.bottom) // 2
            band.icon(corner, emblem, side, theme.mix(PARCHMENT, colour, 0.25))
        name = [word(from_data(section.name), size * 13 // 10, PARCHMENT)]
        if section.cooper:
            name.append(sign("paw", size + 4, PARCHMENT))
        band.place_from(fitted(name, cell.width - 16), (cell.x + 9, cell.y + head // 2))
        y = cell.y + head + 3
        for space in pair:
            band.place(space, cell.x + 4, y)
            y += space.bounds.height
    return band


def _space(table: CooperTable, space: tuple[str, str], width: int, size: int) -> Canvas:
    stack, fresh = tuple(workers.stack(table, space)), " ".join(space) == table.fresh
    return _action(tuple(table.parts.actions[space]), space[1], stack, fresh, width, size)


@cached_piece
def _action(
    effects: tuple[Effect | CooperDeed, ...],
    shape: str,
    stack: tuple[int, ...],
    fresh: bool,
    width: int,
    size: int,
) -> Canvas:
    """A space and what it does. A tall stack of workers pushes the action onto a second line."""
    token = size * 3 // 2
    pile = symbols.pile(stack, shape, token) if stack else Canvas(token, token)
    radius = symbols.rounding(shape, token)
    slot = pile.bounds.moved(4, 4)
    lines = wrapped(width - slot.right - 6, symbols.glyphs(effects, size, SEPIA), size // 4)
    widest = max((line.bounds.width for line in lines), default=0)
    piece = Canvas(min(width, slot.right + 6 + widest), 8 + token * max(1, len(lines)))
    if fresh:
        piece.box(slot.inset(-4), theme.darker(theme.FRESH, 0.15), radius + 4)
    piece.box(slot, theme.mix(PARCHMENT, SEPIA, 0.18), radius)
    piece.box(slot, theme.mix(PARCHMENT, SEPIA, 0.6), radius, stroke=2)
    piece.place(pile, slot.x, slot.y)
    piece.place_lines(lines, (slot.right + 6, slot.centre[1]), token)
    return piece


def cargo(table: CooperTable) -> Canvas:
    """The cargo ships, side by side at their berths."""
    size, ships = 22, list(table.parts.ships.values())
    cells = Rect(0, 0, theme.BAND, 172).tiles(len(ships), len(ships), 6)
    band = Canvas.band(cells[-1].bottom)
    for ship, cell in zip(ships, cells, strict=True):
        master = ship.id == prices.master_ship(table)
        price = fitted(symbols.cost(ship.cost, size), cell.width - 12, size // 3)
        marks = [
            pieces.seat_badge(size + 4, seat)
            for seat, each in enumerate(table.players)
            if ship.id in each.supplied
        ]
        if master:
            off, discount = "", table.parts.constants.harbour_master_discount
            if table.bargain or table.phase == "upkeep":
                off = pgettext(
                    "a discount for the first to supply a ship", "−{discount} first", discount=discount
                )
            hat = sign("account-tie-hat", size + 4, theme.GOLD)
            marks.insert(0, Canvas.row([hat, word(off, size * 4 // 5 + 3, theme.GOLD)], 0))
        band.cover(cell, art.berth(cell.width, cell.height, 102, master))
        band.text(
            (cell.centre[0] - 14, cell.y + 85),
            from_data(ship.name),
            24,
            bold=True,
            align="centre",
            room=cell.width - 70,
        )
        points = tag(symbols.helm(ship.helm, size + 2), theme.INK, 34)
        band.place_from(points, (cell.right - 4, cell.y + 21), "right")
        band.place_at(price, (cell.centre[0], cell.y + (122 if marks else 137)))
        band.place_at(fitted(marks, cell.width - 12, 3), (cell.centre[0], cell.y + 153))
        if master:
            band.box(cell, theme.GOLD, 12, stroke=3)
    return band


def orders(table: CooperTable) -> Canvas:
    parts, size, band = table.parts, 20, Canvas.band(100)
    cells = band.bounds.tiles(len(table.orders), max(1, len(table.orders)), 6)
    for (name, holder), cell in zip(table.orders.items(), cells, strict=True):
        order = parts.orders[name]
        band.box(cell, CROWN, 12)
        band.icon((cell.right - 50, cell.centre[1]), "shield-crown", 84, theme.lighter(CROWN, 0.1))
        band.box(cell, theme.mix(CROWN, theme.GOLD, 0.6), 12, stroke=2)
        mark = (
            sign("crown", size + 6, theme.GOLD)
            if holder is None
            else symbols.worker(holder, "round", size + 8)
        )
        x = cell.x + 14 + band.place_from(mark, (cell.x + 6, cell.y + size))
        band.text((x - 4, cell.y + size), from_data(order.name), size + 2, bold=True, room=cell.right - x)
        what = metrics.plural(parts, order.metric)
        steps = zip(order.thresholds, order.points, strict=True)
        scale = Canvas.row(
            [
                counted(f"{least}:", pieces.points(size + 10, str(points)), size + 2)
                for least, points in steps
            ],
            8,
        )
        band.text((cell.x + 8, cell.y + 48), what, size, PARCHMENT, room=cell.width - 12)
        band.place_from(scale, (cell.x + 8, cell.y + 79))
    return band
