"""What a seat is asked. Each kind of decision has its file in `questions`."""

from collections.abc import Sequence
from dataclasses import replace

from engines.circadians.view import CircadiansView
from engines.circadians.words.labels import NAMING_CARDS
from engines.circadians.words.prompter import CircadiansPrompter
from engines.circadians.words.questions import assignment, cards, launch, tasks
from engines.circadians.words.reminders import chosen
from engines.circadians.words.symbols import pictured
from engines.core import Group, Move, Prompt
from engines.core.i18n import _
from engines.core.words.symbols import shown

# By a task's effect.
LESSONS = {
    "take_farm": "farm",
    "take_upgrade": "foundry",
    "move": "step",
    "lose": "loss",
    "lose_farm": "loss",
    "lose_upgrade": "loss",
    "advancement": "advancement",
    "setback": "setback",
    "clan": "clan",
}


def prompt(view: CircadiansView, moves: Sequence[Move], menu: str = "") -> Prompt:
    with pictured():
        asked = _prompt(CircadiansPrompter(view, moves), menu)
    return replace(asked, groups=tuple(map(_with_plain_controls, asked.groups)))


def _with_plain_controls(group: Group) -> Group:
    """Discord shows no emoji in a label, nor in a list's title and hints."""
    choices = tuple(
        replace(choice, label=shown(choice.label), hint=shown(choice.hint) if group.listed else choice.hint)
        for choice in group.choices
    )
    return replace(group, title=shown(group.title) if group.listed else group.title, choices=choices)


def _prompt(ask: CircadiansPrompter, menu: str) -> Prompt:
    board = ask.board
    if not ask.moves:
        return Prompt("", detail=_meanwhile(ask), resets=board.phase == "plan")
    about = [move.subject for move in ask.moves if move.verb in NAMING_CARDS]
    if board.tasks:
        return tasks.prompt(ask, menu).teaching(LESSONS.get(board.tasks[0].effect.op, "effect"), *about)
    if board.phase == "plan":
        return assignment.prompt(ask, menu).teaching("plan", board.events[-1])
    if board.phase == "action":
        return launch.prompt(ask, menu).teaching("launch")
    if board.phase == "draft":
        return cards.draft_prompt(ask).teaching("draft", *about)
    return cards.discard_prompt(ask).teaching("discard", *about)


def _meanwhile(ask: CircadiansPrompter) -> str:
    """What a player who is not awaited has chosen in secret."""
    if ask.view.seat is None:
        return ""
    if ask.board.phase == "plan":
        return "\n".join(
            [assignment.summary(ask), _("Until the last player confirms, Undo reopens your plan.")]
        )
    return chosen(ask.board, ask.view.screen)
