"""The vocabulary of cards.json (GZ-27 to GZ-29). The upper bounds are what a card's face has room for."""

from typing import Annotated, Literal

from pydantic import Field

from engines.core import Record
from engines.core.box import Few, Some
from engines.gizmos.components.marbles import Colour

Origin = Literal["display", "archive", "research"]
Column = Literal["upgrade", "converter", "file", "pick", "build"]
Level = Annotated[int, Field(ge=1, le=3)]


class GizmosTrigger(Record):
    on: Literal["file", "pick", "build", "build_from_archive", "build_level"]
    colours: tuple[Colour, ...] = Field((), max_length=2)
    level: Level | None = None


class GizmosGain(Record):
    op: Literal["draw", "pick", "vp"]
    n: Some


class ExtraAction(Record):
    op: Literal["file", "research"]


class FreeBuild(Record):
    op: Literal["free_build"]
    level: Level


class Convert(Record):
    op: Literal["convert"]
    source: Colour | Literal["any"] = Field(alias="from")
    n: int = Field(ge=1, le=3)


class Double(Record):
    op: Literal["double"]
    colours: tuple[Colour, ...] = Field(min_length=1, max_length=2)


class Limits(Record):
    op: Literal["limits"]
    storage: Few
    archive: Few
    research: Few


class GizmosDiscount(Record):
    op: Literal["discount"]
    when: Literal["level2", "archive", "research"]


class Forbid(Record):
    op: Literal["forbid"]
    action: Literal["file", "research"]


class EndScore(Record):
    op: Literal["end_score"]
    per: Literal["energy", "tokens"]


Effect = GizmosGain | ExtraAction | FreeBuild | Convert | Double | Limits | GizmosDiscount | Forbid | EndScore


class GizmosCard(Record):
    id: int = Field(ge=1, le=999)
    level: Annotated[int, Field(ge=0, le=3)]
    colour: Colour | Literal["multi", "none"]
    cost: Few
    vp: Few
    type: Column
    trigger: GizmosTrigger | None
    effect: Effect = Field(discriminator="op")
    source: str

    @property
    def marbles_given(self) -> int:
        """The most marbles that one use can add to the ring."""
        return self.effect.n if self.effect.op == "draw" or self.effect.op == "pick" else 0
