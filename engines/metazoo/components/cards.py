"""A card's record (MZ-100)."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Annotated, Literal

from pydantic import BaseModel, Field, GetPydanticSchema, StringConstraints

from engines.core import Record
from engines.core.box import ONE_LINE
from engines.metazoo.components.abilities import (
    Ability,
    Activated,
    Branch,
    Choose,
    CostChange,
    Create,
    Instead,
    Operation,
    Shift,
    Static,
    Triggered,
    kind_of,
)
from engines.metazoo.components.stored_abilities import Abilities, StoredAbilities
from engines.metazoo.components.vocabulary import Aura, Condition, Keyword, UnitFilter, Word

# An id is typed, and goes into control ids.
Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_-]*$", max_length=40, to_lower=True)]
CardName = Annotated[str, ONE_LINE, StringConstraints(max_length=60)]
ASCII_SYMBOLS = bytes(code for code in range(128) if not chr(code).isalnum())
UNITS = ("caster", "creature", "equipment")
Path = tuple[int, ...]  # to an operation: its number, then for each nesting a branch and a number


def key(name: str) -> str:
    """What names are compared by (MZ-112)."""
    if name.isascii():
        return name.encode().translate(None, ASCII_SYMBOLS).decode().lower()
    return "".join(map(_character_key, name))


@lru_cache(maxsize=4096)
def _character_key(character: str) -> str:
    """One character's part of a key. Normalising a whole text would sort each run of accents, slowly."""
    plain = unicodedata.normalize("NFKD", character).casefold()
    return "".join(each for each in plain if each.isalnum() and each != "\u02bc")


class MetaZooCard(Record):
    """A card, as a set's file gives it."""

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
    # Validation gives a tuple. An installed card has `StoredAbilities` in its place.
    abilities: Annotated[Sequence[Ability], GetPydanticSchema(lambda _, schema: schema(Abilities))] = ()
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

    @property
    def ability_kinds(self) -> set[str]:
        if isinstance(self.abilities, StoredAbilities):
            return self.abilities.kinds()
        return {kind_of(ability) for ability in self.abilities}

    @cached_property
    def statics(self) -> tuple[tuple[int, Static], ...]:
        return tuple((at, each) for at, each in enumerate(self.abilities) if isinstance(each, Static))

    @cached_property
    def own_prices(self) -> tuple[tuple[int, CostChange], ...]:
        """The statics that work from the hand."""
        if "cost" not in self.ability_kinds:  # which leaves an installed card's abilities unread
            return ()
        return tuple(
            (at, each) for at, each in self.statics if each.static == "cost" and each.cards == "self"
        )

    @cached_property
    def triggers(self) -> tuple[tuple[int, Triggered], ...]:
        return tuple((at, each) for at, each in enumerate(self.abilities) if isinstance(each, Triggered))

    @cached_property
    def activated(self) -> tuple[tuple[int, Activated], ...]:
        return tuple((at, each) for at, each in enumerate(self.abilities) if isinstance(each, Activated))

    @cached_property
    def needs_lane(self) -> bool:
        """Whether it is played into a lane. A strategy is only if it refers to `here` (MZ-40)."""
        return self.type != "strategy" or any(map(is_local, walk(ability for _, ability in self.triggers)))

    @cached_property
    def modes(self) -> tuple[tuple[Operation, ...], ...]:
        """Every option of every `choose` that it has."""
        if isinstance(self.abilities, StoredAbilities) and not self.abilities.operations("choose"):
            return ()
        return tuple(mode for part in walk(self.abilities) if isinstance(part, Choose) for mode in part.modes)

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
    """The lists of operations that lie within an `if` or a `choose`."""
    if isinstance(operation, Branch):
        return operation.then, operation.else_
    return operation.modes if isinstance(operation, Choose) else ()


def walk(things: Iterable[object]) -> list[BaseModel]:
    """Every record among these, and within them."""
    found: list[BaseModel] = []
    for thing in things:
        # Most fields hold plain values, and asking pydantic whether one is a record is slow.
        if thing is None or isinstance(thing, (str, int)):
            continue
        if isinstance(thing, tuple):
            found += walk(thing)
        elif isinstance(thing, BaseModel):
            found.append(thing)
            found += walk(vars(thing).values())
    return found


def is_local(part: BaseModel) -> bool:
    """Whether this part of an ability refers to its card's lane."""
    if isinstance(part, UnitFilter):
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
