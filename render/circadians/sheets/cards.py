"""Items, leaders and tiles. Their effects are symbols; the message has the sentences."""

from collections.abc import Collection, Mapping, Sequence

from engines.circadians.components import goods
from engines.circadians.components.goods import Bundle
from engines.circadians.components.parts import CircadiansParts
from engines.circadians.words.descriptions import table_rows
from engines.circadians.words.names import card_name
from engines.core.counts import Counts, kinds
from engines.core.i18n import _, pgettext
from render.circadians import art, symbols
from render.circadians.poster import cards
from render.circadians.sheets import marks
from render.circadians.sheets.bands import GAP, WIDTH, SubjectBand, blank
from render.common import Canvas, Rect, pieces, theme
from render.common.cache import cached_piece
from render.common.rows import tag
from render.common.sheets import fitted_word, write

CARD = Rect(0, 0, (WIDTH - 2 * GAP) // 3, 180)
TILE = CARD._replace(height=208)
HEAD, LINE = 60, 46
MOST = 18
RAISED = theme.mix(theme.TABLE, theme.ALERT, 0.55)


def draw_lines(canvas: Canvas, rect: Rect, lines: Sequence[Canvas], pitch: int = LINE) -> None:
    """Draw lines centred, one below another, with a count of those that have no room."""
    most = max(1, rect.height // pitch)
    if len(lines) > most:
        lines = [*lines[: most - 1], marks.quiet(f"+{len(lines) - most + 1}")]
    x, y = rect.centre
    for at, line in enumerate(lines):
        canvas.place_at(marks.within([line], rect.width), (x, y + (2 * at + 1 - len(lines)) * pitch // 2))


def table_lines(table: Sequence[Bundle], room: int) -> list[Canvas]:
    """A farm's yields by die value, in two columns."""
    rows = [
        (marks.quiet(values), marks.within(marks.amounts(crop), room - 74, 5))
        for values, crop in table_rows(table)
    ]
    width, lines = 74 + max(crop.bounds.width for _values, crop in rows), []
    for values, crop in rows:
        line = Canvas(width, 54)
        line.place_from(values, (30, 27), "centre")
        line.place_from(crop, (width, 27), "right")
        lines.append(line)
    return lines


def gist(parts: CircadiansParts, tile: str, room: int, die: Canvas | None = None) -> Canvas:
    """What a tile does, in one short line. A farm that takes a die shows any `die`, and what it grows."""
    table = parts.farms[tile].table if tile in parts.farms else None
    if not table:
        return marks.glyphs(parts.tiles[tile].effects, room)
    return marks.within([die or marks.socket(46), *crops_of(table)], room, 4)


def crops_of(table: Sequence[Bundle]) -> list[Canvas]:
    """The icon of each thing that a farm can yield."""
    return [marks.good(kind) for kind in sorted({kind for crop in table for kind in kinds(crop)})]


@cached_piece
def card(parts: CircadiansParts, name: str, price: Counts = (), dull: bool = False) -> Canvas:
    """A card or tile. An item shows this `price`, if given. It is `dull` if it cannot be chosen."""
    colour = "#4a4f63" if dull else cards.colour(parts, name)
    height = TILE.height if name in parts.tiles else CARD.height
    piece = pieces.card(CARD.width, height, theme.mix(colour, theme.TABLE, 0.55), colour, HEAD)
    piece.box(piece.bounds, theme.lighter(colour, 0.35), 14, stroke=2)
    room = CARD.width - 24
    if name not in parts.leaders:
        points = (parts.items.get(name) or parts.tiles[name]).vp
        room -= piece.place_from(marks.star(points), (CARD.width - 3, 35), "right") - 10
    elif gifts := parts.starting_gifts[name]:
        room -= piece.place_from(marks.gifts(gifts, room // 2), (CARD.width - 10, HEAD // 2), "right") + 6
    write(piece, (12, HEAD // 2 + 1), card_name(parts, name), 44, room=room)
    body = Rect(8, HEAD + 4, CARD.width - 16, height - HEAD - 10)
    lines = _lines(parts, name, price, body.width)
    side = min(110, body.width - max((line.bounds.width for line in lines), default=0) - 16)
    if side >= 66:
        window = Rect(body.x, body.y + 2, side, body.height - 4)
        piece.cover(window, art.vignette(side, window.height, colour, _emblem(parts, name)), 9)
        body = Rect(window.right + 4, body.y, body.width - side - 4, body.height)
    draw_lines(piece, body, lines, LINE if len(lines) > 2 else 54)
    return piece


def _emblem(parts: CircadiansParts, name: str) -> str:
    if name in parts.tiles:
        return symbols.FARM if name in parts.farms else symbols.UPGRADE
    return cards.emblem(parts, name)


def _lines(parts: CircadiansParts, name: str, price: Counts, room: int) -> list[Canvas]:
    size = 52 if name in parts.tiles else theme.READABLE
    gifts = parts.starting_gifts[name]
    lines = [marks.glyph(effect, size) for effect in parts.cards[name].effects if effect not in gifts]
    if name in parts.items:
        cost = marks.within([marks.price(price or parts.items[name].pay)], room - 26)
        return [tag(cost, RAISED if _is_raised(parts, name, price) else theme.TABLE, 52), *lines]
    if name in parts.farms and (table := parts.farms[name].table):
        return [*table_lines(table, room), *lines]
    return lines


def _is_raised(parts: CircadiansParts, item: str, price: Counts) -> bool:
    return any(now > printed for now, printed in zip(price, parts.items[item].pay, strict=False))


def spread(
    parts: CircadiansParts,
    subject: str,
    names: Sequence[str],
    chosen: Collection[str] = (),
    prices: Mapping[str, Counts] | None = None,
    dull: Collection[str] = (),
    most: int = MOST,
) -> list[SubjectBand]:
    """Three cards to a band, with the chosen ones ringed."""
    shown = names if len(names) <= most else names[: most - 1]
    faces = [card(parts, name, (prices or {}).get(name, ()), name in dull) for name in shown]
    if len(shown) < len(names):
        faces.append(_more(len(names) - len(shown)))
    ringed, found = [at for at, name in enumerate(shown) if name in chosen], []
    for first in range(0, len(faces), 3):
        row = faces[first : first + 3]
        band = blank(max(face.bounds.height for face in row))
        x = (3 - len(row)) * (CARD.width + GAP) // 2
        for at, face in enumerate(row, first):
            band.place(face, x, 0)
            if at in ringed:
                marks.ring(band, face.bounds.moved(x, 0))
            x += CARD.width + GAP
        found.append(SubjectBand(subject, band))
    return found


def _more(count: int) -> Canvas:
    piece = Canvas(CARD.width, CARD.height)
    piece.box(piece.bounds, theme.PANEL, 14)
    piece.place_at(marks.quiet(_("+{number} more", number=count), 52), piece.bounds.centre)
    return piece


def price_list(parts: CircadiansParts, prices: Mapping[str, Counts]) -> list[SubjectBand]:
    """A hand in little room: what there is to save up for."""
    if not prices:
        return []
    items = list(prices) if len(prices) <= 8 else list(prices)[:7]
    cells = Rect(0, 0, WIDTH, 60).tiles(min(8, len(prices) + len(prices) % 2), 2, 6)
    band = blank(cells[-1].bottom)
    if len(cells) > len(prices):
        title = Canvas.row([marks.good(goods.CARD), marks.quiet(_("In your hand"))], 10)
        band.place_from(title, (8, cells.pop(0).centre[1]))
    for cell in cells:
        band.box(cell, theme.mix(cards.ITEM, theme.TABLE, 0.4), 14)
    for item, cell in zip(items, cells, strict=False):
        y, right = cell.centre[1], cell.right - 2
        right -= band.place_from(marks.star(parts.items[item].vp, 60), (right, y), "right") + 2
        cost = marks.within(
            marks.amounts(prices[item]) or [marks.quiet(pgettext("a price of nothing", "free"))], 280, 2
        )
        if _is_raised(parts, item, prices[item]):
            band.box(Rect(right - cost.bounds.width - 3, y - 26, cost.bounds.width + 6, 52), RAISED, 12)
        right -= band.place_from(cost, (right, y), "right")
        band.place_from(fitted_word(card_name(parts, item), right - cell.x - 12, bold=False), (cell.x + 8, y))
    if len(items) < len(prices):
        band.place_at(marks.quiet(_("+{number} more", number=len(prices) - len(items))), cells[-1].centre)
    return [SubjectBand(_("your hand"), band)]
