"""Dice, as counts by colour, and the steps of a round."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, get_args

from engines.core.counts import Counts, changed

Colour = Literal["white", "red", "purple", "blue", "brown", "green", "yellow"]
Phase = Literal["explore", "develop", "settle", "produce", "ship"]
Face = Phase | Literal["wild"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
PHASES: tuple[Phase, ...] = get_args(Phase)
FACES: tuple[Face, ...] = (*PHASES, "wild")
COLOUR: dict[object, int] = {colour: index for index, colour in enumerate(COLOURS)}
FACE: dict[object, int] = {face: index for index, face in enumerate(FACES)}
WHITE, WILD = COLOUR["white"], FACE["wild"]

# The first five steps are the phases, and also number the columns.
EXPLORE, DEVELOP, SETTLE, PRODUCE, SHIP, MANAGE, ASSIGN = range(7)

Dice = Counts
NO_DICE: Dice = (0,) * len(COLOURS)
ONE_DIE = tuple(changed(NO_DICE, colour, 1) for colour in range(len(COLOURS)))  # by colour


def total(handfuls: Iterable[Dice]) -> Dice:
    """Several handfuls as one."""
    return tuple(map(sum, zip(NO_DICE, *handfuls, strict=True)))


def counted(colours: Iterable[int]) -> Dice:
    """The count of each colour, from a colour for each die."""
    return tuple(map(list(colours).count, range(len(COLOURS))))


def listed(dice: Dice) -> list[int]:
    """A colour for each die; the inverse of `counted`."""
    return [colour for colour, count in enumerate(dice) if count for _ in range(count)]


@lru_cache(maxsize=1024)
def coloured_first(dice: Dice, number: int) -> Dice:
    """So many of the dice, white last. It is the default for which to keep: white is the least useful."""
    return counted(listed(dice)[::-1][:number])
