"""A player's holdings, garages and farms."""

from collections.abc import Sequence
from math import ceil

from engines.circadians.components.goods import ALGAE
from engines.circadians.rules import harvest, perks, scoring
from engines.circadians.state import Base, Board
from engines.circadians.words.names import card_name, plot_name
from engines.circadians.words.results import RESULTS
from engines.core.counts import Counts
from engines.core.i18n import _, pgettext
from render.circadians import art, symbols
from render.circadians.poster import cards
from render.circadians.sheets import marks
from render.circadians.sheets.bands import GAP, WIDTH, SubjectBand, blank
from render.circadians.sheets.cards import crops_of, draw_lines, gist, table_lines
from render.common import Canvas, Rect, Scene, pieces, sheets, theme
from render.common.cache import cached_piece
from render.common.rows import tag, wrapped
from render.common.sheets import fitted_word, mark_changed, write

FARM_ROOM = 366  # at most, so that any three farms share a band
CHIP = 56  # the pitch of a line of them


def holdings(base: Base) -> Counts:
    """A base's resources, active dice and cards in hand, in the order of a bundle."""
    return (*base.stock, base.active, base.cards)


def score(board: Board, owner: int) -> int:
    return sum(breakdown(board, owner).values())


def breakdown(board: Board, owner: int) -> dict[str, int]:
    if board.rival and owner == len(board.bases):
        return scoring.rival_breakdown(board, board.rival)
    return scoring.breakdown(board, owner)


def counts(held: Counts, size: int = 46) -> Canvas:
    return Canvas.row([marks.amount(str(count), kind, size) for kind, count in enumerate(held)], size // 3)


def strip(
    board: Board, owner: int, name: str, held: Canvas, awaited: bool = False, flag: bool = False
) -> Canvas:
    """One line: who, what they hold, and their score."""
    band = Canvas(WIDTH, 76)
    sheets.mat(band, band.bounds, owner, awaited)
    held = Canvas.row([pieces.sign("flag", 44, theme.MUTED), held], 12) if flag else held
    plate = band.bounds.inset(12, 0)._replace(width=WIDTH - 30)
    sheets.name_plate(band, plate, owner, name, score(board, owner), 0, symbols.emblems(board), held)
    return band


def name_strip(board: Board, scene: Scene, seat: int) -> Canvas:
    """A seat's strip, with a flag for the start player."""
    held, starts = counts(holdings(board.bases[seat]), 42), seat == board.start and not board.rival
    return strip(board, seat, scene.names[seat], held, seat in scene.waiting, starts)


@cached_piece
def floor_of(width: int, height: int, colour: str, tiled: bool) -> Canvas:
    """The ground of a garage or a farm, brighter if it has a tile."""
    piece, ground = Canvas(width, height), colour if tiled else theme.mix(theme.TABLE, colour, 0.5)
    floor = (
        art.field(width, height, ground) if colour == cards.FARM else art.bay(width, height, ground, False)
    )
    piece.cover(piece.bounds, floor, 14)
    piece.box(piece.bounds, theme.lighter(ground, 0.3 if tiled else 0.14), 14, stroke=2)
    return piece


def garages(board: Board, seat: int, dice: Sequence[int], ringed: int | None = None) -> SubjectBand:
    band = blank(146)
    _garages(band, band.bounds, board, board, seat, dice, ringed)
    return SubjectBand(_("the garages"), band)


def _garages(
    band: Canvas, rect: Rect, board: Board, before: Board, seat: int, dice: Sequence[int], ringed: int | None
) -> None:
    base, side = board.bases[seat], rect.height - 72
    for at, cell in enumerate(rect.columns(len(base.upgrades), 6)):
        tile, fee = base.upgrades[at], perks.fee(board, seat, at)
        band.place(floor_of(cell.width, cell.height, cards.UPGRADE, bool(tile)), cell.x, cell.y)
        y = cell.y + 9 + side // 2
        if base.gone <= at < len(dice):
            band.place_from(pieces.die(side, theme.SEATS[seat], dice[at]), (cell.x + 16, y))
        else:
            band.place_from(marks.socket(side), (cell.x + 16, y))
        cost = (
            marks.amount(str(fee), ALGAE, 44) if fee else marks.quiet(pgettext("a price of nothing", "free"))
        )
        band.place_from(cost, (cell.right - 16, y), "right")
        label = (
            gist(board.parts, tile, cell.width - 12)
            if tile
            else marks.quiet(_("Garage {garage}", garage=at + 1))
        )
        band.place_at(label, (cell.centre[0], cell.bottom - 37))
        if tile != before.bases[seat].upgrades[at]:
            mark_changed(band, cell)
        if at == ringed:
            marks.ring(band, cell)


def farms(board: Board, seat: int, dice: Sequence[int], every: bool = False) -> list[SubjectBand]:
    """The farms that take a die, or `every` one, shared evenly among as few bands as hold them."""
    tables, tiles = harvest.tables(board, seat), board.bases[seat].farms
    faces = [
        (at, farm_yields(board, seat, at, dice[at] if dice else 0))
        for at, plot in enumerate(board.parts.plots)
        if tables[at] or plot.boost or (every and tiles[at])
    ]
    needs = {
        at: max(face.bounds.width, fitted_word(plot_name(board, seat, at), FARM_ROOM).bounds.width) + 20
        for at, face in faces
    }
    rows = []
    for per_row in range(len(faces), 0, -1):
        rows = [faces[first : first + per_row] for first in range(0, len(faces), per_row)]
        is_even = per_row == ceil(len(faces) / len(rows))
        if is_even and all(sum(needs[at] + 6 for at, _face in row) <= WIDTH + 6 for row in rows):
            break
    found = []
    for row in rows:
        band, x = blank(204), 0
        spare = (WIDTH + 6 - sum(needs[at] + 6 for at, _face in row)) // len(row)
        for at, face in row:
            cell = Rect(x, 0, needs[at] + spare, 204)
            band.place(floor_of(cell.width, cell.height, cards.FARM, bool(tiles[at])), x, 0)
            write(band, (cell.centre[0], 30), plot_name(board, seat, at), align="centre", room=FARM_ROOM)
            band.place_at(face, (cell.centre[0], 127))
            x = cell.right + 6
        found.append(SubjectBand(_("the farms"), band))
    return found


def farm_yields(board: Board, seat: int, at: int, die: int) -> Canvas:
    """What a farm gives, beside its die if it takes one."""
    tile, table = board.bases[seat].farms[at], harvest.tables(board, seat)[at]
    place = pieces.die(60, theme.SEATS[seat], die) if die else marks.socket(60)
    if boost := board.parts.plots[at].boost:
        return Canvas.column(
            [
                Canvas.row([place, marks.text(f"+{boost}", 52)], 8),
                marks.quiet(pgettext("after the booster's +3", "to others")),
            ],
            0,
        )
    if table:
        lines = table_lines(table, FARM_ROOM - 74)
    else:
        lines = [marks.glyph(effect, 48) for effect in board.parts.farms[tile].effects]
    crops = Canvas(min(FARM_ROOM, max((line.bounds.width for line in lines), default=1)), 148)
    draw_lines(crops, crops.bounds, lines)
    return Canvas.row([place, crops], 14) if table else crops


def chip(name: str, colour: str, points: int | None = None, is_new: bool = False) -> Canvas:
    """A card's name on a patch of its colour, with any points."""
    parts = [fitted_word(name, 420, colour=theme.INK if is_new else theme.TEXT, bold=is_new)]
    if points is not None:
        parts.append(marks.text(str(points), colour=theme.INK if is_new else theme.GOLD))
    return tag(Canvas.row(parts, 10), theme.FRESH if is_new else colour, CHIP - 4)


def chip_lines(chips: Sequence[Canvas], most: int) -> list[Canvas]:
    """Chips in at most so many lines, with a count of those left out."""
    for shown in range(len(chips), -1, -1):
        rest = [marks.quiet(f"+{len(chips) - shown}")] if chips[shown:] else []
        if len(lines := wrapped(WIDTH - 20, [*chips[:shown], *rest])) <= most:
            break
    return lines


def _farm_die(board: Board, seat: int, at: int) -> Canvas | None:
    dice = board.bases[seat].farm_dice
    return pieces.die(44, theme.SEATS[seat], dice[at]) if dice and dice[at] else None


def _printed_farms(board: Board, seat: int) -> list[Canvas]:
    """A chip for each printed farm that holds a die."""
    found = []
    for at, plot in enumerate(board.parts.plots):
        if at not in board.parts.tile_slots and (die := _farm_die(board, seat, at)):
            gives = crops_of(plot.table) if plot.table else [marks.text(f"+{plot.boost}")]
            found.append(tag(Canvas.row([die, *gives]), cards.FARM, CHIP - 4))
    return found


def summary(
    board: Board, scene: Scene, seat: int, most_lines: int, before: Board | None = None
) -> SubjectBand:
    """A whole base in half a sheet. The newest items come first, since the last may be left out."""
    base, parts, old = board.bases[seat], board.parts, (before or board).bases[seat]
    chips = [chip(card_name(parts, base.leader), cards.LEADER)] if base.leader else []
    for item in reversed(base.items):
        points = scoring.item_points(board, seat, item)
        chips.append(chip(card_name(parts, item), cards.ITEM, points, item not in old.items))
    lines = chip_lines([*_printed_farms(board, seat), *chips], most_lines)
    band = blank(266 + CHIP * len(lines))
    sheets.mat(band, band.bounds, seat)
    band.place(name_strip(board, scene, seat), 0, 0)
    _garages(band, Rect(10, 80, WIDTH - 20, 120), board, before or board, seat, base.garages, None)
    slots = parts.tile_slots
    for at, cell in zip(slots, Rect(10, 204, WIDTH - 20, 56).columns(len(slots) or 1, 6), strict=False):
        if base.farms[at]:
            band.box(cell, cards.FARM, 14)
            band.place_at(
                gist(parts, base.farms[at], cell.width - 12, _farm_die(board, seat, at)), cell.centre
            )
        else:
            band.box(cell, theme.mix(theme.TABLE, cards.FARM, 0.25), 14)
            band.icon(cell.centre, symbols.FARM, theme.ICON, theme.mix(theme.TABLE, cards.FARM, 0.9))
        if base.farms[at] != old.farms[at]:
            band.box(cell, theme.FRESH, 14, stroke=6)
    band.place_lines(lines, (10, 290), CHIP)
    return SubjectBand(_("the base of {name}", name=scene.names[seat]), band)


def sources(board: Board, owner: int) -> SubjectBand:
    """What a score is made of."""
    band, found = blank(76), breakdown(board, owner)
    for (source, points), cell in zip(found.items(), band.bounds.columns(len(found), GAP), strict=True):
        band.box(cell, theme.PANEL, 14)
        band.place_at(
            Canvas.row(
                [marks.quiet(RESULTS.part(source).heading()), marks.text(str(points), 52, theme.GOLD)], 14
            ),
            cell.centre,
        )
    return SubjectBand(_("the score's parts"), band)
