"""Items, leaders and tiles."""

from collections.abc import Sequence

from engines.circadians.components import CircadiansParts
from engines.circadians.goods import Bundle
from engines.circadians.words.things import bands, power
from engines.core.counts import kinds
from render.circadians import art, symbols
from render.kit import Canvas, Rect, pieces, theme
from render.kit.keeping import kept
from render.kit.pieces import word
from render.kit.rows import fitted

ITEM, LEADER, FARM, UPGRADE = "#3f58a8", "#7448b8", "#26704f", "#8f5026"
SPECIMENS = ("waves", "mushroom", "atom", "meteor")  # by the rarest resource in the price
EMBLEMS = {
    "score": "certificate",
    "income": symbols.EACH_HARVEST,
    "farm_boost": "sprout",
    "fee": "gas-station",
    "adjust": "dice-multiple",
    "take_farm": symbols.FARM,
    "take_upgrade": symbols.UPGRADE,
    "move": symbols.HARVESTER,
}


def colour(parts: CircadiansParts, card: str) -> str:
    if card in parts.tiles:
        return FARM if card in parts.farms else UPGRADE
    return ITEM if card in parts.items else LEADER


def table_rows(table: Sequence[Bundle], size: int, room: int) -> list[Canvas]:
    rows = [
        (word(values, size, theme.MUTED, False), symbols.goods(crop, size)) for values, crop in bands(table)
    ]
    return [fitted(row, room, size // 3) for row in rows]


def draw_rows(canvas: Canvas, rect: Rect, rows: Sequence[Canvas], size: int) -> None:
    """Centred, one below another."""
    pitch = size * 9 // 8
    if len(rows) > (most := max(1, rect.height // pitch)):
        rows = [*rows[: most - 1], Canvas.row([rows[most - 1], word("…", theme.SMALL)])]
    for at, row in enumerate(rows):
        canvas.place_at(row, (rect.centre[0], rect.centre[1] + (2 * at + 1 - len(rows)) * pitch // 2))


@kept
def card(parts: CircadiansParts, name: str, width: int, height: int, size: int) -> Canvas:
    """With its name, points and price, and what it does."""
    head, band = size * 3 // 2, colour(parts, name)
    piece = pieces.card(width, height, theme.mix(band, theme.TABLE, 0.55), band, head)
    piece.box(piece.bounds, theme.lighter(band, 0.35), 14, stroke=2)
    record, room = parts.cards[name], width - size * 2 // 3
    if name in parts.items or name in parts.tiles:
        points = (parts.items.get(name) or parts.tiles[name]).vp
        piece.place_from(pieces.points(head + 4, str(points)), (width - 2, head // 2 + 2), "right")
        room -= head
    piece.text((size // 2, head // 2), record.name, size, bold=True, room=room)
    body = Rect(6, head + 2, width - 12, height - head - 4)
    if name not in parts.tiles:
        side = width // 4
        window = Rect(body.x, body.y + 3, side, body.height - 7)
        piece.cover(window, art.vignette(side, window.height, band, emblem(parts, name)), 9)
        body = Rect(body.x + side + 6, body.y, body.width - side - 6, body.height)
    else:
        faint = theme.mix(band, theme.TABLE, 0.38)
        piece.icon(body.centre, symbols.FARM if name in parts.farms else symbols.UPGRADE, body.height, faint)
    if name in parts.items:
        price = fitted([symbols.goods(parts.items[name].pay, size * 9 // 8)], body.width)
        if not record.effects:
            piece.place_at(price, body.centre)
            return piece
        piece.place_at(price, (body.centre[0], body.y + head // 2))
        body = Rect(body.x, body.y + head, body.width, body.height - head)
    table = parts.farms[name].table if name in parts.farms else None
    if table:
        draw_rows(piece, body, table_rows(table, size, body.width), size)
    elif name in parts.tiles and size < 30:
        rows = [fitted([symbols.glyph(effect, size * 4 // 3)], body.width) for effect in record.effects]
        draw_rows(piece, body, rows, size * 4 // 3)
    else:
        piece.paragraph(
            body.inset(size // 5, 0), power(parts, name), max(theme.SMALL, size * 3 // 4), theme.TEXT
        )
    return piece


def emblem(parts: CircadiansParts, name: str) -> str:
    """By what the card does."""
    effects = parts.cards[name].effects
    if not effects:
        return SPECIMENS[max(kinds(parts.items[name].pay), default=0)] if name in parts.items else "account"
    at = getattr(effects[0], "at", "any")
    return symbols.PLACES[at][0] if at in symbols.PLACES else EMBLEMS.get(effects[0].op, "cog")
