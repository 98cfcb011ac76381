"""The sea lane round the island, and the ships on it."""

from functools import lru_cache

from engines.cooper import sailing
from engines.cooper.records import Stop
from engines.cooper.state import Table
from render.cooper import symbols
from render.kit import Canvas, Rect, pieces, theme
from render.kit.pieces import sign, word
from render.kit.rows import fitted, tag

WIDTH = theme.WIDTH - 2 * theme.MARGIN
LANE = 36  # the height of a row of ships
ISLAND = 150  # between the two lanes


def draw(table: Table) -> Canvas:
    """Clockwise, the top lane runs to the right and the bottom one back."""
    stops = table.parts.rings[len(table.players)]
    half = -(-len(stops) // 2)
    pitch = (WIDTH - 130) / (half - 1)
    xs = [round(65 + pitch * (at if at < half else 2 * half - 1 - at)) for at in range(len(stops))]
    rows = [_rows(table, xs, half, below) for below in (False, True)]
    top = 34 + LANE * len(rows[0])
    band = Canvas.band(top + ISLAND + 34 + LANE * len(rows[1]))
    band.box(band.bounds, symbols.SEA, 18)
    band.box(Rect(14, top - 5, WIDTH - 28, ISLAND + 10), symbols.SHALLOWS, 66, stroke=10)
    island = Rect(84, top + 56, WIDTH - 168, ISLAND - 112)
    band.box(island.inset(-4), symbols.SAND, 22)
    band.box(island, "#3f7a3a", 18)
    band.text(island.centre, "Cooper Island", 24, "#d8ecc8", bold=True, align="centre")
    ys = [top + ISLAND * (at >= half) for at in range(len(stops))]
    for at, stop in enumerate(stops):
        if islet := table.players[stop.leg_seat].islets.get(stop.leg_hex):
            after = (at + 1) % len(stops)
            inward = 0 if ys[at] != ys[after] else 33 if at < half else -33
            x = (xs[at] + xs[after]) // 2 + (0 if inward else 26 if at < half else -26)
            centre = (x, (ys[at] + ys[after]) // 2 + inward)
            band.disc(centre, 42, symbols.SAND)
            band.place_at(symbols.emblem(table.parts.islets[islet.id].effects, 26), centre)
    ships = [
        (x, top + ISLAND * below, (40 + LANE * depth) * (1 if below else -1), ship)
        for below, lanes in enumerate(rows)
        for depth, lane in enumerate(lanes)
        for x, ship in lane
    ]
    for x, y, out, _ in ships:
        band.fill(Rect(x - 2, min(y, y + out), 4, abs(out)), theme.PAPER)
    for at, stop in enumerate(stops):
        _stop(band, (xs[at], ys[at]), stop)
    for x, y, out, ship in ships:
        band.place_at(ship, (x, y + out))
    return band


def _stop(band: Canvas, centre: tuple[int, int], stop: Stop) -> None:
    if stop.kind == "harbour":
        band.place_at(pieces.seat_badge(40, stop.owner or 0), centre)
    elif stop.kind == "bay":
        band.disc(centre, 40, theme.PAPER)
        band.icon(centre, symbols.LOGBOOK, 28, theme.INK)
    else:
        band.disc(centre, 16, symbols.SAND)


def _rows(table: Table, xs: list[int], half: int, below: bool) -> list[list[tuple[int, Canvas]]]:
    """Each ship takes the nearest row in which it has room."""
    lanes: list[list[tuple[int, Canvas]]] = [[]]
    for seat, player in enumerate(table.players):
        for ship, distance in enumerate(player.distances):
            at = sailing.stop_at(table, seat, ship, distance).stop
            if (at >= half) == below:
                piece = _ship(seat, ship, player.anchors[ship], rightwards=bool(ship) == below)
                lane = next(
                    (lane for lane in lanes if all(_clear(xs[at], piece, *each) for each in lane)), None
                )
                if lane is None:
                    lanes.append(lane := [])
                lane.append((xs[at], piece))
    return lanes


def _clear(x: int, piece: Canvas, other_x: int, other: Canvas) -> bool:
    return 2 * abs(x - other_x) > piece.bounds.width + other.bounds.width


@lru_cache(maxsize=128)
def _ship(seat: int, ship: int, anchors: int, rightwards: bool) -> Canvas:
    sails = Canvas.row([sign("sail-boat", 24, theme.INK)] * (ship + 1), -11)
    parts = [tag(word(str(seat + 1), 20, theme.SEATS[seat]), theme.INK, 24), sails]
    parts += [tag(symbols.counted(anchors, sign("anchor", 18), 20), theme.ALERT, 26)] * bool(anchors)
    arrow = sign("chevron-right" if rightwards else "chevron-left", 20, theme.INK)
    return tag(Canvas.row([*parts, arrow] if rightwards else [arrow, *parts], -1), theme.SEATS[seat], 32)


def ahead(table: Table, seat: int, size: int) -> Canvas:
    """The next five legs of each of a player's ships."""
    height = size * 2 + 4
    band = Canvas.band(2 * height + 10)
    band.box(band.bounds, symbols.SEA, 16)
    player = table.players[seat]
    for ship, name in enumerate(("One-master", "Two-master")):
        y = 5 + ship * height + height // 2
        label = [word(name, size, theme.SEATS[seat])]
        label += [symbols.counted(player.anchors[ship], sign("anchor", size, theme.ALERT), size)] * bool(
            player.anchors[ship]
        )
        band.place_from(Canvas.row(label, 8), (14, y))
        for step, cell in enumerate(
            Rect(8 * size, y - height // 2 + 3, WIDTH - 8 * size - 8, height - 6).columns(5, 6)
        ):
            islet, stop = sailing.leg(table, seat, ship, player.distances[ship] + step)
            marks = (
                [tag(symbols.emblem(table.parts.islets[islet].effects, size), symbols.SAND, size + 10)]
                if islet
                else []
            )
            marks += [word("fee", max(20, size * 2 // 3), theme.GOLD)] * sailing.owes_harbour(
                table, seat, stop
            )
            marks += [sign(symbols.LOGBOOK, size + 4)] * (stop.kind != "sandbank")
            band.box(cell, symbols.SHALLOWS, 10)
            band.place_at(fitted(marks or [sign("waves", size, "#5fa0cc")], cell.width), cell.centre)
    return band
