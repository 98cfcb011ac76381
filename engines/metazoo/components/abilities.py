"""Operations, and the three kinds of ability (MZ-101)."""

from typing import Annotated, Any, Literal, Self

from pydantic import Discriminator, Field, Tag, model_validator

from engines.core import Record
from engines.metazoo.components.vocabulary import (
    Amount,
    Aura,
    Cards,
    Condition,
    Count,
    Filter,
    Match,
    Selector,
    Who,
    Word,
)


class Affect(Record):
    op: Literal["damage", "give", "gain", "hex", "unhex"]
    to: Selector
    n: Amount


class Touch(Record):
    op: Literal["heal", "destroy", "shatter", "sacrifice", "return", "tap", "untap"]
    to: Selector


class Grant(Record):
    op: Literal["grant"]
    to: Selector
    keyword: Literal["soar", "destruction"]
    n: Amount = 1


class Duel(Record):
    op: Literal["duel"]
    to: Selector
    vs: Selector


class Shift(Record):
    op: Literal["move"]
    to: Selector
    dest: Literal["choose", "adjacent", "here"] = "choose"


class Create(Record):
    op: Literal["create"]
    token: Word
    n: Amount = 1
    dest: Literal["here", "choose", "each"] = "here"


class ToPlayer(Record):
    op: Literal["draw", "mill", "mp"]
    n: Amount
    who: Who = "you"


class Discard(Record):
    op: Literal["discard"]
    n: Amount
    who: Who = "you"
    random: bool = False


class Counted(Record):
    op: Literal["discover", "ready_aura"]
    n: Amount


class Fetch(Record):
    op: Literal["search", "recover", "revive"]
    cards: Filter = Filter()
    n: Amount = 1


class AddAura(Record):
    op: Literal["add_aura"]
    n: Amount
    tapped: bool = False
    loan: bool = False


class OnLane(Record):
    op: Literal["raze", "declare"]


class Choose(Record):
    op: Literal["choose"]
    modes: tuple[tuple["Operation", ...], ...] = Field(min_length=2, max_length=5)


class Branch(Record):
    op: Literal["if"]
    if_: Condition = Field(alias="if")
    then: tuple["Operation", ...] = ()
    else_: tuple["Operation", ...] = Field((), alias="else")


OnUnits = Affect | Touch | Grant | Duel | Shift
OnCards = ToPlayer | Discard | Counted | Fetch | AddAura | Create | OnLane
Operation = Annotated[OnUnits | OnCards | Choose | Branch, Field(discriminator="op")]


class AnyAbility(Record):
    if_: Condition | None = Field(None, alias="if")
    field: bool = False
    who: Literal["owner", "active"] | None = None


MISSION_TRIGGERS = ("declare", "resolve", "win", "lose", "overwhelm")
WATCHING = ("unit_entered", "unit_moved", "unit_dispelled")


class Triggered(AnyAbility):
    on: Literal[
        "play", "dispelled", "moved", "declare", "resolve", "win", "lose", "overwhelm", "unit_entered",
        "unit_moved", "unit_dispelled", "card_played", "enhance", "round_start", "round_end", "turn_end",
    ]  # fmt: skip
    do: tuple[Operation, ...] = Field(min_length=1)
    once: bool = False
    may: bool = False
    by: Count | None = None
    watch: Match | None = None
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
                raise ValueError(f"“{name}” has no meaning with “{self.on}”")
            if name in ("by", "watch") and not given and self.on in triggers:
                raise ValueError(f"“{self.on}” needs “{name}”")
        return self


class Cost(Record):
    tap: bool = False
    aura: dict[Literal[Aura, "any"], Count] = Field(default_factory=dict)
    all_aura: bool = False
    discard: Count = 0
    sacrifice: Selector | None = None


class Activated(AnyAbility):
    cost: Cost
    do: tuple[Operation, ...] = Field(min_length=1)
    either: bool = False


class Bonus(AnyAbility):
    static: Literal["influence", "armor"]
    to: Selector
    n: Amount


class Bestow(AnyAbility):
    static: Literal["keyword"]
    to: Selector
    keyword: Literal["soar", "destruction"]
    n: Amount = 1


class Cannot(AnyAbility):
    static: Literal["cannot"]
    to: Selector
    what: tuple[Literal["damage", "hex", "move", "return", "tap", "destroy", "target"], ...] = Field(
        min_length=1, max_length=7
    )


class Instead(AnyAbility):
    static: Literal["instead"]
    to: Selector
    do: tuple[Operation, ...] = ()
    once: bool = False


class ForSide(AnyAbility):
    static: Literal["side", "destruction", "mp"]
    n: Amount


class Price(AnyAbility):
    static: Literal["cost"]
    cards: Cards
    n: Amount


Static = Bonus | Bestow | Cannot | Instead | ForSide | Price


def _kind(value: Any) -> str | None:
    keys = value if isinstance(value, dict) else getattr(value, "model_fields_set", ())
    return next((f"with {key}" for key in ("on", "static", "cost") if key in keys), None)


Ability = Annotated[
    Annotated[Triggered, Tag("with on")]
    | Annotated[Activated, Tag("with cost")]
    | Annotated[Annotated[Static, Field(discriminator="static")], Tag("with static")],
    Discriminator(
        _kind, custom_error_type="kind", custom_error_message="An ability needs on, cost or static"
    ),
]
