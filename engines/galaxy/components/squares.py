"""The vocabulary of the data files (RG-53 to RG-63)."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from engines.core import Record
from engines.core.box import ONE_LINE, Few, Some
from engines.galaxy.rules.dice import Colour, Phase

Kind = Literal["dev", "world"]
KINDS: tuple[Kind, ...] = ("dev", "world")
WorldColour = Literal["gray", "blue", "brown", "green", "yellow"]


class Credits(Record):
    op: Literal["credits", "start_credits"]
    n: int = Field(ge=1, le=99)


class GainDie(Record):
    op: Literal["gain_die"]
    color: Colour
    n: Some
    to: Literal["cup", "citizenry"]


class GainGood(Record):
    op: Literal["gain_good"]
    color: Colour


class RemoveDie(Record):
    op: Literal["remove_die"]


class Reassign(Record):
    op: Literal["reassign"]
    max: Some
    dice: tuple[Colour, ...] = ()
    source: Phase | None = Field(default=None, alias="from")
    to: tuple[Phase, ...] | Literal["selected"] = ()
    pair: bool = False
    when: Literal["most_blue_worlds"] | None = None


class Permission(Record):
    op: Literal["dictate_repeat", "scout_on_top", "rearrange", "extra_tile", "trade_buy_vp"]


class Limit(Record):
    op: Literal["dictate_moves", "goods_limit"]
    n: Some


class ExtraWorkers(Record):
    op: Literal["extra_workers"]
    phase: Literal["explore", "ship"]
    dice: tuple[Colour, ...] = Field(min_length=1, max_length=3)


class ExplorerBonus(Record):
    op: Literal["stock_bonus", "scout_credit"]
    color: Colour
    n: Some


class Discount(Record):
    op: Literal["discount"]
    kind: Kind
    n: Some
    floor: Some
    worlds: tuple[WorldColour, ...] = ()
    reassign: bool | None = None


class BuildCredit(Record):
    op: Literal["build_credit"]
    kind: Kind
    n: Some
    worlds: tuple[WorldColour, ...] = ()


class KeepBuilders(Record):
    op: Literal["keep_builders"]
    kind: Kind
    color: Colour | None = None
    max: Few = 0


class ShipBonus(Record):
    op: Literal["trade_credit", "consume_credit", "consume_vp"]
    n: Some
    worlds: tuple[WorldColour, ...] = ()


class Income(Record):
    op: Literal["income", "income_vp"]
    phase: Phase
    n: Some
    per: Literal["good_on_world", "good_die", "citizen", "citizen_pair"] | None = None
    color: Colour | None = None
    when: Literal["sole_most_devs", "sole_costliest_world"] | None = None


class EndBonus(Record):
    op: Literal[
        "per_dev",
        "dev_cost_share",
        "per_world",
        "world_cost_share",
        "per_die_color",
        "per_dice_set",
        "per_good",
        "chip_triangle",
    ]
    n: Some = 1
    div: Some = 1
    size: Some = 1
    color: Colour | None = None
    reassign: bool | None = None


Now = Credits | GainDie | GainGood | RemoveDie
Power = (
    Reassign
    | Permission
    | Limit
    | ExtraWorkers
    | ExplorerBonus
    | Discount
    | BuildCredit
    | KeepBuilders
    | ShipBonus
    | Income
)


class Square(Record):
    id: Annotated[str, Field(pattern=r"^[a-z][a-z_]{0,29}$")]  # it is typed, and goes into control ids
    name: Annotated[str, ONE_LINE, StringConstraints(max_length=30)]
    kind: Kind
    cost: Few
    color: WorldColour | None = None
    now: tuple[Annotated[Now, Field(discriminator="op")], ...] = Field((), max_length=3)
    powers: tuple[Annotated[Power, Field(discriminator="op")], ...] = Field((), max_length=3)
    end: EndBonus | None = None

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def stack(self) -> int:
        """0 for a development and 1 for a world, as stacks and piles are numbered."""
        return int(self.kind == "world")

    @property
    def holds_goods(self) -> bool:
        return self.color not in (None, "gray")

    def fits(self, worlds: tuple[WorldColour, ...] = (), reassign: bool | None = None) -> bool:
        """Whether it passes an effect's filters (RG-57)."""
        if worlds and self.color not in worlds:
            return False
        return reassign is None or reassign == any(
            power.op in ("reassign", "dictate_repeat", "dictate_moves") for power in self.powers
        )
