"""One player's dice, tiles and money."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from engines.core.counts import without
from engines.galaxy.components.dice import COLOUR, PHASES, Dice, counted, total
from engines.galaxy.components.parts import GalaxyParts
from engines.galaxy.components.squares import BuildDiscount, ExtraWorkers, Power, RaisedLimit, Square

HIDDEN = ""  # in place of a tile that its viewer may not see
P = TypeVar("P", bound=Power)
A = TypeVar("A")
T = TypeVar("T")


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
        )

    def public(self) -> "Empire":
        """A copy without the tiles that only its owner sees."""
        shown = self.copy()
        devs, worlds = self.stacks
        shown.stacks = [devs[:1] + (HIDDEN,) * (len(devs) - 1), worlds[:1] + (HIDDEN,) * (len(worlds) - 1)]
        shown.hand = (HIDDEN,) * len(self.hand)
        return shown

    @property
    def squares(self) -> tuple[Square, ...]:
        return _facts(self.parts, self.tableau).squares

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
        return _facts(self.parts, self.tableau).powers.get(kind, ())  # type: ignore[return-value]

    def has(self, op: str) -> bool:
        """Whether a built square has this power."""
        return op in _facts(self.parts, self.tableau).powers

    def limit(self, op: str) -> int:
        """How many dice Dictate moves, or how many goods a world holds: 1, unless a power raises it."""
        return self.derived(_limit, op)

    def extra_workers(self, phase: int) -> Dice:
        return self.derived(_extra, phase)

    def derived(self, how: Callable[["Empire", A], T], about: A) -> T:
        """`how(self, about)`, remembered for as long as the tableau stays the same.

        So `how` may look at nothing but the tableau.
        """
        known = _facts(self.parts, self.tableau).derived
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
        return self.derived(_price, square.id)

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


def _limit(empire: Empire, op: str) -> int:
    return max((power.n for power in empire.powers(RaisedLimit) if power.op == op), default=1)


def _extra(empire: Empire, phase: int) -> Dice:
    powers = [power for power in empire.powers(ExtraWorkers) if power.phase == PHASES[phase]]
    return counted(COLOUR[colour] for power in powers for colour in power.dice)


def _price(empire: Empire, name: str) -> int:
    """A square's cost, less the discounts (RG-35)."""
    square = empire.parts.squares[name]
    price = square.cost
    for discount in sorted(empire.powers(BuildDiscount), key=lambda discount: -discount.floor):
        if discount.kind == square.kind and square.fits(discount.worlds, discount.reassign):
            price = min(price, max(discount.floor, price - discount.n))
    return price


def _capacity(empire: Empire, _: None) -> list[str]:
    worlds = (square.id for square in empire.squares if square.holds_goods)
    return [world for world in worlds for _ in range(empire.limit("goods_limit"))]


class _TableauFacts:
    """What follows from a tableau alone, worked out once."""

    def __init__(self, parts: GalaxyParts, tableau: tuple[str, ...]) -> None:
        self.squares = tuple(parts.squares[square] for square in tableau)
        self.powers: dict[object, list[Power]] = {}  # by class, and also by op
        self.derived: dict[object, Any] = {}
        for square in self.squares:
            for power in square.powers:
                self.powers.setdefault(type(power), []).append(power)
                self.powers.setdefault(power.op, []).append(power)


_facts = lru_cache(maxsize=128)(_TableauFacts)
