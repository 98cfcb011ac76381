"""What happened, in sentences."""

from collections.abc import Mapping, Sequence
from typing import Any

from engines.core import Event
from engines.core.i18n import _, ngettext, pgettext
from engines.core.words.phrases import all_of, labelled, sentences
from engines.core.words.symbols import symbol
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.state import NOWHERE
from engines.metazoo.view import MetaZooView
from engines.metazoo.words import symbols, unit_story
from engines.metazoo.words.names import aura_name, card_name, counted

Cards = Mapping[str, MetaZooCard]

OPENERS = {"play", "use", "declare", "enhance", "trade", "round", "place", "mulligan"}
MOST_SENTENCES = 14  # in one line; a card can set off hundreds


def story(view: MetaZooView, events: Sequence[Event], names: Sequence[str]) -> list[str]:
    """The events as lines of sentences. An action and all that it set off are one line."""
    lines: list[list[str]] = []
    events = _tokens_together(events)
    for earlier, event in zip([None, *events], events, strict=False):
        if earlier and (earlier.kind, event.kind) == ("declare", "mission") and earlier.seat == event.seat:
            lane = event.data["lane"] + 1
            lines[-1][-1] = _(
                "{name} declared lane {lane} and won {result}.",
                name=names[event.seat or 0],
                lane=lane,
                result=_result(event),
            )
        elif sentence := _sentence(view.table.parts.cards, event, names):
            soars = event.kind == "move" and not event.data["by"]
            if not lines or event.kind in OPENERS or soars or len(lines[-1]) == MOST_SENTENCES:
                lines.append([])
            lines[-1].append(sentence)
    return [sentences(*line) for line in lines]


def _tokens_together(events: Sequence[Event]) -> list[Event]:
    """The events, with like tokens that are made in a row as one event that has all their `lanes`."""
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
    """As in "5–2: +1 MP"."""
    totals = mission.data["totals"]
    return labelled(f"{max(totals)}–{min(totals)}", f"+{symbols.points(mission.data['mp'])}")


def _sentence(cards: Cards, event: Event, names: Sequence[str]) -> str:
    """Empty for an event that is not told."""
    kind, data = event.kind, event.data
    name = "" if event.seat is None else names[event.seat]
    if "units" in data:
        return _of_units(cards, kind, data, names)
    if "card" in data:
        return _of_a_card(cards, kind, data, name)
    if "cards" in data:
        return _of_cards(cards, kind, data, name)
    match kind:
        case "round":
            return _("Round {round}: {name} goes first.", round=data["round"], name=name)
        case "declare":
            return _("{name} declared lane {lane}.", name=name, lane=data["lane"] + 1)
        case "enhance":
            return _("{name} enhanced lane {lane}.", name=name, lane=data["lane"] + 1)
        case "mission" if event.seat is None:
            return _("Tied at {total}.", total=data["totals"][0])
        case "mission":
            return _("{name} won {result}.", name=name, result=_result(event))
        case "create":
            return _creation(cards, data, name)
        case "mp":
            points, card = symbols.points(abs(data["n"])), card_name(cards[data["by"]])
            if data["n"] > 0:
                return _("{name} scored {points} through {card}.", name=name, points=points, card=card)
            return _("{name} lost {points} through {card}.", name=name, points=points, card=card)
        case "trade":
            aura = symbol(data["aura"], _("{type} aura", type=aura_name(data["aura"])))
            if data["state"] == "tapped":
                return _("{name} traded for {aura}, tapped.", name=name, aura=aura)
            return _("{name} traded for {aura}, untapped.", name=name, aura=aura)
        case "dropped":
            return _("That set off too much, and the rest was dropped (MZ-80).")
    return _of_a_number(kind, data, name)


def _of_a_number(kind: str, data: dict[str, Any], name: str) -> str:
    n = data.get("n", 0)
    match kind:
        case "mulligan" if not n:
            return _("{name} kept their hand.", name=name)
        case "mulligan":
            return ngettext("{name} swapped {count} card.", "{name} swapped {count} cards.", n, name=name)
        case "draw":
            return ngettext("{name} drew {count} card.", "{name} drew {count} cards.", n, name=name)
        case "discover":
            return ngettext(
                "{name} Discovered 1 of {count} card.", "{name} Discovered 1 of {count} cards.", n, name=name
            )
        case "add_aura" if data["loan"]:
            return ngettext("{name} borrowed {count} aura.", "{name} borrowed {count} aura.", n, name=name)
        case "add_aura":
            return ngettext("{name} gained {count} aura.", "{name} gained {count} aura.", n, name=name)
        case "ready_aura":
            return ngettext("{name} untapped {count} aura.", "{name} untapped {count} aura.", n, name=name)
        case "repay":
            return ngettext("{name} repaid {count} aura.", "{name} repaid {count} aura.", n, name=name)
    return ""


def _creation(cards: Cards, data: dict[str, Any], name: str) -> str:
    tokens, lanes = counted([card_name(cards[data["token"]])] * data["n"]), sorted(data["lanes"])
    return ngettext(
        "{name} got {tokens} in lane {lanes}.",
        "{name} got {tokens} across lanes {lanes}.",
        len(lanes),
        name=name,
        tokens=tokens,
        lanes=all_of(lane + 1 for lane in lanes),
    )


def _of_a_card(cards: Cards, kind: str, data: dict[str, Any], name: str) -> str:
    card, lane = symbols.named(cards[data["card"]]), data["lane"] + 1
    in_a_lane = data["lane"] != NOWHERE
    match kind:
        case "place":
            return _("{name} placed {card} in lane {lane}.", name=name, card=card, lane=lane)
        case "play" if data["replaced"]:
            old = card_name(cards[data["replaced"]])
            return _(
                "{name} played {card} in lane {lane}, replacing {old}.",
                name=name,
                card=card,
                lane=lane,
                old=old,
            )
        case "play" if in_a_lane:
            return _("{name} played {card} in lane {lane}.", name=name, card=card, lane=lane)
        case "play":
            return _("{name} played {card}.", name=name, card=card)
        case "use" if in_a_lane:
            return _("{name} used {card} in lane {lane}.", name=name, card=card, lane=lane)
        case "use":
            return _("{name} used {card}.", name=name, card=card)
        case "raze":
            return _("{card} was razed.", card=card)
    return ""


def _of_cards(cards: Cards, kind: str, data: dict[str, Any], name: str) -> str:
    listed = counted(card_name(cards[card]) for card in data["cards"])
    match kind:
        case "drawn":
            return _("You got {cards}.", cards=listed)
        case "search" if not data["cards"]:
            return _("{name} searched and found nothing.", name=name)
        case "search":
            return _("{name} searched and found {cards}.", name=name, cards=listed)
        case "discard":
            return _("{name} discarded {cards}.", name=name, cards=listed)
        case "mill":
            return _("{name}'s deck lost {cards}.", name=name, cards=listed)
        case "recover":
            return _("{name} took back {cards}.", name=name, cards=listed)
        case "revive":
            return _("{name} revived {cards} in lane {lane}.", name=name, cards=listed, lane=data["lane"] + 1)
    return ""


def _of_units(cards: Cards, kind: str, data: dict[str, Any], names: Sequence[str]) -> str:
    owned = []
    for seat in 0, 1:
        if found := [card_name(cards[card]) for card, owner in data["units"] if owner == seat]:
            owned.append(
                pgettext("a player's units", "{name}'s {units}", name=names[seat], units=counted(found))
            )
    return unit_story.sentence(kind, data, all_of(owned), card_name(cards[data["by"]]) if data["by"] else "")
