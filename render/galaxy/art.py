"""Illustrations: a planet for each world, a blueprint for each development, and space."""

from functools import cache
from random import Random

from engines.galaxy.components.squares import Square
from render.common import Canvas, Rect, frames, scenery, theme
from render.common.cache import cached_piece
from render.galaxy.dice import PAINT

SPACE, BLUEPRINT = "#141a3a", "#24479a"
# A development's subject, by the first of these that is in its id.
SUBJECTS = {
    "robot": "robot-industrial",
    "research_ship": "ufo",
    "alien": "alien",
    "lab": "flask",
    "scientist": "flask",
    "research": "atom",
    "bank": "bank",
    "invest": "cash-multiple",
    "subsid": "cash-multiple",
    "econom": "chart-line",
    "trade": "scale-balance",
    "export": "package-variant",
    "exchange": "swap-horizontal-circle",
    "market": "store",
    "merchant": "store",
    "demand": "cart",
    "mining": "pickaxe",
    "refiner": "factory",
    "works": "crane",
    "ship": "rocket-launch",
    "logistics": "truck-fast",
    "docks": "space-station",
    "touris": "bag-suitcase",
    "pira": "skull-crossbones",
    "marines": "shield-star",
    "mercen": "sword-cross",
    "conscr": "shield-account",
    "tech": "chip",
    "hydro": "sprout",
    "bio": "dna",
    "recycl": "recycle",
    "recon": "radar",
    "propaganda": "bullhorn",
    "order": "crown",
    "power": "gavel",
    "galactic": "orbit",
}
OTHER_SUBJECTS = ("satellite-variant", "space-station", "satellite-uplink", "city-variant")


@cache
def heading() -> Canvas:
    """The art behind the poster's banner."""
    sheet = Canvas(theme.BAND, frames.BANNER, "#1d1850")
    for x, diameter, light in (150, 420, "#5a3fc0"), (640, 520, "#c0409a"), (1080, 380, "#2f8fd0"):
        scenery.glow(sheet, (x, 150), diameter, "#1d1850", light)
    scenery.stars(sheet, Rect(170, 0, theme.BAND, frames.BANNER), "#c9d4ff", "heading", 700)
    sheet.place_at(scenery.globe(150, "#f0964a", "giant"), (640, 96))
    sheet.place_at(scenery.globe(34, PAINT["blue"], "moon"), (530, 30))
    sheet.icon((760, 36), "rocket-launch", 44, theme.PAPER)
    return sheet


def view_of(square: Square, width: int, height: int, subject: tuple[int, int, int]) -> Canvas:
    """A square's illustration. `subject` is the centre and size of the planet or invention."""
    x, y, size = subject
    if square.color:
        paint = PAINT[square.color]
        ground = theme.mix("#0c1028", paint, 0.14)
        sheet, rng = Canvas(width, height, ground), Random(square.id)
        # Off centre, it leaves room for words.
        starry = sheet.bounds if x == width // 2 else Rect(x - size // 2, 0, width, height)
        scenery.stars(sheet, starry, theme.lighter(paint, 0.6), square.id, 1100)
        scenery.glow(sheet, (x, y), size * 3 // 2, ground, paint)
        sheet.place_at(scenery.globe(size, paint, square.id), (x, y))
        moon = x + rng.choice((-1, 1)) * size * 2 // 3, y + size // 4
        sheet.place_at(scenery.globe(size // 5 + 2, PAINT["gray"], "moon"), moon)
        return sheet
    sheet, line = Canvas(width, height, BLUEPRINT), theme.lighter(BLUEPRINT, 0.14)
    for across in range(x % 18, width, 18):
        sheet.fill(Rect(across, 0, 1, height), line)
    for down in range(y % 18, height, 18):
        sheet.fill(Rect(0, down, width, 1), line)
    sheet.disc((x, y), size * 5 // 4, theme.darker(BLUEPRINT, 0.3))
    sheet.disc((x, y), size * 5 // 4, theme.lighter(BLUEPRINT, 0.4), 2)
    named = (icon for word, icon in SUBJECTS.items() if word in square.id)
    sheet.icon((x, y), next(named, Random(square.id).choice(OTHER_SUBJECTS)), size * 7 // 8, "#bfe6ff")
    return sheet


site_view = cached_piece(view_of)  # a card is kept whole, but a building site changes
