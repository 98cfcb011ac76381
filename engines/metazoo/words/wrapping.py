"""The prompt for having the remaining lanes declared."""

from dataclasses import replace
from itertools import permutations

from engines.core import Choice, Group, Prompt
from engines.core.words.phrases import series
from engines.metazoo.words.focus import Focus
from engines.metazoo.words.lanes import standing
from engines.metazoo.words.prompter import MetaZooPrompter


def _margin(ask: MetaZooPrompter, lane: int) -> int:
    totals = standing(ask.table, lane).totals
    return totals[ask.seat] - totals[1 - ask.seat]


def wrap_up(ask: MetaZooPrompter) -> Prompt:
    lanes = sorted((int(move.args[0]) for move in ask.of("wrap")), key=lambda lane: -_margin(ask, lane - 1))
    # Only the first is declared at once.
    final = {str(move.args[0]): ask.is_final([move]) for move in ask.of("wrap")}
    best, *others = (
        Choice(f"Lanes {series(order, 'then')}", f"wrap {' '.join(order)}", final=final[order[0]])
        for order in permutations(map(str, lanes))
    )
    groups = (
        Group("", (replace(best, hint="your best first", suggested=True),)),
        Group.of("Another order", others, 1),
    )
    outcomes = " ".join(f"{ask.declaring(move).label}." for move in ask.of("declare")).replace("?.", "?")
    detail = f"One now, then one a turn, unless your opponent does anything but declare.\n{outcomes}"
    focus = Focus("lanes", lanes=tuple(lane - 1 for lane in lanes))
    return Prompt("In which order shall I declare the lanes?", groups, detail, back="", focus=focus)
