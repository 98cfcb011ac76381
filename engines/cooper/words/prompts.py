"""What a seat is asked: this picks the question, and `questions/` words the larger ones."""

from collections.abc import Sequence
from dataclasses import replace

from engines.cooper.rules import purchases, tasks, tiles
from engines.cooper.rules.anytime import VERBS as ANYTIME_VERBS
from engines.cooper.state import CooperDraft, Duty
from engines.cooper.view import CooperView
from engines.cooper.words import symbols
from engines.cooper.words.prompter import CooperFocus, CooperPrompter
from engines.cooper.words.questions import (
    anytime,
    caveats,
    clean_up,
    done,
    fees,
    islets,
    milestones,
    payment,
    placement,
    purchase,
    work,
)
from engines.core import Group, Move, Prompt
from engines.core.i18n import N_, _, pgettext

MOST_BUTTONS = 6
QUESTIONS = {
    "choice": N_("Which do you take?"),
    "refill": N_("Which free hex gets a new cube?"),
    "clear_ruin": N_("Which ruin do you clear?"),
    "boat_income": N_("Which boat's income do you take?"),
    "collect": N_("Collect your income, in any order."),
}
# By task or deed.
LESSONS = {
    op: lesson
    for lesson, ops in {
        "islet": "islet place_islet",
        "double": "double place_double lay",
        "single": "single steps",
        "income": "collect boat_income",
        "work": "work",
        "boat": "build_boat",
        "building": "erect_building",
        "statue": "statue ruin_work clear_ruin",
        "cargo": "supply_cargo",
        "card": "keep",
        "helm": "helm",
        "anchor": "anchor",
        "milestone": "milestones",
        "end": "end done close",
        "feed": "feed",
        "ready": "ready",
    }.items()
    for op in ops.split()
}


def prompt(view: CooperView, moves: Sequence[Move], menu: str = "") -> Prompt:
    if not moves:
        return Prompt("")
    ask = CooperPrompter(view, moves)
    asked = caveats.added(ask, _prompt(ask, menu))
    return replace(asked, focus=asked.focus or CooperFocus())


def _prompt(ask: CooperPrompter, menu: str) -> Prompt:
    view, words = ask.view, menu.split()
    if view.draft:
        asked = _draft(ask, view.draft, menu).teaching(LESSONS.get(view.draft.deed, "pay"))
        return done.with_finishing(ask, asked)
    has_anytime = not all(anytime.obstacles(ask).values())
    if has_anytime and words[:1] == ["any"]:
        return anytime.prompt(ask, words[1:]).teaching("single" if words[1:2] == ["single"] else "anytime")
    op, cards = view.player.tasks[0].op, [move.subject for move in ask.of("keep")]
    asked = done.with_finishing(ask, _task(ask, words).teaching(LESSONS.get(op, "gain"), *cards))
    if has_anytime and asked.back is None:
        return replace(asked, groups=_with_buttons(asked, anytime.buttons(ask)))
    return asked


def _with_buttons(asked: Prompt, buttons: Group) -> tuple[Group, ...]:
    """The groups with these after the last untitled buttons, whose row they can share, or else at the end."""
    groups = asked.groups
    last = max((at for at, group in enumerate(groups) if group.choices and not group.listed), default=0)
    if groups[last].title:
        return (*groups, buttons)
    return (*groups[: last + 1], buttons, *groups[last + 1 :])


def _groups(ask: CooperPrompter, moves: Sequence[Move]) -> tuple[Group, ...]:
    """The moves as buttons if they are few, or else as a list. A way out is always a button."""
    ways = ask.choices(move for move in moves if move.verb != "skip")
    skips = ask.choices(move for move in moves if move.verb == "skip")
    groups = Group.answering(pgettext("the title of a list", "Choose"), ways, MOST_BUTTONS), Group("", skips)
    return tuple(group for group in groups if group.choices)


def _draft(ask: CooperPrompter, draft: CooperDraft, menu: str) -> Prompt:
    if draft.deed == "ready":
        return clean_up.reactivation(ask)
    if draft.deed in tiles.VERBS:
        return _typed_tile(ask, draft)
    if purchases.owes_fee(ask.table, ask.seat, draft):
        return fees.prompt(ask, at_harbour=False)
    if draft.space and not draft.subject:
        return purchase.subject(ask, draft)
    if draft.paid:
        question = _("Which of your highest free hexes do you build on?")
        return Prompt(question, _groups(ask, ask.moves), focus=CooperFocus(lit=ask.hexes_in(ask.moves)))
    return payment.prompt(ask, draft, menu).teaching("pay" if draft.deed == "build_boat" else "")


def _typed_tile(ask: CooperPrompter, draft: CooperDraft) -> Prompt:
    """The next step of a tile that was begun by typing."""
    hexes = ask.hexes_in(ask.moves) or ()
    if draft.lands:
        question = _("Which cube?")
    elif hexes:
        question = _("Which hex?")
    else:
        question = _("Which landscape?")
    return Prompt(question, _groups(ask, ask.moves), focus=CooperFocus(lit=draft.hexes + hexes))


def _task(ask: CooperPrompter, menu: list[str]) -> Prompt:
    task = ask.player.tasks[0]
    match task.op:
        case "work":
            return work.prompt(ask, menu)
        case "double" | "place_double":
            return placement.double(ask, menu)
        case "islet" | "place_islet":
            return islets.prompt(ask, menu)
        case "feed":
            return clean_up.feeding(ask)
        case "ready":
            return clean_up.reactivation(ask)
        case "statue":
            return purchase.statue(ask, menu)
        case "end" | "done" | "close":
            return done.prompt(ask)
        case "milestones":
            return milestones.prompt(ask, choosing_order=menu == ["order"])
    if isinstance(task, Duty) and task.op == "fee":
        return fees.prompt(ask, at_harbour=bool(task.left))
    return _simple_task(ask)


def _simple_task(ask: CooperPrompter) -> Prompt:
    """A question whose answers are just its legal moves."""
    task = ask.player.tasks[0]
    own = [move for move in ask.moves if move.verb not in ANYTIME_VERBS]
    if tasks.ALL in own:
        first, *rest = ask.choices(own)
        groups: tuple[Group, ...] = (
            Group("", (replace(first, suggested=True),)),
            Group.answering(_("Or one first"), rest, 4),
        )
    else:
        groups = _groups(ask, own)
    match task.op:
        case "helm":
            question = _("Which ship takes {helm_points}?", helm_points=symbols.helm_points(task.n))
            return Prompt(question, groups, focus=CooperFocus("ring"))
        case "anchor":
            question = _("You are short of {food}. Which ship takes an anchor?", food=symbols.item("food"))
            return Prompt(question, groups, focus=CooperFocus("ring"))
        case "keep":
            return Prompt(_("Which building card do you keep?"), groups, focus=CooperFocus("cards"))
        case "gain":
            return Prompt(
                _("Gain {number} of which kind?", number=task.n), groups, focus=CooperFocus("prices")
            )
        case "steps":
            question = _(
                "You gain {steps}, and {number} would be lost.",
                steps=symbols.cartographer_steps(task.n),
                number=ask.player.steps + task.n - ask.parts.constants.max_steps,
            )
            return Prompt(question, groups, _("You can first spend some on a single tile."))
    area = "income" if task.op in ("collect", "boat_income") else ""
    return Prompt(QUESTIONS[task.op](), groups, focus=CooperFocus(area, ask.hexes_in(own)))
