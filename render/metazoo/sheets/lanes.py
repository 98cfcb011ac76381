"""A lane across a sheet: its Terra and totals in the middle, and a player's units on either side."""

from collections import Counter
from collections.abc import Iterable

from engines.core.i18n import pgettext
from engines.metazoo.components.parts import LANES
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.state import MetaZooTable, Mission
from engines.metazoo.words.focus import MetaZooFocus, letters
from engines.metazoo.words.lanes import MissionWorth, standing, worths
from render.common import Canvas, Rect, theme
from render.common.cache import cached_piece
from render.common.pieces import sign, word
from render.common.rows import tag
from render.common.sheets import mark_changed, write
from render.common.stacking import WIDTH, band
from render.common.theme import ICON, READABLE
from render.metazoo import art, symbols
from render.metazoo.sheets import sides
from render.metazoo.sheets.changes import LaneChanges
from render.metazoo.sheets.tiles import LaneAura, UnitTile

HEIGHT, SET_UP_HEIGHT = 128, 76
MIDDLE, TOTAL = 434, 80  # widths
LINE = 52  # the height of each of the middle's two


def draw(
    table: MetaZooTable, changes: LaneChanges, focus: MetaZooFocus, only: Iterable[int] = LANES
) -> list[Canvas]:
    """A band for each lane. The first seat is always on the left."""
    facts, worth, lettered, bands = TableFacts(table), worths(table), letters(table, focus.units), []
    if focus.about:
        lettered.setdefault(focus.about, "")
    for lane in only:
        piece, terra = band(HEIGHT if table.round else SET_UP_HEIGHT), table.terras[lane]
        country, closed = facts.cards[terra.card].aura if terra else "", bool(table.closed[lane])
        piece.cover(piece.bounds, art.vista(country, lane, WIDTH, piece.bounds.height, closed), 16)
        middle = Rect((WIDTH - MIDDLE) // 2, 0, MIDDLE, piece.bounds.height)
        piece.box(middle.inset(0, 4), theme.TABLE if closed else theme.PANEL, 14)
        if lane in changes.lanes:
            mark_changed(piece, middle, 16)
        elif lane in focus.lanes:
            piece.box(middle, theme.GOLD, 16, stroke=5)
        _terra(piece, Rect(middle.x + 11, 11, MIDDLE - 22, LINE), table, lane, lane in focus.lanes)
        if table.round:
            line = Rect(middle.x + 11, HEIGHT - 11 - LINE, MIDDLE - 22, LINE)
            _totals(piece, line, standing(table, lane), worth.get(lane), closed)
            for seat, x in enumerate((5, middle.right + 5)):
                side = sides.of_side(facts, seat, lane, lettered, changes.units)
                side += _gone(table, changes, seat, lane)
                rect = Rect(x, 4, middle.x - 10, HEIGHT - 8)
                sides.lay_out(piece, rect, side, _auras(table, changes, seat, lane), leftwards=seat == 0)
        bands.append(piece)
    return bands


@cached_piece
def number(lane: int, colour: str = theme.PAPER) -> Canvas:
    """A lane's number. It is round, so as not to be taken for a seat's badge."""
    piece = Canvas(50, 50)
    piece.disc(piece.bounds.centre, 50, colour)
    piece.text(piece.bounds.centre, str(lane + 1), 42, theme.INK, bold=True, align="centre")
    return piece


def _gone(table: MetaZooTable, changes: LaneChanges, seat: int, lane: int) -> Counter[UnitTile]:
    left = (unit for unit in changes.gone if (unit.owner, unit.lane) == (seat, lane))
    return Counter(UnitTile(table.parts.cards[unit.card], 0, counts=False, gone=True) for unit in left)


def _auras(table: MetaZooTable, changes: LaneChanges, seat: int, lane: int) -> list[LaneAura]:
    side = table.sides[seat]
    amounts = zip(side.aura, side.lanes[lane], strict=False)
    return [LaneAura(kind, n, (seat, lane) in changes.aura) for kind, n in amounts if n]


def _terra(piece: Canvas, rect: Rect, table: MetaZooTable, lane: int, offered: bool) -> None:
    terra, y = table.terras[lane], rect.centre[1]
    ink = theme.MUTED if table.closed[lane] else theme.PAPER
    x = rect.x + piece.place_from(number(lane, theme.GOLD if offered else ink), (rect.x, y)) + 8
    if terra:
        name = symbols.name(table.parts.cards[terra.card])
        write(piece, (x, y), name, colour=ink, bold=False, room=rect.right - x)
    else:
        write(piece, (x, y), symbols.no_terra(table), colour=theme.MUTED, bold=False)


def _totals(piece: Canvas, rect: Rect, mission: Mission, worth: MissionWorth | None, closed: bool) -> None:
    """Both totals. The higher one is filled in, and beside it is what its player would score."""
    for seat, x in enumerate((rect.x, rect.right - TOTAL)):
        box, colour = Rect(x, rect.y, TOTAL, rect.height), theme.SEATS[seat]
        if closed:
            colour = theme.mix(colour, theme.TABLE, 0.35)
        wins = mission.winner == seat
        piece.box(box, colour if wins else theme.mix(theme.TABLE, colour, 0.16), 12)
        ink = theme.INK if wins else colour
        write(piece, box.centre, str(mission.totals[seat]), 50, ink, align="centre", room=TOTAL - 4)
    between = rect.inset(TOTAL + 6, 0)
    if closed:
        piece.icon(between.centre, "lock", ICON, theme.MUTED)
    elif worth:
        _worth(piece, between, worth)


def _worth(piece: Canvas, rect: Rect, worth: MissionWorth) -> None:
    scorers, y = [seat for seat in (0, 1) if worth.mp[seat] or seat == worth.winner], rect.centre[1]
    if not scorers:
        tie = pgettext("a Mission's result", "tie")
        write(
            piece,
            rect.centre,
            tie if worth.sure else f"{tie}?",
            colour=theme.MUTED,
            bold=False,
            align="centre",
        )
    room = rect.width
    for seat in scorers:
        star = _star(symbols.gain(worth, seat), rect.width // len(scorers))
        room -= piece.place_from(star, (rect.right if seat else rect.x, y), "right" if seat else "left")
    if worth.lost and len(scorers) == 1:
        bomb = sign(symbols.KEYWORDS["destruction"], ICON, symbols.HURT)
        counted = Canvas.row([bomb, word(str(worth.lost), READABLE, symbols.HURT)], 0)
        if counted.bounds.width <= room:  # on the side that would lose the units
            piece.place_from(
                counted, (rect.x if worth.winner else rect.right, y), "left" if worth.winner else "right"
            )


@cached_piece
def _star(gain: str, room: int) -> Canvas:
    figure = word(gain, READABLE, theme.INK)
    label = Canvas.row([sign("star", ICON, theme.INK), figure], -2)
    piece = Canvas(label.bounds.width + 12, LINE)
    if piece.bounds.width > room:
        return tag(figure, theme.GOLD, LINE)
    piece.box(piece.bounds, theme.GOLD, 12)
    piece.place_from(label, (3, LINE // 2))
    return piece
