"""The game's colours, and its dice in rows."""

from engines.core.counts import kinds
from engines.core.i18n import NP_
from engines.galaxy.components.dice import COLOURS, Dice, listed
from render.common import Canvas, Rect, lettering, pieces, theme
from render.common.pieces import word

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
# Pictures can be read without telling colours apart. Gray has no die, and no letter.
LETTERS = {
    "white": NP_("the one letter that marks white in pictures", "W"),
    "red": NP_("the one letter that marks red in pictures", "R"),
    "purple": NP_("the one letter that marks purple in pictures", "P"),
    "blue": NP_("the one letter that marks blue in pictures", "B"),
    "brown": NP_("the one letter that marks brown in pictures", "N"),
    "green": NP_("the one letter that marks green in pictures", "G"),
    "yellow": NP_("the one letter that marks yellow in pictures", "Y"),
}
FACE_ICONS = ("telescope", "rhombus", "earth", "factory", "rocket-launch", "asterisk")
PHASE_COLOURS = ("#1f8a8f", "#4763d6", "#2f8f4e", "#b0661f", "#a83a78")


def letter_of(colour: str | None) -> str:
    """The letter on a die or world of this colour, if it has one."""
    return LETTERS[colour]() if colour in LETTERS else ""


def plain(colour: int, size: int) -> Canvas:
    """A die with its colour's letter and no face."""
    return pieces.plain_die(size, PAINT[COLOURS[colour]], letter_of(COLOURS[colour]))


def handful(dice: Dice, size: int, room: int) -> Canvas:
    """Dice one by one if they fit; otherwise a die and a number for each colour; otherwise as letters."""
    figure = max(theme.SMALL, size * 2 // 3)
    if sum(dice) * (size + 3) - 3 <= room:
        return Canvas.row([plain(colour, size) for colour in listed(dice)], 3)
    groups = [(colour, str(dice[colour]) if dice[colour] > 1 else "") for colour in kinds(dice)]
    grouped = [Canvas.row([plain(colour, size), word(number, figure)], 0) for colour, number in groups]
    if (whole := Canvas.row(grouped, 3)).bounds.width <= room:
        return whole
    letters = " ".join(f"{number}{letter_of(COLOURS[colour])}" for colour, number in groups)
    return word(*lettering.fit(letters, room, figure, True))


def row(canvas: Canvas, rect: Rect, dice: Dice, empty: str = "–") -> None:
    """Draw a handful from the left of the rectangle, or `empty` if there is none."""
    if any(dice):
        canvas.place_from(handful(dice, rect.height, rect.width), (rect.x, rect.centre[1]))
    else:
        canvas.text((rect.x + 4, rect.centre[1]), empty, max(theme.SMALL, rect.height * 2 // 3), theme.MUTED)
