"""What a question is about, so that its panel can show just that."""

from enum import StrEnum, auto

MOST_WORDED = 3  # drawn tiles whose text a sheet has room for


class GalaxyFocus(StrEnum):
    """What a panel's picture shows."""

    START = auto()  # the two pairs of start tiles
    ROLL = auto()  # before a phase is selected
    PLAN = auto()
    STACKS = auto()
    DRAWN = auto()
    BUILDING = auto()
    PROPOSED_GOODS = auto()
    WORLDS = auto()
    GOODS = auto()
    RECRUITS = auto()  # as proposed
    RESERVES = auto()
