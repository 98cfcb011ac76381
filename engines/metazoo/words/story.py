"""What happened, in sentences."""

from collections.abc import Mapping, Sequence
from typing import Any

from engines.core import Event
from engines.core.phrases import capital, count
from engines.metazoo.cards import Card
from engines.metazoo.view import View
from engines.metazoo.words.cards import counted

OPENERS = {"play", "use", "declare", "enhance", "trade", "round", "place", "mulligan"}
FATES = {"damage": "Dispelled", "destroy": "destroyed", "shatter": "shattered", "sacrifice": "sacrificed"}
MOST_SENTENCES = 14  # in one line; a card can set off hundreds


def story(view: View, events: Sequence[Event], names: Sequence[str]) -> list[str]:
    """An action and all that it set off are one line."""
    lines: list[list[str]] = []
    for event in events:
        if sentence := _sentence(view.table.parts.cards, event, names):
            soars = event.kind == "move" and not event.data["by"]
            if not lines or event.kind in OPENERS or soars or len(lines[-1]) == MOST_SENTENCES:
                lines.append([])
            lines[-1].append(f"{sentence}.")
    return [" ".join(line) for line in lines]


def _sentence(cards: Mapping[str, Card], event: Event, names: Sequence[str]) -> str:
    data, name = event.data, "" if event.seat is None else names[event.seat]
    if "units" in data:
        return _of_units(cards, event.kind, data, names)
    card = cards[data["card"]].name if "card" in data else ""
    several = counted([cards[c].name for c in data.get("cards", ())])
    lane, n = f"lane {data.get('lane', 0) + 1}", data.get("n", 0)
    where = f" in {lane}" * (data.get("lane", -1) >= 0)
    match event.kind:
        case "play":
            return f"{name} played {card}{where}" + (
                f", replacing {cards[data['replaced']].name}" if data["replaced"] else ""
            )
        case "mission" if event.seat is not None:
            return f"{name} won it {max(data['totals'])}–{min(data['totals'])}, for {data['mp']} MP"
        case "mission":
            return f"It was tied at {data['totals'][0]}"
        case "create":
            return f"{name} got {counted([cards[data['token']].name] * n)}{where}"
        case "mp":
            return f"{name} {'scored' if n > 0 else 'lost'} {abs(n)} MP through {cards[data['by']].name}"
        case "add_aura":
            return f"{name} {'borrowed' if data['loan'] else 'gained'} {n} aura"
        case "trade":
            return f"{name} traded for {data['aura']} aura, {data['state']}"
    return {
        "place": f"{name} placed {card}{where}",
        "mulligan": f"{name} swapped {count(n, 'card')}" if n else f"{name} kept their hand",
        "round": f"Round {data.get('round')} began, with {name} to go first",
        "use": f"{name} used {card}{where}",
        "declare": f"{name} declared the Mission{where}",
        "enhance": f"{name} enhanced {lane}",
        "draw": f"{name} drew {count(n, 'card')}",
        "drawn": f"You got {several}",
        "discover": f"{name} looked at the top {count(n, 'card')} of their deck, and took one",
        "search": f"{name} searched their deck, and found {several or 'nothing'}",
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
    change = f"{n:+}".replace("-", "−")
    # No card is behind what a Mission destroys.
    fate = (
        "lost to Destruction"
        if data.get("cause") == "destroy" and not by
        else FATES.get(data.get("cause", ""))
    )
    return {
        "damage": f"{by} dealt {n} damage to {units}" if by else f"{units} took {n} damage",
        "dispel": f"{units} {were} {fate}",
        "saved": f"{by} saved {units}",
        "duel": f"{units} fought a Duel",
        "move": f"{units} {'moved' if by else 'soared'} to {lane}",
        "reach": f"It reaches {lane}",
        "give": f"{units} got {change} for the round",
        "gain": f"{units} gained {change}",
        "grant": f"{units} got {capital(data.get('keyword', ''))} for the round",
        "hex": f"{by} put {n} Hex on {units}",
        "unhex": f"{by} took Hex off {units}",
        "heal": f"{units} {were} healed",
        "return": f"{units} {were} returned",
    }.get(kind, f"{units} {were} {kind}ped")
