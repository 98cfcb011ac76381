"""The vocabulary of effects and of building cards' rules (CI-65 to CI-67)."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from engines.core import Record
from engines.core.box import Few, Some

Resource = Literal["wood", "food", "stone", "cloth", "gold"]
Item = Literal[Resource, "coin"]
ITEMS: tuple[str, ...] = get_args(Item)
Metric = Literal[
    "boats", "buildings", "statues", "cargo", "charted", "high_hexes", "built_levels", "shorter_voyage"
]


class CooperGain(Record):
    op: Literal["gain"]
    of: tuple[Item, ...] = Field(min_length=1, max_length=6)
    n: Some


class CooperCounted(Record):
    op: Literal["steps", "draw", "helm"]
    n: Few


class CooperPlain(Record):
    op: Literal["place_double", "place_islet", "refill", "boat_income", "clear_ruin"]


Simple = Annotated[CooperGain | CooperCounted | CooperPlain, Field(discriminator="op")]


class Fork(Record):
    op: Literal["choice"]
    options: tuple[tuple[Simple, ...], ...] = Field(min_length=2, max_length=5)


class CooperDeed(Record):
    """What a worker must be able to do in order to be placed (CI-39)."""

    op: Literal["build_boat", "erect_building", "ruin_work", "supply_cargo"]
    incomes: Few = 1
    discount: Few = 0


Effect = CooperGain | CooperCounted | CooperPlain | Fork
Effects = Annotated[tuple[Annotated[Effect, Field(discriminator="op")], ...], Field(max_length=4)]
Action = Annotated[tuple[Annotated[Effect | CooperDeed, Field(discriminator="op")], ...], Field(max_length=4)]


class CooperDiscount(Record):
    rule: Literal["discount"]
    on: Literal["boat", "building", "statue", "cargo"]
    n: Some


class NumberRule(Record):
    rule: Literal["feed_less", "storage", "gold_level"]
    n: Some


class Waiver(Record):
    rule: Literal["no_fees", "free_shim"]


class CooperTrigger(Record):
    rule: Literal["trigger"]
    on: Literal["income", "logbook"]
    effects: Effects


class EndScoreRule(Record):
    rule: Literal["score"]
    metric: Metric
    per: Some
    max: Some


Passive = Annotated[
    CooperDiscount | NumberRule | Waiver | CooperTrigger | EndScoreRule, Field(discriminator="rule")
]
