"""What happened, in sentences."""

from collections.abc import Sequence
from typing import Any

from engines.circadians.components.goods import DIE
from engines.circadians.rules import negotiation
from engines.circadians.state import Board
from engines.circadians.view import CircadiansView
from engines.circadians.words import story_launches, story_rival, symbols
from engines.circadians.words.amounts import goods
from engines.circadians.words.descriptions import card_text, effect_text, power
from engines.circadians.words.joining import closed
from engines.circadians.words.names import TRACK_NAMES, card_name, direction
from engines.circadians.words.story_launches import faces, some_dice
from engines.core import Event
from engines.core.i18n import N_, _, from_data, ngettext
from engines.core.words.phrases import all_of, noted, sentences
from engines.core.words.symbols import beside, shown

OPENING = ("launch", "cantina", "harvest", "plan", "leader", "roll", "returned")  # each begins a line
LONG_LINE = 125  # characters. A recap cuts one of 160 short, and a gift may still be added.
NEXT_TILE = 40

# Each with its player's name, and then for a line that has named them already.
GAINED = N_("{name} gained {goods}."), N_("Gained {goods}.")
GAINED_FROM = N_("{name} gained {goods} from {card}."), N_("Gained {goods} from {card}.")
LOST = N_("{name} lost {goods}."), N_("Lost {goods}.")
OWES = (
    N_("{name} lost {goods}, to be returned when the round ends."),
    N_("Lost {goods}, to be returned when the round ends."),
)
TOOK = N_("{name} took the {tile}."), N_("Took the {tile}.")
FITTED = N_("{name} took the {tile} for garage {garage}."), N_("Took the {tile} for garage {garage}.")
CALLED = N_("{name} called on the {clan}."), N_("Called on the {clan}.")
PAID_CLAN = N_("{name} called on the {clan}, paying {price}."), N_("Called on the {clan}, paying {price}.")
DROVE = N_("{name} drove {direction}."), N_("Drove {direction}.")
FOUND = N_("{name} drove {direction}, and found {goods}."), N_("Drove {direction}, and found {goods}.")
PARKED = N_("{name} drove {direction} onto a gem cache."), N_("Drove {direction} onto a gem cache.")
PARKED_AND_FOUND = (
    N_("{name} drove {direction} onto a gem cache, and found {goods}."),
    N_("Drove {direction} onto a gem cache, and found {goods}."),
)


def story(view: CircadiansView, events: Sequence[Event], names: Sequence[str]) -> list[str]:
    """The events as lines. A turn is one line, unless that would be long."""
    with symbols.pictured():
        return [sentences(*line) for line in _lines(view.board, _merged(events), names)]


def _lines(board: Board, events: Sequence[Event], names: Sequence[str]) -> list[list[str]]:
    """Each line's sentences."""
    lines: list[list[str]] = []
    actor, awaiting_gift = None, None
    for event in events:
        name = "" if event.seat is None else names[event.seat]
        goes_on = event.seat is not None and event.seat == actor and event.kind not in OPENING
        if not (sentence := _sentence(board, event, name, goes_on)):
            continue
        may_join = goes_on or (bool(lines) and event.kind == "turned")
        if awaiting_gift and event.kind == "gain":
            lines[-1][-1] = _gift(awaiting_gift, event, name)
        elif may_join and _has_room(lines[-1], sentence, event):
            lines[-1].append(sentence)
            actor = event.seat  # after a sentence about something else, the player is named again
        else:
            lines.append([_sentence(board, event, name, goes_on=False)])
            actor = event.seat
        gives = event.kind == "advancement" and board.parts.incidents[event.data["slot"]].effect.op == "gain"
        awaiting_gift = event if gives else None
    return lines


def _has_room(line: list[str], sentence: str, event: Event) -> bool:
    """A tile that is taken keeps room for the one beneath, so that a recap does not show that alone."""
    room = LONG_LINE - NEXT_TILE if event.kind == "took" else LONG_LINE
    return len(shown(sentences(*line, sentence))) <= room


def _merged(events: Sequence[Event]) -> list[Event]:
    """The events, with cards that were discarded one by one as a single discard."""
    merged: list[Event] = []
    for event in events:
        if merged and event.kind == "discarded" and merged[-1][:2] == event[:2]:
            event = event._replace(data={"cards": merged.pop().data["cards"] + event.data["cards"]})
        merged.append(event)
    return merged


def _sentence(board: Board, event: Event, name: str, goes_on: bool) -> str:
    """One event in words, if it is told at all. A line that `goes_on` has named its player already."""
    parts, data = board.parts, event.data
    match event.kind:
        case "launch":
            return story_launches.launch(board, data, name)
        case "cantina":
            return story_launches.cantina(board, data, name)
        case "rival":
            return story_rival.action(board, data)
        case "slide":
            return story_rival.slide(board, data)
        case "rival_harvest":
            return story_rival.harvest(data)
        case "gain" if not any(data["get"]):
            return _("The supply had nothing left for {name}.", name=name)
        case "gain" | "lost" | "took" | "clan" | "step":
            return _deed(board, event, name, goes_on)
        case "advancement":
            return _advancement(board, data)
        case "setback":
            return _setback(board, data)
        case "plan":
            return _assignment(data, name)
        case "kept":
            return _("You kept {items}.", items=all_of(card_name(parts, item) for item in data["items"]))
        case "drew":
            drawn = (noted(card_name(parts, item), [card_text(parts, item)]) for item in data["items"])
            return _("You drew {items}.", items=all_of(drawn))
        case "leader":
            led = _("{name} is led by {leader}.", name=name, leader=card_name(parts, data["leader"]))
            return sentences(led, closed(power(parts, data["leader"])) or _("No power."))
        case "round":
            brings = _(
                "Round {round} brings {event}.", round=data["round"], event=card_name(parts, data["event"])
            )
            return sentences(brings, closed(power(parts, data["event"])) or _("No effect."))
        case "caches":
            return _(
                "The gem caches are worth {numbers} points.", numbers=all_of(sorted(data["points"].values()))
            )
        case "harvest":
            return _("{name} harvested {goods}.", name=name, goods=goods(data["get"], in_full=True))
        case "discarded":
            return ngettext(
                "{name} discarded {count} item card.",
                "{name} discarded {count} item cards.",
                data["cards"],
                name=name,
            )
        case "returned":
            return ngettext(
                "{name} returned {count} die to the reserve.",
                "{name} returned {count} dice to the reserve.",
                data["dice"],
                name=name,
            )
        case "roll":
            return _("You rolled {dice}.", dice=faces(data["dice"]))
        case "turned":
            return _("The {tile} is now on offer.", tile=card_name(parts, data["tile"]))
        case "scrapped":
            return _("{name} lost the {tile}.", name=name, tile=card_name(parts, data["tile"]))
        case "played":
            return _("{name} played {item}.", name=name, item=card_name(parts, data["item"]))
        case "passed":
            return _("Everyone kept an item, and the packs moved on.")
        case "topped_up":
            return _("{name} had no die left, and took one from the reserve.", name=name)
    return ""


def _deed(board: Board, event: Event, name: str, goes_on: bool) -> str:
    """An event whose sentence leaves out the player's name if its line has named them already."""
    parts, data = board.parts, event.data
    match event.kind:
        case "gain":
            forms, fields = GAINED, {"goods": goods(data["get"], in_full=True)}
            if data["source"]:
                forms, fields["card"] = GAINED_FROM, card_name(parts, data["source"])
        case "lost":
            forms = OWES if data["what"][DIE] else LOST
            fields = {"goods": goods(data["what"])}
        case "took":
            forms = FITTED if data["garage"] else TOOK
            fields = {"tile": card_name(parts, data["tile"]), "garage": data["garage"]}
        case "clan":
            clan = parts.clans[data["clan"]]
            forms = PAID_CLAN if any(clan.pay) else CALLED
            fields = {"clan": beside(clan.track, from_data(clan.name)), "price": goods(clan.pay)}
        case _:
            if data["hex"] in board.caches:
                forms = PARKED_AND_FOUND if any(data["get"]) else PARKED
            else:
                forms = FOUND if any(data["get"]) else DROVE
            fields = {"direction": direction(parts, data["direction"]), "goods": goods(data["get"])}
    named, unnamed = forms
    return unnamed(**fields) if goes_on else named(name=name, **fields)


def _assignment(data: dict[str, Any], name: str) -> str:
    garages, dice, farming = len(data["garages"]), some_dice(data["garages"]), some_dice(data["farms"])
    if garages and farming:
        return ngettext(
            "{name} has {dice} in a garage, and {farm_dice} farming.",
            "{name} has {dice} in garages, and {farm_dice} farming.",
            garages,
            name=name,
            dice=dice,
            farm_dice=farming,
        )
    if garages:
        return ngettext(
            "{name} has {dice} in a garage.", "{name} has {dice} in garages.", garages, name=name, dice=dice
        )
    if farming:
        return _("{name} has no die in a garage, and {farm_dice} farming.", name=name, farm_dice=farming)
    return _("{name} has no die in a garage.", name=name)


def _picked(board: Board, slot: str) -> str:
    """The incident that was chosen, if it may come a move later or to nothing.

    A gain or a loss is told as it happens, and so is empty here.
    """
    effect = board.parts.incidents[slot].effect
    return "" if effect.op in ("gain", "lose") else effect_text(board.parts, effect)


def _advancement(board: Board, data: dict[str, Any]) -> str:
    die = symbols.face(int(data["marker"]))
    if picked := _picked(board, data["slot"]):
        return _("The first {die} earned an advancement, “{effect}”.", die=die, effect=picked)
    return _("The first {die} earned an advancement.", die=die)


def _gift(advancement: Event, gain: Event, name: str) -> str:
    """An advancement and what it gave, as one sentence."""
    die = symbols.face(int(advancement.data["marker"]))
    if not any(gain.data["get"]):
        return _(
            "The first {die} earned an advancement: the supply had nothing left for {name}.",
            die=die,
            name=name,
        )
    gained = goods(gain.data["get"], in_full=True)
    return _("The first {die} earned an advancement: gained {goods}.", die=die, goods=gained)


def _setback(board: Board, data: dict[str, Any]) -> str:
    colour, cause = negotiation.cause(data["marker"])
    track, picked = beside(colour, TRACK_NAMES[colour]()), _picked(board, data["slot"])
    if cause == "pair":
        if picked:
            return _("The {track} has its first pair: a setback, “{effect}”.", track=track, effect=picked)
        return _("The {track} has its first pair: a setback.", track=track)
    limit = negotiation.sum_limit(board)
    if picked:
        return _(
            "The {track} went over {limit}: a setback, “{effect}”.", track=track, limit=limit, effect=picked
        )
    return _("The {track} went over {limit}: a setback.", track=track, limit=limit)
