"""The planet: in full, with hexes widened to hold their yields, and as a small map of the harvesters."""

from math import cos, pi, sin

from engines.circadians.components.goods import ALGAE, Bundle
from engines.circadians.components.parts import CircadiansParts
from engines.circadians.components.records import PlanetHex
from engines.circadians.rules import planet
from engines.circadians.state import Board
from engines.core.i18n import _
from render.circadians import art, symbols
from render.circadians.poster.planet import CACHE, HEX, TERRAIN, chief_yield
from render.circadians.sheets import marks
from render.circadians.sheets.bands import WIDTH, SubjectBand
from render.common import Canvas, Rect, pieces, scenery, theme
from render.common.cache import cached_piece
from render.common.rows import tag

WIDE, TALL, PITCH, HEIGHT = 200, 108, 161, 764
WIDE_HEX = ((0.195, 0.0), (0.805, 0.0), (1.0, 0.5), (0.805, 1.0), (0.195, 1.0), (0.0, 0.5))
OVAL = tuple((0.5 + cos(pi * at / 60) / 2, 0.5 + sin(pi * at / 60) / 2) for at in range(120))
SMALL = Rect(0, 0, 452, 486)
SMALL_HEX = Rect(0, 0, 78, 66)


def _centre(spot: PlanetHex) -> tuple[int, int]:
    return WIDTH // 2 + spot.q * PITCH, HEIGHT // 2 + (2 * spot.r + spot.q) * TALL // 2


def _small_centre(spot: PlanetHex) -> tuple[int, int]:
    return SMALL.centre[0] + spot.q * 60, SMALL.centre[1] + (2 * spot.r + spot.q) * 34


def _colour(spot: PlanetHex) -> str:
    return CACHE if spot.cache else TERRAIN[chief_yield(spot.get)]


def _rim(spot: PlanetHex) -> str:
    return symbols.GOODS[3][1] if spot.cache else theme.lighter(_colour(spot), 0.4)


@cached_piece
def _space(width: int, height: int) -> Canvas:
    """The stars, and the planet's air."""
    sky = Canvas(width, height, art.NIGHT)
    scenery.stars(sky, sky.bounds, "#b8b8f0", "planet", 1500)
    for inset, share in (-24, 0.14), (-6, 0.32), (10, 0.7):
        sky.polygon(sky.bounds.inset(inset), OVAL, theme.mix(art.NIGHT, "#4fb8d8", share))
    sky.polygon(sky.bounds.inset(16), OVAL, "#1c2c54")
    ground = Canvas(width, height, theme.TABLE)
    ground.cover(ground.bounds, sky, 18)
    return ground


@cached_piece
def _land(width: int, height: int, colour: str, rim: str, rugged: bool) -> Canvas:
    """A hex's ground. Its scenery is faint, since two lines may be written on it."""
    piece = Canvas(width - 4, height - 3)
    inside = piece.bounds.inset(4, 3)
    piece.polygon(piece.bounds, WIDE_HEX, rim)
    land = Canvas(inside.width, inside.height, colour)
    scenery.sky(land, land.bounds, theme.darker(colour, 0.5), theme.darker(colour, 0.25))
    far = scenery.mountains if rugged else scenery.hills
    far(land, Rect(0, inside.height - 24, inside.width, 24), theme.darker(colour, 0.15), colour)
    piece.place(land.cut_out(WIDE_HEX), inside.x, inside.y)
    return piece


def land_of(spot: PlanetHex, size: tuple[int, int] = (WIDE, TALL), at_night: bool = False) -> Canvas:
    colour, rim = _colour(spot), _rim(spot)
    if at_night:
        colour, rim = theme.mix(colour, art.NIGHT, 0.55), theme.mix(rim, art.NIGHT, 0.55)
    return _land(*size, colour, rim, spot.cache or chief_yield(spot.get) > ALGAE)


@cached_piece
def _ground(parts: CircadiansParts) -> Canvas:
    """All that never changes: the land, and a compass of die faces."""
    ground = Canvas(WIDTH, HEIGHT, theme.TABLE)
    ground.place(_space(WIDTH, HEIGHT), 0, 0)
    for spot in parts.hexes.values():
        ground.place_at(land_of(spot), _centre(spot))
    ground.ornament((88, 82), "compass-rose", 48, theme.MUTED)
    for value, (q, r) in enumerate(parts.figures.directions, 1):
        ground.place_at(pieces.die(46, theme.PAPER, value), (88 + 52 * q, 82 + 26 * (2 * r + q)))
    return ground


def whole(board: Board) -> SubjectBand:
    canvas = Canvas(WIDTH, HEIGHT, theme.TABLE)
    canvas.place(_ground(board.parts), 0, 0)
    for spot in board.parts.hexes.values():
        fill_hex(canvas, _centre(spot), lying_on(board, spot), planet.yield_of(board, spot.id))
    return SubjectBand(_("the planet"), canvas)


def lying_on(board: Board, spot: PlanetHex) -> list[Canvas]:
    """The harvesters on a hex, and its cache or bonus."""
    here = harvesters_on(board, spot.id)
    if len(here) == 1:
        emblem = marks.icon(symbols.emblems(board)[here[0]], colour=theme.INK)
        tractor = marks.icon(symbols.HARVESTER, colour=theme.INK)
        found = [tag(Canvas.row([emblem, tractor]), theme.SEATS[here[0]], 46)]
    else:
        found = [_badge(board, owner, 44) for owner in here]
    if spot.cache:
        found.append(marks.star(board.cache_points.get(spot.id, "?"), 54))
    elif spot.id in board.bonuses:
        bonus = tag(marks.within(marks.amounts(spot.bonus, lead="+"), 110), theme.TABLE, 44)
        bonus.box(bonus.bounds, theme.FAINT_INK, 11, stroke=2)
        found.append(bonus)
    return found


def fill_hex(canvas: Canvas, centre: tuple[int, int], above: list[Canvas], crop: Bundle) -> None:
    """Draw a hex's yield, below whatever lies on it."""
    x, y = centre
    if not any(crop):
        canvas.place_at(Canvas.row(above, 2), centre)
    elif above:
        canvas.place_at(Canvas.row(above, 2), (x, y - 25))
        canvas.place_at(marks.within(marks.amounts(crop), WIDE - 20, 3), (x, y + 23))
    else:
        size = {1: 56, 2: 48}.get(sum(map(bool, crop)), theme.READABLE)
        canvas.place_at(marks.within(marks.amounts(crop, size), WIDE - 14, 4), centre)


def harvesters_on(board: Board, spot: str) -> list[int]:
    return [owner for owner, at in enumerate(board.harvesters) if at == spot]


def _badge(board: Board, owner: int, size: int) -> Canvas:
    return pieces.seat_badge(size, owner, symbols.emblems(board))


@cached_piece
def _small_ground(parts: CircadiansParts) -> Canvas:
    """The small map's land. A hex shows only its chief yield, faintly, so that the harvesters stand out."""
    ground = Canvas(SMALL.width, SMALL.height, theme.TABLE)
    ground.place(_space(SMALL.width, SMALL.height), 0, 0)
    for spot in parts.hexes.values():
        x, y = _small_centre(spot)
        rect, colour = SMALL_HEX.moved(x - 39, y - 33), theme.darker(_colour(spot), 0.25)
        ground.polygon(rect, HEX, theme.darker(_rim(spot), 0.25))
        ground.polygon(rect.inset(2), HEX, colour)
        if not spot.cache:
            icon, ink = symbols.GOODS[chief_yield(spot.get)]
            ground.icon((x, y), icon, theme.ICON, theme.mix(colour, ink, 0.5))
    return ground


def small(board: Board, before: Board) -> Canvas:
    """The small map. A harvester that has moved is marked, and so is the hex that it left."""
    canvas, hexes = Canvas(SMALL.width, SMALL.height, theme.TABLE), board.parts.hexes
    canvas.place(_small_ground(board.parts), 0, 0)
    for old, new in zip(before.harvesters, board.harvesters, strict=True):
        if old != new:
            canvas.place_at(pieces.outline(78, 66, HEX, theme.FRESH, 5), _small_centre(hexes[old]))
    for spot in dict.fromkeys(board.harvesters):
        here, (x, y) = harvesters_on(board, spot), _small_centre(hexes[spot])
        badges = [_badge(board, owner, 54 if len(here) == 1 else 44) for owner in here]
        group = Canvas.column([Canvas.row(badges[at : at + 2], 2) for at in range(0, len(here), 2)], 2)
        rect = group.bounds.moved(x - group.bounds.width // 2, y - group.bounds.height // 2)
        moved = any(before.harvesters[owner] != spot for owner in here)
        canvas.box(rect.inset(-8 if moved else -4), theme.FRESH if moved else theme.INK, 18)
        canvas.place(group, rect.x, rect.y)
    for spot in board.caches:
        if spot not in board.harvesters:
            if board.cache_points != before.cache_points:
                canvas.polygon(SMALL_HEX.moved(*_small_centre(hexes[spot])).moved(-39, -33), HEX, theme.FRESH)
            canvas.place_at(marks.star(board.cache_points.get(spot, "?"), 58), _small_centre(hexes[spot]))
    return canvas
