"""Dice, phases, tiles and gains, marked to be shown as emojis."""

from collections.abc import Sequence
from typing import get_args

from engines.core.words.phrases import handful
from engines.core.words.symbols import beside, symbol
from engines.galaxy.components.squares import Square, WorldColour
from engines.galaxy.rules.dice import COLOURS, FACES

CREDIT, CHIP, POINT = "credit", "chip", "point"
WORLD_COLOURS = get_args(WorldColour)
DICE = tuple(symbol(colour, colour) for colour in COLOURS)


def kind_key(colour: str | None) -> str:
    """Of a world of this colour, or with none of a development."""
    return f"{colour}world" if colour else "development"


def dice(counts: Sequence[int]) -> str:
    return handful(counts, DICE, "none")


def face(number: int) -> str:
    """Its picture alone."""
    return symbol(FACES[number], FACES[number].capitalize())


def phase(number: int) -> str:
    """Its picture and its name."""
    return beside(FACES[number], FACES[number].capitalize())


def tile(square: Square) -> str:
    return beside(kind_key(square.color), square.name)


def gains(credits: int, chips: int = 0) -> str:
    found = [f"${credits}"] if credits > 0 else []
    if chips:
        found.append(f"{chips} {symbol(CHIP, 'chip' if chips == 1 else 'chips')}")
    text = " and ".join(found) or "nothing"
    return f"{text}, paying ${-credits}" if credits < 0 else text
