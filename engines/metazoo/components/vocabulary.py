"""Selectors, amounts and conditions (MZ-101)."""

from typing import Annotated, Any, Literal, Self

from pydantic import Discriminator, Field, StringConstraints, Tag, model_validator

from engines.core import Record
from engines.core.box import ONE_LINE
from engines.metazoo.components import faults

Aura = Literal["air", "earth", "fire", "lightning", "water", "dark"]
Keyword = Literal["destruction", "soar", "gigantic"]
Who = Literal["you", "opponent"]
Number = Annotated[int, Field(ge=-99, le=99)]
Count = Annotated[int, Field(ge=0, le=99)]
Word = Annotated[str, ONE_LINE, StringConstraints(to_lower=True, max_length=60)]


def _shape(value: Any) -> str:
    """Which member of a union the value is meant for, so that a fault is told once and not for each."""
    return "object" if isinstance(value, dict | Record) else "plain"


class Filter(Record):
    """Describes cards. All its keys must match."""

    type: Literal["unit", "creature", "equipment", "strategy", "terra"] | None = None
    aura: Aura | None = None
    not_aura: Aura | None = None
    trait: Word | None = None
    name: Word | None = None
    min_cost: Count | None = None
    max_cost: Count | None = None
    keyword: Keyword | None = None
    token: bool | None = None
    caster: bool | None = None
    symbol: bool | None = None


class UnitFilter(Filter):
    """Describes units in play, and how many of them are picked."""

    type: Literal["unit", "creature", "equipment"] | None = None
    side: Literal["any", "mine", "theirs"] = "any"
    lane: Literal["here", "any", "other", "adjacent", "event"] = "here"
    tapped: bool | None = None
    hexed: bool | None = None
    damaged: bool | None = None
    other: bool = False
    min_inf: Count | None = None
    max_inf: Count | None = None
    pick: Annotated[int, Field(ge=1, le=20)] | Literal["all", "most", "least", "per_lane"] = 1
    upto: bool = False
    chooser: Who = "you"


Named = Literal["self", "it", "same"]
Selector = Annotated[
    Annotated[Named, Tag("plain")] | Annotated[UnitFilter, Tag("object")], Discriminator(_shape)
]
Cards = Annotated[
    Annotated[Literal["self"], Tag("plain")] | Annotated[Filter, Tag("object")], Discriminator(_shape)
]


class Formula(Record):
    """An amount that is worked out: one of `count`, `influence` and `stat`, capped at `max`, multiplied."""

    count: Selector | None = None
    influence: Named | None = None
    stat: Literal["hand", "discard", "mp", "aura", "lane_aura", "margin", "paid"] | None = None
    who: Who = "you"
    max: Count | None = None
    times: Number = 1

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if [self.count, self.influence, self.stat].count(None) != 2:
            raise ValueError(faults.NOT_ONE_SOURCE)
        return self


Amount = Annotated[Annotated[Number, Tag("plain")] | Annotated[Formula, Tag("object")], Discriminator(_shape)]


class Condition(Record):
    """A test. It is one of: `n` with `ge`, `le` or `eq`; `terra`; `is`; `all`; `any`; `not`."""

    n: Amount | None = None
    ge: Amount | None = None
    le: Amount | None = None
    eq: Amount | None = None
    terra: Filter | None = None
    is_: Literal["declarer", "mission", "priority", "done"] | None = Field(None, alias="is")
    all: tuple["Condition", ...] | None = Field(None, min_length=1, max_length=6)
    any: tuple["Condition", ...] | None = Field(None, min_length=1, max_length=6)
    not_: "Condition | None" = Field(None, alias="not")

    @model_validator(mode="after")
    def _one_test(self) -> Self:
        if [self.n, self.terra, self.is_, self.all, self.any, self.not_].count(None) != 5:
            raise ValueError(faults.NOT_ONE_TEST)
        if (self.n is None) != ((self.ge, self.le, self.eq) == (None, None, None)):
            raise ValueError(faults.NO_BOUND)
        return self
