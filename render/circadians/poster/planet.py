"""The planet, as a map of hexes."""

from math import sqrt

from engines.circadians.components.goods import ALGAE, Bundle
from engines.circadians.components.parts import CircadiansParts
from engines.circadians.rules import planet
from engines.circadians.state import Board
from engines.core.counts import kinds
from render.circadians import art, symbols
from render.common import Canvas, Rect, pieces, scenery, shapes, theme
from render.common.cache import cached_piece
from render.common.rows import fitted

COMPACT = 58  # the radius of a hex
HEX = shapes.hexagon(pointy=False)
TERRAIN = ("#1f6cb8", "#25843f", "#a8741a", "#9c3558", "#5a66a0", "#8a5c3a")  # by what it mostly yields
CACHE = "#5c2c8c"
WORTH = (1, 2, 3, 9, 9, 9)


def _size(radius: int) -> tuple[int, int]:
    return 11 * radius, round(7 * sqrt(3) * radius)


def centre_of(q: int, r: int, radius: int) -> tuple[int, int]:
    width, height = _size(radius)
    return round(width / 2 + 1.5 * q * radius), round(height / 2 + sqrt(3) * (r + q / 2) * radius)


@cached_piece
def _land(colour: str, rugged: bool, radius: int) -> Canvas:
    piece = Canvas(2 * radius - 2, round(sqrt(3) * radius) - 2)
    inside = piece.bounds.inset(3)
    piece.polygon(piece.bounds, HEX, symbols.GOODS[3][1] if colour == CACHE else theme.lighter(colour, 0.45))
    land = art.terrain(inside.width, inside.height, colour, rugged)
    piece.place(land.cut_out(HEX), inside.x, inside.y)
    return piece


def chief_yield(crop: Bundle) -> int:
    """The kind of thing that makes up most of a crop's worth."""
    return max(range(len(crop)), key=lambda kind: crop[kind] * WORTH[kind])


def _hex(crop: Bundle, cache: bool, radius: int) -> Canvas:
    kind = chief_yield(crop)
    land = _land(CACHE if cache else TERRAIN[kind], cache or kind > ALGAE, radius)
    piece = land.cut(land.bounds)
    if any(crop):
        twentieths = {1: 13, 2: 9}.get(len(kinds(crop)), 7)
        size = max(theme.SMALL, radius * twentieths // 20)
        piece.place_at(fitted([symbols.goods(crop, size)], piece.bounds.width), piece.bounds.centre)
    return piece


@cached_piece
def _ground(parts: CircadiansParts, radius: int) -> Canvas:
    """All that never changes: the ordinary hexes, and a compass of die faces."""
    ground = Canvas(*_size(radius), theme.TABLE)
    space = Canvas(*_size(radius), art.NIGHT)
    scenery.stars(space, space.bounds, "#b8b8f0", "planet", 1500)
    for reach, share in (12.6, 0.14), (11.8, 0.32), (11, 0.7):
        space.disc(space.bounds.centre, round(radius * reach), theme.mix(art.NIGHT, "#4fb8d8", share))
    space.disc(space.bounds.centre, round(radius * 10.8), "#1c2c54")
    ground.cover(ground.bounds, space, 18)
    for spot in parts.hexes.values():
        if not spot.cache:
            ground.place_at(_hex(spot.get, False, radius), centre_of(spot.q, spot.r, radius))
    reach, middle = radius * 0.42, radius + 6
    ground.icon((radius + 4, middle + 2), "compass-rose", radius * 3 // 4, theme.MUTED)
    for value, (q, r) in enumerate(parts.figures.directions, 1):
        at = (round(radius + 4 + 1.6 * q * reach), round(middle + 2 + 1.85 * (r + q / 2) * reach))
        ground.place_at(pieces.die(radius * 5 // 9, theme.PAPER, value), at)
    return ground


def draw(board: Board, radius: int) -> Canvas:
    canvas, size = Canvas(*_size(radius), theme.TABLE), max(theme.SMALL, radius * 7 // 20)
    canvas.place(_ground(board.parts, radius), 0, 0)
    for spot in board.parts.hexes.values():
        x, y = centre_of(spot.q, spot.r, radius)
        top = (x, y - radius * 11 // 20)
        if spot.cache:
            canvas.place_at(_hex(planet.yield_of(board, spot.id), True, radius), (x, y))
            if spot.id in board.cache_points:
                # It is smaller while there is a yield to keep clear of.
                full = any(planet.yield_of(board, spot.id))
                star = pieces.points(radius * 2 // 3 if full else radius, str(board.cache_points[spot.id]))
                canvas.place_at(star, (x, top[1] - 2 if full else y - radius // 4))
            else:
                canvas.place_at(pieces.points(radius * 3 // 5, "?"), top)
        elif spot.id in board.bonuses:
            bonus = fitted([symbols.goods(spot.bonus, size, "+")], radius * 3 // 2)
            width, height = bonus.bounds.width + 8, size + 4
            canvas.box(Rect(x - width // 2, top[1] - height // 2, width, height), theme.TABLE, height // 2)
            canvas.place_at(bonus, top)
    _harvesters(canvas, board, radius)
    return canvas


def _harvesters(canvas: Canvas, board: Board, radius: int) -> None:
    """Draw the harvesters. Those on one hex share its width, to keep off the next hex's yield."""
    side, width = radius * 11 // 20, radius * 6 // 5
    for name in dict.fromkeys(board.harvesters):
        spot = board.parts.hexes[name]
        here = [owner for owner, at in enumerate(board.harvesters) if at == name]
        x, y = centre_of(spot.q, spot.r, radius)
        place = Rect(x - width // 2, y + radius * 7 // 20, width, side)
        canvas.box(place.inset(-2), theme.INK, 10)
        rects = dict(zip(here, place.columns(len(here), 1), strict=True))
        for owner in here:
            if f"harvester {owner}" in board.fresh:
                canvas.box(rects[owner].inset(-4), theme.FRESH, 11)
        for owner, rect in rects.items():
            marks = [pieces.sign(symbols.emblems(board)[owner], min(side * 3 // 4, rect.width), theme.INK)]
            if len(here) == 1:
                marks.append(pieces.sign(symbols.HARVESTER, side - 4, theme.INK))
            canvas.box(rect, theme.SEATS[owner], 7)
            canvas.place_at(Canvas.row(marks, 1), rect.centre)
