"""The vocabulary of cards.json (GZ-27 to GZ-29)."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from engines.core import Record
from engines.gizmos.marbles import Colour

Origin = Literal["display", "archive", "research"]
Column = Literal["upgrade", "converter", "file", "pick", "build"]


class Trigger(Record):
    on: Literal["file", "pick", "build", "build_from_archive", "build_level"]
    colours: tuple[Colour, ...] = ()
    level: int | None = None


class Gain(Record):
    op: Literal["draw", "pick", "vp"]
    n: PositiveInt


class ExtraAction(Record):
    op: Literal["file", "research"]


class FreeBuild(Record):
    op: Literal["free_build"]
    level: PositiveInt


class Convert(Record):
    op: Literal["convert"]
    source: Colour | Literal["any"] = Field(alias="from")
    n: PositiveInt


class Double(Record):
    op: Literal["double"]
    colours: tuple[Colour, ...]


class Limits(Record):
    op: Literal["limits"]
    storage: NonNegativeInt
    archive: NonNegativeInt
    research: NonNegativeInt


class Discount(Record):
    op: Literal["discount"]
    when: Literal["level2", "archive", "research"]


class Forbid(Record):
    op: Literal["forbid"]
    action: Literal["file", "research"]


class EndScore(Record):
    op: Literal["end_score"]
    per: Literal["energy", "tokens"]


Effect = Gain | ExtraAction | FreeBuild | Convert | Double | Limits | Discount | Forbid | EndScore


class Card(Record):
    id: PositiveInt
    level: Annotated[int, Field(ge=0, le=3)]
    colour: Colour | Literal["multi", "none"]
    cost: int = Field(ge=0, le=9)
    vp: NonNegativeInt
    type: Column
    trigger: Trigger | None
    effect: Effect = Field(discriminator="op")
    source: str

    @property
    def marbles_given(self) -> int:
        """The most marbles that one use can add to the ring."""
        return self.effect.n if self.effect.op == "draw" or self.effect.op == "pick" else 0
