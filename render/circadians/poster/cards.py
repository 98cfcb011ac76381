"""Items, leaders and tiles."""

from collections.abc import Sequence

from engines.circadians.components.goods import Bundle
from engines.circadians.components.parts import CircadiansParts
from engines.circadians.words.descriptions import table_rows
from engines.circadians.words.names import card_name
from engines.core.counts import kinds
from render.circadians import symbols
from render.common import Canvas, Rect, pieces, theme
from render.common.cache import cached_piece
from render.common.pieces import word
from render.common.rows import fitted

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


def _yield_rows(table: Sequence[Bundle], size: int, room: int) -> list[Canvas]:
    rows = [
        (word(values, size, theme.MUTED, False), symbols.goods(crop, size))
        for values, crop in table_rows(table)
    ]
    return [fitted(row, room, size // 3) for row in rows]


def draw_rows(canvas: Canvas, rect: Rect, rows: Sequence[Canvas], size: int) -> None:
    """Draw rows centred, one below another, as many as fit."""
    pitch = size * 9 // 8
    if len(rows) > (most := max(1, rect.height // pitch)):
        rows = [*rows[: most - 1], Canvas.row([rows[most - 1], word("…", theme.SMALL)])]
    for at, row in enumerate(rows):
        canvas.place_at(row, (rect.centre[0], rect.centre[1] + (2 * at + 1 - len(rows)) * pitch // 2))


@cached_piece
def tile(parts: CircadiansParts, name: str, width: int, height: int, size: int) -> Canvas:
    """A tile with its name and points, and what it does."""
    head, band, record = size * 3 // 2, colour(parts, name), parts.tiles[name]
    piece = pieces.card(width, height, theme.mix(band, theme.TABLE, 0.55), band, head)
    piece.box(piece.bounds, theme.lighter(band, 0.35), 14, stroke=2)
    piece.place_from(pieces.points(head + 4, str(record.vp)), (width - 2, head // 2 + 2), "right")
    piece.text(
        (size // 2, head // 2), card_name(parts, name), size, bold=True, room=width - size * 2 // 3 - head
    )
    body, faint = Rect(6, head + 2, width - 12, height - head - 4), theme.mix(band, theme.TABLE, 0.38)
    piece.icon(body.centre, symbols.FARM if name in parts.farms else symbols.UPGRADE, body.height, faint)
    if name in parts.farms and (table := parts.farms[name].table):
        draw_rows(piece, body, _yield_rows(table, size, body.width), size)
    else:
        rows = [fitted([symbols.glyph(effect, size * 4 // 3)], body.width) for effect in record.effects]
        draw_rows(piece, body, rows, size * 4 // 3)
    return piece


def emblem(parts: CircadiansParts, name: str) -> str:
    """The icon for a card, chosen by what it does."""
    effects = parts.cards[name].effects
    if not effects:
        return SPECIMENS[max(kinds(parts.items[name].pay), default=0)] if name in parts.items else "account"
    at = getattr(effects[0], "at", "any")
    return symbols.PLACES[at][0] if at in symbols.PLACES else EMBLEMS.get(effects[0].op, "cog")
