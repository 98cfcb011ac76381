"""What a seat is asked."""

from collections.abc import Sequence
from dataclasses import replace

from engines.cooper.rules import purchases, tasks, tiles, workers
from engines.cooper.rules.anytime import VERBS as ANYTIME
from engines.cooper.state import CooperDraft, Duty
from engines.cooper.view import CooperView
from engines.cooper.words import emojis, things
from engines.cooper.words.prompter import CooperFocus, CooperPrompter
from engines.cooper.words.questions import (
    anytime,
    caveats,
    clean_up,
    done,
    food,
    islets,
    payment,
    placement,
    work,
)
from engines.core import Choice, Group, Move, Prompt
from engines.core.words.phrases import count

QUESTIONS = {
    "choice": "Which do you take?",
    "refill": "Which free hex gets a new cube?",
    "clear_ruin": "Which ruin do you clear?",
    "boat_income": "Which boat's income do you take?",
    "collect": "Collect your income, in any order.",
    "anchor": "You are short of food. Which ship takes an anchor?",
}
AREAS = {"anchor": "ring", "collect": "income", "boat_income": "income"}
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
    return emojis.added(replace(asked, focus=asked.focus or CooperFocus()))


def _prompt(ask: CooperPrompter, menu: str) -> Prompt:
    view, words = ask.view, menu.split()
    if view.draft:
        asked = _draft(ask, view.draft, menu).teaching(LESSONS.get(view.draft.deed, "pay"))
        return done.with_finishing(ask, asked)
    possible = any(possible for _, possible, _ in anytime.kinds(ask).values())
    if possible and words[:1] == ["any"]:
        return anytime.prompt(ask, words[1:]).teaching("single" if words[1:2] == ["single"] else "anytime")
    op, cards = view.player.tasks[0].op, [move.subject for move in ask.of("keep")]
    asked = done.with_finishing(ask, _task(ask, words).teaching(LESSONS.get(op, "gain"), *cards))
    if possible and asked.back is None:
        return replace(asked, groups=_with_buttons(asked, anytime.buttons(ask)))
    return asked


def _with_buttons(asked: Prompt, buttons: Group) -> tuple[Group, ...]:
    """Straight after the last untitled buttons, whose row they can share, unless a title follows those."""
    groups = asked.groups
    last = max((at for at, group in enumerate(groups) if group.choices and not group.listed), default=0)
    if groups[last].title:
        return (*groups, buttons)
    return (*groups[: last + 1], buttons, *groups[last + 1 :])


def _listed(ask: CooperPrompter, moves: Sequence[Move], title: str = "Choose") -> tuple[Group, ...]:
    """As buttons if they are few. A way out is always a button."""
    ways, skips = ([move for move in moves if (move.verb == "skip") == is_skip] for is_skip in (False, True))
    many = len(ways) > 6
    groups = Group(title * many, ask.choices(ways), listed=many), Group("", ask.choices(skips))
    return tuple(group for group in groups if group.choices)


def _hexes(ask: CooperPrompter, moves: Sequence[Move]) -> tuple[str, ...] | None:
    return tuple(str(word) for move in moves for word in move.args if word in ask.parts.map) or None


def _draft(ask: CooperPrompter, draft: CooperDraft, menu: str) -> Prompt:
    if draft.deed == "ready":
        return clean_up.reactivating(ask)
    if draft.deed in tiles.VERBS:  # it was begun by typing
        lit = draft.hexes + (_hexes(ask, ask.moves) or ())
        return Prompt(
            "Which cube?" if draft.lands else "Which hex?" if _hexes(ask, ask.moves) else "Which landscape?",
            _listed(ask, ask.moves),
            focus=CooperFocus(lit=lit),
        )
    if purchases.owes_fee(ask.table, ask.seat, draft):
        return _fee(ask, "That space is taken")
    if draft.space and not draft.subject:
        return work.subject(ask, draft)
    if draft.paid:
        question = "Which of your highest free hexes do you build on?"
        return Prompt(question, _listed(ask, ask.moves), focus=CooperFocus(lit=_hexes(ask, ask.moves)))
    return payment.prompt(ask, draft, menu).teaching("pay" if draft.deed == "build_boat" else "")


def _fee(ask: CooperPrompter, cause: str) -> Prompt:
    cubes = [move for move in ask.of("fee") if move.args[0] in ask.player.cubes]

    def warned(fees: list[Move]) -> tuple[Choice, ...]:
        pairs = zip(fees, ask.choices(fees), strict=True)
        return tuple(replace(each, hint=food.after_spending(ask, [fee.subject])) for fee, each in pairs)

    stored = warned([move for move in ask.of("fee") if move not in cubes])
    groups = (
        Group("", tuple(replace(each, label=each.label.replace("stored ", "")) for each in stored)),
        Group.answering(
            "A cube from a hex", warned(sorted(cubes, key=lambda m: ask.player.levels[m.subject])), 4
        ),
        Group("", tuple(replace(each, gives_up=True) for each in ask.choices(ask.of("anchor")))),
    )
    detail = "Any one item or cube will do. An anchor cancels a helm point."
    question = "Pay a fee?" if ask.of("fee") else "With nothing to spare, which ship takes an anchor?"
    offered = tuple(group for group in groups if group.choices)
    return Prompt(
        f"{cause}. {question}", offered, detail, focus=CooperFocus(lit=_hexes(ask, cubes)), lesson="fee"
    )


def _task(ask: CooperPrompter, menu: list[str]) -> Prompt:
    task = ask.player.tasks[0]
    own = [move for move in ask.moves if move.verb not in ANYTIME]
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
            return clean_up.reactivating(ask)
        case "statue":
            return work.statue(ask, menu)
        case "end" | "done" | "close":
            return done.done(ask)
        case "milestones":
            return _milestone(ask, menu == ["order"])
        case "helm":
            return Prompt(
                f"Which ship takes {count(task.n, 'helm point')}?",
                _listed(ask, own),
                focus=CooperFocus("ring"),
            )
        case "keep":
            return Prompt("Which building card do you keep?", _listed(ask, own), focus=CooperFocus("cards"))
        case "gain":
            return Prompt(f"Gain {task.n} of which kind?", _listed(ask, own), focus=CooperFocus("prices"))
        case "steps":
            lost = ask.player.steps + task.n - ask.parts.constants.max_steps
            question = f"You gain {count(task.n, 'cartographer step')}, and {lost} would be lost."
            return Prompt(question, _listed(ask, own), "You can first spend some on a single tile.")
    if isinstance(task, Duty) and task.op == "fee":
        return _fee(ask, "A rival's harbour" if task.left else "That space is taken")
    groups = _listed(ask, own)
    if tasks.ALL in own:
        first, *rest = ask.choices(own)
        groups = Group("", (replace(first, suggested=True),)), Group.answering("Or one first", rest, 4)
    return Prompt(QUESTIONS[task.op], groups, focus=CooperFocus(AREAS.get(task.op, ""), _hexes(ask, own)))


def _milestone(ask: CooperPrompter, choosing_order: bool) -> Prompt:
    parts, orders = ask.parts, [move for move in ask.of("reward") if move.args[1:]]
    if choosing_order and orders:
        group = Group("", tuple(replace(each, hint="") for each in ask.choices(orders)))
        return Prompt(
            "Which royal order does your worker take?", (group,), back="", focus=CooperFocus("orders")
        )
    choices = tuple(
        replace(ask.choice(move), label=things.short_name(move.subject))
        for move in ask.of("reward")
        if move not in orders
    )
    if orders:
        choices += (
            Choice(
                "Square worker…",
                menu="order",
                hint="it is stronger, and a round one leaves to score a royal order",
                symbol="square",
            ),
        )
    groups = [Group("", choices)]
    if not orders and "square_worker" in parts.rewards:
        groups.append(
            Group(
                "A square worker",
                missing="It takes an unplaced round worker, an empty order and a free slot.",
            )
        )
    milestone = parts.milestones[workers.reached(ask.table, ask.seat)[0]]
    question = f"Your reward for {things.metric_text(parts, milestone.metric, milestone.at_least)}?"
    return Prompt(question, tuple(groups), focus=CooperFocus("orders"))
