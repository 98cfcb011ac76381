"""A player's cards: the two being built, and those that are finished."""

from collections.abc import Collection

from engines.core.i18n import NP_, _
from engines.core.words.phrases import semicolons
from engines.galaxy.components.dice import listed
from engines.galaxy.components.squares import Square
from engines.galaxy.rules import scoring
from engines.galaxy.rules.empire import Empire
from engines.galaxy.rules.steps.ship import trade_price
from engines.galaxy.words.names import square_name
from engines.galaxy.words.squares import powers_text
from render.common import Canvas, Rect, lettering, pieces, theme
from render.galaxy import art, dice
from render.galaxy.poster import squares

SPACING = 8
START_SQUARES = 3  # a faction's two and a home world
STACKS = (NP_("a stack", "Developments"), NP_("a stack", "Worlds"))
Row = tuple[int, list[Square]]  # with its height


def rows(empire: Empire, width: int, per_row: int, size: int, picture: int) -> list[Row]:
    """The tableau in rows: wordy cards together, and worlds last. `picture` is each one's least height."""
    width = Rect(0, 0, width, 0).columns(per_row, SPACING)[0].width
    heights = {
        square: picture + squares.caption_height(square, caption(empire, square), width, size)
        for square in empire.squares
    }
    order = sorted(heights, key=lambda square: (square.stack, -heights[square]))
    found = [order[at : at + per_row] for at in range(0, len(order), per_row)]
    return [(max(heights[square] for square in row), row) for row in found]


def draw_row(
    band: Canvas, cells: list[Rect], empire: Empire, row: list[Square], size: int, news: Collection[str]
) -> None:
    for cell in cells[len(row) :]:
        band.box(cell, theme.lighter(art.SPACE, 0.13), 12, stroke=2)
        band.icon(cell.centre, "orbit", 3 * size, theme.lighter(art.SPACE, 0.13))
    for square, cell in zip(row, cells, strict=False):
        if square.id in news:
            band.box(cell.inset(-5), theme.FRESH, 16)
        band.place(
            squares.card(square, caption(empire, square), cell.width, cell.height, size), cell.x, cell.y
        )
        if square.id in news:
            band.place_at(pieces.novelty(26), (cell.x + 2, cell.y + 2))
        side = size * 8 // 5
        for place, good in enumerate(goods_on(empire, square, side)):
            band.place(good, cell.right - (side + 3) * (place + 1) - 5, cell.y + 8)


def goods_on(empire: Empire, square: Square, side: int) -> list[Canvas]:
    """A world's goods, with a hollow for each further one that it could hold."""
    goods = [dice.plain(good.colour, side) for good in empire.goods if good.world == square.id]
    free = empire.limit("goods_limit") - len(goods) if square.holds_goods else 0
    return goods + [pieces.socket(side, art.SPACE, "cube-outline")] * free


def site_height(size: int) -> int:
    return 2 * lettering.leading(size) + size * 3 + 20


def draw_site(band: Canvas, rect: Rect, empire: Empire, stack: int, size: int) -> None:
    """A stack's top tile, with a place for each die that it costs."""
    top, side = empire.top(stack), size * 3 // 2
    name, progress, depth = site_words(empire, stack)
    foot = Rect(rect.x + 8, rect.bottom - side - size - 16, rect.width - 16, side)
    y = rect.bottom - size // 2 - 7
    if top:
        window = rect._replace(height=foot.y - rect.y - 4)
        subject = rect.width - size * 2, window.height // 2, size * 9 // 4
        band.box(rect, theme.PANEL, 12)
        band.cover(window, art.site_view(top, window.width, window.height, subject), 12)
        band.place_from(squares.emblem(top, 2 * size + 4), (rect.x + 6, window.centre[1]))
        words = Rect(rect.x + 2 * size + 16, rect.y + 3, rect.width - 5 * size - 24, window.height - 4)
        band.paragraph(words, square_name(top), size, theme.TEXT, "left", bold=True)
    else:
        band.box(rect, theme.darker(art.SPACE, 0.2), 12)
        band.icon(
            (rect.x + 2 * size, rect.y + size * 3 // 2 + 2), dice.FACE_ICONS[1 + stack], 2 * size, theme.LINE
        )
        band.text((rect.x + size * 7 // 2, rect.y + size * 3 // 2 + 2), name, size, theme.MUTED)
    draw_pile(band, foot, empire, stack)
    band.text((foot.x, y), progress, size + 2, theme.GOLD, bold=True)
    band.text((foot.right, y), depth, size, theme.MUTED, align="right")
    band.box(rect, theme.mix(theme.GOLD, theme.PANEL, 0.3) if top else theme.LINE, 12, stroke=2)


def site_words(empire: Empire, stack: int) -> tuple[str, str, str]:
    """What is on top of a stack, how far it is built, and how deep the stack is."""
    piled = sum(empire.piles[stack])
    if top := empire.top(stack):
        progress = _("{dice} of {price}", dice=piled, price=empire.price(top))
        return square_name(top), progress, _("{number} in stack", number=len(empire.stacks[stack]))
    waiting = _("{number} waiting", number=piled) if piled else ""
    return no_tile_text(empire), waiting, STACKS[stack]()


def no_tile_text(empire: Empire) -> str:
    """Why a stack has no top tile."""
    is_at_set_up = empire.hand and len(empire.tableau) == START_SQUARES
    return _("Being chosen") if is_at_set_up else _("Empty stack")


def draw_pile(band: Canvas, rect: Rect, empire: Empire, stack: int) -> None:
    top, pile, side = empire.top(stack), empire.piles[stack], rect.height
    places = max(sum(pile), empire.price(top) if top else 0)
    if places * (side + 3) <= rect.width:
        built = [dice.plain(colour, side) for colour in listed(pile)]
        built += [pieces.socket(side, theme.WELL, dice.FACE_ICONS[1 + stack])] * (places - len(built))
        band.place(Canvas.row(built, 3), rect.x, rect.y)
    else:
        dice.row(band, rect, pile, empty="")


def caption(empire: Empire, square: Square) -> str:
    """What a built square still does for its owner."""
    if square.holds_goods:
        return _("Trades for ${credits}", credits=trade_price(empire, square.id))
    if square.kind == "world":
        return _("Holds no goods")
    facts = [powers_text(square)] if square.powers else []
    if square.end:
        facts.append(_("End: +{points}", points=scoring.bonus(empire, square.end)))
    return semicolons(facts) if facts else _("Gave dice")
