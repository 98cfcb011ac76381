"""The game's colours, and its dice in rows."""

from engines.core.counts import kinds
from engines.galaxy.dice import COLOURS, NO_DICE, Dice, listed
from render.kit import Canvas, Rect, lettering, pieces, theme

PAINT = {
    "white": "#f1f3f8",
    "red": "#e5393b",
    "purple": "#9350dd",
    "blue": "#3fb4f2",
    "brown": "#a8682f",
    "green": "#3fb950",
    "yellow": "#ffd028",
    "gray": "#8d95a8",
}
LETTERS = {"white": "W", "red": "R", "purple": "P", "blue": "B", "brown": "N", "green": "G", "yellow": "Y"}
FACE_ICONS = ("telescope", "rhombus", "earth", "factory", "rocket-launch", "asterisk")
PHASE_COLOURS = ("#1f8a8f", "#4763d6", "#2f8f4e", "#b0661f", "#a83a78")


def plain(colour: int, size: int, hollow: bool = False) -> Canvas:
    return pieces.plain_die(size, PAINT[COLOURS[colour]], LETTERS[COLOURS[colour]], hollow)


def rolled(colour: int, face: int, size: int) -> Canvas:
    return pieces.die(size, PAINT[COLOURS[colour]], FACE_ICONS[face], LETTERS[COLOURS[colour]])


def row(canvas: Canvas, rect: Rect, dice: Dice, extra: Dice = NO_DICE, empty: str = "–") -> None:
    """One by one if they fit; otherwise a die and a number for each colour; otherwise as letters."""
    size, figure = rect.height, max(theme.SMALL, rect.height * 2 // 3)
    singly = [(colour, hollow, "") for hollow, some in enumerate((dice, extra)) for colour in listed(some)]
    grouped = [
        (colour, hollow, str(some[colour]) if some[colour] > 1 else "")
        for hollow, some in enumerate((dice, extra))
        for colour in kinds(some)
    ]
    if empty and not singly:
        canvas.text((rect.x + 4, rect.centre[1]), empty, figure, theme.MUTED)
    for items in singly, grouped:
        widths = [
            size + 3 + (lettering.width(number, figure, True) + 5 if number else 0) for _, _, number in items
        ]
        if sum(widths) - 3 <= rect.width:
            x = rect.x
            for (colour, hollow, number), width in zip(items, widths, strict=True):
                canvas.place(plain(colour, size, bool(hollow)), x, rect.y)
                if number:
                    canvas.text((x + size + 2, rect.centre[1]), number, figure, bold=True)
                x += width
            return
    words = " ".join(f"{number}{LETTERS[COLOURS[colour]]}" for colour, _, number in grouped)
    canvas.text((rect.x, rect.centre[1]), words, figure, bold=True, room=rect.width)
