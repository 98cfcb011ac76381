"""What happened, in sentences."""

from collections.abc import Mapping, Sequence
from typing import Any

from engines.core import Event
from engines.core.words.phrases import capital, count, series
from engines.core.words.symbols import beside, symbol
from engines.metazoo.components.cards import Card
from engines.metazoo.view import MetaZooView
from engines.metazoo.words.cards import counted
from engines.metazoo.words.marks import amount, named

OPENERS = {"play", "use", "declare", "enhance", "trade", "round", "place", "mulligan"}
FATES = {"damage": "Dispelled", "destroy": "destroyed", "shatter": "shattered", "sacrifice": "sacrificed"}
MOST_SENTENCES = 14  # in one line; a card can set off hundreds


def story(view: MetaZooView, events: Sequence[Event], names: Sequence[str]) -> list[str]:
    """An action and all that it set off are one line."""
    lines: list[list[str]] = []
    events = _tokens_together(events)
    for earlier, event in zip([None, *events], events, strict=False):
        if earlier and (earlier.kind, event.kind) == ("declare", "mission") and earlier.seat == event.seat:
            lane = event.data["lane"] + 1
            lines[-1][-1] = f"{names[event.seat or 0]} declared lane {lane} and won {_result(event)}."
        elif sentence := _sentence(view.table.parts.cards, event, names):
            soars = event.kind == "move" and not event.data["by"]
            if not lines or event.kind in OPENERS or soars or len(lines[-1]) == MOST_SENTENCES:
                lines.append([])
            lines[-1].append(f"{sentence}.")
    return [" ".join(line) for line in lines]


def _tokens_together(events: Sequence[Event]) -> list[Event]:
    """Like tokens that are made one after another are one event, with all their `lanes`."""
    found: list[Event] = []
    for event in events:
        if event.kind == "create":
            n, lanes, last = event.data["n"], {event.data["lane"]}, found[-1] if found else None
            if last and (last.kind, last.seat, last.data.get("token")) == (
                "create",
                event.seat,
                event.data["token"],
            ):
                found.pop()
                n, lanes = n + last.data["n"], lanes | last.data["lanes"]
            event = Event("create", event.seat, {**event.data, "n": n, "lanes": lanes})
        found.append(event)
    return found


def _result(mission: Event) -> str:
    totals = mission.data["totals"]
    return f"{max(totals)}–{min(totals)}: +{amount(mission.data['mp'], 'mp', 'MP')}"


def _sentence(cards: Mapping[str, Card], event: Event, names: Sequence[str]) -> str:
    data, name = event.data, "" if event.seat is None else names[event.seat]
    if "units" in data:
        return _of_units(cards, event.kind, data, names)
    card = named(cards[data["card"]]) if "card" in data else ""
    several = counted([cards[c].name for c in data.get("cards", ())])
    lane, n = f"lane {data.get('lane', 0) + 1}", data.get("n", 0)
    where = f" in {lane}" * (data.get("lane", -1) >= 0)
    match event.kind:
        case "play":
            return f"{name} played {card}{where}" + (
                f", replacing {cards[data['replaced']].name}" if data["replaced"] else ""
            )
        case "mission" if event.seat is not None:
            return f"{name} won {_result(event)}"
        case "mission":
            return f"Tied at {data['totals'][0]}"
        case "create":
            if len(data["lanes"]) > 1:
                where = f" across lanes {series([str(each + 1) for each in sorted(data['lanes'])])}"
            return f"{name} got {counted([cards[data['token']].name] * n)}{where}"
        case "mp":
            points = amount(abs(n), "mp", "MP")
            return f"{name} {'scored' if n > 0 else 'lost'} {points} through {cards[data['by']].name}"
        case "add_aura":
            return f"{name} {'borrowed' if data['loan'] else 'gained'} {n} aura"
        case "trade":
            return f"{name} traded for {symbol(data['aura'], data['aura'] + ' aura')}, {data['state']}"
    return {
        "place": f"{name} placed {card}{where}",
        "mulligan": f"{name} swapped {count(n, 'card')}" if n else f"{name} kept their hand",
        "round": f"Round {data.get('round')}: {name} goes first",
        "use": f"{name} used {card}{where}",
        "declare": f"{name} declared {lane}",
        "enhance": f"{name} enhanced {lane}",
        "draw": f"{name} drew {count(n, 'card')}",
        "drawn": f"You got {several}",
        "discover": f"{name} Discovered 1 of {count(n, 'card')}",
        "search": f"{name} searched and found {several or 'nothing'}",
        "discard": f"{name} discarded {several}",
        "mill": f"{name}'s deck lost {several}",
        "recover": f"{name} took back {several}",
        "revive": f"{name} revived {several}{where}",
        "ready_aura": f"{name} untapped {n} aura",
        "repay": f"{name} repaid {n} aura",
        "raze": f"{card} was razed",
        "dropped": "That set off too much, and the rest was dropped (MZ-80)",
    }.get(event.kind, "")


def _of_units(cards: Mapping[str, Card], kind: str, data: dict[str, Any], names: Sequence[str]) -> str:
    owned = {seat: [cards[card].name for card, owner in data["units"] if owner == seat] for seat in (0, 1)}
    units = " and ".join(f"{names[seat]}'s {counted(found)}" for seat, found in owned.items() if found)
    were, by = "was" if len(data["units"]) == 1 else "were", cards[data["by"]].name if data["by"] else ""
    n, lane = data.get("n", 0), f"lane {data.get('lane', 0) + 1}"
    change, damage = f"{n:+}".replace("-", "−"), amount(n, "damage", "damage")
    # No card is behind what a Mission destroys.
    fate = (
        f"lost to {beside('destruction', 'Destruction')}"
        if data.get("cause") == "destroy" and not by
        else FATES.get(data.get("cause", ""))
    )
    return {
        "damage": f"{by} dealt {damage} to {units}" if by else f"{units} took {damage}",
        "dispel": f"{units} {were} {fate}",
        "saved": f"{by} saved {units}",
        "duel": f"{units} fought a Duel",
        "move": f"{units} {'moved' if by else 'soared'} to {lane}",
        "reach": f"It reaches {lane}",
        "give": f"{units} got {change} for the round",
        "gain": f"{units} gained {change}",
        "grant": f"{units} got {capital(data.get('keyword', ''))} for the round",
        "hex": f"{by} put {amount(n, 'hex', 'Hex')} on {units}",
        "unhex": f"{by} took {beside('hex', 'Hex')} off {units}",
        "heal": f"{units} {were} healed",
        "return": f"{units} {were} returned",
    }.get(kind, f"{units} {were} {kind}ped")
