"""What is paid and gained (CF-1, CF-5)."""

from typing import Annotated, NamedTuple

from pydantic import Field

Amount = Annotated[int, Field(ge=0, le=99)]
WATER, ALGAE, ENERGY, GEM, DIE, CARD = range(6)


class CircadiansPrice(NamedTuple):
    """An amount of each resource, in the order of a player's stock."""

    water: Amount = 0
    algae: Amount = 0
    energy: Amount = 0
    gem: Amount = 0


class Bundle(NamedTuple):
    """Resources, dice and item cards that are gained or lost together."""

    water: Amount = 0
    algae: Amount = 0
    energy: Amount = 0
    gem: Amount = 0
    die: Amount = 0
    card: Amount = 0


KINDS = Bundle._fields
FREE = CircadiansPrice()
NOTHING = Bundle()
