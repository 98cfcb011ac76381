"""Typed moves: the verbs, and what may be left out."""

import re
from collections.abc import Sequence

from engines.core import IllegalMove, Move, Verb
from engines.galaxy.dice import COLOUR, COLOURS
from engines.galaxy.steps import explore
from engines.galaxy.steps.assign import LOCK
from engines.galaxy.steps.workers import workers
from engines.galaxy.view import View
from engines.galaxy.words import labels, layouts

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
    candidates = labels.usual(view, moves)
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
