"""One player's dice, tiles and money."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeVar

from engines.galaxy.components import GalaxyParts
from engines.galaxy.dice import Dice, counted, total
from engines.galaxy.squares import Discount, Limit, Power, Square

HIDDEN = ""  # in place of a tile that its viewer may not see
P = TypeVar("P", bound=Power)


class Good(NamedTuple):
    world: str
    colour: int


@dataclass(slots=True)
class Empire:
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
        shown.stacks = [stack[:1] + (HIDDEN,) * (len(stack) - 1) for stack in self.stacks]
        shown.hand = (HIDDEN,) * len(self.hand)
        return shown

    @property
    def squares(self) -> tuple[Square, ...]:
        return _squares(self.parts, self.tableau)

    @property
    def dice(self) -> Dice:
        goods = counted(good.colour for good in self.goods)
        return total([self.cup, self.citizens, goods, *self.columns, *self.piles])

    @property
    def tiles(self) -> list[str]:
        """Those that came out of the bag."""
        built = (square for square in self.tableau if square in self.parts.tile_of)
        return [*built, *self.stacks[0], *self.stacks[1], *self.hand]

    def powers(self, kind: type[P]) -> Sequence[P]:
        return _powers(self.parts, self.tableau).get(kind, ())  # type: ignore[return-value]

    def has(self, op: str) -> bool:
        return op in _powers(self.parts, self.tableau)

    def limit(self, op: str) -> int:
        return max((power.n for power in self.powers(Limit) if power.op == op), default=1)

    def earn(self, credits: int) -> int:
        """Returns what was really gained, under the cap (RG-5)."""
        gained = min(credits, self.parts.figures.most_credits - self.credits)
        self.credits += gained
        return gained

    def top(self, stack: int) -> Square | None:
        return self.parts.squares[self.stacks[stack][0]] if self.stacks[stack] else None

    def price(self, square: Square) -> int:
        """RG-35."""
        price = square.cost
        for discount in sorted(self.powers(Discount), key=lambda discount: -discount.floor):
            if discount.kind == square.kind and square.fits(discount.worlds, discount.reassign):
                price = min(price, max(discount.floor, price - discount.n))
        return price

    def room(self) -> list[str]:
        """A world's id for each good that it could still take."""
        limit, held = self.limit("goods_limit"), [good.world for good in self.goods]
        worlds = (square.id for square in self.squares if square.holds_goods)
        return [world for world in worlds for _ in range(limit - held.count(world))]

    def add_good(self, good: Good) -> None:
        self.goods = tuple(sorted((*self.goods, good)))

    def remove_good(self, good: Good) -> None:
        at = self.goods.index(good)
        self.goods = self.goods[:at] + self.goods[at + 1 :]

    def matches(self, colour: int, world: str) -> bool:
        return self.parts.squares[world].color in self.parts.dice[colour].matches


@lru_cache(maxsize=2048)
def _squares(parts: GalaxyParts, tableau: tuple[str, ...]) -> tuple[Square, ...]:
    return tuple(parts.squares[square] for square in tableau)


@lru_cache(maxsize=2048)
def _powers(parts: GalaxyParts, tableau: tuple[str, ...]) -> dict[object, list[Power]]:
    """By class, and also by op."""
    found: dict[object, list[Power]] = {}
    for square in _squares(parts, tableau):
        for power in square.powers:
            found.setdefault(type(power), []).append(power)
            found.setdefault(power.op, []).append(power)
    return found
