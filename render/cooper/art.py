"""Illustrations: the sea, the island and its ships."""

from functools import cache
from math import copysign, cos, pi, sin

from render.common import Canvas, Rect, frames, scenery, shapes, theme
from render.common.cache import cached_piece
from render.cooper.symbols import SAND, SEA, SHALLOWS

TIMBER, CANVAS, GRASS = "#6b4423", "#f6efd9", "#4f9443"
SUNNY_SKY, DULL_SKY = ("#3f93cc", "#f5d58a"), ("#1f5c8a", "#6fb0d6")
HULL = ((0.0, 0.0), (0.16, 0.0), (0.18, 0.16), (0.84, 0.16), (1.0, 0.0), (0.88, 1.0), (0.08, 1.0))
SAIL = (
    (0.1, 0.0),
    (0.86, 0.0),
    (0.98, 0.35),
    (1.0, 0.7),
    (0.92, 1.0),
    (0.0, 1.0),
    (0.12, 0.66),
    (0.15, 0.33),
)
PENNANT = ((0.0, 0.0), (1.0, 0.5), (0.0, 1.0))


def sea() -> Canvas:
    return scenery.cloth(SEA, ("waves", "wave"), 26, 64, 0.12)


@cache
def deck() -> Canvas:
    """The planks behind a player's things."""
    sheet = Canvas(theme.BAND, 76, "#3a2a1e")
    sheet.fill(Rect(0, 38, theme.BAND, 38), "#413023")
    return sheet


@cache
def heading() -> Canvas:
    sheet = Canvas(theme.BAND, frames.BANNER, SEA)
    scenery.sky(sheet, Rect(0, 0, theme.BAND, 70), "#123c63", "#2f7fae")
    sheet.disc((800, 44), 56, "#ffe39a")
    scenery.mountains(sheet, Rect(700, 22, 468, 50), "#2f6b4a", "heading")
    scenery.strew(sheet, Rect(660, 38, 508, 36), ("palm-tree",), 36, "#17452e", "heading", 56)
    sheet.fill(Rect(0, 70, theme.BAND, 22), SHALLOWS)
    scenery.hills(sheet, Rect(0, 74, theme.BAND, 18), SEA, "heading", 22)
    sheet.place(ship(84, 70), 712, 16)
    return sheet


@cached_piece
def ship(width: int, height: int, hull: int = 0) -> Canvas:
    """A three-master, whose hull can be made deep enough to write on."""
    piece, hull = Canvas(width, height), hull or height // 4
    rigging = height - hull * 5 // 6
    for across, share in (0.24, 0.78), (0.5, 1.0), (0.76, 0.72):
        x, tall, wide = round(width * across), round(rigging * share), round(width * 0.24 * share)
        top = rigging - tall
        piece.fill(Rect(x - 1, top, 3, tall + 2), theme.darker(TIMBER, 0.3))
        piece.polygon(Rect(x + 2, top, wide // 3, tall // 7), PENNANT, theme.ALERT)
        piece.polygon(Rect(x - wide * 2 // 5, top + tall // 6, wide * 4 // 5, tall * 3 // 10), SAIL, CANVAS)
        piece.polygon(Rect(x - wide // 2, top + tall // 2, wide, tall * 2 // 5), SAIL, CANVAS)
    piece.polygon(Rect(0, height - hull, width, hull), HULL, TIMBER)
    return piece


@cached_piece
def berth(width: int, height: int, waterline: int, sunny: bool) -> Canvas:
    """A cargo ship on the water, in sunshine where the harbour master is."""
    sheet = Canvas(width, height, SEA)
    scenery.sky(sheet, Rect(0, 0, width, waterline), *(SUNNY_SKY if sunny else DULL_SKY))
    sheet.place(ship(width - 40, waterline, 40), 8, 4)
    scenery.hills(sheet, Rect(0, waterline - 4, width, 10), SEA, "berth", 6)
    return sheet


@cached_piece
def island(width: int, height: int) -> Canvas:
    piece = Canvas(width, height)
    for colour, inset in (SHALLOWS, 0), (SAND, 7), (GRASS, 15):
        piece.polygon(piece.bounds.inset(inset * 3 // 2, inset), _coast(), colour)
    for side, x in enumerate((width // 12, width * 7 // 11)):
        wood = Rect(x, height // 2 - 8, width * 3 // 11, 36)
        scenery.mountains(piece, Rect(x + 50, height // 2 - 38, wood.width - 100, 46), "#8f98a8", str(side))
        scenery.strew(piece, wood, ("pine-tree", "pine-tree", "palm-tree"), 34, "#1c5a2e", str(side), 24)
    piece.icon((width - 62, height // 2 - 8), "lighthouse", 42, CANVAS)
    piece.icon((58, height // 2), "home-group", 32, "#8a3524")
    return piece


def _coast() -> shapes.Points:
    """A long rounded shape, with bays."""
    points = []
    for at in range(240):
        turn = 2 * pi * at / 240
        x, y = cos(turn), copysign(abs(sin(turn)) ** 0.5, sin(turn))
        points.append((0.5 + x / 2, 0.5 + y * (0.44 + 0.035 * sin(17 * x + 2 * y) + 0.025 * sin(41 * x))))
    return tuple(points)
