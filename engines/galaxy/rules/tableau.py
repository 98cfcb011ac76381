"""What follows from a tableau alone. Nearly every move asks, so it is worked out once for each tableau."""

from functools import lru_cache
from typing import Any

from engines.core.counts import changed
from engines.galaxy.components.dice import COLOUR, EXPLORE, FACE, NO_DICE, PHASES
from engines.galaxy.components.parts import GalaxyParts
from engines.galaxy.components.squares import BuildDiscount, PhaseIncome, Power, Reassign, Square


class TableauFacts:
    """The squares of a tableau, and their powers sorted by use. Empires share it, so none may change it."""

    def __init__(self, parts: GalaxyParts, tableau: tuple[str, ...]) -> None:
        self.parts, self.tableau = parts, tableau
        self.squares = tuple([parts.squares[square] for square in tableau])
        self.powers: dict[type, list[Power]] = {}
        self.ops: set[str] = set()
        self.limits = {"dictate_moves": 1, "goods_limit": 1}
        self.extra_workers = [NO_DICE] * len(PHASES)
        self.incomes: dict[int, list[PhaseIncome]] = {}  # by phase
        self.busy_phases: set[int] = set()  # those in which a power acts even without workers
        self.compares = False  # whether an income rests on a comparison with the others
        self.discounts: list[BuildDiscount] = []  # the highest floor first
        self.stock_bonus: dict[int, int] = {}  # by the explorer's colour
        self.scout_credit: dict[int, int] = {}
        self.singles: list[Reassign] = []  # the powers that move dice one by one
        self.pairings = 0  # how many powers gather a pair
        self.most_scientists = 0  # how many dice the power of RG-56 can move
        self.derived: dict[object, Any] = {}  # for `Empire.derived`
        for square in self.squares:
            for power in square.powers:
                self._add(power)
        self.extra_draws = sum(self.extra_workers[EXPLORE])
        if "extra_tile" in self.ops:
            self.extra_draws += 1

    def price(self, square: Square) -> int:
        """How many dice the square needs, after discounts (RG-35)."""
        price = square.cost
        for discount in self.discounts:
            if discount.kind == square.kind and square.fits(discount.worlds, discount.reassign):
                price = min(price, max(discount.floor, price - discount.n))
        return price

    def _add(self, power: Power) -> None:
        self.powers.setdefault(type(power), []).append(power)
        self.ops.add(power.op)
        match power.op:
            case "reassign":
                if power.pair:
                    self.pairings += 1
                else:
                    self.singles.append(power)
                if power.when and not self.most_scientists:
                    self.most_scientists = power.max
            case "income" | "income_vp":
                self.incomes.setdefault(FACE[power.phase], []).append(power)
                self.busy_phases.add(FACE[power.phase])
                if power.when:
                    self.compares = True
            case "discount":
                self.discounts.append(power)
                self.discounts.sort(key=lambda discount: -discount.floor)
            case "extra_workers":
                phase = FACE[power.phase]
                self.busy_phases.add(phase)
                for colour in power.dice:
                    self.extra_workers[phase] = changed(self.extra_workers[phase], COLOUR[colour], 1)
            case "rearrange" | "extra_tile":
                self.busy_phases.add(EXPLORE)
            case "stock_bonus":
                self.stock_bonus[COLOUR[power.color]] = power.n
            case "scout_credit":
                self.scout_credit[COLOUR[power.color]] = power.n
            case "dictate_moves" | "goods_limit":
                self.limits[power.op] = max(self.limits[power.op], power.n)


facts_of = lru_cache(maxsize=128)(TableauFacts)
