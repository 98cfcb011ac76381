"""Typed moves: the verbs, what may be left out, and each move's label."""

import re
from collections.abc import Sequence

from engines.core import IllegalMove, Move, Offer, Verb
from engines.core.phrases import count
from engines.galaxy.dice import COLOUR, COLOURS, DEVELOP, PRODUCE, SETTLE
from engines.galaxy.steps import explore, ship
from engines.galaxy.steps.assign import LOCK
from engines.galaxy.steps.workers import workers
from engines.galaxy.view import View
from engines.galaxy.words import layouts
from engines.galaxy.words.dice import die_at, gains_text
from engines.galaxy.words.squares import square_label

VERBS = (
    Verb(
        "start", "Choose which of your two start tiles is the development", "tile", "The development's name"
    ),
    Verb("select", "Select your phase for the round", "phase", "explore, develop, settle, produce or ship"),
    Verb("move", "Move a wild die, or another with a power or Dictate", "die", "Colour, column, new column"),
    Verb(
        "pair",
        "Move two dice of one column to your phase, with a power",
        "dice",
        "Two colours and their column",
    ),
    Verb("dictate", "Put a die back in your cup, to move another", "die", "Its colour and column"),
    Verb("selector", "Use another die to select your phase", "die", "Its colour and face"),
    Verb("lock", "Lock your plan for the round"),
    Verb(
        "wait",
        "Be told when the others have finished the round",
        "until",
        "scientists, for Mad Scientists",
        True,
    ),
    Verb("stock", "Use an explorer for credits", "explorer", "all, for every explorer", True),
    Verb("scout", "Use an explorer to draw tiles", "explorer", "Its colour, when that matters", True),
    Verb("abandon", "Mark a tile to give up when you next scout", "tile", "Its name"),
    Verb("place", "Put a drawn tile in a stack", "side", "The name of the side that you want"),
    Verb(
        "arrange",
        "Move or turn over a stacked tile, with a power",
        "side",
        "A side's name, then top or bottom",
    ),
    Verb("leave", "Choose a die that does not pay for this tile", "colour", "Its colour"),
    Verb("keep", "Return a die that paid to your cup, with a power", "colour", "Its colour"),
    Verb("remove", "Give up a die for the tile just built", "die", "Its colour and place"),
    Verb("produce", "Make a producer a good", "good", "Its colour and the world"),
    Verb("trade", "Ship a good for credits", "good", "Its world"),
    Verb("consume", "Ship a good for chips", "good", "Its world, or all"),
    Verb("recruit", "Choose a die to recruit", "colour", "Its colour"),
    Verb("recall", "Take a good or a die on a pile back into your cup", "die", "Its colour and place"),
    Verb("roll", "Recruit as proposed, and roll for the next round"),
    Verb("accept", "Accept what your panel proposes"),
    Verb("done", "Finish rearranging, or keep no more dice"),
)
FILLERS = {"to", "from", "in", "on", "at", "the", "die", "dice", "and", "my", "pile", "good"}
ALIASES = {"development": "developments", "world": "worlds", "citizens": "citizenry"}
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


def read(view: View, moves: Sequence[Move], typed: Move) -> list[Move]:
    if typed in moves or not moves:
        return [typed]
    if typed.verb == "move" and LOCK in moves and typed.args and all(isinstance(n, int) for n in typed.args):
        if way := next((way for each, way in layouts.within_reach(view).items() if each == typed.args), []):
            return way
        if view.player.plan and layouts.layout_of(view.player.plan) == typed.args:
            raise IllegalMove("Your workers are laid out so already.")
        raise IllegalMove("I find no way to that many workers in each phase. Try moving the dice one by one.")
    verb, args = typed.verb, _tidy(view, typed.args)
    candidates = usual(view, moves)
    if verb in ("trade", "consume") and "with" in args[:-1]:
        shipper, rest = args[args.index("with") + 1], args[args.index("with") + 2 :]
        candidates = [move for move in moves if move.args[2:3] == (shipper,)]
        args = (*args[: args.index("with")], shipper, *rest)
    args = tuple(word for word in args if word != "with" and (verb, word) != ("place", "bottom"))
    if verb == "pair":
        args = (*sorted(args[:2], key=lambda word: COLOUR.get(word, 0)), *args[2:])
    move = Move(verb, args)
    if move in moves or not args:
        return [move]
    if verb in ("stock", "scout") and Move(verb) in moves:
        if args == ("all",) and verb == "stock":
            return [Move(verb)] * sum(workers(view.player))
        if args == (COLOURS[explore.explorer(view.player, Move(verb))],):
            return [Move(verb)]
    # What is left out is filled in, if only one move is meant.
    meant = [each for each in candidates if each.verb == verb and _abbreviates(args, each.args)]
    meant = [each for each in meant if all((word in each.args) == (word in args) for word in ("buy", "top"))]
    return meant if len(meant) == 1 else [move]


def usual(view: View, moves: Sequence[Move]) -> list[Move]:
    """Without the shipping tasks that use another shipper than the default."""

    def is_usual(move: Move) -> bool:
        if move.verb not in ("trade", "consume") or move == ship.CONSUME_ALL:
            return True
        good, shipper = ship.cargo(move)
        return shipper == ship.usual_shipper(view.player, move.verb, good)

    return list(filter(is_usual, moves))


def offers(view: View, moves: Sequence[Move]) -> list[Offer]:
    found = [Offer(str(move), deed(view, move)) for move in dict.fromkeys([*usual(view, moves), *moves])]
    if Move("stock") in moves and (explorers := sum(workers(view.player))) > 1:
        found.insert(1, Offer("stock all", f"Stock with {count(explorers, 'explorer')}"))
    return found


def deed(view: View, move: Move) -> str:
    """A label that needs no heading above it."""
    text = label(view, move)
    if move.verb == "accept":
        return "Produce as proposed" if view.step == PRODUCE else "Keep the dice proposed"
    names_a_die = move.verb in ("move", "dictate", "selector", "remove", "recall", "produce")
    return DEEDS.get(move.verb, "") + (text[0].lower() + text[1:] if names_a_die else text)


def label(view: View, move: Move) -> str:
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
            return _shipping(view, move)
        case "stock" | "scout":
            return f"{verb} with {args[0]}"
    return f"{verb} {args[0]}"


def _shipping(view: View, move: Move) -> str:
    before, after = view.player.empire, view.preview([move])[0].empire
    gains = gains_text(after.credits - before.credits, after.chips - before.chips)
    if move == ship.CONSUME_ALL:
        return f"Consume all for {gains}"
    good, shipper = ship.cargo(move)
    world = view.parts.squares[good.world].name
    most = view.parts.figures.most_credits
    capped = move.verb == "trade" and ship.trade_price(before, good.world) + before.credits > most
    gains += f", at the ${most} limit" * capped
    return f"{world}: {move.verb} for {gains} ({COLOURS[good.colour]} good, {COLOURS[shipper]} shipper)"


def _abbreviates(typed: Sequence[object], whole: Sequence[object]) -> bool:
    rest = iter(whole)
    return all(word in rest for word in typed)


def _tidy(view: View, args: Sequence[str | int]) -> tuple[str, ...]:
    """Names as people write them become ids: "Earth's Lost Colony" is `earths_lost_colony`."""
    text = " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", " ".join(map(str, args)))))
    for square in sorted(view.parts.squares, key=len, reverse=True):
        if (name := square.replace("_", " ")) in text:
            text = re.sub(rf"\b{name}\b", square, text)
    return tuple(ALIASES.get(word, word) for word in text.split() if word not in FILLERS)
