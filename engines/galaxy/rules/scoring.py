"""The end of the game, and its scores (RG-49 to RG-52, RG-63)."""

from collections.abc import Sequence
from math import ceil, isqrt

from engines.core import RankNote, Result
from engines.core.counts import kinds
from engines.galaxy.components.dice import COLOUR
from engines.galaxy.components.squares import EndBonus
from engines.galaxy.rules.empire import Empire
from engines.galaxy.state import GalaxyState


def pool(empires: Sequence[Empire]) -> int:
    """The chips left in the pool. It can go below zero (RG-44)."""
    return sum(empire.parts.figures.pool_per_player - empire.chips for empire in empires)


def ends(empires: Sequence[Empire]) -> bool:
    """Whether a full tableau or an empty pool makes this round the last (RG-49)."""
    figures, chips = empires[0].parts.figures, 0
    for empire in empires:
        if len(empire.tableau) >= figures.squares_to_end:
            return True
        chips += empire.chips
    return chips >= figures.pool_per_player * len(empires)


def is_last_round(state: GalaxyState) -> bool:
    """`ends` for the empires as they really are. It is asked after every step, so it makes no list."""
    figures, chips = state.parts.figures, 0
    most_squares = figures.squares_to_end
    for player in state.players:
        if len(player.empire.tableau) >= most_squares:
            return True
        chips += player.empire.chips
    return chips >= figures.pool_per_player * len(state.players)


def end_is_seen(state: GalaxyState, seat: int) -> bool:
    """Whether the seat can see that this round is the last. It cannot unless it is."""
    return is_last_round(state) and ends(state.as_seen_by(seat))


def bonus(empire: Empire, end: EndBonus) -> int:
    """The points that an end bonus would give now."""
    devs = [
        square.cost
        for square in empire.squares
        if square.kind == "dev" and square.fits(reassign=end.reassign)
    ]
    worlds = [
        square.cost for square in empire.squares if square.kind == "world" and square.color == end.color
    ]
    match end.op:
        case "per_dev":
            return end.n * len(devs)
        case "dev_cost_share":
            return ceil(sum(devs) / end.div)
        case "per_world":
            return end.n * len(worlds)
        case "world_cost_share":
            return ceil(sum(worlds) / end.div)
        case "per_die_color":
            return end.n * len(kinds(empire.dice))
        case "per_dice_set":
            return end.n * ceil(empire.dice[COLOUR[end.color]] / end.size)
        case "per_good":
            return end.n * len(empire.goods)
        case "chip_triangle":
            return (isqrt(8 * empire.chips + 1) - 1) // 2


def breakdown(empire: Empire) -> dict[str, int]:
    return {
        "tiles": sum(square.cost for square in empire.squares),
        "chips": empire.chips,
        "bonuses": sum(bonus(empire, square.end) for square in empire.squares if square.end),
    }


def score(empire: Empire) -> int:
    return sum(breakdown(empire).values())


def standing(state: GalaxyState) -> Result:
    """The result as everyone knows it. Ties go by dice in the cup plus credits."""
    empires = state.as_seen_by(None)
    scores = [score(empire) for empire in empires]
    spares = [sum(empire.cup) + empire.credits for empire in empires]
    notes = []
    for points in sorted(set(scores), reverse=True):
        tied = [spare for each, spare in zip(scores, spares, strict=True) if each == points]
        if len(tied) > 1:
            notes.append(RankNote("dice_and_credits", points, tuple(sorted(tied, reverse=True))))
    return Result.by_score(map(breakdown, empires), [(spare,) for spare in spares], notes)
