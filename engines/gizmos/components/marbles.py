"""Handfuls of marbles, as counts by colour."""

from collections.abc import Iterable
from typing import Literal, get_args

Colour = Literal["red", "yellow", "blue", "black"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
INDEX: dict[object, int] = {colour: index for index, colour in enumerate(COLOURS)}

Marbles = tuple[int, ...]
NO_MARBLES: Marbles = (0, 0, 0, 0)


def counted(colours: Iterable[str]) -> Marbles:
    """The handful that has one marble for each of these colours."""
    return tuple(map(list(colours).count, COLOURS))


def listed(marbles: Marbles) -> list[Colour]:
    """The colour of each marble in a handful."""
    return [colour for colour, count in zip(COLOURS, marbles, strict=True) for _ in range(count)]
