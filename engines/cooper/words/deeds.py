"""Each event of a player's as a clause of the story, such as "cleared the ruin on C2"."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from engines.cooper.components.effects import ITEMS
from engines.cooper.components.parts import CooperParts
from engines.cooper.words import metrics, symbols
from engines.cooper.words.amounts import cubes_text, items_text
from engines.cooper.words.names import SHIPS, a_structure, name_of, reward_label, section_label, the_pieces
from engines.core import Event
from engines.core.i18n import N_, NP_, _, from_data, ngettext
from engines.core.words.phrases import all_of, noted

SENT = {
    "round": N_("sent a {icon}round worker to {section}"),
    "square": N_("sent a {icon}square worker to {section}"),
}
LACKS = {
    "double": N_("had no double tile to lay"),
    "islet": N_("had no islet left to lay"),
    "ruin": N_("had no ruin to clear"),
}
# By the keys of `upkeep.award`.
AWARDS = {
    "statues": N_("{helm_points} for statues"),
    "landmarks": N_("{helm_points} for landmarks"),
    "the feast": N_("{helm_points} for the feast"),
}
# By a gain's place among gains in a row, so that a language can say the verb just once, at either end.
GAINS = {
    "only": N_("gained {things}"),
    "first": NP_("the first of several gains", "gained {things}"),
    "middle": NP_("between two other gains", "gained {things}"),
    "last": NP_("the last of several gains", "gained {things}"),
}
# The same for gains that go wholly to the market, which then needs naming just once too.
MARKET_GAINS = {
    "only": N_("gained {number} {item} ({number} to the market)"),
    "first": NP_("the first of several gains", "gained {number} {item} ({number} to the market)"),
    "middle": NP_("between two other gains", "gained {number} {item} ({number} to the market)"),
    "last": NP_("the last of several gains", "gained {number} {item} ({number} to the market)"),
}


def deed_texts(parts: CooperParts, events: Sequence[Event], names: Sequence[str]) -> Iterator[str]:
    """The clauses of one sentence."""
    for (is_gain, _to_market), group in groupby(events, lambda event: (_is_gain(event), _overflows(event))):
        run = list(group)
        if is_gain:
            places = ["first", *["middle"] * (len(run) - 2), "last"] if len(run) > 1 else ["only"]
            yield from map(_gain, run, places)
        else:
            yield from (_deed_text(parts, event, names) for event in run)


def _is_gain(event: Event) -> bool:
    return event.kind in ("gain", "steps")


def _overflows(event: Event) -> bool:
    """Whether it is a gain that goes wholly to the market."""
    return event.kind == "gain" and 0 < event.data["market"] == event.data["n"]


def _deed_text(parts: CooperParts, event: Event, names: Sequence[str]) -> str:
    data = event.data
    match event.kind:
        case "work":
            return SENT[data["shape"]](
                icon=symbols.icon(data["shape"]), section=section_label(data["section"])
            )
        case "fee":
            return _(
                "paid {name} a fee of {item}", name=names[data["to"]], item=symbols.items(1, data["kind"])
            )
        case "double" | "single" | "islet":
            return _tile(parts, event.kind, data)
        case "draw" | "none_left":
            return _draw(event.kind, data)
        case "trade" | "use" | "feed" | "build_boat" | "erect_building" | "ruin_work" | "supply_cargo":
            return _purchase(parts, event.kind, data)
        case "lacked":
            return LACKS[data["what"]]()
        case "stored" if data["from"] in ITEMS:
            return _("stored {item} from the market", item=symbols.items(1, data["kind"]))
        case "stored":
            return _(
                "stored {item} from {hex}", item=symbols.items(1, data["kind"]), hex=data["from"].upper()
            )
        case "scored":
            causes = (
                AWARDS[key](helm_points=symbols.helm_points(n)) for key, n in data["award"].items() if n
            )
            return _("earned {awards}", awards=all_of(causes))
        case "cleared":
            return _("cleared the ruin on {hex}", hex=data["hex"].upper())
        case "refill":
            resource, spot = symbols.item(data["kind"]), data["hex"].upper()
            return _("put {resource} {value} on {hex}", resource=resource, value=data["level"], hex=spot)
        case "award":
            points = symbols.helm_points(data["n"])
            return _("gave {helm_points} to the {ship}", helm_points=points, ship=SHIPS[data["ship"]])
        case "anchor":
            return _("anchored the {ship}", ship=SHIPS[data["ship"]])
        case "income":
            return _("collected from {pieces}", pieces=the_pieces(parts, data["sources"]))
        case "readied" if data["coins"]:
            coins = symbols.items(data["coins"], "coin")
            return _(
                "reactivated {pieces} for {coins}", pieces=the_pieces(parts, data["pieces"]), coins=coins
            )
        case "readied":
            return _("reactivated {pieces}", pieces=the_pieces(parts, data["pieces"]))
        case "spoiled":
            return _("lost {items} from the market", items=items_text(data["items"]))
        case "reward":
            return _reward(parts, data)
        case "kept":
            return _("kept the {card}", card=name_of(parts, data["card"]))
        case "crossed":
            return _("crossed {islet}", islet=name_of(parts, data["islet"]))
        case "lifted":
            return _("lifted an anchor")
        case "logbook":
            return _("earned a logbook")
    raise KeyError(event.kind)


def _tile(parts: CooperParts, kind: str, data: dict[str, Any]) -> str:
    cubes = cubes_text(data["hexes"], data["cubes"], data["level"])
    if kind == "islet":
        islet = name_of(parts, data["islet"])
        return _("laid {islet} at {hex}, with {cube}", islet=islet, hex=data["sea"].upper(), cube=cubes)
    if kind == "single":
        return _("laid {cube} for {steps}", cube=cubes, steps=symbols.steps(data["steps"]))
    if data["shim"]:
        return _("raised the lower hex to lay {cubes}", cubes=cubes)
    return _("laid {cubes}", cubes=cubes)


def _draw(kind: str, data: dict[str, Any]) -> str:
    if kind == "none_left":
        return _("went without {tiles} (the bag is empty)", tiles=symbols.double_tiles(data["n"]))
    tiles = symbols.double_tiles(len(data["tiles"]))
    if data.get("owed"):
        return _("drew {tiles} that they had waited for", tiles=tiles)
    return _("drew {tiles}", tiles=tiles)


def _gain(event: Event, place: str) -> str:
    data, remarks = event.data, []
    if _overflows(event):
        return MARKET_GAINS[place](number=data["n"], item=symbols.counted_item(data["n"], data["kind"]))
    if event.kind == "gain":
        things = symbols.items(data["n"], data["kind"])
        if data["market"]:
            remarks.append(_("{number} to the market", number=data["market"]))
    else:
        things = symbols.cartographer_steps(data["n"])
        if data["lost"]:
            remarks.append(ngettext("{count} lost", "{count} lost", data["lost"]))
    return GAINS[place](things=noted(things, remarks))


def _purchase(parts: CooperParts, kind: str, data: dict[str, Any]) -> str:
    totals = Counter[str]()
    for value, item in data["paid"]:
        totals[item] += value
    paid, subject = items_text(totals.elements()), data["subject"]
    match kind:
        case "trade":
            return _("traded away {items}", items=paid)
        case "feed" if totals:
            return _("fed their workers {food}", food=paid)
        case "feed":
            return _("had no {food} for their workers", food=symbols.item("food"))
        case "use" if totals:
            return _("used the {piece} for {items}", piece=name_of(parts, subject), items=paid)
        case "use":
            return _("used the {piece}", piece=name_of(parts, subject))
        case "build_boat":
            return _("built the {boat} for {items}", boat=name_of(parts, subject), items=paid)
        case "supply_cargo":
            return _("supplied the {ship} with {items}", ship=name_of(parts, subject), items=paid)
    structure, site = a_structure(parts, subject), data["site"].upper()
    return _("erected {structure} on {hex} for {items}", structure=structure, hex=site, items=paid)


def _reward(parts: CooperParts, data: dict[str, Any]) -> str:
    milestone = metrics.milestone_text(parts, data["milestone"])
    if data["order"]:
        return _(
            "took a {icon}square worker for the milestone of {milestone}, and the royal order “{order}”",
            icon=symbols.icon("square"),
            milestone=milestone,
            order=from_data(parts.orders[data["order"]].name),
        )
    if data["reward"] == "round_worker":
        return _(
            "took a new {icon}round worker for the milestone of {milestone}",
            icon=symbols.icon("round"),
            milestone=milestone,
        )
    reward = reward_label(data["reward"])
    return _("took {reward} for the milestone of {milestone}", reward=reward, milestone=milestone)
