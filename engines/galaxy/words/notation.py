"""Typed moves: the verbs, and what may be left out."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from engines.core import IllegalMove, Move, Verb
from engines.core.i18n import N_
from engines.core.notation.matching import only
from engines.core.words.phrases import count
from engines.galaxy.rules.dice import COLOUR, COLOURS, PHASES
from engines.galaxy.rules.refusals import FORMS
from engines.galaxy.rules.steps import explore, manage
from engines.galaxy.rules.steps.assign import LOCK
from engines.galaxy.rules.steps.places import PILES
from engines.galaxy.rules.steps.ship import CONSUME_ALL
from engines.galaxy.rules.steps.workers import workers
from engines.galaxy.view import GalaxyView
from engines.galaxy.words import labels, layouts
from engines.galaxy.words.dice import dice_count, dice_text

VERBS = (
    Verb(
        "start",
        N_("Choose which of your two start tiles is the development"),
        "tile",
        N_("The development's name"),
    ),
    Verb(
        "select",
        N_("Select your phase for the round"),
        "phase",
        N_("explore, develop, settle, produce or ship"),
    ),
    Verb(
        "move",
        N_("Move a wild die, or another with a power or Dictate"),
        "die",
        N_("Colour, column, new column"),
    ),
    Verb(
        "pair",
        N_("Move two dice of one column to your phase, with a power"),
        "dice",
        N_("Two colours and their column"),
    ),
    Verb("dictate", N_("Put a die back in your cup, to move another"), "die", N_("Its colour and column")),
    Verb("selector", N_("Use another die to select your phase"), "die", N_("Its colour and face")),
    Verb("lock", N_("Lock your plan for the round")),
    Verb(
        "wait",
        N_("Be told when the others have finished the round"),
        "until",
        N_("scientists, for Mad Scientists"),
        True,
    ),
    Verb("stock", N_("Use an explorer for credits"), "explorer", N_("all, for every explorer"), True),
    Verb("scout", N_("Use an explorer to draw tiles"), "explorer", N_("Its colour, when that matters"), True),
    Verb("abandon", N_("Mark a tile to give up when you next scout"), "tile", N_("Its name")),
    Verb("place", N_("Put a drawn tile in a stack"), "side", N_("The name of the side that you want")),
    Verb(
        "arrange",
        N_("Move or turn over a stacked tile, with a power"),
        "side",
        N_("A side's name, then top or bottom"),
    ),
    Verb("leave", N_("Choose a die that does not pay for this tile"), "colour", N_("Its colour")),
    Verb("keep", N_("Return a die that paid to your cup, with a power"), "colour", N_("Its colour")),
    Verb("remove", N_("Give up a die for the tile just built"), "die", N_("Its colour and place")),
    Verb("produce", N_("Make a producer a good"), "good", N_("Its colour and the world")),
    Verb("trade", N_("Ship a good for credits"), "good", N_("Its world")),
    Verb("consume", N_("Ship a good for chips"), "good", N_("Its world, or all")),
    Verb("recruit", N_("Choose a die to recruit"), "colour", N_("Its colour")),
    Verb(
        "recall", N_("Take a good or a die on a pile back into your cup"), "die", N_("Its colour and place")
    ),
    Verb("roll", N_("Recruit as proposed, and roll for the next round")),
    Verb("accept", N_("Accept what your panel proposes")),
    Verb("done", N_("Finish rearranging, or keep no more dice")),
)
FILLERS = {"in", "on", "at", "the", "die", "dice", "and", "my", "phase"}
MARKERS = {"to", "from", "with", "pile", "good", "shipper"}  # these say what the word beside them is
ALIASES = {"development": "developments", "world": "worlds", "citizens": "citizenry", "into": "to"}
TAKING = ("dictate", "selector", "remove", "recall")  # their place is where the die is now
TIMES = {"once": "1", "twice": "2", "thrice": "3"}

Typed = tuple[str, ...]


def read(view: GalaxyView, moves: Sequence[Move], typed: Move) -> list[Move]:
    if typed in moves or not moves:
        return [typed]
    if typed.verb == "move" and LOCK in moves and typed.args and all(isinstance(n, int) for n in typed.args):
        return _layout(view, typed)
    verb, words = typed.verb, _tidy(view, typed.args)
    args = tuple(word for word in words if word not in MARKERS)
    move, legal = Move(verb, args), [each for each in moves if each.verb == verb]
    if verb in ("trade", "consume") and not words and len(meant := _shipments(view, legal, (), ())) == 1:
        return meant
    if not (args and legal):
        return [move]
    if verb == "recruit" and args[1:] and (recruits := _recruits(view, typed, words)):
        return recruits
    if verb == "stock" and Move(verb) in moves and (stocks := _stocks(view, typed)):
        return stocks
    if verb in ("stock", "scout") and Move(verb) in moves and move not in moves:
        if args == ("all",) and verb == "stock":
            return [Move(verb)] * sum(workers(view.player))
        if args == (COLOURS[explore.explorer(view.player, Move(verb))],):
            return [Move(verb)]
    meant = _meant(view, legal, words, args)
    if not meant and move in moves:  # the bare words are a move, but not the one that was asked for
        raise IllegalMove(f"That does not fit any move of yours. {FORMS[verb]}")
    return [only(meant, move, partial(labels.deed, view))]


def _stocks(view: GalaxyView, typed: Move) -> list[Move]:
    """A number counts explorers. With "$" or "for" it would be money, and is not read."""
    text = " ".join(TIMES.get(str(word), str(word)) for word in typed.args)
    if not (
        found := re.fullmatch(
            r"(?:[x\u00d7] ?|with )?([1-9]\d?)(?: ?x| times?| explorers?| dice| die)?", text
        )
    ):
        return []
    if (times := int(found[1])) > (explorers := sum(workers(view.player))):
        raise IllegalMove(f"Each Stock takes an explorer, and you have {count(explorers, 'explorer')}.")
    return [Move("stock")] * times


def _recruits(view: GalaxyView, typed: Move, words: Typed) -> list[Move]:
    """Each colour may follow its count. All are checked first, since the last may end the round."""
    text, die = " ".join(words) + " ", rf"(?:([1-9]\d?) )?({'|'.join(COLOURS)}) "
    if not re.fullmatch(f"(?:{die})+", text) or re.search(r"[-$]\d", str(typed)):
        return []
    colours = [colour for times, colour in re.findall(die, text) for _ in range(int(times or 1))]
    empire = view.player.empire
    if any(colours.count(colour) > empire.citizens[COLOUR[colour]] for colour in colours):
        raise IllegalMove(f"Your Citizenry holds only {dice_text(empire.citizens)}.")
    if len(colours) > (due := manage.owed(empire)):
        raise IllegalMove(f"You have the money to recruit only {dice_count(due)}.")
    return [Move("recruit", (colour,)) for colour in colours]


def _layout(view: GalaxyView, typed: Move) -> list[Move]:
    if way := next((way for each, way in layouts.within_reach(view).items() if each == typed.args), []):
        return way
    if view.player.plan and layouts.layout_of(view.player.plan) == typed.args:
        raise IllegalMove("Your workers are laid out so already.")
    raise IllegalMove("I find no way to that many workers in each phase. Try moving the dice one by one.")


def _meant(view: GalaxyView, legal: list[Move], words: Typed, args: Typed) -> list[Move]:
    """Those of a verb's moves that fit all that was said. What is left out may be anything."""
    verb = legal[0].verb
    if verb == "move":
        return _hops(legal, words, args)
    if verb in ("trade", "consume") and args != ("all",):
        return _shipments(view, legal, words, args)
    if verb == "pair":
        if targets := _after(words, "to"):
            plan = view.player.plan
            if not plan or plan.phase is None or targets != [PHASES[plan.phase]]:
                return []
            args = _without(args, targets)
        args = tuple(sorted(args, key=lambda word: COLOUR.get(word, len(COLOUR))))
    elif verb == "place":
        legal = [each for each in legal if ("top" in each.args) == ("top" in args)]
        args = args if "top" in args else _without(args, ["bottom"])
    elif verb in TAKING:
        if "to" in words:
            return []
        legal = [each for each in legal if "pile" not in words or each.args[1] in PILES]
        legal = [each for each in legal if "good" not in words or each.args[1] in view.parts.squares]
    return [each for each in legal if _abbreviates(args, each.args)]


def _hops(legal: list[Move], words: Typed, args: Typed) -> list[Move]:
    sources, targets = _after(words, "from"), _after(words, "to")
    rest = _without(args, [*sources, *targets])
    return [
        each
        for each in legal
        if sources in ([], [each.args[1]])
        and targets in ([], [each.args[2]])
        and _abbreviates(rest, _without(each.args, [*sources, *targets]))
    ]


def _shipments(view: GalaxyView, legal: list[Move], words: Typed, args: Typed) -> list[Move]:
    """A colour is the good's, unless it is called the shipper's or the named world has no such good."""
    goods, shippers = _before(words, "good"), _before(words, "shipper")
    shippers = list(_without(shippers, _after(words, "with"))) + _after(words, "with")
    rest = _without(args, [*goods, *shippers, "buy"])
    worlds = [word for word in rest if word not in COLOUR]
    tasks = [
        each
        for each in legal
        if each != CONSUME_ALL and ("buy" in each.args) == ("buy" in args) and worlds in ([], [each.subject])
    ]
    for colour in _without(rest, worlds):
        held = any(each.args[1] == colour for each in tasks)
        (goods if not goods and (held or not worlds) else shippers).append(colour)
    return [
        each
        for each in (tasks if shippers else labels.usual(view, tasks))
        if goods in ([], [each.args[1]]) and shippers in ([], [each.args[2]])
    ]


def _after(words: Typed, marker: str) -> list[str]:
    return [word for before, word in pairwise(words) if before == marker]


def _before(words: Typed, marker: str) -> list[str]:
    return [word for word, after in pairwise(words) if after == marker and word in COLOUR]


def _without(words: Sequence[object], some: Sequence[str]) -> Typed:
    """Each is taken out once, so that a word said twice is not lost."""
    rest = [str(word) for word in words]
    for word in some:
        if word in rest:
            rest.remove(word)
    return tuple(rest)


def _abbreviates(typed: Sequence[object], whole: Sequence[object]) -> bool:
    rest = iter(whole)
    return all(word in rest for word in typed)


def _tidy(view: GalaxyView, args: Sequence[str | int]) -> Typed:
    """Names as people write them become ids: "Earth's Lost Colony" is `earths_lost_colony`."""
    text = " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", " ".join(map(str, args)))))
    for square in sorted(view.parts.squares, key=len, reverse=True):
        if (name := square.replace("_", " ")) in text:
            text = re.sub(rf"\b{name}\b", square, text)
    return tuple(ALIASES.get(word, word) for word in text.split() if word not in FILLERS)
