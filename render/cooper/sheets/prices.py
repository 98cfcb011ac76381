"""What building and supplying cost a player now, and the cargo ships at their berths."""

from engines.cooper.rules import prices, purchases
from engines.cooper.state import CooperDraft, CooperTable
from engines.cooper.words.names import name_of
from engines.core.i18n import NP_, _, from_data, ngettext, pgettext
from render.common import Canvas, Rect, Sheet, pieces, scenery, sheets, theme
from render.common.cache import cached_piece
from render.common.pieces import sign, word
from render.common.rows import tag
from render.common.theme import ICON, READABLE
from render.cooper import art, symbols
from render.cooper.sheets import tokens

ROW, GAP, MOST = 50, 3, 5
PAYABLE = theme.mix(theme.PANEL, theme.GOOD, 0.3)
WIDTH = theme.WIDTH - 2 * sheets.EDGE
SHORT_NAMES = {
    "boat": NP_("in a price list", "Boat"),
    "small": NP_("a building, in a price list", "Small"),
    "large": NP_("a building, in a price list", "Large"),
    "fortress": NP_("in a price list", "Fortress"),
    "statue": NP_("in a price list", "Statue"),
}


def _works(table: CooperTable, seat: int) -> list[tuple[str, str, CooperDraft]]:
    """The next of each thing that can be built, with its icon and name."""
    parts, found = table.parts, []
    for draft in prices.next_works(parts, table.players[seat]):
        if draft.deed == "build_boat":
            found.append((symbols.BOAT, SHORT_NAMES["boat"](), draft))
        else:
            kind = "statue" if draft.deed == "ruin_work" else parts.buildings[draft.subject].size
            found.append((symbols.BUILT[kind], SHORT_NAMES[kind](), draft))
    return found


def _cargo(table: CooperTable, seat: int) -> list[tuple[str, str, CooperDraft]]:
    return [
        ("ferry", name_of(table.parts, ship), CooperDraft("supply_cargo", subject=ship))
        for ship in prices.subjects(table.parts, table.players[seat], "supply_cargo")
    ]


def nearest(table: CooperTable, seat: int, space: tuple[str, str], room: int) -> Canvas | None:
    """The price at a space of what is nearest the player's means, with as much about it as fits."""
    deed, player = table.parts.deeds.get(space), table.players[seat]
    bills = [
        (name, purchases.bill(table, seat, draft._replace(space=space)))
        for _icon, name, draft in (*_works(table, seat), *_cargo(table, seat))
        if deed and draft.deed == deed.op
    ]
    if not deed or not bills:
        return None
    name, bill = min(bills, key=lambda each: each[1].short())
    row = [tokens.price(bill.cost, WIDTH, player if bill.short() else None)]
    if discount := bill.discount - deed.discount:  # the space's words tell its own
        row.append(tokens.quiet(pgettext("a discount", "{discount} off", discount=discount), theme.TEXT))
    colour = theme.PANEL if bill.short() else PAYABLE
    named = [tokens.quiet(name, theme.TEXT), *row] if deed.op != "build_boat" else row
    found = (tag(Canvas.row(each, 12), colour, ROW) for each in (named, row))
    return next((each for each in found if each.bounds.width <= room), None)


def table_of(table: CooperTable, seat: int) -> Canvas:
    """The player's prices: works on the left, cargo on the right, and green if they can pay."""
    lists = _works(table, seat), _cargo(table, seat)
    rows = max(1, min(MOST, max(map(len, lists))))
    piece = Canvas(WIDTH, rows * (ROW + GAP) - GAP, theme.TABLE)
    for column, found in zip(Rect(0, 0, WIDTH, ROW).columns(2, 6), lists, strict=True):
        shown = found if len(found) <= MOST else found[: MOST - 1]
        cells = column.tiles(MOST, 1, GAP)
        for cell, (icon, name, draft) in zip(cells, shown, strict=False):
            _line(piece, cell, table, seat, icon, name, draft)
        if len(shown) < len(found):
            sheets.write(piece, cells[-1].centre, f"+{len(found) - len(shown)}", align="centre")
    return piece


def _line(
    piece: Canvas, cell: Rect, table: CooperTable, seat: int, icon: str, name: str, draft: CooperDraft
) -> None:
    player, bill, y = table.players[seat], purchases.bill(table, seat, draft), cell.centre[1]
    payable = not bill.short()
    piece.box(cell, PAYABLE if payable else theme.PANEL, 10)
    ink = theme.TEXT if payable else theme.MUTED
    piece.icon((cell.x + 30, y), "check-bold" if payable else icon, ICON, theme.GOOD if payable else ink)
    sheets.write(piece, (cell.x + 58, y), name, colour=ink, bold=payable, room=164)
    x = cell.x + 228
    x += piece.place_from(tokens.price(bill.cost, 230, None if payable else player), (x, y))
    if bill.discount:
        sheets.write(piece, (x + 6, y), f"−{bill.discount}", colour=theme.GOOD)
    if helm := prices.helm_for(table.parts, player, draft.deed, draft.subject):
        piece.place_from(symbols.helm(helm, tokens.GLYPH), (cell.right - 4, y), "right")


def sheet(table: CooperTable, seat: int) -> Sheet:
    costs = table_of(table, seat)
    drafts = (draft for _icon, _name, draft in (*_works(table, seat), *_cargo(table, seat)))
    discount = max((purchases.bill(table, seat, draft).discount for draft in drafts), default=0)
    made = Sheet(_("Your prices"), costs.bounds.height + 2 * sheets.EDGE + (ROW if discount else 0))
    made.place(costs, made.area.x, made.area.y)
    if discount:
        key = ngettext(
            "−{count} is a discount: leave {count} resource out",
            "−{count} is a discount: leave {count} resources out",
            discount,
        )
        sheets.write(
            made, (made.area.right, made.area.bottom - 20), key, colour=theme.GOOD, bold=False, align="right"
        )
    return made


def _marks(table: CooperTable, ship: str) -> list[Canvas]:
    """The harbour master with any discount, and who has supplied the ship."""
    marks = [pieces.seat_badge(54, seat) for seat, each in enumerate(table.players) if ship in each.supplied]
    if ship == prices.master_ship(table):
        hat = [sign("account-tie-hat", 50, theme.GOLD)]
        if table.bargain or table.phase == "upkeep":
            hat.append(word(f"−{table.parts.constants.harbour_master_discount}", READABLE, theme.GOLD))
        marks.insert(0, Canvas.row(hat, 0))
    return marks


def cargo(table: CooperTable, before: CooperTable | None = None) -> Sheet:
    """A row for each ship. Beside an earlier table, only for those whose suppliers have changed."""
    ships, height = list(table.parts.ships.values()), 76
    if before:
        ships = [ship for ship in ships if ship.id in newly_supplied(table, before)]
    made = Sheet(_("The cargo ships"), 2 * sheets.EDGE + len(ships) * (height + 6) - 6)
    for ship in ships:
        cell = made.take(height, 6)
        y = cell.centre[1]
        made.cover(cell, art.sea())
        made.icon((cell.x + 46, y), "ferry", 54, symbols.SAND)
        sheets.write(made, (cell.x + 88, y), from_data(ship.name), 44, room=260)
        made.place_from(tokens.price(ship.cost, 300), (cell.x + 360, y))
        made.place_from(tag(symbols.helm(ship.helm, 44), theme.INK, 58), (cell.x + 680, y))
        made.place_from(Canvas.row(_marks(table, ship.id), 4), (cell.right - 18, y), "right")
        if before:
            sheets.mark_changed(made, cell)
        elif ship.id == prices.master_ship(table):
            made.box(cell, theme.GOLD, 12, stroke=4)
    return made


def berths(table: CooperTable) -> Sheet:
    ships, height = list(table.parts.ships.values()), 378
    rows = [ships[first : first + 3] for first in range(0, len(ships), 3)]
    made = Sheet(_("The cargo ships at their berths"), 2 * sheets.EDGE + len(rows) * (height + 8) - 8)
    for row in rows:
        for ship, cell in zip(row, made.take(height, 8).columns(len(row), 8), strict=True):
            x, master = cell.centre[0], ship.id == prices.master_ship(table)
            made.cover(cell, _berth(cell.width, height, master), 16)
            sheets.write(made, (x - 6, cell.y + 192), from_data(ship.name), 48, align="centre", room=270)
            points = tag(symbols.helm(ship.helm, 48), theme.INK, 62)
            made.place_from(points, (cell.right - 10, cell.y + 42), "right")
            marks = _marks(table, ship.id)
            price = tokens.within(symbols.cost(ship.cost, 56), cell.width - 20, 14)
            made.place_at(price, (x, cell.y + (270 if marks else 300)))
            made.place_at(Canvas.row(marks, 4), (x, cell.y + 338))
            if master:
                made.box(cell, theme.GOLD, 16, stroke=5)
    return made


@cached_piece
def _berth(width: int, height: int, sunny: bool) -> Canvas:
    piece, waterline = Canvas(width, height, symbols.SEA), 226
    colours = art.SUNNY_SKY if sunny else art.DULL_SKY
    scenery.sky(piece, Rect(0, 0, width, waterline), *colours)
    piece.place(art.ship(340, waterline, 84), (width - 340) // 2, 6)
    scenery.hills(piece, Rect(0, waterline - 6, width, 16), symbols.SEA, "berth", 6)
    return piece


def newly_supplied(table: CooperTable, before: CooperTable) -> set[str]:
    pairs = zip(table.players, before.players, strict=True)
    return {ship for now, then in pairs for ship in set(now.supplied) ^ set(then.supplied)}
