"""What happened, in sentences."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from engines.circadians import negotiation, scoring
from engines.circadians.goods import ALGAE, DIE, FREE
from engines.circadians.state import Board
from engines.circadians.view import View
from engines.circadians.words.things import (
    cache_worth,
    card_text,
    direction,
    effect_text,
    goods,
    in_full,
    numbers,
    power,
    the,
)
from engines.core import Event
from engines.core.counts import changed
from engines.core.phrases import count, series


def story(view: View, events: Sequence[Event], names: Sequence[str]) -> list[str]:
    """A turn is one line."""
    lines: list[str] = []
    actor, gift_follows = None, False
    for event in _merged(events):
        name = "The Rival" if event.seat is None else names[event.seat]
        if not (sentence := _sentence(view.board, event.kind, event.data, name)):
            continue
        opens = event.kind in ("launch", "cantina", "harvest", "plan", "leader", "roll", "returned")
        if gift_follows and event.kind == "gain":
            lines[-1] = f"{lines[-1].removesuffix('.')}: {sentence}"
        elif (
            lines
            and not opens
            and (event.kind == "turned" or (event.seat is not None and event.seat == actor))
        ):
            lines[-1] += f" {sentence}"
        else:
            lines.append(sentence)
            actor = event.seat
        gift_follows = event.kind == "advancement" and not _picked(view.board, event.data["slot"])
    return lines


def _merged(events: Sequence[Event]) -> list[Event]:
    """Cards that are discarded one by one are told together."""
    merged: list[Event] = []
    for event in events:
        if merged and event.kind == "discarded" and merged[-1][:2] == event[:2]:
            event = event._replace(data={"cards": merged.pop().data["cards"] + event.data["cards"]})
        merged.append(event)
    return merged


def _some(values: Sequence[int]) -> str:
    return series([f"a {value}" for value in values])


def _picked(board: Board, slot: str) -> str:
    """A gain or a loss is told as it happens. Any other incident may come a move later, or to nothing."""
    effect = board.parts.incidents[slot].effect
    return "" if effect.op in ("gain", "lose") else f", “{effect_text(board.parts, effect)}”"


def _sentence(board: Board, kind: str, data: dict[str, Any], name: str) -> str:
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
            return f"{name} gained {in_full(goods(data['get']))}{source}."
        case "cantina":
            fee = f", paying {data['fee']} algae," * bool(data["fee"])
            return f"{name} sent the {numbers(data['dice'])} to the cantina{fee} for {goods(data['get'])}."
        case "step":
            bonus = f", and found {goods(data['get'])}" * any(data["get"])
            onto = " onto a gem cache" * (data["hex"] in board.caches)
            return f"{name}'s harvester went {direction(parts, data['direction'])}{onto}{bonus}."
        case "slide":
            way = f"{count(data['steps'], 'hex', 'hexes')} {direction(parts, data['direction'])}"
            deeds = [f"slid {way}"]
            if data["hex"] in board.caches:
                deeds = [f"slid {way} onto a gem cache of {cache_worth(board, data['hex'])} points"]
            if data["gems"]:
                deeds.append(f"found {count(data['gems'], 'gem')}")
            return f"The Rival's harvester {', and '.join(deeds)}."
        case "took":
            return f"{name} took the {card}" + f" for garage {data['garage']}" * bool(data["garage"]) + "."
        case "kept":
            return f"You kept {series([parts.items[item].name for item in data['items']])}."
        case "drew":
            drawn = [f"{parts.items[item].name} ({card_text(parts, item)})" for item in data["items"]]
            return f"You drew {series(drawn)}."
        case "leader":
            return f"{name} is led by {card}. {power(parts, data['leader']) or 'No power'}."
        case "round":
            return f"Round {data['round']} brings {card}. {power(parts, data['event']) or 'No effect'}."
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
            return f"{name} harvested {in_full(goods(data['get']))}."
        case "rival_harvest":
            return f"The Rival harvested {goods((0, 0, 0, data['gems'], data['dice']))}."
        case "lost":
            owed = ", to be returned when the round ends" * bool(data["what"][DIE])
            return f"{name} lost {goods(data['what'])}{owed}."
        case "discarded":
            return f"{name} discarded {count(data['cards'], 'item card')}."
        case "returned":
            return f"{name} returned {count(data['dice'], 'die', 'dice')} to the reserve."
        case "roll":
            return f"You rolled {numbers(data['dice'])}."
        case "clan":
            clan = parts.clans[data["clan"]]
            paying = f", paying {goods(clan.pay)}" * any(clan.pay)
            return f"{name} called on the {clan.name} ({clan.track}){paying}."
        case "advancement":
            return f"The first {data['marker']} earned an advancement{_picked(board, data['slot'])}."
        case "setback":
            track, marker = data["marker"].split()
            cause = "has its first pair" if marker == "pair" else f"went over {negotiation.sum_limit(board)}"
            return f"The {track} track {cause}: a setback{_picked(board, data['slot'])}."
    return {
        "turned": f"The {card} is now on offer.",
        "scrapped": f"{name} lost the {card}.",
        "played": f"{name} played {card}.",
        "passed": "Everyone kept an item, and the packs moved on.",
        "topped_up": f"{name} had no die left, and took one from the reserve.",
    }.get(kind, "")


def _launch(board: Board, data: dict[str, Any], name: str) -> str:
    parts, place, rolled, value = board.parts, data["place"], data["rolled"], data["value"]
    dice = f"a {rolled[0]}" if len(rolled) == 1 else f"the {numbers(rolled)}"
    dice += " from Headquarters" * data["early"] + (
        f", as {value}{'s' * (len(rolled) > 1)}," if set(rolled) != {value} else ""
    )
    paid = changed(tuple(data["price"]), ALGAE, data["fee"])
    deed = ""
    if place == "negotiation":
        space = parts.spaces[board.size][data["spot"]]
        deed = f" for {count(space.vp, 'point')} on the {space.track} track"
    elif place == "depository":
        deed = f" and played {parts.items[data['item']].name}"
    elif place == "market":
        made = [(parts.trades[number], times) for number, times in Counter(data["trades"]).items()]
        deals = [
            " for ".join(goods([times * n for n in side]) for side in (t.pay, t.get)) for t, times in made
        ]
        deed = f" and traded {', then '.join(deals)}"
    return f"{name} sent {dice} to {the(parts, place)}{deed}{f', paying {goods(paid)}' * (paid != FREE)}."


def _rival(board: Board, data: dict[str, Any], card: str) -> str:
    gained = goods((0, 0, 0, data.get("gems", 0), data.get("dice", 0)))
    if not data["place"]:
        return f"The Rival had no die left to send, and gained {gained}."
    deeds = [f"sent a {data['value']} to {the(board.parts, data['place'])}"]
    if "spot" in data:
        space = board.parts.spaces[board.size][data["spot"]]
        deeds.append(
            f"paid {count(data['paid'], 'gem')} for {count(space.vp, 'point')} on the {space.track} track"
        )
        deeds += [f"gained {gained} for an advancement"] * bool(data["gems"])
        if data["setbacks"]:
            deeds.append(f"lost {count(data['lost'], 'gem')} to {count(data['setbacks'], 'setback')}")
    elif "item" in data:
        points = count(scoring.rival_item_points(board, data["item"]), "point")
        deeds.append(f"paid {count(data['paid'], 'gem')} for {card} ({points})")
    elif "tile" in data:
        if card:
            deeds.append(f"took the {card} ({count(board.parts.tiles[data['tile']].vp, 'point')})")
        deeds.append("earned another action")
    else:
        deeds.append(
            f"made progress, to level {data['progress']}" if "progress" in data else f"gained {gained}"
        )
    return f"The Rival {series(deeds)}."
