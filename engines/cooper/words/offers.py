"""What autocomplete offers: the best placements, any proposal, and every legal move."""

from collections.abc import Sequence

from engines.cooper.rules import placements
from engines.cooper.view import CooperView
from engines.cooper.words import suggestions
from engines.cooper.words.amounts import cubes_text
from engines.cooper.words.labels import label
from engines.cooper.words.prompter import CooperPrompter
from engines.cooper.words.symbols import landscape, plain
from engines.core import Move, Offer
from engines.core.i18n import _
from engines.core.words.phrases import commas, noted, sum_of


def offers(view: CooperView, moves: Sequence[Move]) -> list[Offer]:
    if not moves:
        return []
    ask, found = CooperPrompter(view, moves), list[Offer]()
    if not view.draft and ask.of("lay"):
        for each in suggestions.best(ask, list(placements.doubles(ask.parts, ask.player, storing=False))):
            facts = commas([sum_of(map(landscape, each.lands)), *suggestions.outlay(ask, each)])
            text = noted(cubes_text(each.hexes, each.cubes, each.level), [facts])
            found.append(Offer(suggestions.play(ask, each), plain(text)))
    if ask.proposal():
        found.append(Offer("accept", _("Accept the proposal")))
    return found + [Offer(str(move), label(view, move)) for move in moves]
