"""Dice, phases, tiles and gains, marked to be shown as emojis."""

from collections.abc import Sequence
from typing import get_args

from engines.core.i18n import npgettext
from engines.core.words.phrases import amount
from engines.core.words.symbols import beside, symbol
from engines.galaxy.components.dice import COLOURS, FACES
from engines.galaxy.components.squares import Square, WorldColour
from engines.galaxy.words.dice import dice_text, gains_text
from engines.galaxy.words.names import die_name, face_name, square_name

CREDIT, CHIP, POINT = "credit", "chip", "point"
WORLD_COLOURS = get_args(WorldColour)
# Unicode's stand-ins, for buttons until Discord has the game's own pictures.
COLOUR_EMOJI = {
    "white": "⚪",
    "red": "🔴",
    "purple": "🟣",
    "blue": "🔵",
    "brown": "🟤",
    "green": "🟢",
    "yellow": "🟡",
    "gray": "🌑",
    None: "💠",  # a development has no colour
}
PHASE_EMOJI = ("🔭", "💠", "🪐", "🏭", "🚀")


def kind_key(colour: str | None) -> str:
    """The key of the picture for a world of this colour, or with none for a development."""
    return f"{colour}world" if colour else "development"


def die(colour: int | str) -> str:
    """A die's picture, in place of its colour's name."""
    return symbol(COLOURS[colour] if isinstance(colour, int) else colour, die_name(colour))


def dice(counts: Sequence[int]) -> str:
    return dice_text(counts, die)


def face(number: int) -> str:
    """A face's picture, in place of its name."""
    return symbol(FACES[number], face_name(number))


def phase(number: int) -> str:
    """A phase's picture and its name."""
    return beside(FACES[number], face_name(number))


def tile(square: Square) -> str:
    """The picture of a square's kind, and its name."""
    return beside(kind_key(square.color), square_name(square))


def chips(number: int) -> str:
    return amount(number, symbol(CHIP, npgettext("the unit after a number", "chip", "chips", number)))


def points(number: int) -> str:
    return amount(number, symbol(POINT, npgettext("the unit after a number", "point", "points", number)))


def gains(credits: int, chips_gained: int = 0) -> str:
    return gains_text(credits, chips_gained, chips)
