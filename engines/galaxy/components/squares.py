"""A development or world, and the effects that the data files can give it (RG-53 to RG-63)."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from engines.core import Record
from engines.core.box import ONE_LINE, Few, Some
from engines.galaxy.components.dice import Colour, Phase

Kind = Literal["dev", "world"]
KINDS: tuple[Kind, ...] = ("dev", "world")
WorldColour = Literal["gray", "blue", "brown", "green", "yellow"]
REASSIGN_POWERS = ("reassign", "dictate_repeat", "dictate_moves")


class GainCredits(Record):
    """Gain credits when built, or start the game with so many."""

    op: Literal["credits", "start_credits"]
    n: int = Field(ge=1, le=99)


class GainDie(Record):
    """Gain new dice when built."""

    op: Literal["gain_die"]
    color: Colour
    n: Some
    to: Literal["cup", "citizenry"]


class GainGood(Record):
    """The world comes with a good on it."""

    op: Literal["gain_good"]
    color: Colour


class RemoveDie(Record):
    """Give up a die for good when built."""

    op: Literal["remove_die"]


class Reassign(Record):
    """A power to move dice between columns, once a round."""

    op: Literal["reassign"]
    max: Some
    dice: tuple[Colour, ...] = ()
    source: Phase | None = Field(default=None, alias="from")
    to: tuple[Phase, ...] | Literal["selected"] = ()
    pair: bool = False
    when: Literal["most_blue_worlds"] | None = None


class Permission(Record):
    """A power with no figures: its `op` says what it allows."""

    op: Literal["dictate_repeat", "scout_on_top", "rearrange", "extra_tile", "trade_buy_vp"]


class RaisedLimit(Record):
    """A power that lets Dictate move more dice, or a world hold more goods."""

    op: Literal["dictate_moves", "goods_limit"]
    n: Some


class ExtraWorkers(Record):
    """Workers that are lent whenever a phase happens."""

    op: Literal["extra_workers"]
    phase: Literal["explore", "ship"]
    dice: tuple[Colour, ...] = Field(min_length=1, max_length=3)


class ExplorerBonus(Record):
    """Extra credits when an explorer of one colour stocks or scouts."""

    op: Literal["stock_bonus", "scout_credit"]
    color: Colour
    n: Some


class BuildDiscount(Record):
    """Some tiles need fewer dice, but never fewer than `floor`."""

    op: Literal["discount"]
    kind: Kind
    n: Some
    floor: Some
    worlds: tuple[WorldColour, ...] = ()
    reassign: bool | None = None


class BuildCredit(Record):
    """Credits for each tile of a kind that is built later."""

    op: Literal["build_credit"]
    kind: Kind
    n: Some
    worlds: tuple[WorldColour, ...] = ()


class KeepBuilders(Record):
    """Some of the dice that pay for a tile return to the cup."""

    op: Literal["keep_builders"]
    kind: Kind
    color: Colour | None = None
    max: Few = 0


class ShipBonus(Record):
    """Extra credits or chips for a trade or a consumption."""

    op: Literal["trade_credit", "consume_credit", "consume_vp"]
    n: Some
    worlds: tuple[WorldColour, ...] = ()


class PhaseIncome(Record):
    """Credits or chips at the end of a phase."""

    op: Literal["income", "income_vp"]
    phase: Phase
    n: Some
    per: Literal["good_on_world", "good_die", "citizen", "citizen_pair"] | None = None
    color: Colour | None = None
    when: Literal["sole_most_devs", "sole_costliest_world"] | None = None


class EndBonus(Record):
    """Points at the end of the game."""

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


Now = GainCredits | GainDie | GainGood | RemoveDie
Power = (
    Reassign
    | Permission
    | RaisedLimit
    | ExtraWorkers
    | ExplorerBonus
    | BuildDiscount
    | BuildCredit
    | KeepBuilders
    | ShipBonus
    | PhaseIncome
)


class Square(Record):
    """A development or a world: one side of a tile, half of a faction, or a home world."""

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
        """Which stack it goes in: 0 for a development and 1 for a world."""
        return 1 if self.kind == "world" else 0

    @property
    def holds_goods(self) -> bool:
        return self.color not in (None, "gray")

    def fits(self, worlds: tuple[WorldColour, ...] = (), reassign: bool | None = None) -> bool:
        """Whether it passes an effect's filters (RG-57)."""
        if worlds and self.color not in worlds:
            return False
        if reassign is None:
            return True
        return reassign == any(power.op in REASSIGN_POWERS for power in self.powers)
