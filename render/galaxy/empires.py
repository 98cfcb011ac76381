"""One player's things."""

from typing import NamedTuple

from engines.galaxy import scoring
from engines.galaxy.dice import NO_DICE, PHASES, counted
from engines.galaxy.empire import Empire
from engines.galaxy.squares import Square
from engines.galaxy.steps.ship import trade_price
from engines.galaxy.view import View
from engines.galaxy.words.squares import effects_text, powers_text
from render.galaxy import dice, squares
from render.kit import Canvas, Rect, Scene, frames, lettering, theme

PADDING, SPACING, PLATE = 12, 5, 60
INNER = theme.WIDTH - 2 * theme.MARGIN - 2 * PADDING
STACKS = ("Developments", "Worlds")


class Scale(NamedTuple):
    text: int
    die: int
    per_row: int


COMPACT = Scale(text=20, die=30, per_row=4)
LARGE = Scale(text=26, die=42, per_row=3)


def empire_band(view: View, scene: Scene, seat: int, scale: Scale) -> Canvas:
    empire, line = view.empires[seat], scale.die + SPACING
    rows = _tableau_rows(empire, scale)
    extra = view.me.extra if view.me and seat == view.seat else NO_DICE
    working = any(map(any, empire.columns)) or any(extra)
    heights = [2 * line + 4, (line + 8) * working, _stacks_height(empire, scale) * (scale is LARGE)]
    if scale is COMPACT:
        heights[0] = max(heights[0], _stacks_height(empire, scale))
    band = Canvas.band(PLATE + sum(heights) + sum(height + SPACING for height, _ in rows) + PADDING + 4)
    band.box(band.bounds, theme.PANEL, 18)
    if seat in scene.waiting:
        band.box(band.bounds, theme.SEATS[seat], 18, stroke=4)
    _heading(band, Rect(PADDING, 4, INNER, PLATE - 6), view, scene, seat)
    area = Rect(PADDING, PLATE, INNER, heights[0])
    left, right = area.columns(2, SPACING)
    _reserves(band, left if scale is COMPACT else area, empire, scale)
    y = area.bottom
    if working:
        _workers(band, Rect(PADDING, y, INNER, line + 3), view, empire, extra, scale)
    y += heights[1]
    _stacks(band, right if scale is COMPACT else Rect(PADDING, y, INNER, heights[2]), empire, scale)
    y += heights[2] + 4
    news = empire.tableau[view.old_squares[seat] :]
    for height, row in rows:
        for square, cell in zip(
            row, Rect(PADDING, y, INNER, height).columns(scale.per_row, SPACING), strict=False
        ):
            _built(band, cell, empire, square, scale)
            if square.id in news:
                band.box(cell.inset(-2), theme.FRESH, 12, stroke=3)
        y += height + SPACING
    return band


def rivals(view: View, scene: Scene) -> Canvas:
    """What guessing each opponent's selection needs."""
    seats = [seat for seat in range(len(view.empires)) if seat != view.seat]
    band = Canvas.band(122 * len(seats) - 6)
    for seat, cell in zip(seats, band.bounds._replace(height=116).tiles(len(seats), 1, 6), strict=True):
        empire = view.empires[seat]
        band.box(cell, theme.PANEL, 18)
        _heading(band, Rect(PADDING, cell.y + 2, INNER, 52), view, scene, seat)
        dice_area = Rect(PADDING, cell.y + 56, INNER - 660, 54)
        stacks_area = Rect(INNER - 648, cell.y + 56, 660, 54)
        (cup, goods), tops = dice_area.columns(2, SPACING), stacks_area.columns(2, SPACING)
        held = counted(good.colour for good in empire.goods)
        for rect, title, some in (cup, "Cup", empire.cup), (goods, "Goods", held):
            width = band.text((rect.x, rect.centre[1]), title, theme.SMALL, theme.MUTED) + 8
            dice.row(band, Rect(rect.x + width, rect.y + 12, rect.width - width, 30), some)
        for stack, rect in enumerate(tops):
            if top := empire.top(stack):
                text = f"{sum(empire.piles[stack])} of {empire.price(top)} dice"
                band.place(squares.tile(top, text, rect.width, rect.height, theme.SMALL), rect.x, rect.y)
    return band


def _heading(band: Canvas, rect: Rect, view: View, scene: Scene, seat: int) -> None:
    """The name and score on the left half, and the other figures on the right."""
    empire, y = view.empires[seat], rect.centre[1]
    plate = rect._replace(width=rect.width * 9 // 20)
    frames.name_plate(band, plate, seat, scene.names[seat], scoring.score(empire))
    figures = [
        ("", f"${empire.credits}", theme.GOOD),
        ("Chips ", str(empire.chips), theme.TEXT),
        ("Tiles ", f"{len(empire.tableau)}/{view.parts.figures.squares_to_end}", theme.TEXT),
    ]
    x = plate.right + 34
    for title, figure, colour in figures:
        x += band.text((x, y), title, 24, theme.MUTED) if title else 0
        x += band.text((x, y), figure, 38, colour, bold=True) + 26
    if scene.waiting:
        awaited = seat in scene.waiting
        pill = Rect(rect.right - 116, y - 19, 116, 38)
        band.box(pill, theme.SEATS[seat] if awaited else theme.WELL, 19)
        band.text(
            pill.centre,
            "to play" if awaited else "done",
            26,
            theme.INK if awaited else theme.MUTED,
            bold=True,
            align="centre",
        )


def _reserves(band: Canvas, rect: Rect, empire: Empire, scale: Scale) -> None:
    indent = lettering.width("Citizenry", scale.text) + 10
    for line, (title, some) in enumerate([("Cup", empire.cup), ("Citizenry", empire.citizens)]):
        y = rect.y + 2 + line * (scale.die + SPACING)
        band.text((rect.x, y + scale.die // 2), title, scale.text, theme.MUTED)
        dice.row(band, Rect(rect.x + indent, y, rect.width - indent, scale.die), some)


def _workers(
    band: Canvas, rect: Rect, view: View, empire: Empire, extra: tuple[int, ...], scale: Scale
) -> None:
    phases = [phase for phase in range(len(PHASES)) if view.is_active(phase)]
    for phase, cell in zip(phases, rect.columns(max(len(phases), 3), SPACING), strict=False):
        band.box(cell, theme.mix(theme.WELL, dice.PHASE_COLOURS[phase], 0.55), 9)
        band.icon(
            (cell.x + scale.die // 2 + 6, cell.centre[1]), dice.FACE_ICONS[phase], scale.die - 4, theme.TEXT
        )
        indent = scale.die + 10
        if len(phases) < 5:
            indent += band.text((cell.x + indent, cell.centre[1]), PHASES[phase].capitalize(), scale.text) + 8
        row = Rect(cell.x + indent, cell.y + 4, cell.width - indent - 4, scale.die)
        dice.row(band, row, empire.columns[phase], extra if phase == view.step else NO_DICE, "")


def _stacks_height(empire: Empire, scale: Scale) -> int:
    width = (INNER // (4 if scale is COMPACT else 2)) - SPACING
    tops = [top for stack in range(2) if (top := empire.top(stack))]
    tallest = max(
        (squares.height_for(top, _promise(top, scale), width, scale.text) for top in tops),
        default=scale.text + 34,
    )
    return tallest + scale.text + 17


def _promise(square: Square, scale: Scale) -> str:
    return effects_text(square) if scale is LARGE else ""


def _stacks(band: Canvas, rect: Rect, empire: Empire, scale: Scale) -> None:
    """Each top tile on a building site, with its pile and the stack's size below."""
    for stack, cell in enumerate(rect._replace(height=rect.height - SPACING).columns(2, SPACING)):
        top, pile, foot = empire.top(stack), empire.piles[stack], scale.text + 12
        band.box(cell, theme.WELL, 10)
        site = cell._replace(height=cell.height - foot)
        y = site.bottom + foot // 2
        if top:
            band.place(
                squares.tile(top, _promise(top, scale), site.width, site.height, scale.text), site.x, site.y
            )
        else:
            hidden = "Being chosen" if empire.hand and len(empire.tableau) == 3 else "Empty stack"
            band.text(site.centre, hidden, scale.text, theme.MUTED, align="centre")
        progress = (
            f"{sum(pile)} of {empire.price(top)}" if top else f"{sum(pile)} waiting" if any(pile) else ""
        )
        width = (
            band.text((cell.x + 8, y), progress, scale.text + 2, theme.GOLD, bold=True) + 16
            if progress
            else 8
        )
        size = f"{len(empire.stacks[stack])} in stack" if top else STACKS[stack]
        room = (
            cell.width
            - width
            - 12
            - band.text((cell.right - 8, y), size, scale.text, theme.MUTED, align="right")
        )
        # A compact tile leaves its second line free for the pile.
        place = (
            squares.text_area(top, site, scale.text)
            if top and scale is COMPACT
            else Rect(cell.x + width, site.bottom + 2, room, foot - 4)
        )
        dice.row(band, place, pile, empty="")
        band.box(cell, theme.mix(theme.GOLD, theme.PANEL, 0.45), 10, stroke=2)


def _line(empire: Empire, square: Square) -> str:
    if square.kind == "world":
        return "" if square.holds_goods else "Holds no goods"
    bonus = f"End: +{scoring.bonus(empire, square.end)}" if square.end else ""
    return "; ".join(filter(None, [powers_text(square), bonus])) or "Gave dice"


def _tableau_rows(empire: Empire, scale: Scale) -> list[tuple[int, list[Square]]]:
    """Tall tiles share rows, and worlds come last."""
    width = Rect(0, 0, INNER, 0).columns(scale.per_row, SPACING)[0].width
    heights = {
        square: squares.height_for(square, _line(empire, square), width, scale.text)
        for square in empire.squares
    }
    order = sorted(heights, key=lambda square: (square.stack, -heights[square]))
    rows = [order[at : at + scale.per_row] for at in range(0, len(order), scale.per_row)]
    return [(max(heights[square] for square in row), row) for row in rows]


def _built(band: Canvas, cell: Rect, empire: Empire, square: Square, scale: Scale) -> None:
    band.place(
        squares.tile(square, _line(empire, square), cell.width, cell.height, scale.text), cell.x, cell.y
    )
    if square.holds_goods:
        area = squares.text_area(square, cell, scale.text)
        goods = [good.colour for good in empire.goods if good.world == square.id]
        x = area.x
        for place in range(empire.limit("goods_limit")):
            if place < len(goods):
                band.place(dice.plain(goods[place], area.height), x, area.y)
            else:
                band.box(Rect(x, area.y, area.height, area.height), theme.MUTED, 6, stroke=1)
            x += area.height + 4
        band.text(
            (x + 4, area.centre[1]), f"trades for ${trade_price(empire, square.id)}", scale.text, theme.MUTED
        )
