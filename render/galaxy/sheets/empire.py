"""One player's things: on a mat for a post or for Players, and large for a zoom."""

from collections.abc import Sequence

from engines.core.i18n import _, ngettext
from engines.core.words.phrases import capital, commas, semicolons
from engines.galaxy.components.squares import Square
from engines.galaxy.rules.empire import Empire
from engines.galaxy.view import GalaxyView
from engines.galaxy.words.names import square_name
from engines.galaxy.words.squares import effects_text
from render.common import Canvas, Rect, Scene, Sheet, sheets, stacking, theme
from render.galaxy.poster import tableau
from render.galaxy.sheets import bands, dice, figures, standings, tiles
from render.galaxy.sheets.bands import GAP, HALF

PADDING, PLATE, TRAYS = 14, 56, 58
INNER = bands.WIDTH - 2 * PADDING
HOLDINGS = (figures.CREDITS, figures.GOODS, figures.CHIPS, figures.TILES)
ABOVE_TABLEAU = 8 + PLATE + TRAYS + tiles.BRICK + 3 * GAP
MOST_NAMED = 15


def _subject(view: GalaxyView, scene: Scene, seat: int) -> str:
    built = commas(map(square_name, view.empires[seat].squares))
    return _("{name}'s dice, building sites and tableau: {tiles}", name=scene.names[seat], tiles=built)


def _draw_mat(
    sheet: Sheet, rect: Rect, view: GalaxyView, scene: Scene, seat: int, before: GalaxyView | None
) -> None:
    """Draw a player's mat with all but the tableau."""
    empire, earlier = view.empires[seat], before.empires[seat] if before else None
    x, y = rect.x + PADDING, rect.y + 8
    sheets.mat(sheet, rect, seat, seat in scene.waiting)
    holdings = Canvas.row([figures.selection(view, seat), figures.row(HOLDINGS, empire, earlier)], 14)
    figures.draw_plate(sheet, Rect(x, y, INNER, PLATE), view, scene, seat, holdings, before)
    places = [dice.cup(empire), dice.citizenry(empire), *dice.workers(empire)]
    sheet.place(dice.trays(places, INNER, TRAYS), x, y + PLATE + GAP - 2)
    sheet.place(tiles.sites(empire, INNER, earlier), x, y + PLATE + TRAYS + 2 * GAP - 4)


def brick_grid(empire: Empire, squares: Sequence[Square], width: int, room: int) -> Canvas:
    """Squares with their names and goods, three to a row."""
    third = (width - 2 * GAP) // 3
    return bands.grid(
        [tiles.brick(each, third, goods=tiles.goods_on(empire, each)) for each in squares], 3, room
    )


def area(view: GalaxyView, scene: Scene, seat: int, before: GalaxyView | None = None) -> Sheet:
    """A player's sheet, with each tile's name. New tiles, and those whose goods changed, are marked."""
    empire = view.empires[seat]
    shown = empire.squares
    if len(shown) > MOST_NAMED:  # the oldest are the ones to be only counted
        shown = shown[1 - MOST_NAMED :]
    oldest = empire.squares[: -len(shown)]
    built = brick_grid(empire, (*shown, *oldest), INNER, bands.HEIGHT - ABOVE_TABLEAU - 12)
    sheet = bands.blank(_subject(view, scene, seat), ABOVE_TABLEAU + built.bounds.height + 12)
    _draw_mat(sheet, sheet.area, view, scene, seat, before)
    first = Rect(sheet.area.x + PADDING, sheet.area.y + ABOVE_TABLEAU, built.bounds.width, tiles.BRICK)
    changes = changed(view, before, seat)
    for square, cell in zip(shown, first.tiles(len(shown), 3, GAP), strict=True):
        if square.id in changes:
            sheet.box(cell.inset(-GAP + 1), theme.FRESH, 16)
    sheet.place(built, first.x, first.y)
    return sheet


def changed(view: GalaxyView, before: GalaxyView | None, seat: int) -> set[str]:
    """The seat's squares that are new, or whose goods have changed."""
    if before is None:
        return set()
    now, then = view.empires[seat], before.empires[seat]
    restocked = (each.id for each in now.squares if tiles.goods_on(now, each) != tiles.goods_on(then, each))
    return {*standings.news(view, before, seat), *restocked}


def everyone(view: GalaxyView, scene: Scene) -> list[Sheet]:
    """A sheet each if there are enough, and otherwise two to a sheet, without the names of built tiles."""
    seats = range(len(view.empires))
    if len(seats) <= sheets.MOST:
        return [area(view, scene, seat) for seat in seats]
    return [_pair(view, scene, seats[at : at + 2]) for at in seats[::2]]


def _pair(view: GalaxyView, scene: Scene, seats: Sequence[int]) -> Sheet:
    track = 120
    height = ABOVE_TABLEAU + track + 14
    subject = semicolons(_subject(view, scene, seat) for seat in seats)
    sheet = bands.blank(subject, len(seats) * (height + GAP) - GAP)
    for seat in seats:
        rect = sheet.take(height, GAP)
        _draw_mat(sheet, rect, view, scene, seat, None)
        tiles.draw_track(
            sheet, Rect(rect.x + PADDING, rect.y + ABOVE_TABLEAU, INNER, track), view.empires[seat]
        )
    return sheet


def zoom(view: GalaxyView, scene: Scene, seat: int) -> list[Sheet]:
    """A player's things drawn large: the dice and building sites, and then the tableau as cards."""
    empire, name = view.empires[seat], scene.names[seat]
    plate = Canvas(bands.WIDTH, 80)
    sheets.mat(plate, plate.bounds, seat, seat in scene.waiting)
    holdings = Canvas.row([figures.selection(view, seat), figures.row(HOLDINGS, empire)], 14)
    figures.draw_plate(plate, plate.bounds.inset(PADDING, 0), view, scene, seat, holdings)
    top = [
        plate,
        *(dice.tray(place, bands.WIDTH, 88) for place in (dice.cup(empire), dice.citizenry(empire))),
    ]
    if working := dice.workers(empire):
        top.append(dice.trays(working, bands.WIDTH, 76))
    top.append(Canvas.row([stack_heading(empire, stack) for stack in (0, 1)], GAP))
    height = min(280, stacking.left_by(top))
    tops = [
        tiles.card(square, effects_text(square), HALF, height)
        if (square := empire.top(stack))
        else bands.vacancy(HALF, height, _("No tile"))
        for stack in (0, 1)
    ]
    first = bands.sheet_of(_("{name}'s dice and building sites", name=name), [*top, Canvas.row(tops, GAP)])
    return [first, *(bands.sheet_of(_subject(view, scene, seat), page) for page in _pages(empire))]


def stack_heading(empire: Empire, stack: int) -> Canvas:
    """How many tiles a stack has, and the dice on its pile."""
    place, piece = dice.pile(empire, stack), Canvas(HALF, 64)
    piece.box(piece.bounds, theme.mix(theme.WELL, place.colour, 0.45), 12)
    piece.icon((32, 32), "layers-triple", theme.ICON, theme.TEXT)
    left = 60 + sheets.write(piece, (60, 32), _depth_text(empire, stack))
    right = HALF - 12
    progress = tiles.progress(empire, stack)
    right -= sheets.write(piece, (right, 32), progress, 44, theme.GOLD, align="right") + 8
    if place.held:
        piece.place_from(dice.handful(place, right - left - 8, dice.SMALLEST), (right, 32), "right")
    return piece


def _depth_text(empire: Empire, stack: int) -> str:
    depth = len(empire.stacks[stack])
    if stack == 0:
        return ngettext("{count} development", "{count} developments", depth)
    return ngettext("{count} world", "{count} worlds", depth)


def _pages(empire: Empire) -> list[list[Canvas]]:
    """Rows of two cards, on up to two sheets."""
    ordered = sorted(empire.squares, key=lambda square: (square.stack, -_least_height(empire, square)))
    rows = [_card_row(empire, ordered[at : at + 2]) for at in range(0, len(ordered), 2)]
    if bands.height_of(rows) <= bands.HEIGHT:
        return [rows]
    shown = len(rows)
    while True:
        rest = []
        if rows[shown:]:
            rest.append(bands.vacancy(bands.WIDTH, 60, bands.more_text(len(ordered) - 2 * shown)))
        pages = _halves([*rows[:shown], *rest])
        if max(map(bands.height_of, pages)) <= bands.HEIGHT:
            return pages
        shown -= 1


def _halves(rows: list[Canvas]) -> list[list[Canvas]]:
    splits = ([rows[:at], rows[at:]] for at in range(1, len(rows)))
    return min(splits, key=lambda pages: max(map(bands.height_of, pages)))


def _goods(empire: Empire, square: Square) -> Canvas:
    return Canvas.row([dice.die(colour, 48) for colour in tiles.goods_on(empire, square)[:3]], 4)


def _least_height(empire: Empire, square: Square) -> int:
    return tiles.least_height(square, tableau.caption(empire, square), HALF)


def _card_row(empire: Empire, squares: Sequence[Square]) -> Canvas:
    height = min(360, 12 + max(_least_height(empire, square) for square in squares))
    row = Canvas(bands.WIDTH, height)
    for square, cell in zip(squares, row.bounds.columns(2, GAP), strict=False):
        row.place(tiles.card(square, capital(tableau.caption(empire, square)), HALF, height), cell.x, 0)
        row.place_from(_goods(empire, square), (cell.right - 12, height - 30), "right")
    return row
