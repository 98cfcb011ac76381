"""A player's research base."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.circadians.components.goods import ALGAE, CARD, NOTHING
from engines.circadians.rules import harvest, perks, scoring
from engines.circadians.state import Board
from engines.circadians.words.names import card_name
from engines.core.counts import changed, kinds
from engines.core.i18n import _, pgettext
from render.circadians import art, symbols
from render.circadians.poster import cards, tallies
from render.common import Canvas, Rect, Scene, frames, pieces, theme
from render.common.cache import cached_piece
from render.common.pieces import sign, word
from render.common.rows import fitted, wrapped
from render.common.theme import BAND


class AssignedDice(NamedTuple):
    """The dice to show: the revealed ones, or behind a screen those assigned so far."""

    garages: Sequence[int]
    farm_dice: Sequence[int]


def compact(board: Board, scene: Scene, seat: int) -> Canvas:
    """A base as a band of the poster."""
    base, parts = board.bases[seat], board.parts
    chips = [tallies.chip(card_name(parts, base.leader), cards.LEADER)] if base.leader else []
    chips += [
        tallies.chip(card_name(parts, item), cards.ITEM, scoring.item_points(board, seat, item))
        for item in base.items
    ]
    if base.cantina:
        chips.append(_cantina(board, seat))
    lines = wrapped(BAND - 20, chips)
    band = _frame(board, scene, seat, 168 + 40 * len(lines))
    dice, x = AssignedDice(base.garages, base.farm_dice), 10
    for at, cell in enumerate(Rect(x, 68, 470, 90).columns(len(parts.fees), 4)):
        draw_garage(band, cell, board, seat, at, dice, 20)
    printed = len(parts.plots) - len(parts.tile_slots)
    x, width = 492, (BAND - 502 - 58 * printed) // max(1, len(parts.tile_slots))
    for at in range(len(parts.plots)):
        cell = Rect(x, 68, min(150, width - 4) if at in parts.tile_slots else 54, 90)
        draw_plot(band, cell, board, seat, at, dice)
        x = cell.right + 4
    band.place_lines(lines, (10, 182), 40)
    return band


def _frame(board: Board, scene: Scene, seat: int, height: int) -> Canvas:
    base, band = board.bases[seat], Canvas.band(height)
    frames.mat(band, band.bounds, seat, art.ground(), seat in scene.waiting, 62)
    score = sum(scoring.breakdown(board, seat).values())
    flag = "flag" if seat == board.start and not board.rival else ""
    frames.name_plate(
        band, Rect(10, 8, 480, 50), seat, scene.names[seat], score, flag, symbols.emblems(board)
    )
    counts = [tallies.count(kind, amount) for kind, amount in enumerate(base.stock)]
    counts.append(tallies.count(CARD, base.cards))
    counts.append(tallies.dice(board, seat, base.active, base.reserve, base.owed))
    band.place_from(Canvas.row(counts, 12), (BAND - 12, 33), "right")
    return band


def _cantina(board: Board, seat: int) -> Canvas:
    ink = theme.FRESH if f"cantina {seat}" in board.fresh else theme.MUTED
    dice = [pieces.die(32, theme.SEATS[seat], value) for value in board.bases[seat].cantina]
    return Canvas.row([sign("glass-mug-variant", 26, ink), word(_("Cantina"), 22, ink, False), *dice])


@cached_piece
def _floor(width: int, height: int, colour: str, tiled: bool) -> Canvas:
    piece, ground = Canvas(width, height), colour if tiled else theme.mix(theme.TABLE, colour, 0.5)
    piece.cover(piece.bounds, art.bay(width, height, ground, colour == cards.FARM), 10)
    piece.box(piece.bounds, theme.lighter(ground, 0.3 if tiled else 0.14), 10, stroke=2)
    return piece


def _cell(band: Canvas, cell: Rect, board: Board, tile: str, colour: str) -> None:
    band.place(_floor(cell.width, cell.height, colour, bool(tile)), cell.x, cell.y)
    if tile and tile in board.fresh:
        band.box(cell, theme.FRESH, 10, stroke=3)


def draw_garage(
    band: Canvas, cell: Rect, board: Board, seat: int, at: int, dice: AssignedDice, size: int
) -> None:
    base, side = board.bases[seat], size * 2 + 2
    tile, fee = base.upgrades[at], perks.fee(board, seat, at)
    _cell(band, cell, board, tile, cards.UPGRADE)
    slot = Rect(cell.right - side - size // 4, cell.y + size // 4, side, side)
    if base.gone <= at < len(dice.garages):
        is_launching = board.phase == "action" and not (board.early or board.tasks)
        if is_launching and (board.turn, base.gone) == (seat, at):
            band.box(slot.inset(-size // 7), theme.TEXT, side // 4)
        band.place_at(pieces.die(side, theme.SEATS[seat], dice.garages[at]), slot.centre)
    else:
        symbols.space(band, slot, board, None)
    if fee:
        price = symbols.goods(changed(NOTHING, ALGAE, fee), size + 2)
    else:
        price = word(pgettext("a price of nothing", "free"), size, theme.MUTED, False)
    band.place_from(price, (cell.x + size // 4, slot.centre[1]))
    y = (slot.bottom + cell.bottom) // 2 - 3
    if not tile:
        band.text(
            (cell.centre[0], y),
            _("Garage {garage}", garage=at + 1),
            max(theme.SMALL, size * 3 // 4),
            theme.MUTED,
            align="centre",
        )
    else:
        record = board.parts.upgrades[tile]
        marks = [symbols.glyph(effect, max(theme.SMALL, size * 3 // 4)) for effect in record.effects]
        band.place_at(fitted(marks, cell.width - 2, 8), (cell.centre[0], y))


def _farm_die(band: Canvas, slot: Rect, board: Board, seat: int, at: int, dice: AssignedDice) -> None:
    if dice.farm_dice and dice.farm_dice[at]:
        band.place_at(pieces.die(slot.width, theme.SEATS[seat], dice.farm_dice[at]), slot.centre)
    else:
        symbols.space(band, slot, board, None)


def draw_plot(band: Canvas, cell: Rect, board: Board, seat: int, at: int, dice: AssignedDice) -> None:
    plot, tile, table = board.parts.plots[at], board.bases[seat].farms[at], harvest.tables(board, seat)[at]
    _cell(band, cell, board, tile, cards.FARM)
    x, below = cell.centre[0], (cell.centre[0], cell.bottom - 19)
    if table or plot.boost:
        _farm_die(band, Rect(x - 21, cell.y + 9, 42, 42), board, seat, at, dice)
        icons = [symbols.good(kind, 22) for kind in kinds(table[-1])] if table else []
        band.place_at(fitted(icons or [word(f"+{plot.boost}", 22)], cell.width, 0), below)
    elif tile:
        record = board.parts.farms[tile]
        band.paragraph(
            Rect(cell.x + 3, cell.y + 5, cell.width - 6, 46),
            card_name(board.parts, tile),
            theme.SMALL,
            theme.TEXT,
        )
        marks = [symbols.glyph(effect, 22) for effect in record.effects]
        band.place_at(fitted(marks, cell.width), (x, cell.bottom - 22))
    else:
        band.icon(cell.centre, symbols.FARM, 54, theme.mix(theme.TABLE, cards.FARM, 0.95))
