"""One player's dice, tiles and money."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple, TypeVar

from pydantic import Field, PlainValidator

from engines.core.counts import without
from engines.galaxy.components.dice import Dice, counted, total
from engines.galaxy.components.parts import GalaxyParts
from engines.galaxy.components.squares import Power, Square
from engines.galaxy.rules.tableau import TableauFacts, facts_of

HIDDEN = ""  # in place of a tile that its viewer may not see
P = TypeVar("P", bound=Power)
A = TypeVar("A")
T = TypeVar("T")
UnsavedFacts = Annotated[TableauFacts | None, PlainValidator(lambda _: None), Field(exclude=True)]


class Good(NamedTuple):
    """A die that lies on a world."""

    world: str
    colour: int


@dataclass(slots=True)
class Empire:
    """All that one player owns."""

    parts: GalaxyParts
    tableau: tuple[str, ...]
    cup: Dice
    citizens: Dice
    columns: list[Dice]  # workers, by phase
    stacks: list[tuple[str, ...]]  # developments and worlds, top first
    piles: list[Dice]
    hand: tuple[str, ...] = ()  # drawn and not yet placed
    goods: tuple[Good, ...] = ()
    credits: int = 0
    chips: int = 0
    last_facts: UnsavedFacts = field(default=None, compare=False, repr=False)  # read it through `facts`

    def copy(self) -> "Empire":
        return Empire(
            self.parts,
            self.tableau,
            self.cup,
            self.citizens,
            self.columns.copy(),
            self.stacks.copy(),
            self.piles.copy(),
            self.hand,
            self.goods,
            self.credits,
            self.chips,
            self.last_facts,
        )

    def public(self) -> "Empire":
        """A copy without the tiles that only its owner sees."""
        devs, worlds = self.stacks
        if len(devs) > 1:
            devs = devs[:1] + (HIDDEN,) * (len(devs) - 1)
        if len(worlds) > 1:
            worlds = worlds[:1] + (HIDDEN,) * (len(worlds) - 1)
        return Empire(
            self.parts,
            self.tableau,
            self.cup,
            self.citizens,
            self.columns.copy(),
            [devs, worlds],
            self.piles.copy(),
            (HIDDEN,) * len(self.hand) if self.hand else (),
            self.goods,
            self.credits,
            self.chips,
            self.last_facts,
        )

    def facts(self) -> TableauFacts:
        """What follows from the tableau as it is now."""
        facts = self.last_facts
        if facts is None or facts.tableau != self.tableau or facts.parts is not self.parts:
            facts = self.last_facts = facts_of(self.parts, self.tableau)
        return facts

    @property
    def squares(self) -> tuple[Square, ...]:
        return self.facts().squares

    @property
    def dice(self) -> Dice:
        goods = counted(good.colour for good in self.goods)
        return total([self.cup, self.citizens, goods, *self.columns, *self.piles])

    @property
    def tiles(self) -> list[str]:
        """All the empire's tiles that came out of the bag."""
        built = (square for square in self.tableau if square in self.parts.tile_of)
        return [*built, *self.stacks[0], *self.stacks[1], *self.hand]

    def powers(self, kind: type[P]) -> Sequence[P]:
        return self.facts().powers.get(kind, ())  # type: ignore[return-value]

    def has(self, op: str) -> bool:
        """Whether a built square has this power."""
        return op in self.facts().ops

    def limit(self, op: str) -> int:
        """How many dice Dictate moves, or how many goods a world holds: 1, unless a power raises it."""
        return self.facts().limits[op]

    def extra_workers(self, phase: int) -> Dice:
        return self.facts().extra_workers[phase]

    def derived(self, how: Callable[["Empire", A], T], about: A) -> T:
        """`how(self, about)`, remembered for as long as the tableau stays the same.

        So `how` may look at nothing but the tableau.
        """
        known = self.facts().derived
        if (found := known.get((how, about))) is None:
            found = known[how, about] = how(self, about)
        return found

    def earn(self, credits: int) -> int:
        """Gain credits up to the cap (RG-5), and return how many were really gained."""
        gained = min(credits, self.parts.figures.most_credits - self.credits)
        self.credits += gained
        return gained

    def top(self, stack: int) -> Square | None:
        """The tile that is being built in a stack."""
        return self.parts.squares[self.stacks[stack][0]] if self.stacks[stack] else None

    def price(self, square: Square) -> int:
        """How many dice the square needs, after discounts."""
        return self.facts().price(square)

    def room(self) -> list[str]:
        """A world's id for each good that it could still take."""
        room = list(self.derived(_capacity, None))
        for good in self.goods:
            room.remove(good.world)
        return room

    def add_good(self, good: Good) -> None:
        self.goods = tuple(sorted((*self.goods, good)))

    def remove_good(self, good: Good) -> None:
        self.goods = without(self.goods, good)

    def matches(self, colour: int, world: str) -> bool:
        """Whether a die of this colour matches the world (RG-43)."""
        return self.parts.squares[world].color in self.parts.dice[colour].matches


def _capacity(empire: Empire, _: None) -> list[str]:
    limit = empire.limit("goods_limit")
    return [square.id for square in empire.squares if square.holds_goods for _ in range(limit)]
