"""The records of components.json, and the model of all the data files together."""

from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from engines.core import Record
from engines.core.box import Name, Some
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.marbles import Colour

LEVELS = (1, 2, 3)


class _Component(Record):
    id: str
    source: str


class Energy(_Component):
    """The marbles of one colour. `name` is the printed one, which players may type for the colour."""

    kind: Literal["energy"]
    colour: Colour
    name: Name
    count: PositiveInt


class Piece(_Component):
    """Something that is in the box but is no limit on play (GZ-9)."""

    kind: Literal["vp_token", "ring"]
    count: PositiveInt
    value: int = 0


class Dashboard(_Component):
    """The limits that every player begins with."""

    kind: Literal["dashboard"]
    count: PositiveInt
    storage: Some
    archive: Some
    research: Some


class Dispenser(_Component):
    """The marble dispenser. `row` is how many marbles lie ready to be picked."""

    kind: Literal["dispenser"]
    count: PositiveInt
    row: int = Field(ge=1, le=8)


class LevelDeck(_Component):
    """The cards of one level: how many there are, how many are dealt, and how many lie face up."""

    kind: Literal["deck"]
    level: PositiveInt
    count: PositiveInt
    in_play: PositiveInt
    display: int = Field(ge=1, le=4)


class EndCondition(_Component):
    """How many gizmos, or how many of level 3, begin the last round (GZ-49)."""

    kind: Literal["end"]
    gizmos: PositiveInt
    level_3: PositiveInt


class GizmosFiles(Record):
    """The contents of the data files."""

    cards: list[GizmosCard] = Field(alias="cards.json")
    components: list[
        Annotated[
            Energy | Piece | Dashboard | Dispenser | LevelDeck | EndCondition, Field(discriminator="kind")
        ]
    ] = Field(alias="components.json")
