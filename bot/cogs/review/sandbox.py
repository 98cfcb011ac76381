"""/sandbox: trying moves in a private copy of the position."""

from dataclasses import replace
from typing import Literal, NamedTuple

from bot.cogs.plans.editor import show_plan
from bot.cogs.review.sandbox_page import sandbox_page
from bot.tables import GameSession, Refusal
from bot.tables.refusals import AgainstTheRules
from bot.tables.review import sandboxes
from bot.tables.review.sandboxes import Sandbox
from bot.ui.actions import Action, handles
from bot.ui.choices import PanelStep
from bot.ui.messages import Page
from bot.ui.reply import Reply
from engines.core.i18n import _
from engines.core.notation.text import normalised

Edit = Literal["", "back", "again", "plan"]
TYPED: dict[str, Edit] = {"undo": "back", "back": "back", "again": "again", "reset": "again", "plan": "plan"}


class _Request(NamedTuple):
    step: PanelStep = PanelStep()
    how: Edit = ""
    version: int | None = None  # of the sandbox that a control was made for


@handles(Action.SANDBOX)
async def show_sandbox(reply: Reply, table_id: int, typed: str = "") -> None:
    """Show the user's sandbox, after any typed moves. One that the table has left behind begins afresh."""
    how = TYPED.get(normalised(typed), "")
    await _answer(reply, table_id, _Request(PanelStep("" if how else typed.strip()), how))


@handles(Action.SANDBOX_BUTTON)
async def sandbox_clicked(reply: Reply, table_id: int, _seat: int, version: int, *steps: str) -> None:
    await _answer(reply, table_id, _Request(PanelStep.joined(steps), "", version))


@handles(Action.SANDBOX_SELECT)
async def sandbox_selected(
    reply: Reply, table_id: int, seat: int, version: int, _group: int, *steps: str
) -> None:
    await sandbox_clicked(reply, table_id, seat, version, *steps)


@handles(Action.EDIT_SANDBOX)
async def edit_sandbox(reply: Reply, table_id: int, _seat: int, version: int, how: Edit) -> None:
    await _answer(reply, table_id, _Request(how=how, version=version))


async def _answer(reply: Reply, table_id: int, request: _Request) -> None:
    kept, key = reply.service.sandboxes, (table_id, reply.person.id)
    kept[key], shown = await reply.service.work(table_id, _work_out, reply.person.id, kept.get(key), request)
    if isinstance(shown, Page):
        await reply.show(shown)
    else:
        await show_plan(reply, table_id, shown)


async def _work_out(
    session: GameSession, user_id: int, kept: Sandbox | None, request: _Request
) -> tuple[Sandbox, Page | str]:
    """The sandbox as it is now, and its page or else the moves to plan."""
    if session.table.status == "finished":
        over = _(
            "This game is over. To try other moves, open /review or /history and press Play on from here."
        )
        raise Refusal(over, session.table)
    seat, (step, how, version), warning = session.seat_of(user_id), request, ""
    sandbox = current(session, seat, kept) if version is None or not kept or kept.seat != seat else kept
    if version not in (None, sandbox.version):
        step, how, warning = (
            PanelStep(),
            "",
            _("That choice was out of date. This is how your sandbox stands."),
        )
    if how == "plan":
        return sandbox, await _moves_to_plan(session, sandbox)
    if how == "back":
        sandbox = replace(sandbox, steps=sandbox.steps[:-1])
    elif how == "again":
        sandbox = sandboxes.fresh(session, seat, sandbox.deal + 1)
    elif step.play:
        try:
            sandbox = await sandboxes.extended(session, sandbox, step.play)
        except AgainstTheRules as refusal:
            warning = refusal.rule
    return sandbox, await sandbox_page(session, sandbox, step, warning)


def current(session: GameSession, seat: int, kept: Sandbox | None) -> Sandbox:
    """In a job: the kept sandbox, unless the table has moved on."""
    if kept and kept.seat == seat and sandboxes.is_current(session, kept):
        return kept
    return sandboxes.fresh(session, seat)


async def _moves_to_plan(session: GameSession, sandbox: Sandbox) -> str:
    if moves := (await sandboxes.tried(session, sandbox)).foreseen:
        return "; ".join(map(str, moves))
    raise Refusal(_("You have tried no move yet, so there is nothing to plan."))
