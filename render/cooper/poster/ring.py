"""The sea lane round the island, and the ships on it."""

from engines.cooper.components.records import Stop
from engines.cooper.rules import voyages
from engines.cooper.state import CooperTable
from engines.cooper.words.info import INFO
from render.common import Canvas, Rect, pieces, theme
from render.common.cache import cached_piece
from render.common.pieces import sign, word
from render.common.rows import counted, tag
from render.common.theme import BAND
from render.cooper import art, symbols

LANE = 36  # the height of a row of ships
ISLAND = 196  # between the two lanes


def draw(table: CooperTable) -> Canvas:
    """The poster's ring. Clockwise, the top lane runs to the right and the bottom one back."""
    stops = table.parts.rings[len(table.players)]
    half = -(-len(stops) // 2)
    pitch = (BAND - 130) / (half - 1)
    xs = [round(65 + pitch * (at if at < half else 2 * half - 1 - at)) for at in range(len(stops))]
    rows = [_rows(table, xs, half, below) for below in (False, True)]
    top = 34 + LANE * len(rows[0])
    band = Canvas.band(top + ISLAND + 34 + LANE * len(rows[1]))
    band.cover(band.bounds, art.sea(), 18)
    band.box(Rect(14, top - 5, BAND - 28, ISLAND + 10), symbols.SHALLOWS, 66, stroke=10)
    middle = band.bounds.centre[0], top + ISLAND // 2
    band.place_at(art.island(BAND - 150, ISLAND - 84), middle)
    band.place_at(tag(word(INFO.title(), 28, symbols.SEPIA), symbols.PARCHMENT, 40), middle)
    ys = [top if at < half else top + ISLAND for at in range(len(stops))]
    for at, stop in enumerate(stops):
        if islet := table.players[stop.leg_seat].islets.get(stop.leg_hex):
            after = (at + 1) % len(stops)
            x, y = (xs[at] + xs[after]) // 2, (ys[at] + ys[after]) // 2
            way = 1 if at < half else -1
            # Inside a lane, or outside the bend between the two.
            centre = (x, y + 33 * way) if ys[at] == ys[after] else (x + 26 * way, y)
            band.disc(centre, 48, symbols.SHALLOWS)
            band.disc(centre, 42, symbols.SAND)
            band.place_at(symbols.emblem(table.parts.islets[islet.id].effects, 26), centre)
    ships = [
        (x, y, (40 + LANE * depth) * outwards, ship)
        for lanes, y, outwards in ((rows[0], top, -1), (rows[1], top + ISLAND, 1))
        for depth, lane in enumerate(lanes)
        for x, ship in lane
    ]
    for x, y, out, _ in ships:
        band.fill(Rect(x - 2, min(y, y + out), 4, abs(out)), theme.PAPER)
    for at, stop in enumerate(stops):
        draw_stop(band, (xs[at], ys[at]), stop)
    for x, y, out, ship in ships:
        reach = ship.bounds.width // 2 + 4
        band.place_at(ship, (min(max(x, reach), BAND - reach), y + out))
    return band


def draw_stop(band: Canvas, centre: tuple[int, int], stop: Stop) -> None:
    if stop.kind == "harbour":
        band.place_at(pieces.seat_badge(40, stop.owner or 0), centre)
    elif stop.kind == "bay":
        band.place_at(pieces.seal(40, theme.PAPER, symbols.LOGBOOK), centre)
    else:
        band.disc(centre, 16, symbols.SAND)


def _rows(table: CooperTable, xs: list[int], half: int, below: bool) -> list[list[tuple[int, Canvas]]]:
    """The ships beside one lane, each in the nearest row in which it has room."""
    lanes: list[list[tuple[int, Canvas]]] = [[]]
    for seat, player in enumerate(table.players):
        for ship, distance in enumerate(player.distances):
            at = voyages.stop_at(table, seat, ship, distance).stop
            if (at >= half) == below:
                piece = ship_marker(seat, ship, player.anchors[ship], rightwards=bool(ship) == below)
                lane = next(
                    (lane for lane in lanes if all(_clear(xs[at], piece, *each) for each in lane)), None
                )
                if lane is None:
                    lanes.append(lane := [])
                lane.append((xs[at], piece))
    return lanes


def _clear(x: int, piece: Canvas, other_x: int, other: Canvas) -> bool:
    return 2 * abs(x - other_x) > piece.bounds.width + other.bounds.width


@cached_piece
def ship_marker(seat: int, ship: int, anchors: int, rightwards: bool) -> Canvas:
    sails = Canvas.row([sign("sail-boat", 26, theme.INK)] * (ship + 1), -12)
    parts = [tag(word(str(seat + 1), 20, theme.SEATS[seat]), theme.INK, 26), sails]
    if anchors:
        parts.append(tag(counted(anchors, sign("anchor", 18), 20), theme.ALERT, 26))
    load = Canvas.row(parts, 1)
    piece = Canvas(load.bounds.width + 26, 34)
    bow = 1 - 20 / piece.bounds.width
    hull = (0, 0), (bow, 0), (1, 0.5), (bow, 1), (0, 1)
    piece.polygon(piece.bounds, tuple((x if rightwards else 1 - x, y) for x, y in hull), theme.SEATS[seat])
    piece.place_from(load, (5 if rightwards else 21, 17))
    return piece
