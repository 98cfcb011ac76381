"""The prompts before the first round: the mulligan, and placing Starter Terras."""

from dataclasses import replace

from engines.core import Choice, Group, Prompt
from engines.core.i18n import _, ngettext
from engines.core.words.phrases import all_of, clip
from engines.core.words.prompts import LONGEST_LABEL
from engines.metazoo.rules.legal_moves import AUTO_PLACE, KEEP
from engines.metazoo.words import symbols
from engines.metazoo.words.focus import MetaZooFocus
from engines.metazoo.words.names import card_name, lane_name
from engines.metazoo.words.prompter import MetaZooPrompter
from engines.metazoo.words.questions.follow_up import each_copy


def mulligan(prompter: MetaZooPrompter) -> Prompt:
    secrets, most = prompter.view.secrets, prompter.table.parts.figures.mulligan
    picked = [card_name(prompter.cards[move.subject]) for move in secrets.picked]
    left, groups = most - len(picked), []
    if swaps := each_copy(prompter, "mulligan", secrets.hand, left):
        choices = tuple(replace(choice, final=False) for choice in swaps)
        groups.append(Group(_("Cards to swap"), choices, listed=True, several=True, most=left))
    label = _("Swap {cards}", cards=all_of(picked)) if picked else prompter.label(KEEP)
    groups.append(Group("", (Choice(clip(label, LONGEST_LABEL), str(KEEP), final=True, suggested=True),)))
    question = ngettext(
        "You may put up to {count} card under your deck, and draw as many.",
        "You may put up to {count} cards under your deck, and draw as many.",
        most,
    )
    return Prompt(question, tuple(groups), focus=MetaZooFocus("cards", secrets.hand))


def place(prompter: MetaZooPrompter) -> Prompt:
    groups = []
    for card in dict.fromkeys(prompter.view.side.starters):
        moves = (move for move in prompter.of("place") if move.args[0] == card)
        lanes = tuple(prompter.choice(move, label=lane_name(int(move.args[1]) - 1)) for move in moves)
        groups.append(Group(symbols.named(prompter.cards[card]), lanes))
    if AUTO_PLACE in prompter.moves:
        groups.append(Group("", (Choice(prompter.label(AUTO_PLACE), str(AUTO_PLACE), final=True),)))
    empty = tuple(lane for lane, terra in enumerate(prompter.table.terras) if not terra)
    question = _("Place a Starter Terra. It serves both players.")
    return Prompt(question, tuple(groups), focus=MetaZooFocus("hand", lanes=empty))
