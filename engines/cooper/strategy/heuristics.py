"""The numbers by which a computer player appraises a position."""

from typing import NamedTuple


class CooperWeights(NamedTuple):
    """What a computer player takes each thing to be worth. The first six are in the order of `ITEMS`."""

    wood: float = 0.38
    food: float = 0.24
    stone: float = 0.35
    cloth: float = 0.28
    gold: float = 0.33
    coin: float = 0.39
    plenty: float = 2.5  # of one kind; more is worth only its leftover points
    hunger: float = 0.25  # for each food short, before the last chance to get it
    ready: float = 0.48  # the share of a deed's profit that being able to pay for it is worth
    near: float = 0.76  # what is left of that for each unit short
    step: float = 0.27
    tile: float = 0.95
    height: float = 0.07  # for each level of a new tile, which later ones build on
    chart: float = 0.09
    free: float = 0.06  # for each level of a hex that is emptied
    level: float = 0.17  # for a neighbour at the same level
    site: float = 0.15  # for each level of a hex that is built on
    room: float = 0.18  # a storage space
    voyage: float = 0.26  # what a helm point passes on its way
    turn: float = 1.6  # an extra worker's
    milestone: float = 0.37  # the share of its reward that each step towards it is worth
    workshop: float = 1.1  # a statue waiting to be erected
    lid: float = 0.32  # for each round
    small: float = 0.3  # a small building's card, for each round
    large: float = 0.6
    square: float = 0.75  # a square worker's extras, for each round
    growth: float = 3.3  # hope of progress towards a royal order


WEIGHTS = CooperWeights()
# By how much each metric usually rises in one worker turn.
PACE = {"charted": 0.6, "high_hexes": 0.4, "built_levels": 0.7, "shorter_voyage": 0.5}
METRICS = {
    "build_boat": "boats",
    "erect_building": "buildings",
    "ruin_work": "statues",
    "supply_cargo": "cargo",
}
