"""The prompt for a fee, at a taken worker space or a rival's harbour."""

from dataclasses import replace

from engines.cooper.words import symbols
from engines.cooper.words.prompter import CooperFocus, CooperPrompter
from engines.cooper.words.questions import food
from engines.core import Choice, Group, Move, Prompt
from engines.core.i18n import _
from engines.core.words.phrases import sentences


def prompt(ask: CooperPrompter, at_harbour: bool) -> Prompt:
    player = ask.player
    cubes = [move for move in ask.of("fee") if move.subject in player.cubes]
    stored = tuple(
        replace(_warned(ask, move), label=symbols.plain(symbols.items(1, move.subject)))
        for move in ask.of("fee")
        if move not in cubes
    )
    lowest_first = sorted(cubes, key=lambda move: player.levels[move.subject])
    groups = (
        Group("", stored),
        Group.answering(_("A cube from a hex"), (_warned(ask, move) for move in lowest_first), 4),
        Group("", tuple(replace(each, gives_up=True) for each in ask.choices(ask.of("anchor")))),
    )
    cause = _("A rival's harbour.") if at_harbour else _("That space is taken.")
    question = _("Pay a fee?") if ask.of("fee") else _("With nothing to spare, which ship takes an anchor?")
    return Prompt(
        sentences(cause, question),
        tuple(group for group in groups if group.choices),
        _("Any one item or cube will do. An anchor cancels a helm point."),
        focus=CooperFocus(lit=ask.hexes_in(cubes)),
        lesson="fee",
    )


def _warned(ask: CooperPrompter, fee: Move) -> Choice:
    return replace(ask.choice(fee), hint=food.after_spending(ask, [fee.subject]))
