"""What tiles and money are worth to a computer player, in rough points."""

from engines.galaxy.components.squares import Square
from engines.galaxy.rules.empire import Empire

CREDIT = 0.55  # while there are dice to recruit with it
NEXT_TILE = (2.2, 1.6, 1.0, 0.6)  # by the number of tiles in the stacks
POWERS = {
    "reassign": 0.8,
    "discount": 1.4,
    "extra_workers": 1.6,
    "income": 1.0,
    "income_vp": 1.2,
    "build_credit": 0.9,
}


def appeal(square: Square, late: bool) -> float:
    """What a square gives beyond its printed points, less the time that it takes."""
    engine: float = 0
    for effect in square.now:
        if effect.op == "gain_die":
            engine += effect.n
        elif effect.op == "gain_good":
            engine += 1
    if square.holds_goods:
        engine += 0.5
    engine += sum(POWERS.get(power.op, 0.5) for power in square.powers)
    engine_share, end_bonus, time_per_die = (0.3, 3.0, 0.05) if late else (1.0, 1.5, 0.2)
    worth = engine * engine_share
    if square.end:
        worth += end_bonus
    return worth - time_per_die * square.cost


def scout_worth(empire: Empire, already: int) -> float:
    """What one more Scout is worth, after so many in this phase."""
    tiles = len(empire.stacks[0]) + len(empire.stacks[1]) + already
    if tiles >= len(NEXT_TILE):
        return 0.15
    if not already and not all(empire.stacks):
        return NEXT_TILE[tiles] + 0.4
    return NEXT_TILE[tiles]
