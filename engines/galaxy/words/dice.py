"""Dice, their places, and gains in words."""

from collections.abc import Callable, Sequence

from engines.core.i18n import N_, _, is_aloud, ngettext, pgettext
from engines.core.words.phrases import all_of, amount, commas, handful, semicolons
from engines.galaxy.components.dice import COLOURS
from engines.galaxy.components.parts import GalaxyParts
from engines.galaxy.words.names import colour_name, die_name, face_name, square_name

DIE_IN_PLACE = {
    "cup": N_("{colour} in your cup"),
    "citizenry": N_("{colour} in your Citizenry"),
    "developments": N_("{colour} on your development pile"),
    "worlds": N_("{colour} on your world pile"),
    "wild": N_("{colour} wild"),
}


def dice_text(dice: Sequence[int], name: Callable[[str], str] = die_name) -> str:
    """As in "2 red + 1 blue"."""
    return handful(dice, [name(colour) for colour in COLOURS], pgettext("no dice", "none"))


def dice_count(number: int) -> str:
    return ngettext("{count} die", "{count} dice", number)


def chip_count(number: int) -> str:
    return ngettext("{count} chip", "{count} chips", number)


def columns_text(columns: Sequence[Sequence[int]]) -> str:
    """As in "Explore 2 white; Ship 1 red"."""
    return semicolons(_column_text(face, dice) for face, dice in enumerate(columns) if any(dice))


def workers_text(layout: Sequence[int], face: Callable[[int], str] = face_name) -> str:
    """How many dice would work in each phase: "2 Explore, 3 Settle"."""
    return commas(amount(dice, face(column)) for column, dice in enumerate(layout) if dice)


def _column_text(face: int, dice: Sequence[int]) -> str:
    if is_aloud():
        return commas([face_name(face), dice_text(dice)])
    return pgettext(
        "a column and the dice in it", "{phase} {dice}", phase=face_name(face), dice=dice_text(dice)
    )


def die_at(parts: GalaxyParts, colour: int | str, place: int | str) -> str:
    """One die by its colour and place, as a move gives them: "red in your cup"."""
    name, place = die_name(colour), str(place)
    if world := parts.squares.get(place):
        return _("{colour} good on {world}", colour=colour_name(colour), world=square_name(world))
    if place in DIE_IN_PLACE:
        return DIE_IN_PLACE[place](colour=name)
    return _("{colour} in {phase}", colour=name, phase=face_name(place))


def gains_text(credits: int, chips: int = 0, chips_text: Callable[[int], str] = chip_count) -> str:
    """As in "$3 and 1 chip". Credits below zero are a payment."""
    gains = []
    if credits > 0:
        gains.append(f"${credits}")
    if chips > 0:
        gains.append(chips_text(chips))
    text = all_of(gains) if gains else pgettext("no gain", "nothing")
    return _("{gains}, paying ${credits}", gains=text, credits=-credits) if credits < 0 else text
