"""The one look that all games share. A game adds the colours of its own components."""

from functools import cache

from PIL import ImageColor

WIDTH = 1200
MARGIN = 16
GAP = 12
BAND = WIDTH - 2 * MARGIN

# A phone shows a picture 277 points wide, and a desktop fits it into 550 x 350.
SHEET_HEIGHT = 790  # the greatest height at which a sheet still fills both widths
READABLE = 40  # the smallest lettering on a sheet: 9 points on a phone
ICON = 44  # the smallest icon on a sheet

# Sizes of lettering on the poster, which is for zooming into.
SMALL = 20  # the smallest allowed
BODY = 26
LARGE = 42

TABLE = "#161b29"
PANEL = "#242c42"
WELL = "#1a2033"
LINE = "#3d4866"
TEXT = "#f4f6fb"
MUTED = "#adb8d2"
INK = "#1b2030"
SOFT_INK = "#3e465c"
FAINT_INK = "#566079"
PAPER = "#eef1f6"
GOLD = "#ffc93c"
GOOD = "#3ddc84"
ALERT = "#e5484d"
FRESH = "#3fe0ff"  # marks what the last move changed

# Unlike any game's resource colours, and always shown with the seat's number or emblem.
SEATS = ("#ff9f45", "#4fd6b8", "#c49bff", "#ff8fc0", "#b8dc5a")


@cache
def mix(colour: str, other: str, share: float) -> str:
    """`colour` with this share of `other` stirred in."""
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(one + (two - one) * share):02x}" for one, two in pairs)


def lighter(colour: str, share: float) -> str:
    return mix(colour, "#ffffff", share)


def darker(colour: str, share: float) -> str:
    return mix(colour, "#000000", share)


@cache
def ink_on(colour: str) -> str:
    """The colour of text, dark or light, that reads best on this colour."""
    red, green, blue = ImageColor.getrgb(colour)[:3]
    return INK if 0.299 * red + 0.587 * green + 0.114 * blue > 150 else TEXT
