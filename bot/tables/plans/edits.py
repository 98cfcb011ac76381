"""Writing a plan, a tap at a time or from typed text."""

import re
from collections.abc import Iterable
from typing import Any

from bot.tables.plans.plans import QueuedPlan, planner
from bot.tables.refusals import Refusal
from bot.tables.session import GameSession
from engines.core import IllegalMove
from engines.core.i18n import _, ngettext
from engines.core.notation import shortcuts
from engines.core.notation.text import normalised
from engines.core.planning.planner import Planner
from engines.core.planning.steps import PlanStep
from engines.core.words.phrases import sentences

MOST_LINES = 3
# A run of spaces is tried only from its start, and not again from each of them.
GAP = r"(?:[,;]\s*+|(?<!\s)\s*+)"
OTHERWISE = re.compile(GAP + r"\b(?:or else|else|otherwise)\b,?", re.IGNORECASE)
REGARDLESS = re.compile(GAP + r"\bregardless\W*+$", re.IGNORECASE)


async def foresee(session: GameSession, seat: int, plan: QueuedPlan) -> Any | None:
    """The imagined position at the end of the line being written, or None if no more can be added to it."""
    if not session.game.planning:
        raise Refusal(
            _("In {game} everyone plays at once, so there is no turn to plan.", game=session.game.title),
            session.table,
        )
    if seat in session.table.waiting:
        if session.game.planning.interrupts(session.state, seat):
            return None
        raise Refusal(_("It is your turn now, so there is nothing to plan. Press Play."), session.table)
    return (await planner(session, seat, plan)).foresee(session.state, plan.lines[-1])


async def extend(session: GameSession, seat: int, plan: QueuedPlan, text: str) -> None:
    """Add a tapped move to the line being written."""
    _check_length(text)
    await _add_steps(session, seat, plan, [text])


async def _add_steps(
    session: GameSession, seat: int, plan: QueuedPlan, texts: Iterable[str], whole: bool = False
) -> None:
    """Add a step for each text to the line being written."""
    planning, imagined = await planner(session, seat, plan), None
    for text in texts:
        if imagined is not None:
            imagined = _within_turn(planning, imagined, plan.lines[-1][-1])
        if imagined is None:
            imagined = await foresee(session, seat, plan)
        if imagined is None:
            raise Refusal(
                _(
                    "“{move}” cannot be planned: the position by then is not known yet.",
                    move=text.strip()[:60],
                )
            )
        try:
            plan.lines[-1].append(planning.agree(imagined, text, whole))
        except IllegalMove as illegal:
            lead = _("“{move}” cannot be planned as things stand.", move=text.strip()[:60])
            raise Refusal(sentences(lead, str(illegal))) from illegal


def _within_turn(planning: Planner, imagined: Any, step: PlanStep) -> Any | None:
    """The position after a step that neither reveals anything nor ends the turn.

    It saves foreseeing the whole line again for each step, which takes quadratic time.
    """
    after, made, left, stopped = planning.follow(imagined, [step], begun=True)
    goes_on = not (stopped or left) and planning.seat in planning.game.waiting(after)
    return after if goes_on and all(each.outcome.undoable for each in made) else None


def branch(plan: QueuedPlan) -> None:
    """Begin another alternative, unless the last is still empty."""
    if len(plan.lines) == MOST_LINES:
        raise Refusal(
            ngettext(
                "A plan has at most {count} alternative.",
                "A plan has at most {count} alternatives.",
                MOST_LINES,
            )
        )
    if plan.lines[-1]:
        plan.lines.append([])


def shorten(plan: QueuedPlan) -> None:
    """Drop the last step, or else the last alternative if it is empty."""
    if plan.lines[-1]:
        plan.lines[-1].pop()
    elif plan.lines[1:]:
        plan.lines.pop()


async def written(session: GameSession, seat: int, text: str) -> QueuedPlan:
    """Read a whole plan from text such as "build 214; pay, else pick red, else blue"."""
    _check_length(text)
    text, marked = REGARDLESS.subn("", normalised(text))
    if re.search(r"\bregardless\b", text):
        raise Refusal(_("Put “regardless” last. It holds for the whole plan."))
    try:
        return await _lines(session, seat, text, bool(marked))
    except Refusal:
        # A bare “or” is tried last, since a card's name may hold the word.
        if (alternatives := re.sub(r"\bor\b(?! else)", "else", text)) == text:
            raise
        return await _lines(session, seat, alternatives, bool(marked))


async def _lines(session: GameSession, seat: int, text: str, regardless: bool) -> QueuedPlan:
    """Read each alternative. One that begins with no verb takes that of the one before."""
    plan, verb = QueuedPlan(regardless=regardless), ""
    verbs = {*(each.name for each in session.game.words.verbs), *session.game.words.synonyms}
    for number, line in enumerate(OTHERWISE.split(text)):
        if number:
            branch(plan)
        first = next(iter(normalised(line).split()), "")
        if first in verbs:
            verb = first
        elif first:
            line = f"{verb} {line.strip()}"
        await _add_line(session, seat, plan, line)
    return plan


async def _add_line(session: GameSession, seat: int, plan: QueuedPlan, line: str) -> None:
    try:
        await _add_steps(session, seat, plan, filter(normalised, line.split(";")), whole=True)
    except Refusal:
        # Each move is a step of its own, however it was set off from the last.
        if (dictated := shortcuts.as_dictated(session.game, line)).count(";") == line.count(";"):
            raise
        plan.lines[-1].clear()
        await _add_steps(session, seat, plan, filter(normalised, dictated.split(";")), whole=True)


def _check_length(text: str) -> None:
    if len(text) > shortcuts.MAX_LENGTH:
        raise Refusal(
            ngettext(
                "A plan is at most {count} character long.",
                "A plan is at most {count} characters long.",
                shortcuts.MAX_LENGTH,
            )
        )
