"""A card's record, and what it must keep to (MZ-100, MZ-102, MZ-103)."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated, Literal

from pydantic import BaseModel, Field, StringConstraints

from engines.core import Record
from engines.metazoo import limits
from engines.metazoo.abilities import (
    Ability,
    Activated,
    Bestow,
    Branch,
    Choose,
    Create,
    Duel,
    Instead,
    Operation,
    Price,
    Shift,
    Static,
    Triggered,
)  # fmt: skip
from engines.metazoo.vocabulary import Aura, Condition, Filter, Formula, Keyword, Match, Word

# An id is typed, and goes into control ids.
Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_-]*$", max_length=40, to_lower=True)]
CardName = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60, pattern=r"^\P{C}*$")
]
UNITS = ("caster", "creature", "equipment")
Path = tuple[int, ...]  # to an operation: its number, then for each nesting a branch and a number


def key(name: str) -> str:
    """What names are compared by (MZ-112)."""
    return "".join(
        each for each in unicodedata.normalize("NFKD", name).casefold() if each.isalnum() and each != "\u02bc"
    )


class Card(Record):
    id: Id
    name: CardName
    type: Literal["caster", "creature", "equipment", "strategy", "terra", "aura"]
    aura: Aura
    cost: Annotated[int, Field(ge=0, le=20)] = 0
    influence: Annotated[int, Field(ge=0, le=30)] = 0
    symbol: bool = False
    unique: bool = False
    starter: bool = False
    token: bool = False
    dual: bool = False
    allied: tuple[Aura, ...] = Field((), max_length=5)
    traits: tuple[Word, ...] = Field((), max_length=10)
    keywords: dict[Keyword, Annotated[int, Field(ge=0, le=9)]] = Field(default_factory=dict)
    abilities: tuple[Ability, ...] = Field((), max_length=limits.ABILITIES)
    source: Literal["published", "recalled", "house", "owner"] = "owner"

    def __hash__(self) -> int:
        return hash(self.id)

    @cached_property
    def is_unit(self) -> bool:
        return self.type in UNITS

    @cached_property
    def is_creature(self) -> bool:
        return self.type in ("caster", "creature") or self.dual

    @cached_property
    def is_equipment(self) -> bool:
        return self.type == "equipment" or self.dual

    @cached_property
    def statics(self) -> tuple[tuple[int, Static], ...]:
        return tuple((at, each) for at, each in enumerate(self.abilities) if isinstance(each, Static))

    @cached_property
    def triggers(self) -> tuple[tuple[int, Triggered], ...]:
        return tuple((at, each) for at, each in enumerate(self.abilities) if isinstance(each, Triggered))

    @cached_property
    def activated(self) -> tuple[tuple[int, Activated], ...]:
        return tuple((at, each) for at, each in enumerate(self.abilities) if isinstance(each, Activated))

    @cached_property
    def needs_lane(self) -> bool:
        """A strategy needs one only if it refers to `here` (MZ-40)."""
        return self.type != "strategy" or any(map(_is_local, walk(ability for _, ability in self.triggers)))

    def operations(self, ability: int) -> tuple[Operation, ...]:
        found = self.abilities[ability]
        assert isinstance(found, Triggered | Activated | Instead)
        return found.do

    def operation(self, ability: int, path: Path) -> Operation:
        found = self.operations(ability)[path[0]]
        for branch, number in zip(path[1::2], path[2::2], strict=True):
            found = branches(found)[branch][number]
        return found


def branches(operation: object) -> tuple[tuple[Operation, ...], ...]:
    if isinstance(operation, Branch):
        return operation.then, operation.else_
    return operation.modes if isinstance(operation, Choose) else ()


def walk(things: Iterable[object]) -> Iterator[BaseModel]:
    """Every record among these, and within them."""
    for thing in things:
        if isinstance(thing, BaseModel):
            yield thing
            yield from walk(getattr(thing, name) for name in type(thing).model_fields)
        elif isinstance(thing, tuple):
            yield from walk(thing)


def _is_local(part: BaseModel) -> bool:
    if isinstance(part, Match):
        return part.lane != "any"
    if isinstance(part, Create | Shift):
        return part.dest == "here"
    if isinstance(part, Condition):
        return part.terra is not None or part.is_ == "mission"
    return getattr(part, "stat", "") == "lane_aura" or getattr(part, "op", "") in (
        "revive",
        "raze",
        "declare",
    )


def _depth(operations: Iterable[Operation]) -> int:
    return 1 + max(
        (_depth(branch) for operation in operations for branch in branches(operation) if branch), default=0
    )


def faults(card: Card) -> Iterator[tuple[str, str]]:
    """Each as a field and a problem."""
    given, kind = card.model_fields_set, card.type
    for field, wanted in ("cost", kind != "aura"), ("influence", card.is_unit):
        if wanted and field not in given:
            yield field, f"A card of type {kind} needs one"
    for field, allowed in {
        "influence": UNITS,
        "symbol": UNITS,
        "keywords": UNITS,
        "starter": ("terra",),
        "token": ("creature", "equipment"),
        "dual": ("creature", "equipment"),
        "allied": ("caster",),
        "abilities": (*UNITS, "strategy", "terra"),
    }.items():
        if getattr(card, field) and kind not in allowed:
            yield field, f"A card of type {kind} cannot have this"
    if not key(card.name):
        yield "name", "It needs a letter or a digit"
    if card.aura in card.allied:
        yield "allied", "A Caster's own type is not an ally"
    # Its own price is all that a strategy can change from the hand.
    others = [each for each in card.abilities if not (isinstance(each, Price) and each.cards == "self")]
    if kind == "strategy" and [getattr(each, "on", "") for each in others] != ["play"]:
        yield "abilities", 'A strategy has one, with "on": "play"'
    parts = list(walk(card.abilities))
    if sum(hasattr(part, "op") for part in parts) > limits.OPERATIONS:
        yield "abilities", f"A card may have at most {limits.OPERATIONS} operations"
    if sum(isinstance(part, Match | Condition) for part in parts) > limits.SELECTORS:
        yield "abilities", f"A card may have at most {limits.SELECTORS} selectors and conditions"
    for at, ability in enumerate(card.abilities):
        yield from ((f"abilities[{at}]{field}", problem) for field, problem in _ability_faults(card, ability))


def _ability_faults(card: Card, ability: Ability) -> Iterator[tuple[str, str]]:
    if ability.field and card.type != "caster":
        yield ".field", "Only a Caster has a field"
    if ability.who and card.type != "terra":
        yield ".who", "Only a Terra serves both players"
    if _depth(getattr(ability, "do", ())) > limits.NESTING:
        yield ".do", f"Operations may be nested at most {limits.NESTING} deep"
    duellists = (side for part in walk([ability]) if isinstance(part, Duel) for side in (part.to, part.vs))
    if any(isinstance(side, Match) and side.pick not in (1, "most", "least") for side in duellists):
        yield ".do", "A Duel has one creature on each side"
    if isinstance(ability, Price) and ability.cards == "self" and any(map(_is_local, walk([ability]))):
        yield "", 'A card in hand is in no lane, so its selectors need "lane": "any"'
    if isinstance(ability, Activated):
        cost = ability.cost
        if cost.sacrifice in ("it", "same") or (
            isinstance(cost.sacrifice, Match)
            and (cost.sacrifice.side == "theirs" or cost.sacrifice.upto or cost.sacrifice.chooser != "you")
        ):
            yield ".cost.sacrifice", 'It must be "self", or units of your own that you choose, without upto'
        if card.type == "terra" and (cost.tap or cost.sacrifice == "self"):
            yield ".cost", "Only a unit can tap or sacrifice itself"
    if isinstance(ability, Static):
        # What an `instead` then does is no part of the static.
        parts = list(walk(getattr(ability, name) for name in type(ability).model_fields if name != "do"))
        formulas = [part for part in parts if isinstance(part, Formula)]
        limited = any(
            isinstance(part, Match) and (part.min_inf, part.max_inf) != (None, None) for part in parts
        )
        if limited or any(formula.influence for formula in formulas):
            yield "", "A static may not use min_inf, max_inf or the influence amount (MZ-102)"
        if isinstance(ability, Bestow) and any(isinstance(part, Filter) and part.keyword for part in parts):
            yield "", "A keyword static may not filter by keyword (MZ-102)"
        if ability.static not in ("destruction", "mp") and any(
            formula.stat == "margin" for formula in formulas
        ):
            yield "", "Only destruction and mp statics may read the margin (MZ-102)"
