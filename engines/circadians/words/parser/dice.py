"""Typed dice for garages and farms."""

import re
from itertools import groupby

from engines.circadians.words.parser.tokens import names, plain
from engines.circadians.words.prompter import CircadiansPrompter
from engines.core import IllegalMove, Move
from engines.core.i18n import ENGLISH, _, speaking
from engines.core.notation.matching import matching, only

GARAGED = re.compile(
    r"(?:[ ,.+&/-]|\b(?:and|then|the|my|a|garage)\b)*"
    r"(?P<values>\d+)\b"
    r"(?: (?P<into>(?:in|into|to|on|at|for) (?:the |my )?)?garage\b(?: (?P<garage>\d+)\b)?)?"
)


def garages(ask: CircadiansPrompter, text: str) -> list[Move]:
    """The dice typed for garages, in order. Each may name its garage: `garage 4 in garage 1, garage 2`."""
    screen, values, at = ask.view.screen, list[int](), 0
    while at < len(text) or not values:
        if not (found := GARAGED.match(text, at)):
            raise IllegalMove(_("Name the dice by their values, in the order that they act: “garage 4 4 2”."))
        values += map(int, found["values"])
        at, due = found.end(), len(screen.garages) + len(values)
        if not found["garage"]:
            continue
        named = int(found["garage"])
        if not found["into"] and named != due:
            at = found.start("garage")  # the verb again, with another die
        elif not found["into"] and screen.roll.count(named) > values.count(named):
            raise IllegalMove(
                _(
                    "That could mean “{two_dice}” (two dice) or “{one_die}” (one die).",
                    two_dice=f"garage {values[-1]} {named}",
                    one_die=f"garage {values[-1]} in garage {named}",
                )
            )
        elif named != due:
            raise IllegalMove(
                _(
                    "Garages fill from the left, so the {die} would go in garage {next}, not in garage "
                    "{named} (CF-25).",
                    die=values[-1],
                    next=due,
                    named=named,
                )
            )
    return [Move("garage", (value,)) for value in values]


def farms(ask: CircadiansPrompter, text: str) -> list[Move]:
    """The dice typed for farms. Each value goes with the farm after it, or each with the one before it."""
    words = plain(text)
    runs = [" ".join(run) for _is_number, run in groupby(words, key=str.isdecimal)]
    first, second = runs[::2], runs[1::2]
    values, plots = (first, second) if words and words[0].isdecimal() else (second, first)
    if not values or len(values) != len(plots) or not all(map(str.isdecimal, values)):
        raise IllegalMove(_("Name a farm for each die, as in “farm 1 booster 4 water”."))
    return [Move("farm", (int(value), _plot(ask, name))) for value, name in zip(values, plots, strict=True)]


def _plot(ask: CircadiansPrompter, name: str) -> str:
    """The id of the farm position that a typed name stands for."""
    parts = ask.parts
    owned = {
        Move("farm", (plot.id,)): at
        for at, plot in enumerate(parts.plots)
        if at not in parts.tile_slots or ask.view.base.farms[at]
    }

    def label(move: Move) -> str:
        return ask.plot_name(owned[move])

    def names_of(move: Move) -> list[str]:
        with speaking(ENGLISH):
            return names(move.subject, label(move), "farm tile" if owned[move] in parts.tile_slots else "")

    words = name.split()
    meant = matching(words, owned, names_of)
    printed = [move for move in meant if owned[move] not in parts.tile_slots]
    return only(printed or meant, Move("farm", ("?",)), label).subject
