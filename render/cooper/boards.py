"""What all players share: the worker sections, the cargo ships and the royal orders."""

from engines.cooper import prices, scoring, workers
from engines.cooper.components import SHAPES
from engines.cooper.state import Table
from engines.cooper.words.things import metric_text
from render.cooper import symbols
from render.kit import Canvas, Rect, pieces, theme
from render.kit.pieces import sign, word
from render.kit.rows import fitted

WOOD, CROWN = "#3d3226", "#3b2d5c"


def sections(table: Table, large: bool) -> Canvas:
    size, per_row = (32, 2) if large else (20, 4)
    token, head = size * 3 // 2, size * 3 // 2 + 4
    height, found = head + 2 * (token + 4) + 4, list(table.parts.sections.values())
    band = Canvas.band(-(-len(found) // per_row) * (height + 6) - 6)
    for section, cell in zip(
        found, band.bounds._replace(height=height).tiles(len(found), per_row, 6), strict=True
    ):
        band.box(cell, WOOD, 12)
        name = [word(section.name, size * 5 // 4, symbols.SAND)] + [
            sign("paw", size + 4, symbols.SAND)
        ] * section.cooper
        band.place_from(fitted(name, cell.width - 16), (cell.x + 8, cell.y + head // 2 + 2))
        for at, shape in enumerate(SHAPES):
            space, y = (section.id, shape), cell.y + head + at * (token + 4) + token // 2 + 2
            stack, radius = workers.stack(table, space), token // 2 if shape == "round" else token // 8
            # Stacked workers overlap, the top one last.
            pile = Canvas.row([symbols.worker(seat, shape, token) for seat in stack], -token * 2 // 5)
            slot = Rect(cell.x + 8, y - token // 2, max(token, pile.bounds.width), token)
            if " ".join(space) == table.fresh:
                band.box(slot.inset(-3), theme.FRESH, radius + 3)
            band.box(slot, theme.mix(WOOD, symbols.SAND, 0.5), radius, stroke=2)
            band.place(pile, slot.x, slot.y)
            does = symbols.glyphs(table.parts.actions[space], size)
            band.place_from(fitted(does, cell.right - slot.right - 8, size // 4), (slot.right + 6, y))
    return band


def cargo(table: Table, large: bool) -> Canvas:
    size, ships = 38 if large else 22, list(table.parts.ships.values())
    height = size * 2 + 14 if large else 102
    band = Canvas.band(len(ships) * (height + 6) - 6 if large else height)
    for ship, cell in zip(
        ships,
        band.bounds._replace(height=height).tiles(len(ships), 1 if large else len(ships), 6),
        strict=True,
    ):
        master = ship.id == prices.master_ship(table)
        band.box(cell, symbols.SHALLOWS if master else symbols.SEA, 12)
        name = fitted(
            [sign("ferry", size + 4, symbols.SAND), word(ship.name, size + 3)],
            290 if large else cell.width - 60,
        )
        price = fitted(symbols.cost(ship.cost, size), 330 if large else cell.width - 12, size // 3)
        marks = [
            pieces.seat_badge(size + 4, seat)
            for seat, each in enumerate(table.players)
            if ship.id in each.supplied
        ]
        if master:
            bargain = table.bargain or table.phase == "upkeep"
            off = word(
                f"−{table.parts.figures.harbour_master_discount} first" if bargain else "",
                size * 4 // 5 + 3,
                theme.GOLD,
            )
            marks.insert(0, Canvas.row([sign("account-tie-hat", size + 4, theme.GOLD), off], 0))
        if large:
            y = cell.centre[1]
            band.place_from(name, (14, y))
            band.place_from(price, (320, y))
            band.place_from(symbols.helm(ship.helm, size), (670, y))
            band.place_from(fitted(marks, 390), (cell.right - 12, y), "right")
        else:
            band.place_from(name, (cell.x + 8, cell.y + 19))
            band.place_from(symbols.helm(ship.helm, size + 2), (cell.right - 8, cell.y + 19), "right")
            band.place_from(price, (cell.x + 8, cell.y + 51))
            band.place_from(fitted(marks, cell.width - 12, 3), (cell.x + 8, cell.y + 84))
    return band


def orders(table: Table, seat: int | None = None) -> Canvas:
    """For a seat they are large, with its progress."""
    parts, size, large = table.parts, 20 if seat is None else 38, seat is not None
    height = 100 if not large else 104
    band = Canvas.band(max(1, len(table.orders) * (height + 6) - 6) if large else height)
    cells = band.bounds._replace(height=height).tiles(
        len(table.orders), 1 if large else max(1, len(table.orders)), 6
    )
    for (name, holder), cell in zip(table.orders.items(), cells, strict=True):
        order = parts.orders[name]
        band.box(cell, CROWN, 12)
        mark = (
            sign("crown", size + 6, theme.GOLD)
            if holder is None
            else symbols.worker(holder, "round", size + 8)
        )
        x = cell.x + 14 + band.place_from(mark, (cell.x + 6, cell.y + size - 2 + 2 * (not large)))
        band.text(
            (x - 4, cell.y + size - 2 + 2 * (not large)), order.name, size + 2, bold=True, room=cell.right - x
        )
        what = metric_text(parts, order.metric, 2).removeprefix("2 ")
        steps = zip(order.thresholds, order.points, strict=True)
        scale = Canvas.row(
            [
                symbols.counted(f"{least}:", pieces.points(size + 10, str(points)), size + 2)
                for least, points in steps
            ],
            8,
        )
        if seat is None:
            band.text((cell.x + 8, cell.y + 48), what, size, theme.MUTED, room=cell.width - 12)
            band.place_from(scale, (cell.x + 8, cell.y + 79))
        else:
            reached = scoring.metric(parts, table.players[seat], order.metric)
            band.text((x, cell.y + 80), f"{what}: you have {reached}", 32, theme.MUTED, room=720)
            band.place_from(scale, (cell.right - 14, cell.y + 66), "right")
    return band
