"""What the phases share: using workers, and finding the best use for several."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import TypeVar

from engines.core import Move
from engines.core.counts import changed, kinds, plus
from engines.galaxy.components.dice import DEVELOP, NO_DICE, SETTLE, Dice
from engines.galaxy.state import GalaxyPlayer

ACCEPT, DONE = Move("accept"), Move("done")
T = TypeVar("T")


def workers(player: GalaxyPlayer) -> Dice:
    """The unspent workers of the player's present phase, extra ones included."""
    own = player.empire.columns[player.step]
    return plus(own, player.extra) if player.extra != NO_DICE else own


def has_workers(player: GalaxyPlayer) -> bool:
    return player.empire.columns[player.step] != NO_DICE or player.extra != NO_DICE


def has_nothing_to_do(player: GalaxyPlayer) -> bool:
    """Whether the phase that the player has come to is sure to leave them as they are."""
    empire, phase = player.empire, player.step
    if empire.columns[phase] != NO_DICE or phase in empire.facts().busy_phases:
        return False
    if phase in (DEVELOP, SETTLE):
        top, pile = empire.top(phase - DEVELOP), empire.piles[phase - DEVELOP]
        return sum(pile) < empire.price(top) if top else pile == NO_DICE
    return not empire.hand


def arrive(player: GalaxyPlayer) -> None:
    """Begin a phase, with its extra workers (RG-59)."""
    player.begun, player.extra = True, player.empire.facts().extra_workers[player.step]


def spend(player: GalaxyPlayer, colour: int) -> None:
    """Use a worker. An extra one goes before a real one of its colour, which may yet return to the cup."""
    empire = player.empire
    if player.extra[colour]:
        player.extra = changed(player.extra, colour, -1)
    else:
        empire.columns[player.step] = changed(empire.columns[player.step], colour, -1)
        empire.citizens = changed(empire.citizens, colour, 1)


def best_pairing(jobs: Sequence[T], dice: Dice, worth: Callable[[T, int], int]) -> list[tuple[T, int]]:
    """A die's colour for as many jobs as there are dice, with the greatest worth in all."""
    if len(colours := kinds(dice)) == 1 and len(jobs) <= sum(dice):  # there is nothing to choose
        return [(job, colours[0]) for job in jobs]
    known: dict[tuple[int, Dice], tuple[int, tuple[tuple[T, int], ...]]] = {}

    def best(first: int, left: Dice) -> tuple[int, tuple[tuple[T, int], ...]]:
        if first == len(jobs) or not any(left):
            return 0, ()
        if (first, left) in known:
            return known[first, left]
        options = []
        for colour in kinds(left):
            later, pairs = best(first + 1, changed(left, colour, -1))
            options.append((later + worth(jobs[first], colour), ((jobs[first], colour), *pairs)))
        if len(jobs) - first > sum(left):
            options.append(best(first + 1, left))
        known[first, left] = max(options, key=itemgetter(0))
        return known[first, left]

    return list(best(0, dice)[1])
