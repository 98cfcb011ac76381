"""Illustrations: the planet's skies and terrain, and the settlers' domes."""

from functools import cache

from render.common import Canvas, Rect, frames, scenery, theme
from render.common.cache import cached_piece

NIGHT, DUST = "#15163a", "#2b2638"


@cache
def heading() -> Canvas:
    sheet = Canvas(theme.BAND, frames.BANNER, NIGHT)
    scenery.sky(sheet, sheet.bounds, "#231a52", "#a8455c", 5)
    scenery.stars(sheet, Rect(260, 0, theme.BAND, 40), "#e8d8ff", "heading", 900)
    scenery.glow(sheet, (770, 66), 170, "#7a3858", "#ffc860")
    sheet.disc((770, 66), 92, "#ffd884")
    scenery.mountains(sheet, Rect(0, 58, theme.BAND, 34), "#3d2450", "heading")
    for x, size in (690, 70), (742, 44), (846, 56):
        _dome(sheet, (x, 88), size, "#6fd8d0")
    scenery.hills(sheet, Rect(0, 80, theme.BAND, 12), NIGHT, "heading", 5)
    return sheet


@cached_piece
def horizon() -> Canvas:
    """The same scene, for a sheet's heading."""
    sheet = Canvas(theme.WIDTH, 84, NIGHT)
    scenery.sky(sheet, sheet.bounds, "#231a52", "#a8455c", 5)
    scenery.stars(sheet, Rect(0, 0, theme.WIDTH, 40), "#e8d8ff", "heading", 900)
    scenery.glow(sheet, (560, 60), 160, "#7a3858", "#ffc860")
    sheet.disc((560, 60), 84, "#ffd884")
    scenery.mountains(sheet, Rect(0, 52, theme.WIDTH, 32), "#3d2450", "heading")
    for x, size in (484, 66), (534, 42), (632, 54):
        _dome(sheet, (x, 80), size, "#6fd8d0")
    scenery.hills(sheet, Rect(0, 72, theme.WIDTH, 12), NIGHT, "heading", 5)
    return sheet


@cached_piece
def dawn(width: int, height: int) -> Canvas:
    """The ground for an event, dark enough to write on."""
    sheet = Canvas(width, height, NIGHT)
    scenery.sky(sheet, sheet.bounds, "#231a52", "#5c2c5c", 4)
    scenery.hills(sheet, Rect(0, height - 14, width, 14), "#2a1c44", "dawn", 4)
    return sheet


def ground() -> Canvas:
    return scenery.cloth(DUST, ("hexagon-outline", "dots-hexagon"), 44, 72, 0.06)


def _dome(sheet: Canvas, foot: tuple[int, int], size: int, colour: str) -> None:
    """Half of it is below `foot`, for the ground to hide."""
    sheet.disc(foot, size, theme.darker(colour, 0.25))
    sheet.ornament(foot, "web", size * 6 // 5, colour)


@cached_piece
def outpost(width: int, height: int, colour: str) -> Canvas:
    """Domes at the right, all dark enough to write on."""
    dark = theme.mix(NIGHT, colour, 0.3)
    sheet, tall = Canvas(width, height, dark), min(height // 2, 70)
    scenery.mountains(sheet, Rect(0, height - tall, width, tall), theme.mix(NIGHT, colour, 0.42), colour)
    for back, size in (0.9, 1.6), (2.1, 1.0):
        _dome(
            sheet,
            (width - round(back * tall) - 8, height - 4),
            round(size * tall),
            theme.mix(NIGHT, colour, 0.58),
        )
    scenery.hills(sheet, Rect(0, height - 12, width, 12), theme.mix(NIGHT, colour, 0.22), colour, 3)
    return sheet


@cached_piece
def homeland(width: int, height: int, colour: str) -> Canvas:
    """A clan's strange woods."""
    sheet = Canvas(width, height, theme.mix(NIGHT, colour, 0.36))
    plants = ("mushroom", "palm-tree", "cactus", "grass")
    scenery.strew(
        sheet, Rect(0, height - 58, width, 58), plants, 56, theme.mix(NIGHT, colour, 0.48), colour, 44
    )
    scenery.hills(sheet, Rect(0, height - 16, width, 16), theme.mix(NIGHT, colour, 0.48), colour, 7)
    return sheet


def vignette(width: int, height: int, colour: str, icon: str) -> Canvas:
    """A card's subject against the dawn."""
    sheet, size = Canvas(width, height, colour), min(width, height) * 7 // 10
    scenery.sky(sheet, sheet.bounds, theme.lighter(colour, 0.1), "#f0946a")
    sheet.disc(sheet.bounds.centre, size * 6 // 5, "#ffe2a8")
    scenery.hills(
        sheet, Rect(0, height * 2 // 3, width, height - height * 2 // 3), theme.darker(colour, 0.2), icon, 1
    )
    sheet.icon(sheet.bounds.centre, icon, size, NIGHT)
    return sheet


def terrain(width: int, height: int, colour: str, rugged: bool) -> Canvas:
    """Dark above, where a hex's yield is written."""
    sheet, top = Canvas(width, height, colour), height * 13 // 20
    scenery.sky(sheet, Rect(0, 0, width, height), theme.darker(colour, 0.5), colour)
    far = scenery.mountains if rugged else scenery.hills
    far(sheet, Rect(0, top, width, height // 4), theme.lighter(colour, 0.3), colour)
    sheet.fill(Rect(0, top + height // 4, width, height), theme.lighter(colour, 0.12))
    scenery.hills(
        sheet, Rect(0, top + height // 8, width, height // 8 + 2), theme.lighter(colour, 0.12), "near"
    )
    return sheet


def field(width: int, height: int, colour: str) -> Canvas:
    """With furrows faint enough to write small figures on."""
    sheet = Canvas(width, height, theme.darker(colour, 0.12))
    for y in range(56, height, 46):
        sheet.fill(Rect(0, y, width, 4), theme.darker(colour, 0.24))
    sheet.fill(Rect(0, 0, width, 56), colour)
    return sheet


def bay(width: int, height: int, colour: str, furrowed: bool) -> Canvas:
    """A field with furrows, or a garage with a striped threshold."""
    sheet, foot = Canvas(width, height, colour), max(6, height // 14)
    if furrowed:
        for y in range(foot, height, 2 * foot + 2):
            sheet.fill(Rect(0, y, width, foot), theme.darker(colour, 0.14))
        return sheet
    sheet.fill(Rect(0, height - foot, width, foot), theme.INK)
    for x in range(0, width, 3 * foot):
        stripe = Rect(x, height - foot, 5 * foot // 2, foot)
        sheet.polygon(stripe, ((0.4, 0), (1, 0), (0.6, 1), (0, 1)), theme.mix(theme.GOLD, colour, 0.35))
    return sheet
