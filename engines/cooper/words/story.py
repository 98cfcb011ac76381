"""What happened, in sentences."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from engines.cooper.components.effects import ITEMS
from engines.cooper.components.parts import CooperParts
from engines.cooper.view import CooperView
from engines.cooper.words import things
from engines.cooper.words.emojis import pictured
from engines.cooper.words.things import SHIPS, amount, items_text, name_of, short_name
from engines.core import Event
from engines.core.words.phrases import count, runs, series
from engines.core.words.symbols import shown

OPENERS = ("work", "islet", "double", "single", "trade", "use", "feed", "award", "income", "reward")
PRELUDES = ("stored", "scored")
COUNTED = ("draw", "gain", "steps")
AMOUNTS = ("n", "tiles", "market", "lost")
FULL_LINE = 70  # characters, after which another deed begins a new sentence
LACKS = {
    "double": "had no double tile to lay",
    "islet": "had no islet left to lay",
    "ruin": "had no ruin to clear",
}


def story(view: CooperView, events: Sequence[Event], names: Sequence[str]) -> list[str]:
    """A move and what it set off are one sentence."""
    parts, lines, deeds, actor = view.table.parts, list[str](), list[str](), 0

    earlier = ""

    def close() -> None:
        if deeds:
            lines.append(f"{names[actor]} {series(runs(deeds))}.")
        deeds.clear()

    for event in _added_up(events):
        data = event.data
        if event.kind in ("round", "clean_up", "cards", "owed"):
            close()
            lines.append(_aside(parts, event, names))
            continue
        # Storing belongs with what it makes room for.
        opens = event.kind in (*OPENERS, *PRELUDES) and earlier not in PRELUDES
        earlier = event.kind
        if opens or event.seat != actor or len(shown(", ".join(deeds))) > FULL_LINE:
            close()
        actor = event.seat or 0
        if event.kind == "fee":
            deeds.append(f"paid {names[data['to']]} a fee of {pictured(amount(data['kind'], 1))}")
        else:
            deeds.append(pictured(_deed(parts, event.kind, data)))
    close()
    return lines


def _added_up(events: Sequence[Event]) -> list[Event]:
    """Like gains that follow one another are told as one."""
    found: list[Event] = []
    for event in events:
        if found and event.kind in COUNTED and _likeness(found[-1]) == _likeness(event):
            sums = {key: found[-1].data[key] + event.data[key] for key in AMOUNTS if key in event.data}
            found[-1] = Event(event.kind, event.seat, event.data | sums)
        else:
            found.append(event)
    return found


def _likeness(event: Event) -> tuple[object, ...]:
    return event.kind, event.seat, event.data.get("kind"), event.data.get("owed")


def _aside(parts: CooperParts, event: Event, names: Sequence[str]) -> str:
    if event.kind == "cards":
        return f"You drew {series([parts.cards[card].name for card in event.data['cards']])}."
    if event.kind == "owed":
        return (
            f"{names[event.seat or 0]} will draw {count(event.data['n'], 'double tile')} later, once "
            "everyone has finished, if any remain: their share of the bag is empty (CI-68)."
        )
    if event.kind == "round":
        return f"The workers of round {event.data['round']} go out, {names[event.seat or 0]}'s first."
    then = ", and goes straight on to their next income" * (event.data["round"] < parts.constants.rounds)
    return f"All workers are placed. Everyone cleans up{then}."


def _paid(data: dict[str, Any]) -> str:
    totals = Counter[str]()
    for value, kind in data["paid"]:
        totals[kind] += value
    return series([amount(kind, value) for kind, value in totals.items()]) or "nothing"


def _laid(data: dict[str, Any]) -> str:
    halves = zip(data["hexes"], data["cubes"], strict=True)
    return " + ".join(f"{spot.upper()} {cube} {data['level']}" for spot, cube in halves)


def _deed(parts: CooperParts, kind: str, data: dict[str, Any]) -> str:
    name = name_of(parts, data.get("subject") or data.get("islet") or data.get("card") or "")
    match kind:
        case "work":
            return f"sent a {data['shape']} worker to {short_name(data['section'])}"
        case "double" if data["shim"]:
            return f"raised the lower hex to lay {_laid(data)}"
        case "double":
            return f"laid {_laid(data)}"
        case "single":
            return f"laid {_laid(data)} for {count(data['steps'], 'step')}"
        case "islet":
            return f"laid {name} at {data['sea'].upper()}, with {_laid(data)}"
        case "gain":
            return f"gained {amount(data['kind'], data['n'])}" + (
                f" ({data['market']} to the market)" if data["market"] else ""
            )
        case "steps":
            return f"gained {count(data['n'], 'cartographer step')}" + (
                f" ({data['lost']} lost)" if data["lost"] else ""
            )
        case "lacked":
            return LACKS[data["what"]]
        case "none_left":
            return f"went without {count(data['n'], 'double tile')} (the bag is empty)"
        case "draw" if data.get("owed"):
            return f"drew {count(len(data['tiles']), 'double tile')} that they had waited for"
        case "draw":
            return f"drew {count(len(data['tiles']), 'double tile')}"
        case "stored":
            source = "the market" if data["from"] in ITEMS else data["from"].upper()
            return f"stored {amount(data['kind'], 1)} from {source}"
        case "trade":
            return f"traded away {_paid(data)}"
        case "use":
            return f"used the {name}" + f" for {_paid(data)}" * bool(data["paid"])
        case "build_boat":
            return f"built the {name} for {_paid(data)}"
        case "erect_building" | "ruin_work":
            return f"erected a {name} on {data['site'].upper()} for {_paid(data)}"
        case "supply_cargo":
            return f"supplied the {name} with {_paid(data)}"
        case "feed":
            return f"fed their workers {_paid(data)}" if data["paid"] else "had no food for their workers"
        case "scored":
            causes = [f"{count(n, 'helm point')} for {cause}" for cause, n in data["award"].items() if n]
            return f"earned {series(causes)}"
        case "cleared":
            return f"cleared the ruin on {data['hex'].upper()}"
        case "refill":
            return f"put {data['kind']} {data['level']} on {data['hex'].upper()}"
        case "award":
            return f"gave {count(data['n'], 'helm point')} to the {SHIPS[data['ship']]}"
        case "anchor":
            return f"anchored the {SHIPS[data['ship']]}"
        case "income":
            return f"collected from {series([f'the {name_of(parts, source)}' for source in data['sources']])}"
        case "readied":
            pieces = series([f"the {name_of(parts, piece)}" for piece in data["pieces"]])
            return f"reactivated {pieces}" + f" for {amount('coin', data['coins'])}" * bool(data["coins"])
        case "spoiled":
            return f"lost {items_text(data['items'])} from the market"
        case "reward":
            milestone = parts.milestones[data["milestone"]]
            reached = things.metric_text(parts, milestone.metric, milestone.at_least)
            reward = things.reward_name(data["reward"]).lower()
            if not data["order"]:
                return f"took {reward} for the milestone of {reached}"
            order = parts.orders[data["order"]].name
            return f"took {reward} for the milestone of {reached}, and the royal order “{order}”"
    return {
        "kept": f"kept the {name}",
        "crossed": f"crossed {name}",
        "lifted": "lifted an anchor",
        "logbook": "earned a logbook",
    }[kind]
