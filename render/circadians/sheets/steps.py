"""The hexes around a harvester, large, beside a small map of the whole planet."""

from collections.abc import Collection

from engines.circadians.rules import planet
from engines.circadians.state import Board
from engines.circadians.words.names import bearing
from engines.core.i18n import _, pgettext
from render.circadians import symbols
from render.circadians.sheets import marks
from render.circadians.sheets import planet as maps
from render.circadians.sheets.bands import WIDTH, SubjectBand, blank
from render.common import Canvas, pieces, theme
from render.common.rows import tag

WIDE, TALL = 266, 188
ACROSS, DOWN = 222, 194  # from one hex to the next


def around(board: Board, seat: int, steps: Collection[int]) -> SubjectBand:
    """The hexes around a seat's harvester. Those to which these `steps` lead are lit and named."""
    band, parts, home = blank(3 * DOWN), board.parts, board.bases[seat].hex
    x, y = ACROSS + WIDE // 2 + 2, band.bounds.height // 2
    band.place_from(maps.small(board, board), (WIDTH, y), "right")
    band.place_at(
        _hex(
            board,
            home,
            marks.text(pgettext("the hex that the harvester is on", "now"), 44),
            theme.SEATS[seat],
        ),
        (x, y),
    )
    ways = zip(parts.figures.directions, parts.neighbours[home], strict=True)
    for step, ((q, r), spot) in enumerate(ways, 1):
        if not spot:
            continue
        if step in steps:
            name = tag(marks.text(bearing(parts, step), 44, theme.INK), theme.TEXT, 48)
            face = _hex(board, spot, name, theme.TEXT)
        else:
            face = _hex(board, spot)
        band.place_at(face, (x + q * ACROSS, y + (2 * r + q) * DOWN // 2))
    return SubjectBand(_("the planet, with your possible steps"), band)


def _hex(board: Board, spot: str, name: Canvas | None = None, ring: str = "") -> Canvas:
    """A hex with its name, its yield, and what lies on it. Without a `ring` it is dark."""
    piece = Canvas(WIDE, TALL)
    x, y = piece.bounds.centre
    piece.place_at(maps.land_of(board.parts.hexes[spot], (WIDE, TALL), at_night=not ring), (x, y))
    if ring:
        piece.place(pieces.outline(WIDE, TALL, maps.WIDE_HEX, ring, 8), 0, 0)
    if name:
        piece.place_at(name, (x, 36))
    crop = planet.yield_of(board, spot)
    size = {1: 60, 2: 52}.get(sum(map(bool, crop)), theme.READABLE)
    piece.place_at(marks.within(marks.amounts(crop, size), WIDE - 24, 8), (x, y - 2))
    piece.place_at(_lying(board, spot), (x, TALL - 39))
    return piece


def _lying(board: Board, spot: str) -> Canvas:
    found = [
        pieces.seat_badge(44, owner, symbols.emblems(board)) for owner in maps.harvesters_on(board, spot)
    ]
    if spot in board.caches:
        found.append(marks.star(board.cache_points.get(spot, "?"), 56))
    if any(bonus := planet.bonus_on(board, spot)):
        found.append(tag(marks.within(marks.amounts(bonus, lead="+"), 150), theme.TABLE, 46))
    return marks.within(found, WIDE - 80, 2)
