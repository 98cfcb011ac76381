"""Each move in words."""

from collections.abc import Sequence

from engines.core import Move, Offer
from engines.core.words.phrases import count, noted
from engines.galaxy.rules.dice import DEVELOP, PRODUCE, SETTLE
from engines.galaxy.rules.steps import ship
from engines.galaxy.rules.steps.workers import workers
from engines.galaxy.view import GalaxyView
from engines.galaxy.words.dice import die_at, gains_text
from engines.galaxy.words.squares import square_label

DEEDS = {
    "start": "Start on ",
    "select": "Select ",
    "move": "Move ",
    "dictate": "Put back ",
    "selector": "Select with ",
    "remove": "Give up ",
    "recall": "Recall ",
    "produce": "Produce ",
    "abandon": "Abandon ",
    "place": "Place ",
    "arrange": "Put ",
}
PLAIN = {
    "lock": "Lock your plan",
    "wait": "Tell me when the others have finished",
    "wait scientists": "Wait until Mad Scientists' count is known",
    "roll": "Recruit as proposed, and roll",
    "accept": "Accept the proposal",
    "stock": "Stock",
    "scout": "Scout",
}


def usual(view: GalaxyView, moves: Sequence[Move]) -> list[Move]:
    """Without the shipping tasks that use another shipper than the default."""

    def is_usual(move: Move) -> bool:
        if move.verb not in ("trade", "consume") or move == ship.CONSUME_ALL:
            return True
        good, shipper = ship.cargo(move)
        return shipper == ship.usual_shipper(view.player, move.verb, good)

    return list(filter(is_usual, moves))


def offers(view: GalaxyView, moves: Sequence[Move]) -> list[Offer]:
    found = [Offer(str(move), deed(view, move)) for move in dict.fromkeys([*usual(view, moves), *moves])]
    if Move("stock") in moves and (explorers := sum(workers(view.player))) > 1:
        found.insert(1, Offer("stock all", f"Stock with {count(explorers, 'explorer')}"))
    return found


def deed(view: GalaxyView, move: Move) -> str:
    """A label that needs no heading above it."""
    text = label(view, move)
    if move.verb == "accept":
        return "Produce as proposed" if view.step == PRODUCE else "Keep the dice proposed"
    names_a_die = move.verb in ("move", "dictate", "selector", "remove", "recall", "produce")
    return DEEDS.get(move.verb, "") + (text[0].lower() + text[1:] if names_a_die else text)


def label(view: GalaxyView, move: Move) -> str:
    if str(move) in PLAIN:
        return PLAIN[str(move)]
    parts, args, verb = view.parts, [str(arg) for arg in move.args], move.verb.capitalize()
    match move.verb:
        case "done":
            return "Keep no more dice" if view.step in (DEVELOP, SETTLE) else "Finish exploring"
        case "start":
            (other,) = (tile for tile in view.player.empire.hand if tile != args[0])
            return f"{parts.squares[args[0]].name} + {parts.squares[parts.reverse[other]].name}"
        case "select":
            return args[0].capitalize()
        case "move":
            return f"{die_at(parts, *args[:2])} → {args[2].capitalize()}"
        case "pair":
            return f"Pair: {args[0]} and {args[1]} in {args[2].capitalize()} → your phase"
        case "dictate" | "selector" | "remove" | "recall":
            return die_at(parts, *args)
        case "abandon" | "place" | "arrange":
            return square_label(parts.squares[args[0]]) + "".join(f", at the {end}" for end in args[1:])
        case "produce":
            return f"{args[0].capitalize()} on {parts.squares[args[1]].name}"
        case "trade" | "consume":
            return noted(shipment(view, move), [cargo_text(move)])
        case "stock" | "scout":
            return f"{verb} with {args[0]}"
    return f"{verb} {args[0]}"


def shipment(view: GalaxyView, move: Move) -> str:
    before, after = view.player.empire, view.preview([move])[0].empire
    gains = gains_text(after.credits - before.credits, after.chips - before.chips)
    if move == ship.CONSUME_ALL:
        return f"Consume all for {gains}"
    good = ship.cargo(move)[0]
    world = view.parts.squares[good.world].name
    most = view.parts.figures.most_credits
    capped = move.verb == "trade" and ship.trade_price(before, good.world) + before.credits > most
    gains += f", at the ${most} limit" * capped
    return f"{world}: {move.verb} for {gains}"


def cargo_text(move: Move) -> str:
    return "" if move == ship.CONSUME_ALL else f"{move.args[1]} good, {move.args[2]} shipper"
