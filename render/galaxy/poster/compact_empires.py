"""Players' boards in little height, for the poster of a crowded table."""

from collections.abc import Sequence

from engines.galaxy.components.squares import Square
from engines.galaxy.rules.empire import Empire
from engines.galaxy.rules.steps.ship import trade_price
from engines.galaxy.view import GalaxyView
from render.common import Canvas, Rect, Scene, frames, pieces, scenery, theme
from render.common.rows import wrapped
from render.galaxy import art, dice
from render.galaxy.poster import empires, squares, tableau
from render.galaxy.poster.empires import DIE, INNER, PADDING, PLATE
from render.galaxy.poster.squares import BARE, PICTURED

GAP, HEIGHT = 6, squares.BRICK
PRICE = 32  # the width of a world's trade price
UNIT = 50  # a brick and its gap are a multiple of this, so that the bricks line up


def empire_band(view: GalaxyView, scene: Scene, seat: int) -> Canvas:
    """One player's board: the dice, the two tiles being built, and the tableau as courses of bricks."""
    empire = view.empires[seat]
    reserves = zip(empires.RESERVES, (empire.cup, empire.citizens), strict=True)
    trays = [empires.dice_tag(title(), icon, colour, some) for (title, icon, colour), some in reserves]
    lines = wrapped(INNER, trays + empires.worker_tags(view, seat), GAP)
    spots = _lay_bricks([_least_width(empire, square) for square in empire.squares])
    sites = Rect(PADDING, PLATE + GAP + len(lines) * (DIE + 8 + GAP), INNER, HEIGHT)
    top = sites.bottom + GAP + 2
    band = Canvas.band(top + max(spot.bottom for spot in spots) + PADDING)
    frames.mat(band, band.bounds, seat, scenery.night(art.SPACE), seat in scene.waiting, PLATE)
    empires.draw_heading(band, Rect(PADDING, 4, INNER, PLATE - 6), view, scene, seat)
    band.place_lines(lines, (PADDING, PLATE + GAP + DIE // 2 + 4), DIE + 8 + GAP)
    for stack, cell in enumerate(sites.columns(2, GAP)):
        _draw_site(band, cell, empire, stack)
    news = empire.tableau[view.old_squares[seat] :]
    for square, spot in zip(empire.squares, spots, strict=True):
        rect = spot.moved(PADDING, top)
        if square.id in news:
            band.box(rect.inset(-4), theme.FRESH, 14)
        _draw_brick(band, rect, empire, square)
        if square.id in news:
            band.place_at(pieces.novelty(22), (rect.x + 3, rect.y + 3))
    return band


def _draw_brick(band: Canvas, rect: Rect, empire: Empire, square: Square) -> None:
    line = _caption(empire, square)
    roomy = squares.brick_fits(square, line, _room(empire, square, rect.width, PICTURED))
    end = PICTURED if roomy else BARE
    band.place(
        squares.brick(square, line, rect.width, _room(empire, square, rect.width, end), end), rect.x, rect.y
    )
    goods, y = tableau.goods_on(empire, square, DIE), rect.centre[1]
    for place, good in enumerate(goods):
        band.place_from(good, (rect.right - end - (DIE + 3) * place, y), "right")
    if goods:
        price, x = f"${trade_price(empire, square.id)}", rect.right - end - (DIE + 3) * len(goods) - 1
        band.text((x, y), price, 22, theme.GOOD, bold=True, align="right")


def _caption(empire: Empire, square: Square) -> str:
    """The words under a brick's name. A world has none, as its price stands beside its goods."""
    return "" if square.kind == "world" else tableau.caption(empire, square)


def _room(empire: Empire, square: Square, width: int, end: int) -> int:
    """The width for a brick's words, between its emblem and its price and goods."""
    goods = PRICE + empire.limit("goods_limit") * (DIE + 3) if square.holds_goods else 0
    return width - squares.BRICK_EMBLEM - goods - end


def _least_width(empire: Empire, square: Square) -> int:
    line, widths = _caption(empire, square), range(3 * UNIT - GAP, INNER + 1, UNIT)
    fitting = (each for each in widths if squares.brick_fits(square, line, _room(empire, square, each, BARE)))
    return next(fitting, widths[-1])


def _lay_bricks(widths: Sequence[int]) -> list[Rect]:
    """Where each brick goes: the widest first, in the first course with room. Then they spread to fill it."""
    courses: list[dict[int, int]] = []
    for at in sorted(range(len(widths)), key=lambda at: -widths[at]):
        roomy = [course for course in courses if _spare(course) >= widths[at] + GAP]
        if roomy:
            roomy[0][at] = widths[at]
        else:
            courses.append({at: widths[at]})
    spots = {}
    for row, course in enumerate(courses):
        for at in (2 * list(reversed(course)))[: _spare(course) // UNIT]:
            course[at] += UNIT
        x = 0
        for at, width in course.items():
            spots[at] = Rect(x, row * (HEIGHT + GAP), width, HEIGHT)
            x += width + GAP
    return [spots[at] for at in range(len(widths))]


def _spare(course: dict[int, int]) -> int:
    return INNER + GAP - sum(width + GAP for width in course.values())


def _draw_site(band: Canvas, rect: Rect, empire: Empire, stack: int) -> None:
    top, y = empire.top(stack), rect.centre[1]
    band.box(rect, theme.PANEL if top else theme.darker(art.SPACE, 0.2), 10)
    band.box(rect, theme.mix(theme.GOLD, theme.PANEL, 0.3) if top else theme.LINE, 10, stroke=2)
    name, progress, depth = tableau.site_words(empire, stack)
    band.place_from(
        squares.emblem(top, 42) if top else pieces.sign(dice.FACE_ICONS[1 + stack], 42, theme.LINE),
        (rect.x + 6, y),
    )
    words = Rect(rect.x + 54, rect.y + 2, 176, HEIGHT - 4)
    band.paragraph(words, name, theme.SMALL, theme.TEXT if top else theme.MUTED, "left", bold=bool(top))
    band.text((rect.right - 8, y - 11), progress, 22, theme.GOLD, bold=True, align="right")
    band.text((rect.right - 8, y + 12), depth, theme.SMALL, theme.MUTED, align="right")
    tableau.draw_pile(band, Rect(words.right + 4, y - DIE // 2, 6 * (DIE + 3), DIE), empire, stack)
