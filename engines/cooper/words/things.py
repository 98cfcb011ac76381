"""The components in words. All figures come from the data."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from engines.cooper.components.effects import ITEMS, CooperDeed, Effect, Passive
from engines.cooper.components.parts import CooperParts
from engines.cooper.components.records import BuildingCard, Order
from engines.cooper.state import CooperPlayer
from engines.core.words.phrases import capital, count, runs, series

SHIPS = ("one-master", "two-master")
METRICS = {
    "boats": ("boat", ""),
    "buildings": ("building", ""),
    "statues": ("statue", ""),
    "cargo": ("cargo ship supplied", "cargo ships supplied"),
    "charted": ("charted hex", "charted hexes"),
    "high_hexes": ("hex at level {high}+", "hexes at level {high}+"),
    "built_levels": ("level built upon", "levels built upon"),
    "shorter_voyage": ("stop sailed by each ship", "stops sailed by each ship"),
}
PLAIN = {
    "place_double": "lay a double tile",
    "place_islet": "lay an islet",
    "refill": "put a new cube on a free hex",
    "boat_income": "take a boat's income",
    "clear_ruin": "clear a ruin",
    "build_boat": "build a boat",
    "erect_building": "erect a building",
    "ruin_work": "clear a ruin and/or erect a statue",
    "supply_cargo": "supply a cargo ship",
}
REWARDS = {"round_worker": "A new round worker", "square_worker": "A square worker"}


def amount(kind: str, number: int) -> str:
    if kind == "any":
        return f"any {number}"
    return count(number, kind) if kind == "coin" else f"{number} {kind}"


def cost_text(cost: Mapping[Any, int]) -> str:
    return " + ".join(amount(kind, number) for kind, number in cost.items() if number) or "nothing"


def bill_text(cost: Mapping[Any, int], discount: int) -> str:
    return cost_text(cost) + f", with a discount of {discount}" * bool(discount)


def items_text(items: Iterable[str]) -> str:
    return series([amount(kind, number) for kind, number in Counter(items).items()]) or "nothing"


def source_text(player: CooperPlayer, source: str, times: int = 1) -> str:
    if source in player.cubes:
        return f"{source.upper()} {player.cubes[source]} {player.levels[source]}"
    return amount(source, times) if source == "coin" else f"{times} stored {source}"


def payment_text(player: CooperPlayer, sources: Sequence[str]) -> str:
    return (
        " + ".join(source_text(player, source, times) for source, times in Counter(sources).items())
        or "nothing"
    )


def tile_text(parts: CooperParts, kind: str) -> str:
    return " / ".join("+".join(face) for face in parts.faces[kind])


def metric_text(parts: CooperParts, metric: str, number: int) -> str:
    return count(number, *METRICS[metric]).format(high=parts.constants.high_level)


def effect_text(effect: Effect | CooperDeed) -> str:
    match effect.op:
        case "gain" if len(set(effect.of)) == len(ITEMS):
            return f"gain {count(effect.n, 'item')} of any kind"
        case "gain":
            return f"gain {series([amount(effect.of[0], effect.n), *effect.of[1:]], 'or')}"
        case "steps":
            return f"gain {count(effect.n, 'cartographer step')}"
        case "draw":
            return f"draw {count(effect.n, 'double tile')}"
        case "helm":
            return f"gain {count(effect.n, 'helm point')}"
        case "choice":
            return series([effects_text(option) for option in effect.options], "or")
    if isinstance(effect, CooperDeed):
        again = f", which pays {effect.incomes} times now" * (effect.incomes > 1)
        return PLAIN[effect.op] + again + f" for {effect.discount} less" * bool(effect.discount)
    return PLAIN[effect.op]


def effects_text(effects: Sequence[Effect | CooperDeed]) -> str:
    return ", then ".join(runs(map(effect_text, effects))) or "nothing"


def passive_text(parts: CooperParts, passive: Passive) -> str:
    match passive.rule:
        case "discount":
            thing = "cargo ship" if passive.on == "cargo" else passive.on
            return f"each {thing} costs {count(passive.n, 'resource')} less"
        case "feed_less":
            return f"feeding costs {passive.n} food less"
        case "storage":
            return count(passive.n, "more storage space")
        case "gold_level":
            return f"your mountains can give gold from level {passive.n}"
        case "trigger":
            when = "each income phase" if passive.on == "income" else "after each logbook"
            return f"{when}, {effects_text(passive.effects)}"
        case "score":
            per = metric_text(parts, passive.metric, passive.per).removeprefix("1 ")
            return f"at the end, 1 point for each {per}, up to {passive.max}"
        case "no_fees":
            return "you owe no worker or harbour fees"
    return "raising the lower hex under a double tile costs no step"


def card_text(parts: CooperParts, card: BuildingCard) -> str:
    if card.passive:
        return capital(passive_text(parts, card.passive))
    return f"When used, {f'pay {cost_text(card.cost)} to ' * bool(card.cost)}{effects_text(card.effects)}"


def order_text(parts: CooperParts, order: Order) -> str:
    what = metric_text(parts, order.metric, 2).removeprefix("2 ")
    return f"{'/'.join(map(str, order.thresholds))} {what} score {'/'.join(map(str, order.points))}"


def short_name(section: str) -> str:
    """As it is typed, and as buttons and sheets have room for."""
    return capital(section.replace("_", " "))


def reward_name(reward: str) -> str:
    return REWARDS.get(reward) or capital(reward.replace("_", " "))


def reward_text(parts: CooperParts, name: str) -> str:
    reward = parts.rewards[name]
    texts = {
        "round_worker": ["it can be placed this round, and must be fed"],
        "square_worker": [
            "an unplaced round worker goes to score a royal order, and a stronger, square one takes over"
        ],
    }.get(name, [])
    texts += [effects_text(reward.effects)] * bool(reward.effects)
    fed = f"{count(reward.helm_per_cleanup, 'helm point')} in each clean-up in which you feed in full"
    return "; ".join(texts + [fed] * bool(reward.helm_per_cleanup))


def name_of(parts: CooperParts, thing: str) -> str:
    """Of a boat, building, cargo ship, card, crate or islet."""
    if thing in parts.buildings:
        building = parts.buildings[thing]
        return (
            "fortress"
            if building.size == "fortress"
            else "second " * bool(building.after) + f"{building.size} building"
        )
    if thing in parts.crates:
        return f"{effects_text(parts.crates[thing].effects).removeprefix('gain ')} crate"
    record = (
        parts.boats.get(thing) or parts.ships.get(thing) or parts.cards.get(thing) or parts.islets.get(thing)
    )
    return record.name if record else thing
