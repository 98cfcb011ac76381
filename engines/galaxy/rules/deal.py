"""Setting up (RG-8 to RG-11), and dealing afresh all that a seat cannot see."""

from collections.abc import Sequence
from itertools import islice

from engines.core import Chance
from engines.core.chance import with_new_chance
from engines.core.counts import changed
from engines.galaxy.components.dice import MANAGE, NO_DICE, PHASES, WHITE
from engines.galaxy.components.parts import GalaxyParts
from engines.galaxy.components.squares import Square
from engines.galaxy.rules import bag
from engines.galaxy.rules.empire import HIDDEN, Empire
from engines.galaxy.rules.steps.build import take_effect
from engines.galaxy.state import GalaxyOptions, GalaxyPlayer, GalaxyState


def setup(parts: GalaxyParts, seats: Sequence[object], seed: int, options: GalaxyOptions) -> GalaxyState:
    state = GalaxyState(parts, options, Chance.seeded(seed), [], tuple(sorted(parts.tiles)))
    factions = state.chance.shuffled("factions", parts.factions)
    homes = state.chance.shuffled("home worlds", parts.homes)
    for seat in range(len(seats)):
        empire = new_empire(parts, [*factions[seat].squares, homes[seat].world])
        empire.hand = bag.draw_from_whole_bag(state, seat, (), 2)
        # Choosing the start tiles takes the place of a Manage step, after phases that never were.
        state.players.append(GalaxyPlayer(empire, (empire.public(),) * (MANAGE + 1), len(empire.tableau)))
    return state


def new_empire(parts: GalaxyParts, squares: list[Square]) -> Empire:
    """An empire with its starting dice and credits, and these squares built."""
    figures = parts.figures
    cup, citizens = (changed(NO_DICE, WHITE, dice) for dice in (figures.start_cup, figures.start_citizens))
    tableau = tuple(square.id for square in squares)
    empire = Empire(parts, tableau, cup, citizens, [NO_DICE] * len(PHASES), [(), ()], [NO_DICE] * 2)
    empire.credits = figures.start_credits
    for square in squares:
        for effect in square.now:
            take_effect(empire, square, effect)
    return empire


def redeal(state: GalaxyState, seat: int | None, seed: int) -> GalaxyState:
    """Deal afresh all that the seat cannot see.

    The others go back to the frontier, and stall there: running them on could move it.
    """
    fresh, parts, frontier = state.copy(), state.parts, state.frontier
    fresh.chance = Chance.seeded(seed, "redeal")
    mine = set() if seat is None else {parts.tile_of[tile] for tile in state.players[seat].empire.tiles}
    seen = {
        parts.tile_of[tile] for empire in state.as_seen_by(seat) for tile in empire.tiles if tile != HIDDEN
    }
    unseen = iter(fresh.chance.shuffled("tiles", (tile for tile in parts.tiles if tile not in seen)))

    def filled(tiles: tuple[str, ...], world_side: bool = False) -> tuple[str, ...]:
        # From a bag that ran dry, the seat can hold a tile that another is still shown with.
        known = tuple(tile for tile in tiles if tile != HIDDEN and parts.tile_of[tile] not in mine)
        dealt = islice(unseen, len(tiles) - len(known))
        return (*known, *(parts.reverse[tile] if world_side else tile for tile in dealt))

    for other, player in enumerate(state.players):
        if other != seat:
            empire = player.shown[frontier].copy()
            empire.stacks = [filled(empire.stacks[0]), filled(empire.stacks[1], world_side=True)]
            empire.hand = filled(empire.hand)
            fresh.players[other] = GalaxyPlayer(
                empire, player.shown[: frontier + 1], player.earlier_squares, frontier, stalled=True
            )
    fresh.bag, fresh.heap, fresh.shares = tuple(sorted(unseen)), (), ()
    return fresh


def reshuffle(state: GalaxyState, seed: int) -> GalaxyState:
    fresh = with_new_chance(state, seed)
    fresh.shares = ()
    return fresh
