"""The sea lane: round the island, stretch by stretch, and ahead of a player's ships."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.cooper.components.records import Stop
from engines.cooper.rules import voyages
from engines.cooper.state import CooperTable
from engines.cooper.words.names import SHIPS
from engines.core.i18n import _, ngettext, pgettext
from engines.core.words.phrases import capital
from render.common import Canvas, Rect, Scene, Sheet, pieces, scenery, sheets, theme
from render.common.cache import cached_piece
from render.common.pieces import sign, word
from render.common.rows import tag
from render.common.theme import ICON, READABLE
from render.cooper import art, symbols
from render.cooper.sheets import tokens

SHORE = 98  # from the edge of the sea to the island: a row of ships, and the lane
BERTH = 128  # the room for one ship
LEGS_AHEAD = 5
STRETCH = 184  # the height of one in a zoom


class _Ship(NamedTuple):
    seat: int
    ship: int
    stop: int


def _fleet(table: CooperTable) -> list[_Ship]:
    return [
        _Ship(seat, ship, voyages.stop_at(table, seat, ship, distance).stop)
        for seat, player in enumerate(table.players)
        for ship, distance in enumerate(player.distances)
    ]


def spread(wanted: Sequence[int], pitch: int, left: int, right: int) -> list[int]:
    """Places near those wanted, which are in order, a pitch apart and between the edges."""
    runs: list[list[int]] = []

    def start(run: list[int]) -> int:
        length = pitch * (len(run) - 1)
        return max(left, min(right - length, sum(run) // len(run) - length // 2))

    for x in wanted:
        runs.append([x])
        while len(runs) > 1 and start(runs[-2]) + pitch * len(runs[-2]) > start(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    return [start(run) + pitch * at for run in runs for at in range(len(run))]


@cached_piece
def ship_marker(seat: int, ship: int, rightwards: bool, fresh: bool = False) -> Canvas:
    """A hull that points the way it sails, with a sail for each mast."""
    load = Canvas.row([word(str(seat + 1), READABLE, theme.INK), _sails(ship, ICON)], 0)
    piece = Canvas(load.bounds.width + 40, 56)
    bow = 1 - 22 / piece.bounds.width
    hull = tuple((x if rightwards else 1 - x, y) for x, y in ((0, 0), (bow, 0), (1, 0.5), (bow, 1), (0, 1)))
    if fresh:
        piece.polygon(piece.bounds, hull, theme.FRESH)
    piece.polygon(piece.bounds.inset(8, 6) if fresh else piece.bounds.inset(4, 3), hull, theme.INK)
    piece.polygon(piece.bounds.inset(11, 8) if fresh else piece.bounds.inset(6, 5), hull, theme.SEATS[seat])
    piece.place_from(load, (15 if rightwards else 27, piece.bounds.centre[1]))
    return piece


def _sails(ship: int, size: int) -> Canvas:
    return Canvas.row([sign("sail-boat", size, theme.INK)] * (ship + 1), -size // 2)


@cached_piece
def stop_marker(kind: str, owner: int | None, size: int) -> Canvas:
    if kind == "bay":
        return pieces.seal(size, theme.PAPER, symbols.LOGBOOK)
    piece = Canvas(size, size)
    if kind == "sandbank":
        piece.disc(piece.bounds.centre, size * 2 // 5, symbols.SAND)
        return piece
    # Dark, so that it is not taken for one of its owner's ships or workers.
    centre, seat = piece.bounds.centre, owner or 0
    piece.disc(centre, size, theme.INK)
    piece.disc(centre, size, theme.SEATS[seat], size // 14)
    sheets.write(
        piece, centre, str(seat + 1), max(READABLE, size * 2 // 3), theme.SEATS[seat], align="centre"
    )
    return piece.as_icon("harbour")


def ring(sheet: Sheet, area: Rect, table: CooperTable, before: CooperTable | None) -> Rect:
    """Draws the ring, and returns the island's middle. The top lane runs right and the bottom one back."""
    stops = table.parts.rings[len(table.players)]
    half = -(-len(stops) // 2)
    pitch = (area.width - 112) / max(1, half - 1)
    xs = [area.x + 56 + round(pitch * (at if at < half else 2 * half - 1 - at)) for at in range(len(stops))]
    sheet.cover(area, art.sea(), 18)
    sheet.box(area.inset(0, SHORE - 36), symbols.SHALLOWS, 40)
    sheet.box(area.inset(8, SHORE - 8), symbols.SAND, 22)
    sheet.box(area.inset(14, SHORE - 2), symbols.SEPIA, 16)
    moved = set(_fleet(table)) - set(_fleet(before or table))
    for below in False, True:
        lane, row = (area.bottom - 74, area.bottom - 29) if below else (area.y + 74, area.y + 29)
        ships = [each for each in _fleet(table) if (each.stop >= half) == below]
        ships.sort(key=lambda each: (xs[each.stop], bool(each.ship) == below))
        places = spread([xs[each.stop] for each in ships], BERTH, area.x + 70, area.right - 70)
        for each, x in zip(ships, places, strict=True):
            _mooring(sheet, (x, row), (xs[each.stop], lane))
        for stop in stops[half:] if below else stops[:half]:
            sheet.place_at(stop_marker(stop.kind, stop.owner, 44), (xs[stop.stop], lane))
        for each, x in zip(ships, places, strict=True):
            marker = ship_marker(each.seat, each.ship, bool(each.ship) == below, fresh=each in moved)
            sheet.place_at(marker, (x, row))
    return area.inset(18, SHORE + 2)


def _mooring(sheet: Sheet, ship: tuple[int, int], stop: tuple[int, int]) -> None:
    """A line from a ship to its stop, from which others may have crowded it."""
    (x, y), (to_x, to_y) = ship, stop
    sheet.fill(Rect(x - 2, min(y, to_y), 5, abs(to_y - y)), theme.PAPER)
    sheet.fill(Rect(min(x, to_x) - 2, to_y - 2, abs(to_x - x) + 5, 5), theme.PAPER)


def stretches(table: CooperTable) -> list[Sheet]:
    """The lane laid straight, two rows for each player, on two sheets at most."""
    stops, rows = table.parts.rings[len(table.players)], 2 * len(table.players)
    legs = -(-len(stops) // rows)
    firsts = list(range(0, len(stops), legs))
    share = len(firsts) if len(firsts) <= 4 else -(-len(firsts) // 2)
    made = []
    for page in range(0, len(firsts), share):
        some = firsts[page : page + share]
        subject = _("The sea, clockwise from stop {number}", number=some[0] + 1)
        sheet = Sheet(subject, 2 * sheets.EDGE + len(some) * (STRETCH + 8) - 8)
        for first in some:
            _stretch(sheet, sheet.take(STRETCH, 8), table, stops[first : first + legs])
        made.append(sheet)
    return made


@cached_piece
def _coast(width: int, height: int, seed: int) -> Canvas:
    """The water and shore behind a stretch. The island is to the right of a ship that sails clockwise."""
    piece = Canvas(width, height, symbols.SEA)
    piece.tile(piece.bounds, art.sea())
    for colour, depth in (symbols.SHALLOWS, 44), (symbols.SAND, 34), (art.GRASS, 24):
        scenery.hills(piece, Rect(0, height - depth, width, depth), colour, f"coast {seed}", 5)
    return piece


def _stretch(sheet: Sheet, area: Rect, table: CooperTable, stops: Sequence[Stop]) -> None:
    """Draws some legs. They end at the stop with which the next stretch begins, which has its ships."""
    ring, lane = table.parts.rings[len(table.players)], area.y + 108
    pitch = (area.width - 130) // len(stops)
    xs = {stop.stop: area.x + 65 + pitch * at for at, stop in enumerate(stops)}
    sheet.cover(area, _coast(area.width, area.height, stops[0].stop), 18)
    sheet.box(Rect(area.x + 65, lane - 10, pitch * len(stops), 20), symbols.SHALLOWS, 10)
    ships = sorted(
        (each for each in _fleet(table) if each.stop in xs), key=lambda each: (each.stop, -each.ship)
    )
    places = spread([xs[each.stop] for each in ships], BERTH, area.x + 70, area.right - 70)
    for each, x in zip(ships, places, strict=True):
        _mooring(sheet, (x, area.y + 32), (xs[each.stop], area.y + 64))
        sheet.fill(Rect(xs[each.stop] - 2, area.y + 64, 5, lane - area.y - 64), theme.PAPER)
    for stop in stops:
        middle = xs[stop.stop] + pitch // 2, lane
        if islet := table.players[stop.leg_seat].islets.get(stop.leg_hex):
            sheet.place_at(tokens.gift(table.parts.islets[islet.id].effects, 54), middle)
        else:
            name = sheets.fitted_word(stop.leg_hex.upper(), 90, READABLE, theme.SEATS[stop.leg_seat], False)
            sheet.place_at(tag(name, symbols.SEA, 54), middle)
    for at, stop in enumerate([*stops, ring[(stops[-1].stop + 1) % len(ring)]]):
        sheet.place_at(stop_marker(stop.kind, stop.owner, 72), (area.x + 65 + pitch * at, lane))
    for each, x in zip(ships, places, strict=True):
        sheet.place_at(ship_marker(each.seat, each.ship, not each.ship), (x, area.y + 32))


def ahead(table: CooperTable, scene: Scene, seat: int, points: int = 0) -> Sheet:
    """Each ship's next legs. The stop at which so many helm points would leave it is ringed."""
    player, height = table.players[seat], 200
    subject = _("What lies ahead of the ships of {name}", name=scene.names[seat])
    sheet = Sheet(subject, 2 * sheets.EDGE + 2 * height + 8)
    for ship, distance in enumerate(player.distances):
        area = sheet.take(height, 8)
        sheet.cover(area, art.sea(), 18)
        progress = ngettext("{count} sailed", "{count} sailed", distance)
        title = [word(capital(SHIPS[ship]()), 48, theme.SEATS[seat]), tokens.quiet(progress)]
        if player.anchors[ship]:
            title.append(tag(tokens.figure(player.anchors[ship], "anchor"), theme.ALERT, 54))
        sheet.place_from(Canvas.row(title, 20), (area.x + 20, area.y + 40))
        lane, start, pitch = area.bottom - 78, area.x + 74, 208
        sheet.box(Rect(start, lane - 10, pitch * LEGS_AHEAD, 20), symbols.SHALLOWS, 10)
        sailed = min(max(0, points - player.anchors[ship]), LEGS_AHEAD)
        sheet.fill(Rect(start, lane - 10, pitch * sailed, 20), theme.GOLD)
        if sailed:
            sheet.disc((start + pitch * sailed, lane), 92, theme.GOLD)
            sheet.disc((start + pitch * sailed, lane), 76, symbols.SEA)
        sheet.place_at(tag(_sails(ship, 52), theme.SEATS[seat], 68), (start - 10, lane))
        for step in range(LEGS_AHEAD):
            islet, stop = voyages.leg(table, seat, ship, distance + step)
            x = start + pitch * (step + 1)
            if islet:
                sheet.place_at(tokens.gift(table.parts.islets[islet].effects, 48), (x - pitch // 2, lane))
            sheet.place_at(stop_marker(stop.kind, stop.owner, 64), (x, lane))
            if voyages.owes_harbour(table, seat, stop):
                sheet.place_at(
                    tokens.quiet(pgettext("a remark on a harbour", "fee"), theme.GOLD), (x, lane + 52)
                )
    return sheet
