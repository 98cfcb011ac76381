"""What happened, in sentences."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from engines.circadians.components.records import Space
from engines.circadians.rules import negotiation, scoring
from engines.circadians.rules.goods import ALGAE, DIE, FREE
from engines.circadians.state import Board
from engines.circadians.view import CircadiansView
from engines.circadians.words import marking, things
from engines.circadians.words.marking import pictured
from engines.circadians.words.things import (
    cache_worth,
    card_text,
    direction,
    effect_text,
    numbers,
    power,
)
from engines.core import Event
from engines.core.counts import changed
from engines.core.words.phrases import capital, count, series
from engines.core.words.symbols import beside, shown

RIVAL = "The " + beside(marking.RIVAL, "Rival")
OPENING = ("launch", "cantina", "harvest", "plan", "leader", "roll", "returned")  # each begins a line
LONG_LINE = 125  # characters. A recap cuts one of 160 short, and a gift may still be added.
NEXT_TILE = 40


def story(view: CircadiansView, events: Sequence[Event], names: Sequence[str]) -> list[str]:
    """A turn is one line, unless that would be long."""
    lines: list[str] = []
    actor, gift_follows = None, False
    for event in _merged(events):
        name = RIVAL if event.seat is None else names[event.seat]
        goes_on = bool(lines) and event.kind not in OPENING and event.seat is not None and event.seat == actor
        if not (sentence := _sentence(view.board, event.kind, event.data, name, goes_on)):
            continue
        if gift_follows and event.kind == "gain":
            lines[-1] = f"{lines[-1].removesuffix('.')}: {sentence[0].lower()}{sentence[1:]}"
        elif (goes_on or (lines and event.kind == "turned")) and _has_room(lines[-1], sentence, event):
            lines[-1] += f" {sentence}"
        else:
            lines.append(_sentence(view.board, event.kind, event.data, name, goes_on=False))
            actor = event.seat
        gift_follows = event.kind == "advancement" and not _picked(view.board, event.data["slot"])
    return lines


def _has_room(line: str, sentence: str, event: Event) -> bool:
    """A tile that is taken keeps room for the one beneath, so that a recap does not show that alone."""
    return len(shown(f"{line} {sentence}")) + (NEXT_TILE if event.kind == "took" else 0) <= LONG_LINE


def _merged(events: Sequence[Event]) -> list[Event]:
    """Cards that are discarded one by one are told together."""
    merged: list[Event] = []
    for event in events:
        if merged and event.kind == "discarded" and merged[-1][:2] == event[:2]:
            event = event._replace(data={"cards": merged.pop().data["cards"] + event.data["cards"]})
        merged.append(event)
    return merged


def _some(values: Sequence[int]) -> str:
    return series([marking.face(value, "a") for value in values])


def _faces(values: Sequence[int]) -> str:
    return series([marking.face(value) for value in values])


def _goods(bundle: Sequence[int]) -> str:
    return pictured(things.goods(bundle))


def _gains(bundle: Sequence[int]) -> str:
    return pictured(things.in_full(things.goods(bundle)))


def _points(points: int) -> str:
    return pictured(count(points, "point"))


def _won(space: Space) -> str:
    return f"{_points(space.vp)} on the {beside(space.track, space.track)} track"


def _gems(gems: int) -> str:
    return pictured(count(gems, "gem"))


def _did(name: str, deed: str, goes_on: bool) -> str:
    """A line that `goes_on` has named its player already."""
    return f"{capital(deed)}." if goes_on else f"{name} {deed}."


def _picked(board: Board, slot: str) -> str:
    """A gain or a loss is told as it happens. Any other incident may come a move later, or to nothing."""
    effect = board.parts.incidents[slot].effect
    return "" if effect.op in ("gain", "lose") else f", “{effect_text(board.parts, effect)}”"


def _sentence(board: Board, kind: str, data: dict[str, Any], name: str, goes_on: bool) -> str:
    parts = board.parts
    card = next(
        (parts.cards[data[key]].name for key in ("tile", "item", "leader", "event") if data.get(key)), ""
    )
    match kind:
        case "launch":
            return _launch(board, data, name)
        case "rival":
            return _rival(board, data, card)
        case "gain" if not any(data["get"]):
            return f"The supply had nothing left for {name}."
        case "gain":
            source = f" from {parts.cards[data['source']].name}" if data["source"] else ""
            return _did(name, f"gained {_gains(data['get'])}{source}", goes_on)
        case "cantina":
            fee = pictured(f", paying {data['fee']} algae,") * bool(data["fee"])
            cantina = beside(marking.CANTINA, "cantina")
            return f"{name} sent the {_faces(data['dice'])} to the {cantina}{fee} for {_goods(data['get'])}."
        case "step":
            bonus = f", and found {_goods(data['get'])}" * any(data["get"])
            onto = " onto a gem cache" * (data["hex"] in board.caches)
            return _did(name, f"drove {direction(parts, data['direction'])}{onto}{bonus}", goes_on)
        case "slide":
            way = f"{count(data['steps'], 'hex', 'hexes')} {direction(parts, data['direction'])}"
            deeds = [f"slid {way}"]
            if data["hex"] in board.caches:
                deeds = [f"slid {way} onto a gem cache of {cache_worth(board, data['hex'])} points"]
            if data["gems"]:
                deeds.append(f"found {_gems(data['gems'])}")
            return f"{RIVAL}'s harvester {', and '.join(deeds)}."
        case "took":
            garage = f" for garage {data['garage']}" if data["garage"] else ""
            return _did(name, f"took the {card}{garage}", goes_on)
        case "kept":
            return f"You kept {series([parts.items[item].name for item in data['items']])}."
        case "drew":
            drawn = [f"{parts.items[item].name} ({card_text(parts, item)})" for item in data["items"]]
            return pictured(f"You drew {series(drawn)}.")
        case "leader":
            return f"{name} is led by {card}. {pictured(power(parts, data['leader'])) or 'No power'}."
        case "round":
            effect = pictured(power(parts, data["event"])) or "No effect"
            return f"Round {data['round']} brings {card}. {effect}."
        case "plan":
            garages = (
                f"{_some(data['garages'])} in {'garages' if data['garages'][1:] else 'a garage'}"
                if data["garages"]
                else "no die in a garage"
            )
            return (
                f"{name} has {garages}" + f", and {_some(data['farms'])} farming" * bool(data["farms"]) + "."
            )
        case "caches":
            return f"The gem caches are worth {numbers(sorted(data['points'].values()))} points."
        case "harvest":
            return f"{name} harvested {_gains(data['get'])}."
        case "rival_harvest":
            return f"{RIVAL} harvested {_goods((0, 0, 0, data['gems'], data['dice']))}."
        case "lost":
            owed = ", to be returned when the round ends" * bool(data["what"][DIE])
            return _did(name, f"lost {_goods(data['what'])}{owed}", goes_on)
        case "discarded":
            return f"{name} discarded {count(data['cards'], 'item card')}."
        case "returned":
            return f"{name} returned {count(data['dice'], 'die', 'dice')} to the reserve."
        case "roll":
            return f"You rolled {_faces(data['dice'])}."
        case "clan":
            clan = parts.clans[data["clan"]]
            paying = f", paying {_goods(clan.pay)}" * any(clan.pay)
            return _did(name, f"called on the {beside(clan.track, clan.name)}{paying}", goes_on)
        case "advancement":
            die = marking.face(int(data["marker"]))
            return f"The first {die} earned an advancement{_picked(board, data['slot'])}."
        case "setback":
            track, marker = data["marker"].split()
            cause = "has its first pair" if marker == "pair" else f"went over {negotiation.sum_limit(board)}"
            return f"The {beside(track, track)} track {cause}: a setback{_picked(board, data['slot'])}."
    return {
        "turned": f"The {card} is now on offer.",
        "scrapped": f"{name} lost the {card}.",
        "played": f"{name} played {card}.",
        "passed": "Everyone kept an item, and the packs moved on.",
        "topped_up": f"{name} had no die left, and took one from the reserve.",
    }.get(kind, "")


def _launch(board: Board, data: dict[str, Any], name: str) -> str:
    parts, place, rolled, value = board.parts, data["place"], data["rolled"], data["value"]
    dice = _some(rolled) if len(rolled) == 1 else f"the {_faces(rolled)}"
    dice += " from Headquarters" * data["early"] + (
        f", as {value}{'s' * (len(rolled) > 1)}," if set(rolled) != {value} else ""
    )
    paid = changed(tuple(data["price"]), ALGAE, data["fee"])
    deed = ""
    if place == "negotiation":
        space = parts.spaces[board.size][data["spot"]]
        deed = f" for {_won(space)}"
    elif place == "depository":
        deed = f" and played {parts.items[data['item']].name}"
    elif place == "market":
        made = [(parts.trades[number], times) for number, times in Counter(data["trades"]).items()]
        deals = [
            " for ".join(_goods([times * n for n in side]) for side in (t.pay, t.get)) for t, times in made
        ]
        deed = f" and traded {', then '.join(deals)}"
    paying = f", paying {_goods(paid)}" if paid != FREE else ""
    return f"{name} sent {dice} to {marking.place(parts, place)}{deed}{paying}."


def _rival(board: Board, data: dict[str, Any], card: str) -> str:
    gained = _goods((0, 0, 0, data.get("gems", 0), data.get("dice", 0)))
    if not data["place"]:
        return f"{RIVAL} had no die left to send, and gained {gained}."
    deeds = [f"sent {_some([data['value']])} to {marking.place(board.parts, data['place'])}"]
    if "spot" in data:
        space = board.parts.spaces[board.size][data["spot"]]
        deeds.append(f"paid {_gems(data['paid'])} for {_won(space)}")
        deeds += [f"gained {gained} for an advancement"] * bool(data["gems"])
        if data["setbacks"]:
            deeds.append(f"lost {_gems(data['lost'])} to {count(data['setbacks'], 'setback')}")
    elif "item" in data:
        points = _points(scoring.rival_item_points(board, data["item"]))
        deeds.append(f"paid {_gems(data['paid'])} for {card} ({points})")
    elif "tile" in data:
        if card:
            deeds.append(f"took the {card} ({_points(board.parts.tiles[data['tile']].vp)})")
        deeds.append("earned another action")
    else:
        deeds.append(
            f"made progress, to level {data['progress']}" if "progress" in data else f"gained {gained}"
        )
    return f"{RIVAL} {series(deeds)}."
