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
    """Gain `n` items, all of one of these kinds."""

    op: Literal["gain"]
    of: tuple[Item, ...] = Field(min_length=1, max_length=6)
    n: Some


class CooperCounted(Record):
    """Gain `n` cartographer steps, double tiles or helm points."""

    op: Literal["steps", "draw", "helm"]
    n: Few


class CooperPlain(Record):
    """An effect that has no number."""

    op: Literal["place_double", "place_islet", "refill", "boat_income", "clear_ruin"]


Simple = Annotated[CooperGain | CooperCounted | CooperPlain, Field(discriminator="op")]


class Fork(Record):
    """A choice between lists of effects."""

    op: Literal["choice"]
    options: tuple[tuple[Simple, ...], ...] = Field(min_length=2, max_length=5)


class CooperDeed(Record):
    """An action that is paid for, which a worker must be able to do in order to be placed (CI-39)."""

    op: Literal["build_boat", "erect_building", "ruin_work", "supply_cargo"]
    incomes: Few = 1
    discount: Few = 0


Effect = CooperGain | CooperCounted | CooperPlain | Fork
Effects = Annotated[tuple[Annotated[Effect, Field(discriminator="op")], ...], Field(max_length=4)]
Action = Annotated[tuple[Annotated[Effect | CooperDeed, Field(discriminator="op")], ...], Field(max_length=4)]


class CooperDiscount(Record):
    """A card's rule that makes one kind of purchase cheaper."""

    rule: Literal["discount"]
    on: Literal["boat", "building", "statue", "cargo"]
    n: Some


class NumberRule(Record):
    """A card's rule that changes one of its owner's numbers."""

    rule: Literal["feed_less", "storage", "gold_level"]
    n: Some


class Waiver(Record):
    """A card's rule that lets its owner off a cost."""

    rule: Literal["no_fees", "free_shim"]


class CooperTrigger(Record):
    """A card's rule that sets off effects at each income or logbook."""

    rule: Literal["trigger"]
    on: Literal["income", "logbook"]
    effects: Effects


class EndScoreRule(Record):
    """A card's rule that scores at the end: 1 point for each `per` of a metric, up to `max`."""

    rule: Literal["score"]
    metric: Metric
    per: Some
    max: Some


Passive = Annotated[
    CooperDiscount | NumberRule | Waiver | CooperTrigger | EndScoreRule, Field(discriminator="rule")
]
