"""The places from which a die can be removed (RG-54) or recalled (RG-46), by their names in a move."""

from engines.core.counts import changed, kinds
from engines.galaxy.components.dice import FACE, NO_DICE, PHASES, Dice
from engines.galaxy.rules.empire import Empire, Good

PILES = ("developments", "worlds")


def recallable(empire: Empire) -> list[tuple[int, str]]:
    """Each colour and place of a die on a pile or a world."""
    found = []
    for stack, dice in enumerate(empire.piles):
        if dice != NO_DICE:
            for colour in kinds(dice):
                found.append((colour, PILES[stack]))
    for world, colour in empire.goods:
        if (colour, world) not in found:
            found.append((colour, world))
    return found


def removable(empire: Empire) -> list[tuple[int, str]]:
    """Each colour and place of any die."""
    places = {"citizenry": empire.citizens, "cup": empire.cup}
    places.update(zip(PHASES, empire.columns, strict=True))
    return [*_kinds_in(places), *recallable(empire)]


def take(empire: Empire, colour: int, place: str) -> None:
    if place == "cup":
        empire.cup = changed(empire.cup, colour, -1)
    elif place == "citizenry":
        empire.citizens = changed(empire.citizens, colour, -1)
    elif place in PILES:
        empire.piles[PILES.index(place)] = changed(empire.piles[PILES.index(place)], colour, -1)
    elif place in PHASES:
        empire.columns[FACE[place]] = changed(empire.columns[FACE[place]], colour, -1)
    else:
        empire.remove_good(Good(place, colour))


def _kinds_in(places: dict[str, Dice]) -> list[tuple[int, str]]:
    return [(colour, place) for place, dice in places.items() for colour in kinds(dice)]
