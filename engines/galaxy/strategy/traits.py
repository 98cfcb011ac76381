"""What squares do, as figures that an evaluation can weigh. Each function is for `Empire.derived`."""

from collections import Counter
from typing import Any

from engines.galaxy.components.dice import PHASES
from engines.galaxy.components.squares import EndBonus, PhaseIncome, Square
from engines.galaxy.rules.empire import Empire
from engines.galaxy.rules.steps import ship

ONCE = ("points", "squares", "dice", "dice in the cup", "goods", "credits")
LASTING = (
    "powers", "reassign", "free reassign", "dictate", "explore workers", "ship workers", "dev discount",
    "world discount", "build_credit", "keep_builders", "trade_credit", "consume_credit", "consume_vp",
    "income", "income_vp", "explorers", "tiles at will", "goods_limit", "trade_buy_vp", "end bonuses",
    "worlds for goods", "prices",
)  # fmt: skip
NAMES = ONCE + LASTING
ALIKE = {
    "dictate_repeat": "dictate",
    "dictate_moves": "dictate",
    "stock_bonus": "explorers",
    "scout_credit": "explorers",
    "scout_on_top": "tiles at will",
    "rearrange": "tiles at will",
    "extra_tile": "tiles at will",
}


def of_tile(empire: Empire, tile: str) -> tuple[int, int, tuple[tuple[str, float], ...]]:
    """A tile's price in dice, its points, and its traits."""
    square = empire.parts.squares[tile]
    return empire.price(square), square.cost, tuple(_traits(empire, square).items())


def of_tableau(empire: Empire, _: None) -> dict[str, float]:
    found = dict.fromkeys(LASTING, 0.0)
    for square in empire.squares:
        for name, amount in _traits(empire, square).items():
            if name in found:
                found[name] += amount
    prices = [ship.trade_price(empire, square.id) for square in empire.squares if square.holds_goods]
    colours = Counter(square.color for square in empire.squares if square.holds_goods)
    return found | {
        "dearest world": max(prices, default=0),
        "worlds of one colour": max(colours.values(), default=0),
        "developments": sum(square.kind == "dev" for square in empire.squares),
    }


def printed_points(empire: Empire, _: None) -> tuple[int, tuple[EndBonus, ...]]:
    """The tableau's points, and its end bonuses."""
    squares = empire.squares
    return sum(square.cost for square in squares), tuple(square.end for square in squares if square.end)


def incomes(empire: Empire, _: None) -> list[tuple[int, int]]:
    """Roughly the credits and the chips that each phase pays."""
    found = [Counter[str]() for _phase in PHASES]
    for power in empire.powers(PhaseIncome):
        found[PHASES.index(power.phase)][power.op] += power.n
    return [(each["income"], each["income_vp"]) for each in found]


def _traits(empire: Empire, square: Square) -> dict[str, float]:
    found: Any = Counter(points=square.cost, squares=1)
    for effect in square.now:
        if effect.op == "gain_die":
            found.update({"dice": effect.n, "dice in the cup": effect.n if effect.to == "cup" else 0})
        elif effect.op == "gain_good":
            found.update(dice=1, goods=1)
        elif effect.op == "remove_die":
            found["dice"] -= 1
        else:
            found["credits"] += effect.n
    for power in square.powers:
        found["powers"] += 1
        if power.op == "reassign":
            found["reassign" if power.dice or power.source or power.when else "free reassign"] += power.max
        elif power.op == "extra_workers":
            found[f"{power.phase} workers"] += len(power.dice)
        elif power.op == "discount":
            found[f"{power.kind} discount"] += power.n / (2 if power.worlds or power.reassign else 1)
        else:
            narrow = getattr(power, "worlds", None) or getattr(power, "when", None)
            found[ALIKE.get(power.op, power.op)] += getattr(power, "n", 1) / (2 if narrow else 1)
    if square.end:
        found["end bonuses"] = 1
    if square.holds_goods:
        found.update({"worlds for goods": 1, "prices": ship.trade_price(empire, square.id)})
    return {name: amount for name, amount in found.items() if amount}
