"""What effects, boats and cards add up to, as figures that an evaluation can weigh."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from engines.cooper.components.parts import CooperParts
from engines.cooper.rules import upkeep
from engines.cooper.state import Names, Task

GIFTS = ("goods", "coins", "food", "steps", "tiles", "tiles to lay", "helm", "other")
CHORES = ("islets", "fees", "small cards", "large cards", "statues", "lids", "ruins")
RULES = (
    "boat", "building", "statue", "cargo", "feed_less", "storage", "gold_level", "no_fees", "free_shim",
    "logbook", "score",
)  # fmt: skip
_GAINED: dict[Names, str] = {("coin",): "coins", ("food",): "food"}
_COUNTED = {"steps": "steps", "draw": "tiles", "helm": "helm", "sail": "helm"}
_PLAIN = {
    "double": "tiles to lay",
    "place_double": "tiles to lay",
    "islet": "islets",
    "place_islet": "islets",
    "fee": "fees",
    "statue": "statues",
    "lid": "lids",
    "clear_ruin": "ruins",
    "refill": "other",
    "boat_income": "other",
}

Tally = dict[str, float]


def tally(parts: CooperParts, tasks: Iterable[Task], incomes: Names = ()) -> Tally:
    """What these tasks bring. `incomes` is what the player's income phase collects."""
    found = dict.fromkeys(GIFTS + CHORES, 0.0)
    for task in tasks:
        op = task.op
        if op in _PLAIN:
            found[_PLAIN[op]] += 1
        elif op in _COUNTED:
            found[_COUNTED[op]] += task.n  # type: ignore[union-attr]
        elif task.op == "gain":
            found[_GAINED.get(task.of, "goods")] += task.n
        elif task.op == "anchor":
            found["helm"] -= 1
        elif task.op == "cards" or task.op == "keep":
            found[f"{task.left[0]} cards"] += 1
        elif task.op == "income" or task.op == "collect":
            for name, amount in income(parts, task.left or incomes).items():
                found[name] += amount
        elif task.op == "choice":
            for option in task.options:
                for name, amount in tally(parts, option).items():
                    found[name] += amount / len(task.options)
    return found


@lru_cache(maxsize=1024)
def income(parts: CooperParts, sources: Names) -> Tally:
    found = tally(parts, (effect for source in sources for effect in upkeep.income_of(parts, source)))
    return {name: found[name] for name in GIFTS}


@lru_cache(maxsize=1024)
def of_cards(parts: CooperParts, cards: Names, used: Names) -> Tally:
    """What the large cards give at each use, now and in later rounds, and the rules of the small ones."""
    held = [parts.cards[card] for card in cards]
    ready = [card for card in held if card.effects and card.id not in used]
    later, now = (
        tally(parts, (effect for card in each for effect in card.effects)) for each in (held, ready)
    )
    rules = Counter[str]()
    for passive in (card.passive for card in held if card.passive):
        if passive.rule == "trigger":
            rules[passive.on] += round(sum(tally(parts, passive.effects).values()))
        else:
            amount = passive.n if passive.rule in ("discount", "feed_less") else 1
            rules[passive.on if passive.rule == "discount" else passive.rule] += amount
    return {
        **{f"{name} on cards": later[name] for name in GIFTS},
        **{f"{name} on ready cards": now[name] for name in GIFTS},
        **{f"cards for {name}": rules[name] for name in RULES},
        "price of cards": sum(sum(card.cost.values()) for card in held),
        "price of ready cards": sum(sum(card.cost.values()) for card in ready),
        "used pieces": len(used),
    }
