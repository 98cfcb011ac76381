"""Typed moves: names as people write them, small words, and what may be left out."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from engines.core import IllegalMove, Move
from engines.core.i18n import _, ngettext
from engines.core.notation.matching import only
from engines.core.words.phrases import sentences
from engines.galaxy.components.dice import COLOUR, COLOURS, PHASES
from engines.galaxy.rules.refusals import form_of
from engines.galaxy.rules.steps import explore, manage
from engines.galaxy.rules.steps.assign import LOCK
from engines.galaxy.rules.steps.places import PILES
from engines.galaxy.rules.steps.ship import CONSUME_ALL
from engines.galaxy.rules.steps.workers import workers
from engines.galaxy.strategy.assignments import layout_of
from engines.galaxy.view import GalaxyView
from engines.galaxy.words import labels, layouts
from engines.galaxy.words.dice import dice_text

FILLERS = {"in", "on", "at", "the", "die", "dice", "and", "my", "phase"}
MARKERS = {"to", "from", "with", "pile", "good", "shipper"}  # these say what the word beside them is
ALIASES = {"development": "developments", "world": "worlds", "citizens": "citizenry", "into": "to"}
FROM_A_PLACE = ("dictate", "selector", "remove", "recall")  # their place is where the die is now
TIMES = {"once": "1", "twice": "2", "thrice": "3"}
STOCK_COUNT = re.compile(r"(?:[x\u00d7] ?|with )?([1-9]\d?)(?: ?x| times?| explorers?| dice| die)?")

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
        raise IllegalMove(sentences(_("That does not fit any move of yours."), form_of(verb)))
    return [only(meant, move, partial(labels.full_label, view))]


def _stocks(view: GalaxyView, typed: Move) -> list[Move]:
    """Read "stock 2" or "stock twice". With "$" or "for" the number would be money, and is not read."""
    text = " ".join(TIMES.get(str(word), str(word)) for word in typed.args)
    found = STOCK_COUNT.fullmatch(text)
    if not found:
        return []
    times, explorers = int(found[1]), sum(workers(view.player))
    if times > explorers:
        raise IllegalMove(
            ngettext(
                "Each Stock takes an explorer, and you have {count} explorer.",
                "Each Stock takes an explorer, and you have {count} explorers.",
                explorers,
            )
        )
    return [Move("stock")] * times


def _recruits(view: GalaxyView, typed: Move, words: Typed) -> list[Move]:
    """Read several colours, each perhaps after its count.

    All are checked first, since the last may end the round.
    """
    text, die = " ".join(words) + " ", rf"(?:([1-9]\d?) )?({'|'.join(COLOURS)}) "
    if not re.fullmatch(f"(?:{die})+", text) or re.search(r"[-$]\d", str(typed)):
        return []
    colours = [colour for times, colour in re.findall(die, text) for _die in range(int(times or 1))]
    empire = view.player.empire
    if any(colours.count(colour) > empire.citizens[COLOUR[colour]] for colour in colours):
        raise IllegalMove(_("Your Citizenry holds only {dice}.", dice=dice_text(empire.citizens)))
    if len(colours) > (due := manage.owed(empire)):
        raise IllegalMove(
            ngettext(
                "You have the money to recruit only {count} die.",
                "You have the money to recruit only {count} dice.",
                due,
            )
        )
    return [Move("recruit", (colour,)) for colour in colours]


def _layout(view: GalaxyView, typed: Move) -> list[Move]:
    """The moves that lead to a layout, typed as the number of workers in each phase."""
    if way := next((way for each, way in layouts.within_reach(view).items() if each == typed.args), []):
        return way
    if view.player.plan and layout_of(view.player.plan) == typed.args:
        raise IllegalMove(_("Your workers are laid out so already."))
    raise IllegalMove(_("I find no way to that many workers in each phase. Try moving the dice one by one."))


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
    elif verb in FROM_A_PLACE:
        if "to" in words:
            return []
        legal = [each for each in legal if "pile" not in words or each.args[1] in PILES]
        legal = [each for each in legal if "good" not in words or each.args[1] in view.parts.squares]
    return [each for each in legal if _abbreviates(args, each.args)]


def _hops(legal: list[Move], words: Typed, args: Typed) -> list[Move]:
    """The moves of a die that fit, where “from” and “to” mark its columns."""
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
    """The shipping tasks that fit.

    A colour is the good's, unless it is called the shipper's or the named world has no such good.
    """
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
        if not goods and (held or not worlds):
            goods.append(colour)
        else:
            shippers.append(colour)
    if not shippers:
        tasks = labels.with_usual_shippers(view, tasks)
    return [each for each in tasks if goods in ([], [each.args[1]]) and shippers in ([], [each.args[2]])]


def _after(words: Typed, marker: str) -> list[str]:
    return [word for before, word in pairwise(words) if before == marker]


def _before(words: Typed, marker: str) -> list[str]:
    return [word for word, after in pairwise(words) if after == marker and word in COLOUR]


def _without(words: Sequence[object], some: Sequence[str]) -> Typed:
    """The words but some. Each is taken out once, so that a word said twice is not lost."""
    rest = [str(word) for word in words]
    for word in some:
        if word in rest:
            rest.remove(word)
    return tuple(rest)


def _abbreviates(typed: Sequence[object], whole: Sequence[object]) -> bool:
    """Whether the typed words are among the whole, in order."""
    rest = iter(whole)
    return all(word in rest for word in typed)


def _plain(text: str) -> str:
    """The text's words, without punctuation."""
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", text)))


def _tidy(view: GalaxyView, args: Sequence[str | int]) -> Typed:
    """The words without fillers, and names as ids: "Earth's Lost Colony" is `earths_lost_colony`."""
    text = _plain(" ".join(map(str, args)))
    for square in sorted(view.parts.squares, key=len, reverse=True):
        if (name := square.replace("_", " ")) in text:
            text = re.sub(rf"\b{name}\b", square, text)
    return tuple(ALIASES.get(word, word) for word in text.split() if word not in FILLERS)
