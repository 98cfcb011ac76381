"""A seat's queued moves."""

import re
from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel

from bot.tables.visit import Refusal, Visit
from db import Seat
from engines.core import AnyGame, IllegalMove, Parts
from engines.core.notation import shortcuts
from engines.core.notation.text import normalised
from engines.core.planning.planner import MadeMove, Planner
from engines.core.planning.steps import PlanStep, explain

MOST_LINES = 3
NOT_PLAYED = "Your plan was not played."
REST_NOT_PLAYED = "The rest of your plan was not played."
UNCONFIRMED = "You did not confirm the plan that you began, so it was not played."
UNCHANGED = "You did not confirm the changes to your plan, so I followed it as it was."
REWOUND = "The rewind has dropped your plan."
# A run of spaces is tried only from its start, and not again from each of them.
GAP = r"(?:[,;]\s*+|(?<!\s)\s*+)"
OTHERWISE = re.compile(GAP + r"\b(?:or else|else|otherwise)\b,?", re.IGNORECASE)
REGARDLESS = re.compile(GAP + r"\bregardless\W*+$", re.IGNORECASE)


class Plan(BaseModel):
    """The first line that still holds is followed. The last is the one being written."""

    lines: list[list[PlanStep]] = [[]]
    regardless: bool = False
    begun: bool = False  # an earlier turn of it has been played
    draft: "Plan | None" = None  # what its owner has tapped since, which counts once they confirm it

    @property
    def has_setting(self) -> bool:
        """Whether it counts on anything that `regardless` would waive."""
        return any(move.terms.setting for line in self.lines for step in line for move in step)


def of(game: AnyGame, parts: Parts, seat: Seat) -> Plan:
    return Plan.model_validate_json(seat.plan, context=(game, parts)) if seat.plan else Plan()


def keep(seat: Seat, plan: Plan) -> None:
    seat.plan = plan.model_dump_json() if any(plan.lines) or plan.draft else None


async def planner(visit: Visit, seat: int, plan: Plan) -> Planner:
    user_id = visit.table.seats[seat].user_id
    assert user_id
    return Planner(visit.game, seat, await visit.habits(user_id), plan.regardless)


async def foresee(visit: Visit, seat: int, plan: Plan) -> Any | None:
    """Where the line being written leads, if more can be added to it."""
    if not visit.game.planning:
        raise Refusal(
            f"In {visit.game.title} everyone plays at once, so there is no turn to plan.", visit.table
        )
    if seat in visit.table.waiting:
        if visit.game.planning.interrupts(visit.state, seat):
            return None
        raise Refusal("It is your turn now, so there is nothing to plan. Press Play.", visit.table)
    return (await planner(visit, seat, plan)).foresee(visit.state, plan.lines[-1])


async def extend(visit: Visit, seat: int, plan: Plan, text: str) -> None:
    _check_length(text)
    await _add_steps(visit, seat, plan, [text])


async def _add_steps(visit: Visit, seat: int, plan: Plan, texts: Iterable[str], whole: bool = False) -> None:
    """To the line being written, one for each text."""
    planning, imagined = await planner(visit, seat, plan), None
    for text in texts:
        if imagined is not None:
            imagined = _within_turn(planning, imagined, plan.lines[-1][-1])
        if imagined is None:
            imagined = await foresee(visit, seat, plan)
        if imagined is None:
            raise Refusal(f"“{text.strip()[:60]}” cannot be planned: the position by then is not known yet.")
        try:
            plan.lines[-1].append(planning.agree(imagined, text, whole))
        except IllegalMove as illegal:
            raise Refusal(f"“{text.strip()[:60]}” cannot be planned as things stand. {illegal}") from illegal


def _within_turn(planning: Planner, imagined: Any, step: PlanStep) -> Any | None:
    """The position after a step that neither reveals anything nor ends the turn.

    It saves foreseeing the whole line again for each step, which takes quadratic time.
    """
    after, made, left, stopped = planning.follow(imagined, [step], begun=True)
    goes_on = not (stopped or left) and planning.seat in planning.game.waiting(after)
    return after if goes_on and all(each.outcome.undoable for each in made) else None


def branch(plan: Plan) -> None:
    if len(plan.lines) == MOST_LINES:
        raise Refusal(f"A plan has at most {MOST_LINES} alternatives.")
    if plan.lines[-1]:
        plan.lines.append([])


def shorten(plan: Plan) -> None:
    if plan.lines[-1]:
        plan.lines[-1].pop()
    elif plan.lines[1:]:
        plan.lines.pop()


async def written(visit: Visit, seat: int, text: str) -> Plan:
    """From such as "build 214; pay, else pick red, else blue"."""
    _check_length(text)
    text, marked = REGARDLESS.subn("", normalised(text))
    if re.search(r"\bregardless\b", text):
        raise Refusal("Put “regardless” last. It holds for the whole plan.")
    try:
        return await _lines(visit, seat, text, bool(marked))
    except Refusal:
        # Only now, since a card's name may hold the word.
        if (alternatives := re.sub(r"\bor\b(?! else)", "else", text)) == text:
            raise
        return await _lines(visit, seat, alternatives, bool(marked))


async def _lines(visit: Visit, seat: int, text: str, regardless: bool) -> Plan:
    plan, verb = Plan(regardless=regardless), ""
    verbs = {*(each.name for each in visit.game.words.verbs), *visit.game.words.synonyms}
    for number, line in enumerate(OTHERWISE.split(text)):
        if number:
            branch(plan)
        first = next(iter(normalised(line).split()), "")
        if first in verbs:
            verb = first
        elif first:
            line = f"{verb} {line.strip()}"
        await _add_line(visit, seat, plan, line)
    return plan


async def _add_line(visit: Visit, seat: int, plan: Plan, line: str) -> None:
    try:
        await _add_steps(visit, seat, plan, filter(normalised, line.split(";")), whole=True)
    except Refusal:
        # Each move is a step of its own, however it was set off from the last.
        if (dictated := shortcuts.as_dictated(visit.game, line)).count(";") == line.count(";"):
            raise
        plan.lines[-1].clear()
        await _add_steps(visit, seat, plan, filter(normalised, dictated.split(";")), whole=True)


async def follow(visit: Visit, seat: int, give_up: bool) -> list[MadeMove]:
    """Make this turn's moves, if the plan still holds. With `give_up`, one that does not is dropped."""
    holder = visit.table.seats[seat]
    assert visit.game.planning
    if visit.game.planning.interrupts(visit.state, seat):
        return []
    plan = of(visit.game, visit.parts, holder)
    following, reasons = await planner(visit, seat, plan), []
    for line in filter(None, plan.lines):
        visit.state, made, left, stop = following.follow(visit.state, line)
        stopped = explain(visit.game, visit.parts, visit.state, seat, stop) if stop else ""
        reasons.append(stopped)
        if made:
            keep(holder, Plan(lines=[left], regardless=plan.regardless, begun=True))
            holder.warning = f"{REST_NOT_PLAYED} {stopped}" if stopped else UNCHANGED if plan.draft else ""
            return made
    if give_up:
        lead = REST_NOT_PLAYED if plan.begun else NOT_PLAYED if reasons else UNCONFIRMED
        holder.plan, holder.warning = None, " ".join([lead, *reasons])
    return []


def _check_length(text: str) -> None:
    if len(text) > shortcuts.MAX_LENGTH:
        raise Refusal(f"A plan is at most {shortcuts.MAX_LENGTH} characters long.")
