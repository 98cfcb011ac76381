"""Dice, places and gains in words."""

from collections.abc import Sequence

from engines.core.words.phrases import count, handful
from engines.galaxy.components.parts import GalaxyParts
from engines.galaxy.rules.dice import COLOURS, FACES

EMOJI = {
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
PLACES = {
    "cup": "in your cup",
    "citizenry": "in your Citizenry",
    "developments": "on your development pile",
    "worlds": "on your world pile",
    "wild": "wild",
}


def dice_text(dice: Sequence[int]) -> str:
    return handful(dice, COLOURS, "none")


def dice_count(number: int) -> str:
    return count(number, "die", "dice")


def columns_text(columns: Sequence[Sequence[int]]) -> str:
    return "; ".join(
        f"{face.capitalize()} {dice_text(dice)}"
        for face, dice in zip(FACES, columns, strict=False)
        if any(dice)
    )


def die_at(parts: GalaxyParts, colour: object, place: object) -> str:
    world = parts.squares.get(str(place))
    where = f"good on {world.name}" if world else PLACES.get(str(place), f"in {str(place).capitalize()}")
    return f"{str(colour).capitalize()} {where}"


def gains_text(credits: int, chips: int = 0) -> str:
    gains = [f"${credits}"] * (credits > 0) + [count(chips, "chip")] * (chips > 0)
    return (" and ".join(gains) or "nothing") + f", paying ${-credits}" * (credits < 0)
