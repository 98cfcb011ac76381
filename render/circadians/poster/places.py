"""The seven locations and the Depository. `size` is the height of their lettering, and sets their scale."""

from math import ceil

from engines.circadians.components.parts import FARM, UPGRADE
from engines.circadians.rules import perks
from engines.circadians.state import Board
from engines.circadians.words.amounts import values_text
from engines.circadians.words.names import place_name
from engines.core.i18n import _, pgettext
from render.circadians import art, symbols
from render.circadians.poster import cards
from render.common import Canvas, Rect, frames, pieces, theme
from render.common.pieces import sign, word
from render.common.rows import either, fitted, tag

TILES = {"foundry": UPGRADE, "laboratory": FARM}
TRADES_IN_A_LINE = 4


def height_of(board: Board, place: str, size: int) -> int:
    """The height of a place, for lettering of this size."""
    if place == "depository":
        return size * 7 // 4 + len(board.deposited) * (size * 2 + 4) + 4
    lines = 2 if place == "market" and len(board.parts.trades) > TRADES_IN_A_LINE else 1
    return size * 9 // 4 + (size * 11 // 2 if place in TILES else lines * size * 5 // 4 + 6)


def heading(paint: str) -> str:
    """The colour behind a place's name."""
    return theme.mix(art.NIGHT, paint, 0.8)


def draw(canvas: Canvas, rect: Rect, board: Board, place: str, size: int) -> None:
    icon, colour = symbols.PLACES[place]
    event = perks.of_event(board)
    closed = place in event.closed
    paint = theme.ALERT if closed else colour
    canvas.cover(rect, art.outpost(rect.width, rect.height, paint), 14)
    head = size * 7 // 4 if place == "depository" else size * 9 // 4 + 1
    canvas.head(rect._replace(height=head), heading(paint), 14)
    y = rect.y + (size * 7 // 8 + 2 if place == "depository" else size * 9 // 8 + 2)
    canvas.place_at(
        pieces.seal(size * 3 // 2, theme.lighter(paint, 0.75), "lock" if closed else icon),
        (rect.x + size + 2, y),
    )
    name = place_name(board.parts, place)
    if closed:
        name = _("{place}: closed", place=name)
    left = rect.x + 2 * size + 4
    left += canvas.text((left, y), name, size + 3, bold=True, room=rect.width // 2 - size)
    if place == "depository":
        _depository(canvas, Rect(rect.x, rect.y + size * 7 // 4, rect.width, size * 2), board, size)
        return
    right = _spaces(canvas, (rect.right - 8, y), board, place, size * 2 - 2)
    site, top = board.parts.sites[place], rect.y + size * 9 // 4 + 2
    if place in TILES:
        prices = [symbols.goods(tuple(event.price(place, option.pay)), size) for option in site.options]
        choice = fitted(
            either(prices, word(pgettext("between two prices or deals", "or"), size, theme.MUTED, False)),
            right - left - 36,
            6,
        )
        canvas.place_from(tag(choice, theme.mix(art.NIGHT, paint, 0.3), size * 3 // 2), (left + 10, y))
        _tiles(canvas, Rect(rect.x + 6, top + 2, rect.width - 12, rect.bottom - top - 10), board, place, size)
        return
    deals = [
        symbols.exchange(trade.pay, symbols.goods(trade.get, size - 2), size - 2) for trade in site.trades
    ]
    for option in site.options:
        deal = symbols.exchange(event.price(place, option.pay), symbols.glyph(option.effect, size), size)
        lead = ""
        if len(option.values) < 6:
            lead = f"{values_text(option.values)}:"
        elif deals:
            lead = f"{pgettext('between two prices or deals', 'or')} "
        deals.append(Canvas.row([word(lead, size - 2, theme.MUTED, False), deal] if lead else [deal]))
    per_line = ceil(len(deals) / 2) if len(site.trades) > TRADES_IN_A_LINE else len(deals)
    for line, first in enumerate(range(0, len(deals), per_line)):
        row = fitted(deals[first : first + per_line], rect.width - 20, size * 2 // 3)
        canvas.place_from(row, (rect.x + 12, top + size * 5 // 8 + line * size * 5 // 4))


def _spaces(canvas: Canvas, end: tuple[int, int], board: Board, place: str, side: int) -> int:
    """Draw a place's spaces so that they end here. Returns where they begin."""
    dice = list(board.placed[place])
    if place == "hq":
        # Those still to act first are shown where they wait.
        dice[: len(board.early)] = board.early
    accepted, pair = board.parts.sites[place].spaces[board.size], place == "laboratory"
    width = side * 2 if pair else side
    left = end[0] - len(dice) * (width + 6) + 6
    for at, die in enumerate(dice):
        rect = Rect(left + at * (width + 6), end[1] - side // 2, side, side)
        label = symbols.space_label(accepted[at])
        symbols.space(canvas, rect, board, die, label, f"{place} {at}")
        if pair:
            twin = die if die and die.owner < len(board.bases) else None
            symbols.space(canvas, rect.moved(side, 0), board, twin, "" if die else "=", f"{place} {at}")
    return left


def _tiles(canvas: Canvas, rect: Rect, board: Board, place: str, size: int) -> None:
    tiles, heights = board.offer[TILES[place]], board.heights[TILES[place]]
    for cell, tile, height in zip(rect.columns(len(tiles), 6), tiles, heights, strict=True):
        if not tile:
            frames.vacancy(canvas, cell, size)
            continue
        face = Rect(cell.x, cell.y, cell.width - 4, cell.height - 10)
        for depth in range(min(height, 3) - 1, 0, -1):
            edge = theme.darker(cards.colour(board.parts, tile), 0.2 * depth - 0.2)
            canvas.box(face.moved(2 * depth, 5 * depth), edge, 14)
        canvas.place(cards.tile(board.parts, tile, face.width, face.height, size - 3), cell.x, cell.y)
        count = Canvas.row([sign("layers", 16, theme.MUTED), word(str(height), theme.SMALL)], 0)
        canvas.place_from(tag(count, theme.INK, 24), (cell.right, cell.bottom - 8), "right")


def _depository(canvas: Canvas, first: Rect, board: Board, size: int) -> None:
    side = first.height - 2
    for at, row in enumerate(board.parts.rows[board.size].values()):
        y = first.y + at * (first.height + 4) + 2
        canvas.text((first.x + size, y + side // 2), row.id[:1].upper(), size, theme.MUTED, align="centre")
        dice, x = {die.value: die for die in board.deposited[row.id]}, first.x + 2 * size
        for value in row.values:
            key = f"depository {row.id} {value}"
            symbols.space(canvas, Rect(x, y, side, side), board, dice.get(value), str(value), key)
            x += side + size // 4
        reward = fitted([symbols.glyph(row.reward, size + 2)], first.right - x - 16)
        canvas.place_from(reward, (x + 10, y + side // 2))
