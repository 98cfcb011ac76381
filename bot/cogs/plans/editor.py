"""Changing a plan, by typing it or by the controls on its page."""

from dataclasses import replace
from typing import Literal

from bot.cogs.plans.page import plan_page
from bot.cogs.play.panel import open_panel
from bot.tables import Refusal, Stale, TableSession
from bot.tables.plans import edits, plans
from bot.tables.plans.plans import QueuedPlan
from bot.tables.viewpoint import Viewpoint
from bot.ui.actions import Action, handles
from bot.ui.choices import PanelStep
from bot.ui.reply import Reply
from engines.core.i18n import _
from engines.core.notation.text import normalised

Edit = Literal["", "otherwise", "shorten", "clear", "regardless", "confirm", "discard"]
CLEAR = ("clear", "cancel", "delete", "none")


@handles(Action.PLAN)
async def show_plan(reply: Reply, table_id: int, typed: str = "") -> None:
    """Show the user's plan. A typed one first takes the place of any other."""
    async with reply.service.change(table_id) as session:
        seat = session.seat_of(reply.person.id)
        plan = plans.of(session.game, session.parts, session.table.seats[seat])
        if typed.strip():
            plan = await _typed_plan(session, seat, typed)
            _keep(session, seat, plan)
        viewpoint = await _foreseen(session, seat, plan)
    await reply.show(await plan_page(viewpoint, plan, PanelStep()))


@handles(Action.PLAN_BUTTON)
async def plan_clicked(reply: Reply, table_id: int, seat: int, prompt: int, *steps: str) -> None:
    await _change(reply, table_id, (seat, prompt), PanelStep.joined(steps), "")


@handles(Action.PLAN_SELECT)
async def plan_selected(
    reply: Reply, table_id: int, seat: int, prompt: int, _group: int, *steps: str
) -> None:
    await plan_clicked(reply, table_id, seat, prompt, *steps)


@handles(Action.EDIT_PLAN)
async def edit_plan(reply: Reply, table_id: int, seat: int, prompt: int, how: Edit) -> None:
    await _change(reply, table_id, (seat, prompt), PanelStep(), how)


async def _typed_plan(session: TableSession, seat: int, typed: str) -> QueuedPlan:
    if normalised(typed) in CLEAR:
        return QueuedPlan()
    plan = await edits.written(session, seat, typed)
    if not any(plan.lines):
        raise Refusal(_("That names no move, so your plan is unchanged."), session.table)
    return plan


async def _change(reply: Reply, table_id: int, made_for: tuple[int, int], step: PanelStep, how: Edit) -> None:
    try:
        async with reply.service.change(table_id) as session:
            seat = session.seat_asked(reply.person.id, made_for)
            plan = await _edited(session, seat, step, how)
            if step.play or how:
                _keep(session, seat, plan)
            viewpoint = await _foreseen(session, seat, plan)
    except Stale as stale:
        if stale.table and stale.table.seat_of(reply.person.id) in stale.table.waiting:
            await open_panel(reply, table_id, _("Your turn has come, so that was not added to your plan."))
        else:
            await show_plan(reply, table_id)
    else:
        await reply.show(await plan_page(viewpoint, plan, step))


async def _edited(session: TableSession, seat: int, step: PanelStep, how: Edit) -> QueuedPlan:
    """The plan after a tap. What adds to it goes into its draft, so that looking around commits nobody."""
    plan = plans.of(session.game, session.parts, session.table.seats[seat])
    if step.play or how == "otherwise":
        plan.draft = plan.draft or plan.model_copy(deep=True)
    shown = plan.draft or plan
    if step.play:
        await edits.extend(session, seat, shown, step.play)
    match how:
        case "clear":
            return QueuedPlan()
        case "confirm":
            return shown
        case "discard":
            plan.draft = None
        case "otherwise":
            edits.branch(shown)
        case "shorten":
            edits.shorten(shown)
        case "regardless":
            shown.regardless = not shown.regardless
    if plan.draft and (plan.draft.lines, plan.draft.regardless) == (plan.lines, plan.regardless):
        plan.draft = None
    return plan


def _keep(session: TableSession, seat: int, plan: QueuedPlan) -> None:
    plans.keep(session.table.seats[seat], plan)
    session.table.seats[seat].prompt += 1


async def _foreseen(session: TableSession, seat: int, plan: QueuedPlan) -> Viewpoint:
    """The table as the plan would leave it. It has no moves if nothing can be added to the plan."""
    state = await edits.foresee(session, seat, plan.draft or plan)
    viewpoint = replace(Viewpoint.of_spectator(session), seat=seat)
    if state is None:
        return viewpoint
    game = session.game
    return replace(viewpoint, view=game.view(state, seat), moves=game.moves(state, seat), waiting=(seat,))
