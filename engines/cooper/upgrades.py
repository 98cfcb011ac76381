"""What earlier releases stored: saves and replays of rules version 1, and plans with terms in English."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from engines.cooper.components.effects import ITEMS, CooperPlain, CooperTrigger, Effect
from engines.cooper.components.parts import CooperParts
from engines.cooper.planning import terms
from engines.cooper.rules import supply
from engines.cooper.rules.voyages import Encounter
from engines.cooper.state import CooperState
from engines.core import Move


def use_rules(state: CooperState, version: int) -> None:
    """Switch a replay to a version's rules. In version 1, all drew from the whole bag and pile."""
    table, was_unshared = state.table, state.unshared
    state.unshared = version == 1
    if state.unshared:
        for player in table.players:
            player.share = None
    elif was_unshared and table.phase == "upkeep":
        supply.share_out(table)


def add_shares(saved: dict[str, Any]) -> None:
    """Upgrade a save of version 1: in a clean-up or an income, what is left is shared out at once."""
    table = saved["table"]
    if table["phase"] == "upkeep":
        held = [len(player["logbooks"]) for player in table["players"]]
        shares = supply.shares(table["bag"], table["start"], held)
        for player, share in zip(table["players"], shares, strict=True):
            player["share"] = share


# Database formats up to 7 stored a plan's terms as English. These patterns are that wording, and stay as
# they are whatever becomes of `words/`.
CUBE = r"(?P<hex>[A-Z]\w*) (?P<item>[a-z]+) (?P<value>\d+)"
STORED = r"(?P<value>\d+) (?:stored )?(?P<item>[a-z]+?)s?"
WORKER = (
    r".+?(?P<shape> \((?:round|square) worker\))? "
    r"\((?:no fee|(?P<fee>a fee is due))(?P<cooper>; you take Cooper)?\)"
)
TILE = (
    r"Lay (?:a single tile: )?(?P<cubes>.+) \((?P<landscapes>[a-z +]+)"
    r"(?:, raising the lower hex for (?P<shim>free|\d+)(?: steps?)?)?\)"
)
ISLET = r"Lay (?P<name>.+) on (?P<sea>\w+) and (?P<hex>\w+)"
PAYMENT = (
    r"(?P<opening>Pay|Trade: pay|Feed your workers: pay) (?P<spent>[^(]+)"
    r"(?: \(builds on (?:your choice of )?(?P<sites>.+)\))?"
)
PRICE = (
    r".+ \((?P<cost>[^(),;]+)(?:, with a discount of (?P<discount>\d+))?; earns (?P<helm>\d+) helm [^(]+\)"
)
VOYAGE = r"Sail: \w+-master \((?:open water|(?:lifts (?P<lifted>\d+) anchors?(?:; )?)?(?P<met>.*))\)"
PURPOSES: dict[str, terms.Purpose] = {
    "Pay": "purchase",
    "Trade: pay": "trade",
    "Feed your workers: pay": "feed",
}
ENCOUNTERS: dict[str, Encounter] = {"a harbour fee": "fee", "a logbook": "logbook"}
ACTIONS = {
    "place_double": "lay a double tile",
    "place_islet": "lay an islet",
    "refill": "put a new cube on a free hex",
    "boat_income": "take a boat's income",
    "clear_ruin": "clear a ruin",
}
COUNTED = {"steps": "gain {} cartographer step", "draw": "draw {} double tile", "helm": "gain {} helm point"}


def read_deal(parts: CooperParts, move: Move, text: str) -> terms.Deal | None:
    """The facts of a deal that was stored in English. Raises `ValueError` if it cannot be read."""
    if not text:
        return None
    match move.verb:
        case "lay" | "single" | "islet" | "gain" if text.startswith("Lay "):
            return _tile(text) if re.fullmatch(TILE, text) else _islet(parts, text)
        case "work":
            found = _read(WORKER, text)
            return terms.WorkerDeal(
                has_square_worker=bool(found["shape"]),
                fee_due=bool(found["fee"]),
                takes_cooper=bool(found["cooper"]),
            )
        case "pay" if text != "Pay":
            return _payment(text)
        case "fee" | "store" if move.subject in parts.land:
            found = _read(rf"\w+: {CUBE}.*", text)
            return terms.CubeDeal(resource=found["item"], level=int(found["value"]))
        case "gain" if move.subject.isdecimal():
            wording = text.removeprefix("Gain: ")
            return terms.OptionDeal(
                effects=_effects_worded(wording[0].lower() + wording[1:], _options(parts))
            )
        case "gain" if len(move.args) > 1:
            return terms.CubeDeal(resource=move.subject, level=int(_read(r"Gain: \w+ (\d+) on \w+", text)[1]))
        case "build" | "supply" if move.subject not in parts.land and move.subject not in parts.boats:
            return _price(text)
        case "sail":
            return _voyage(parts, text)
        case "reward" if len(move.args) > 1:
            return terms.RoyalOrderDeal(progress=int(_read(r".+; you have (\d+)\)", text)[1]))
        case "done" if text == "End turn":
            return terms.EndTurnDeal()
    _read(rf"{re.escape(move.verb.capitalize())}.*", text)
    return terms.AsTypedDeal()


def _read(pattern: str, text: str) -> re.Match[str]:
    if found := re.fullmatch(pattern, text):
        return found
    raise ValueError(text)


def _tile(text: str) -> terms.TileDeal:
    found = _read(TILE, text)
    cubes = [_read(CUBE, each) for each in found["cubes"].split(" + ")]
    return terms.TileDeal(
        hexes=tuple(cube["hex"].lower() for cube in cubes),
        landscapes=tuple(found["landscapes"].split(" + ")),
        cubes=tuple(cube["item"] for cube in cubes),
        level=int(cubes[0]["value"]),
        shim_steps=int(found["shim"].replace("free", "0")) if found["shim"] else None,
    )


def _islet(parts: CooperParts, text: str) -> terms.IsletDeal:
    found = _read(ISLET, text)
    for islet in parts.islets.values():
        if islet.name == found["name"]:
            return terms.IsletDeal(islet=islet.id, sea=found["sea"].lower(), hex=found["hex"].lower())
    raise ValueError(text)


def _payment(text: str) -> terms.PaymentDeal:
    found, spent = _read(PAYMENT, text), []
    for source in found["spent"].split(" + "):
        if cube := re.fullmatch(CUBE, source):
            spent.append(
                terms.SpentGoods(item=cube["item"], value=int(cube["value"]), hex=cube["hex"].lower())
            )
        elif source != "nothing":
            stored = _read(STORED, source)
            spent.append(terms.SpentGoods(item=stored["item"], value=int(stored["value"])))
    sites = found["sites"].lower().split(", ") if found["sites"] else []
    return terms.PaymentDeal(purpose=PURPOSES[found["opening"]], spent=tuple(spent), sites=tuple(sites))


def _price(text: str) -> terms.PriceDeal:
    found, cost = _read(PRICE, text), []
    for amount in found["cost"].split(" + "):
        if amount.startswith("any "):
            cost.append(("any", int(amount.removeprefix("any "))))
        elif amount != "nothing":
            items = _read(STORED, amount)
            cost.append((items["item"], int(items["value"])))
    return terms.PriceDeal(cost=tuple(cost), discount=int(found["discount"] or 0), helm=int(found["helm"]))


def _voyage(parts: CooperParts, text: str) -> terms.VoyageDeal:
    found = _read(VOYAGE, text)
    gifts = [islet.effects for islet in parts.islets.values()]
    met = found["met"].split("; ") if found["met"] else []
    encounters = tuple(ENCOUNTERS.get(each) or _effects_worded(each, gifts) for each in met)
    return terms.VoyageDeal(anchors_lifted=int(found["lifted"] or 0), encounters=encounters)


def _options(parts: CooperParts) -> Iterator[tuple[Effect, ...]]:
    """Every option of every choice in the box."""
    pieces = parts.boats, parts.cards, parts.crates, parts.islets, parts.logbooks, parts.rewards, parts.trades
    lists = [*parts.actions.values(), *(piece.effects for kind in pieces for piece in kind.values())]
    lists += [
        card.passive.effects for card in parts.cards.values() if isinstance(card.passive, CooperTrigger)
    ]
    for effects in lists:
        for effect in effects:
            if effect.op == "choice":
                yield from effect.options


def _effects_worded(text: str, candidates: Iterable[tuple[Effect, ...]]) -> tuple[Effect, ...]:
    for effects in candidates:
        if _effects_text(effects) == text:
            return effects
    raise ValueError(text)


def _effects_text(effects: Iterable[Effect]) -> str:
    clauses = []
    for clause, run in groupby(map(_effect_text, effects)):
        times = len(list(run))
        clauses.append(clause + {1: "", 2: " twice"}.get(times, f" {times} times"))
    return ", then ".join(clauses) or "nothing"


def _effect_text(effect: Effect) -> str:
    if effect.op == "choice":
        return _either([_effects_text(option) for option in effect.options])
    if isinstance(effect, CooperPlain):
        return ACTIONS[effect.op]
    plural = "" if effect.n == 1 else "s"
    if effect.op != "gain":
        return COUNTED[effect.op].format(effect.n) + plural
    if len(set(effect.of)) == len(ITEMS):
        return f"gain {effect.n} item{plural} of any kind"
    first, *others = effect.of
    return f"gain {effect.n} {_either([first + plural if first == 'coin' else first, *others])}"


def _either(texts: list[str]) -> str:
    *others, last = texts
    return f"{', '.join(others)} or {last}" if others else last
