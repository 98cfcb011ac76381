"""Operations, and the three kinds of ability (MZ-101)."""

from typing import Annotated, Any, Literal, Self

from pydantic import Discriminator, Field, Tag, model_validator

from engines.core import Record
from engines.metazoo.components import faults
from engines.metazoo.components.vocabulary import (
    Amount,
    Aura,
    Cards,
    Condition,
    Count,
    Filter,
    Selector,
    UnitFilter,
    Who,
    Word,
)


class Affect(Record):
    """Changes units' damage, Influence or Hex counters by an amount."""

    op: Literal["damage", "give", "gain", "hex", "unhex"]
    to: Selector
    n: Amount


class Touch(Record):
    """Does something to units that takes no amount."""

    op: Literal["heal", "destroy", "shatter", "sacrifice", "return", "tap", "untap"]
    to: Selector


class Grant(Record):
    """Gives units a keyword for the round."""

    op: Literal["grant"]
    to: Selector
    keyword: Literal["soar", "destruction"]
    n: Amount = 1


class Duel(Record):
    """Has two creatures deal their Influence as damage to each other."""

    op: Literal["duel"]
    to: Selector
    vs: Selector


class Shift(Record):
    """Moves units to another lane."""

    op: Literal["move"]
    to: Selector
    dest: Literal["choose", "adjacent", "here"] = "choose"


class Create(Record):
    """Creates tokens."""

    op: Literal["create"]
    token: Word
    n: Amount = 1
    dest: Literal["here", "choose", "each"] = "here"


class ToPlayer(Record):
    """Has a player draw, mill or score."""

    op: Literal["draw", "mill", "mp"]
    n: Amount
    who: Who = "you"


class Discard(Record):
    """Has a player discard from their hand."""

    op: Literal["discard"]
    n: Amount
    who: Who = "you"
    random: bool = False


class CountedOperation(Record):
    """Discovers among so many cards, or untaps so much aura."""

    op: Literal["discover", "ready_aura"]
    n: Amount


class Fetch(Record):
    """Takes cards from the deck or the discard pile."""

    op: Literal["search", "recover", "revive"]
    cards: Filter = Filter()
    n: Amount = 1


class AddAura(Record):
    """Gains or borrows aura."""

    op: Literal["add_aura"]
    n: Amount
    tapped: bool = False
    loan: bool = False


class OnLane(Record):
    """Razes this lane's Terra, or declares its Mission."""

    op: Literal["raze", "declare"]


class Choose(Record):
    """Lets the player choose one of several lists of operations."""

    op: Literal["choose"]
    modes: tuple[tuple["Operation", ...], ...] = Field(min_length=2, max_length=5)


class Branch(Record):
    """Does one list of operations if a condition is met, and otherwise another."""

    op: Literal["if"]
    if_: Condition = Field(alias="if")
    then: tuple["Operation", ...] = ()
    else_: tuple["Operation", ...] = Field((), alias="else")


OnUnits = Affect | Touch | Grant | Duel | Shift
OnCards = ToPlayer | Discard | CountedOperation | Fetch | AddAura | Create | OnLane
Operation = Annotated[OnUnits | OnCards | Choose | Branch, Field(discriminator="op")]


class AnyAbility(Record):
    """The fields that every kind of ability has."""

    if_: Condition | None = Field(None, alias="if")
    field: bool = False
    who: Literal["owner", "active"] | None = None


MISSION_TRIGGERS = ("declare", "resolve", "win", "lose", "overwhelm")
WATCHING = ("unit_entered", "unit_moved", "unit_dispelled")


class Triggered(AnyAbility):
    """An ability that something sets off."""

    on: Literal[
        "play", "dispelled", "moved", "declare", "resolve", "win", "lose", "overwhelm", "unit_entered",
        "unit_moved", "unit_dispelled", "card_played", "enhance", "round_start", "round_end", "turn_end",
    ]  # fmt: skip
    do: tuple[Operation, ...] = Field(min_length=1)
    once: bool = False
    may: bool = False
    by: Count | None = None
    watch: UnitFilter | None = None
    cause: Literal["damage", "destroy", "shatter", "sacrifice"] | None = None
    cards: Filter | None = None
    anywhere: bool = False

    @model_validator(mode="after")
    def _fields_suit_the_trigger(self) -> Self:
        suits = {
            "by": ("overwhelm",),
            "watch": WATCHING,
            "cause": ("unit_dispelled",),
            "cards": ("card_played",),
            "anywhere": (*MISSION_TRIGGERS, "card_played", "enhance"),
        }
        for name, triggers in suits.items():
            given = getattr(self, name) is not None and getattr(self, name) is not False
            if given and self.on not in triggers:
                raise ValueError(faults.NEEDLESS_FIELD.format(field=name, trigger=self.on))
            if name in ("by", "watch") and not given and self.on in triggers:
                raise ValueError(faults.MISSING_FIELD.format(field=name, trigger=self.on))
        return self


class Cost(Record):
    """What it takes to use an ability."""

    tap: bool = False
    aura: dict[Literal[Aura, "any"], Count] = Field(default_factory=dict)
    all_aura: bool = False
    discard: Count = 0
    sacrifice: Selector | None = None


class Activated(AnyAbility):
    """An ability that a player uses as their action."""

    cost: Cost
    do: tuple[Operation, ...] = Field(min_length=1)
    either: bool = False


class Bonus(AnyAbility):
    """A static that gives units Influence or armor."""

    static: Literal["influence", "armor"]
    to: Selector
    n: Amount


class Bestow(AnyAbility):
    """A static that gives units a keyword."""

    static: Literal["keyword"]
    to: Selector
    keyword: Literal["soar", "destruction"]
    n: Amount = 1


class Cannot(AnyAbility):
    """A static that protects units."""

    static: Literal["cannot"]
    to: Selector
    what: tuple[Literal["damage", "hex", "move", "return", "tap", "destroy", "target"], ...] = Field(
        min_length=1, max_length=7
    )


class Instead(AnyAbility):
    """A static that saves a unit from being Dispelled, and does something else."""

    static: Literal["instead"]
    to: Selector
    do: tuple[Operation, ...] = ()
    once: bool = False


class ForSide(AnyAbility):
    """A static that adds to a player's total, Destruction or Mission Points in this lane."""

    static: Literal["side", "destruction", "mp"]
    n: Amount


class CostChange(AnyAbility):
    """A static that changes what cards cost."""

    static: Literal["cost"]
    cards: Cards
    n: Amount


Static = Bonus | Bestow | Cannot | Instead | ForSide | CostChange
ACTIVATED = "activated"


def kind_of(ability: Triggered | Activated | Static) -> str:
    """A trigger's `on`, a static's `static`, or else `ACTIVATED`."""
    if isinstance(ability, Triggered):
        return ability.on
    return ACTIVATED if isinstance(ability, Activated) else ability.static


def _kind(value: Any) -> str | None:
    keys = value if isinstance(value, dict) else getattr(value, "model_fields_set", ())
    return next((f"with {key}" for key in ("on", "static", "cost") if key in keys), None)


Ability = Annotated[
    Annotated[Triggered, Tag("with on")]
    | Annotated[Activated, Tag("with cost")]
    | Annotated[Annotated[Static, Field(discriminator="static")], Tag("with static")],
    Discriminator(_kind, custom_error_type="kind", custom_error_message=faults.NO_KIND),
]
