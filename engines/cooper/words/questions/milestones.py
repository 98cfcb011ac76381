"""The prompts for a milestone's reward."""

from dataclasses import replace

from engines.cooper.rules import workers
from engines.cooper.words import metrics, symbols
from engines.cooper.words.names import reward_label, reward_name
from engines.cooper.words.prompter import CooperFocus, CooperPrompter
from engines.core import Choice, Group, Prompt
from engines.core.i18n import _


def prompt(ask: CooperPrompter, choosing_order: bool) -> Prompt:
    orders = [move for move in ask.of("reward") if len(move.args) > 1]
    if choosing_order and orders:
        group = Group("", tuple(replace(each, hint="") for each in ask.choices(orders)))
        question = _("Which royal order does your worker take?")
        return Prompt(question, (group,), back="", focus=CooperFocus("orders"))
    choices = [
        replace(ask.choice(move), label=reward_label(move.subject))
        for move in ask.of("reward")
        if move not in orders
    ]
    if orders:
        hint = _("it is stronger, and a round one leaves to score a royal order")
        choices.append(Choice(_("Square worker…"), menu="order", hint=hint, symbol="square"))
    groups = [Group("", tuple(choices))]
    if not orders and "square_worker" in ask.parts.rewards:
        why = _(
            "It takes an unplaced {icon}round worker, an empty order and a free slot.",
            icon=symbols.icon("round"),
        )
        groups.append(Group(reward_name("square_worker"), missing=why))
    milestone = metrics.milestone_text(ask.parts, workers.reached(ask.table, ask.seat)[0])
    return Prompt(
        _("Your reward for {milestone}?", milestone=milestone), tuple(groups), focus=CooperFocus("orders")
    )
