"""The vocabulary of cards.json (GZ-27 to GZ-29). The upper bounds are what a card's face has room for."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from engines.core import Record
from engines.core.box import Few, Some
from engines.gizmos.components.marbles import Colour

Origin = Literal["display", "archive", "research"]  # where a card is filed or built from
Column = Literal["upgrade", "converter", "file", "pick", "build"]
COLUMNS: tuple[Column, ...] = get_args(Column)  # in their order on a dashboard
Level = Annotated[int, Field(ge=1, le=3)]


class GizmosTrigger(Record):
    """The action that sets a gizmo off."""

    on: Literal["file", "pick", "build", "build_from_archive", "build_level"]
    colours: tuple[Colour, ...] = Field((), max_length=2)
    level: Level | None = None


class GizmosGain(Record):
    """An effect that gives `n` random marbles, picked marbles or points."""

    op: Literal["draw", "pick", "vp"]
    n: Some


class ExtraAction(Record):
    """An effect that gives a File or a Research."""

    op: Literal["file", "research"]


class FreeBuild(Record):
    """An effect that builds a card of that level without paying."""

    op: Literal["free_build"]
    level: Level


class Convert(Record):
    """A converter that lets up to `n` marbles of a colour pay as any colour."""

    op: Literal["convert"]
    source: Colour | Literal["any"] = Field(alias="from")
    n: int = Field(ge=1, le=3)


class Double(Record):
    """A converter that lets one marble of each of its colours pay as two."""

    op: Literal["double"]
    colours: tuple[Colour, ...] = Field(min_length=1, max_length=2)


class Limits(Record):
    """An upgrade that raises the limits of the ring, the archive and a Research by so much."""

    op: Literal["limits"]
    storage: Few
    archive: Few
    research: Few


class GizmosDiscount(Record):
    """An upgrade that takes 1 off the cost of some Builds."""

    op: Literal["discount"]
    when: Literal["level2", "archive", "research"]


class Forbid(Record):
    """An upgrade that takes an action away from its owner."""

    op: Literal["forbid"]
    action: Literal["file", "research"]


class EndScore(Record):
    """An upgrade that scores at the end, for each marble or for each point in tokens."""

    op: Literal["end_score"]
    per: Literal["energy", "tokens"]


Effect = GizmosGain | ExtraAction | FreeBuild | Convert | Double | Limits | GizmosDiscount | Forbid | EndScore


class GizmosCard(Record):
    """A card, which is a gizmo once it is built. The start cards have level 0."""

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
