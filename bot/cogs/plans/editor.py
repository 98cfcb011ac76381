"""Changing a plan, by typing it or by the controls on its page."""

from dataclasses import replace
from typing import Literal, NamedTuple

from bot.cogs.plans.page import plan_page
from bot.cogs.play.panel import open_panel
from bot.tables import GameSession, Refusal, Stale, TableSession
from bot.tables.plans import edits, plans
from bot.tables.plans.plans import QueuedPlan
from bot.tables.viewpoint import Viewpoint
from bot.ui.actions import Action, handles
from bot.ui.choices import PanelStep
from bot.ui.messages import Page
from bot.ui.reply import Reply
from engines.core.i18n import _
from engines.core.notation.text import normalised

Edit = Literal["", "otherwise", "shorten", "clear", "regardless", "confirm", "discard"]
CLEAR = ("clear", "cancel", "delete", "none")


class _Edit(NamedTuple):
    """What a player does to their plan: type a new one, or use a control. With neither they only look."""

    typed: str = ""
    step: PanelStep = PanelStep()
    how: Edit = ""

    @property
    def is_change(self) -> bool:
        return bool(self.typed.strip() or self.step.play or self.how)


@handles(Action.PLAN)
async def show_plan(reply: Reply, table_id: int, typed: str = "") -> None:
    """Show the user's plan. A typed one first takes the place of any other."""
    await reply.show(
        (await reply.service.apply(table_id, _store, reply.person.id, None, _Edit(typed))).result
    )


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


async def _typed_plan(session: GameSession, seat: int, typed: str) -> QueuedPlan:
    if normalised(typed) in CLEAR:
        return QueuedPlan()
    plan = await edits.written(session, seat, typed)
    if not any(plan.lines):
        raise Refusal(_("That names no move, so your plan is unchanged."), session.table)
    return plan


async def _change(reply: Reply, table_id: int, made_for: tuple[int, int], step: PanelStep, how: Edit) -> None:
    try:
        applied = await reply.service.apply(table_id, _store, reply.person.id, made_for, _Edit("", step, how))
    except Stale as stale:
        if stale.table and stale.table.seat_of(reply.person.id) in stale.table.waiting:
            await open_panel(reply, table_id, _("Your turn has come, so that was not added to your plan."))
        else:
            await show_plan(reply, table_id)
    else:
        await reply.show(applied.result)


async def _store(session: TableSession, user_id: int, made_for: tuple[int, int] | None, edit: _Edit) -> Page:
    """Change the user's plan, and return its page."""
    seat = session.seat_asked(user_id, made_for)
    player = session.table.seats[seat]
    if edit.is_change:
        player.prompt += 1
    player.plan, page = await session.work(_work_out, seat, edit)
    return page


async def _work_out(session: GameSession, seat: int, edit: _Edit) -> tuple[str | None, Page]:
    """The plan as the seat is to store it, and its page."""
    player = session.table.seats[seat]
    if edit.typed.strip():
        plan = await _typed_plan(session, seat, edit.typed)
    else:
        plan = await _edited(session, seat, edit.step, edit.how)
    if edit.is_change:
        plans.keep(player, plan)
    return player.plan, plan_page(await _foreseen(session, seat, plan), plan, edit.step)


async def _edited(session: GameSession, seat: int, step: PanelStep, how: Edit) -> QueuedPlan:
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


async def _foreseen(session: GameSession, seat: int, plan: QueuedPlan) -> Viewpoint:
    """The table as the plan would leave it. It has no moves if nothing can be added to the plan."""
    state = await edits.foresee(session, seat, plan.draft or plan)
    viewpoint = replace(Viewpoint.of_spectator(session), seat=seat)
    if state is None:
        return viewpoint
    game = session.game
    return replace(viewpoint, view=game.view(state, seat), moves=game.moves(state, seat), waiting=(seat,))
