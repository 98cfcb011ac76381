"""The components in words. All figures come from the data."""

import re
from collections.abc import Sequence
from itertools import groupby

from engines.circadians.components.effects import Effect, Perk
from engines.circadians.components.parts import CircadiansParts
from engines.circadians.components.records import Clan
from engines.circadians.rules import planet
from engines.circadians.rules.goods import KINDS, Bundle
from engines.circadians.state import Board, Screen
from engines.core.words.phrases import capital, count, series
from engines.core.words.text_board import sentences, spoken

PLURALS = ("water", "algae", "energy", "gems", "dice", "cards")
COMPASS = {
    (0, -1): "north",
    (1, -1): "north-east",
    (1, 0): "south-east",
    (0, 1): "south",
    (-1, 1): "south-west",
    (-1, 0): "north-west",
}
COUNTED = {
    "farm_tile": ("farm tile", ""),
    "upgrade_tile": ("upgrade", ""),
    "item": ("played item", ""),
    "negotiation": ("die on the Negotiation board", "dice on the Negotiation board"),
    "tracks": ("clan track with your die", "clan tracks with your die"),
    "gem": ("gem", ""),
    "water": ("water", "water"),
    "active_die": ("active die", "active dice"),
    "ring": ("ring that your harvester is out", "rings that your harvester is out"),
}
ADJUSTMENTS = {
    "step1": "change {} by 1",
    "step2": "change {} by 1 or 2",
    "flip": "flip {}",
    "any": "set {} to any value",
}
DEEDS = {
    "take_farm": "take a farm tile",
    "take_upgrade": "take an upgrade",
    "lose_farm": "lose a farm tile",
    "lose_upgrade": "lose an upgrade",
    "play_item": "play an item at its printed price",
    "reveal_caches": "the gem caches are turned over",
    "move": "move your harvester a step",
}


def goods(bundle: Sequence[int], joint: str = "and") -> str:
    """As in "3 water and 1 gem"."""
    parts = [count(amount, KINDS[kind], PLURALS[kind]) for kind, amount in enumerate(bundle) if amount]
    return (" + ".join(parts) if joint == "+" else series(parts, joint)) or "nothing"


def in_full(text: str) -> str:
    """Says that cards are items. `goods` cannot, since stored plans and typed moves are matched with it."""
    return re.sub(r"(?<=\d )(?=cards?\b)", "item ", text)


def going_back(board: Board, seat: int, gained: int) -> str:
    """Of so many new dice, those that the rest phase would take back as things stand (CF-62)."""
    limit = board.parts.figures.dice_limit
    over = min(gained, board.bases[seat].dice + gained - limit)
    return f"{count(over, 'die', 'dice')} would go straight back: you may keep {limit}" if over > 0 else ""


def place_name(parts: CircadiansParts, place: str) -> str:
    return parts.sites[place].name if place in parts.sites else place.capitalize()


def the(parts: CircadiansParts, place: str) -> str:
    if place in ("any", "cantina"):
        return "any place" if place == "any" else "the cantina"
    return "the " * (place != "hq") + place_name(parts, place) + " board" * (place == "negotiation")


def direction(parts: CircadiansParts, value: int) -> str:
    return COMPASS[parts.figures.directions[value - 1]]


def bearing(parts: CircadiansParts, value: int) -> str:
    """As on a compass: "NE"."""
    return "".join(half[0] for half in direction(parts, value).split("-")).upper()


def effect_text(parts: CircadiansParts, effect: Effect) -> str:
    match effect.op:
        case "gain":
            return f"gain {goods(effect.get)}"
        case "lose":
            return f"lose {goods(effect.what)}"
        case "income":
            return f"{goods(effect.get)} each harvest"
        case "farm_boost":
            return f"farm dice count {abs(effect.n)} {'higher' if effect.n > 0 else 'lower'}"
        case "score":
            one, many = COUNTED.get(effect.per) or (
                f"die on the {effect.per} track",
                f"dice on the {effect.per} track",
            )
            per = one if effect.each == 1 else count(effect.each, one, many)
            return f"+{effect.vp} for each {per}, up to {effect.max}"
    return _perk_text(parts, effect) if isinstance(effect, Perk) else DEEDS[effect.op]


def _perk_text(parts: CircadiansParts, effect: Perk) -> str:
    numbers = series([str(garage) for garage in effect.garages])
    where = f" from {'garages' if effect.garages[1:] else 'garage'} {numbers}" * bool(effect.garages)
    match effect.op:
        case "fee":
            return f"fees{where} are {abs(effect.delta)} {'higher' if effect.delta > 0 else 'lower'}"
        case "adjust":
            die = f"a die{where}" + f" sent to {the(parts, effect.at)}" * (effect.at != "any")
            return ADJUSTMENTS[effect.mode].format(die)
        case "discount":
            # Only an item's price has several resources.
            off = goods(effect.off, "and" if effect.at == "depository" else "or")
            return f"pay {off} less at {the(parts, effect.at)}{where}"
        case "surcharge":
            return f"pay {goods(effect.pay)} more at {the(parts, effect.at)}{where}"
        case "on_visit":
            return f"gain {goods(effect.get)} after a visit to {the(parts, effect.at)}{where}"
    return f"{the(parts, effect.at)} is closed{where and ' to dice' + where}"


def bands(table: Sequence[Bundle]) -> list[tuple[str, Bundle]]:
    """A farm's table, with the values that yield the same together: ("1–2", 4 water)."""
    runs = [(list(values), crop) for crop, values in groupby(range(1, 7), key=lambda value: table[value - 1])]
    return [(span(values), crop) for values, crop in runs]


def span(values: Sequence[int]) -> str:
    if len(values) > 1 and list(values) == list(range(values[0], values[-1] + 1)):
        return f"{values[0]}–{values[-1]}"
    return ",".join(map(str, values))


def table_text(table: Sequence[Bundle]) -> str:
    return "; ".join(f"{values}: {goods(crop, '+')}" for values, crop in bands(table))


def power(parts: CircadiansParts, card: str) -> str:
    """What a card or tile does, as a sentence without its full stop; empty if nothing."""
    texts = [effect_text(parts, effect) for effect in parts.cards[card].effects]
    if card in parts.farms and (table := parts.farms[card].table):
        texts.append(f"takes a die. {table_text(table)}")
    return capital("; ".join(texts))


def card_text(parts: CircadiansParts, card: str) -> str:
    """Price, points and power, as far as it has them."""
    facts = []
    if card in parts.items:
        facts.append(f"{count(parts.items[card].vp, 'point')} for {goods(parts.items[card].pay, '+')}")
    elif card in parts.tiles:
        facts.append(count(parts.tiles[card].vp, "point"))
    return ". ".join(filter(None, [*facts, power(parts, card)]))


def card_aloud(parts: CircadiansParts, card: str) -> str:
    return sentences(parts.cards[card].name, spoken(card_text(parts, card)))


def clan_text(parts: CircadiansParts, clan: Clan) -> str:
    return f"pay {goods(clan.pay)} to " * any(clan.pay) + effect_text(parts, clan.effect)


def hex_text(board: Board, spot: str) -> str:
    crop, bonus = planet.yield_of(board, spot), planet.bonus_on(board, spot)
    facts = [f"{goods(bonus, '+')} now"] * any(bonus) + [f"{goods(crop, '+')} each harvest"] * any(crop)
    if spot in board.caches:
        facts.insert(0, f"a cache of {cache_worth(board, spot)} points, for good")
    return "; ".join(facts) or "nothing"


def cache_worth(board: Board, spot: str) -> str:
    """Until it is turned over, all that a cache with its front can be worth: "5 or 8"."""
    if spot in board.cache_points:
        return str(board.cache_points[spot])
    backs = {cache.vp for cache in board.parts.caches if cache.get == board.caches[spot]}
    return series([str(back) for back in sorted(backs)], "or")


def chosen(board: Board, screen: Screen) -> str:
    """What a player has picked in secret, in the draft or for the hand limit."""
    drafting = board.phase == "draft"
    cards = (screen.leader, *screen.hand, *screen.picks) if drafting else screen.picks
    if not (names := series([board.parts.cards[card].name for card in cards if card])):
        return ""
    return f"You have chosen {names}." if drafting else f"You have chosen to discard {names}."


def numbers(values: Sequence[int]) -> str:
    return series([str(value) for value in values])


def plot_name(board: Board, seat: int, at: int) -> str:
    tile = board.bases[seat].farms[at]
    return board.parts.farms[tile].name if tile else board.parts.plots[at].name
