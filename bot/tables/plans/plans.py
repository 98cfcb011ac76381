"""A seat's queued moves."""

import re
from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel

from bot.tables.plans.warnings import warn
from bot.tables.refusals import Refusal
from bot.tables.session import TableSession
from db import Seat
from engines.core import AnyGame, IllegalMove, Parts
from engines.core.i18n import _
from engines.core.notation import shortcuts
from engines.core.notation.text import normalised
from engines.core.planning.planner import MadeMove, Planner
from engines.core.planning.steps import PlanStep

MOST_LINES = 3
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


async def planner(session: TableSession, seat: int, plan: Plan) -> Planner:
    user_id = session.table.seats[seat].user_id
    assert user_id
    return Planner(session.game, seat, await session.auto_choices(user_id), plan.regardless)


async def foresee(session: TableSession, seat: int, plan: Plan) -> Any | None:
    """Where the line being written leads, if more can be added to it."""
    if not session.game.planning:
        raise Refusal(
            f"In {session.game.title} everyone plays at once, so there is no turn to plan.", session.table
        )
    if seat in session.table.waiting:
        if session.game.planning.interrupts(session.state, seat):
            return None
        raise Refusal(_("It is your turn now, so there is nothing to plan. Press Play."), session.table)
    return (await planner(session, seat, plan)).foresee(session.state, plan.lines[-1])


async def extend(session: TableSession, seat: int, plan: Plan, text: str) -> None:
    _check_length(text)
    await _add_steps(session, seat, plan, [text])


async def _add_steps(
    session: TableSession, seat: int, plan: Plan, texts: Iterable[str], whole: bool = False
) -> None:
    """To the line being written, one for each text."""
    planning, imagined = await planner(session, seat, plan), None
    for text in texts:
        if imagined is not None:
            imagined = _within_turn(planning, imagined, plan.lines[-1][-1])
        if imagined is None:
            imagined = await foresee(session, seat, plan)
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


async def written(session: TableSession, seat: int, text: str) -> Plan:
    """From such as "build 214; pay, else pick red, else blue"."""
    _check_length(text)
    text, marked = REGARDLESS.subn("", normalised(text))
    if re.search(r"\bregardless\b", text):
        raise Refusal(_("Put “regardless” last. It holds for the whole plan."))
    try:
        return await _lines(session, seat, text, bool(marked))
    except Refusal:
        # Only now, since a card's name may hold the word.
        if (alternatives := re.sub(r"\bor\b(?! else)", "else", text)) == text:
            raise
        return await _lines(session, seat, alternatives, bool(marked))


async def _lines(session: TableSession, seat: int, text: str, regardless: bool) -> Plan:
    plan, verb = Plan(regardless=regardless), ""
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


async def _add_line(session: TableSession, seat: int, plan: Plan, line: str) -> None:
    try:
        await _add_steps(session, seat, plan, filter(normalised, line.split(";")), whole=True)
    except Refusal:
        # Each move is a step of its own, however it was set off from the last.
        if (dictated := shortcuts.as_dictated(session.game, line)).count(";") == line.count(";"):
            raise
        plan.lines[-1].clear()
        await _add_steps(session, seat, plan, filter(normalised, dictated.split(";")), whole=True)


async def follow(session: TableSession, seat: int, give_up: bool) -> list[MadeMove]:
    """Make this turn's moves, if the plan still holds. With `give_up`, one that does not is dropped."""
    holder = session.table.seats[seat]
    assert session.game.planning
    if session.game.planning.interrupts(session.state, seat):
        return []
    plan = of(session.game, session.parts, holder)
    following, stops = await planner(session, seat, plan), []
    for line in filter(None, plan.lines):
        session.state, made, left, stop = following.follow(session.state, line)
        if made:
            keep(holder, Plan(lines=[left], regardless=plan.regardless, begun=True))
            holder.warning = ""
            if stop:
                warn(holder, "rest_not_played", [stop])
            elif plan.draft:
                warn(holder, "unchanged")
            return made
        if stop:
            stops.append(stop)
    if give_up:
        holder.plan = None
        if plan.begun:
            warn(holder, "rest_not_played", stops)
        else:
            warn(holder, "not_played" if any(plan.lines) else "unconfirmed", stops)
    return []


def _check_length(text: str) -> None:
    if len(text) > shortcuts.MAX_LENGTH:
        raise Refusal(f"A plan is at most {shortcuts.MAX_LENGTH} characters long.")
