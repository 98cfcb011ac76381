"""What tiles and money are worth to a computer player, in rough points."""

from engines.galaxy.components.squares import Square
from engines.galaxy.rules.empire import Empire

CREDIT = 0.55  # while there are dice to recruit with it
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
    dice = sum(effect.n if effect.op == "gain_die" else effect.op == "gain_good" for effect in square.now)
    engine = dice + 0.5 * square.holds_goods + sum(POWERS.get(power.op, 0.5) for power in square.powers)
    return (
        engine * (0.3 if late else 1)
        + (3 if late else 1.5) * bool(square.end)
        - (0.05 if late else 0.2) * square.cost
    )


def scouting(empire: Empire, already: int) -> float:
    tiles = len(empire.stacks[0]) + len(empire.stacks[1]) + already
    return (2.2, 1.6, 1.0, 0.6)[tiles] + 0.4 * (not already and not all(empire.stacks)) if tiles < 4 else 0.15
