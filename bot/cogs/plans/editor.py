"""The panel on which a player queues their next moves."""

from dataclasses import replace
from typing import Literal

from discord import ButtonStyle

from bot.cogs.play import buttons as playing
from bot.tables import Refusal, Stale, TableSession
from bot.tables.plans import edits, plans
from bot.tables.plans.plans import QueuedPlan
from bot.tables.viewpoint import Viewpoint
from bot.ui import panel
from bot.ui.actions import Action, handles
from bot.ui.choices import Chooser, Step, asked
from bot.ui.controls import button, rows_of
from bot.ui.messages import Page
from bot.ui.reply import Reply
from bot.ui.text import plain
from engines.core import AnyGame, Parts, Prompt
from engines.core.i18n import _
from engines.core.notation.text import normalised
from engines.core.planning.steps import deal_text
from engines.core.words.phrases import clip

Edit = Literal["", "otherwise", "shorten", "clear", "regardless", "confirm", "discard"]
CLEAR = ("clear", "cancel", "delete", "none")


@handles(Action.PLAN)
async def show(reply: Reply, table_id: int, typed: str = "") -> None:
    """A typed plan takes the place of any other."""
    async with reply.service.change(table_id) as session:
        seat = session.seat_of(reply.person.id)
        plan = plans.of(session.game, session.parts, session.table.seats[seat])
        if typed.strip():
            clears = normalised(typed) in CLEAR
            plan = QueuedPlan() if clears else await edits.written(session, seat, typed)
            if not (clears or any(plan.lines)):
                raise Refusal(_("That names no move, so your plan is unchanged."), session.table)
            _keep(session, seat, plan)
        seen = await _imagined(session, seat, plan)
    await reply.show(await _page(seen, plan, Step()))


@handles(Action.PLAN_BUTTON)
async def clicked(reply: Reply, table_id: int, seat: int, prompt: int, *steps: str) -> None:
    await _change(reply, table_id, (seat, prompt), Step.joined(steps), "")


@handles(Action.PLAN_SELECT)
async def selected(reply: Reply, table_id: int, seat: int, prompt: int, _group: int, *steps: str) -> None:
    await clicked(reply, table_id, seat, prompt, *steps)


@handles(Action.EDIT_PLAN)
async def edit(reply: Reply, table_id: int, seat: int, prompt: int, how: Edit) -> None:
    await _change(reply, table_id, (seat, prompt), Step(), how)


async def _change(reply: Reply, table_id: int, made_for: tuple[int, int], step: Step, how: Edit) -> None:
    try:
        async with reply.service.change(table_id) as session:
            seat = session.seat_asked(reply.person.id, made_for)
            plan = await _edited(session, seat, step, how)
            if step.play or how:
                _keep(session, seat, plan)
            seen = await _imagined(session, seat, plan)
    except Stale as stale:
        if stale.table and stale.table.seat_of(reply.person.id) in stale.table.waiting:
            await playing.open_panel(
                reply, table_id, "Your turn has come, so that was not added to your plan."
            )
        else:
            await show(reply, table_id)
    else:
        await reply.show(await _page(seen, plan, step))


async def _edited(session: TableSession, seat: int, step: Step, how: Edit) -> QueuedPlan:
    """What adds to a plan goes into its draft, so that looking around commits nobody to a move."""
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


async def _imagined(session: TableSession, seat: int, plan: QueuedPlan) -> Viewpoint:
    """With no moves if nothing can be added."""
    state, seen = await edits.foresee(session, seat, plan.draft or plan), Viewpoint.of_spectator(session)
    if state is None:
        return replace(seen, seat=seat)
    return replace(
        seen,
        seat=seat,
        view=session.game.view(state, seat),
        moves=session.game.moves(state, seat),
        waiting=(seat,),
    )


async def _page(seen: Viewpoint, kept: QueuedPlan, step: Step) -> Page:
    assert seen.seat is not None
    plan = kept.draft or kept
    table, made_for = seen.table, asked(seen.table, seen.seat)
    chooser = Chooser(made_for, step, Action.PLAN_BUTTON, Action.PLAN_SELECT)
    prompt = seen.game.words.prompt(seen.view, seen.moves, step.menu) if seen.moves else Prompt("")
    lines = ["### Your plan, which only you see", *_told(seen.game, seen.parts, plan), _promise(kept)]
    if seen.moves:
        lines += [
            f"-# The table as if your turn began now.\n**{plain(prompt.question)}**",
            clip(plain(prompt.detail), 600),
        ]
    elif not plan.lines[-1]:
        lines.append("Your next turn cannot be foreseen yet, so there is nothing to plan.")
    sheets = await panel.pictures_for(seen, prompt) if seen.moves else []
    buttons = chooser.back(prompt)
    if any(plan.lines):
        if plan.lines[-1] and len(plan.lines) < edits.MOST_LINES:
            buttons.append(button(_("Otherwise…"), Action.EDIT_PLAN, *made_for, "otherwise"))
        buttons += [
            button(_("Remove last"), Action.EDIT_PLAN, *made_for, "shorten"),
            button(_("Clear"), Action.EDIT_PLAN, *made_for, "clear", style=ButtonStyle.red),
        ]
    if plan.has_setting:
        label = "Stop if things change" if plan.regardless else "Play it regardless"
        buttons.append(button(label, Action.EDIT_PLAN, *made_for, "regardless"))
    buttons.append(button(_("Board"), Action.BOARD, table.id))
    closing = [button(_("Done"), Action.PLAY, table.id)]
    if kept.draft:
        closing = [
            button(_("Confirm plan"), Action.EDIT_PLAN, *made_for, "confirm", style=ButtonStyle.blurple),
            button(_("Discard"), Action.EDIT_PLAN, *made_for, "discard", style=ButtonStyle.red),
        ]
    question = [panel.asking(seen, lines), *chooser.blocks(prompt)]
    page = panel.page_for(seen, [panel.heading(seen), *sheets, *question, *rows_of(buttons), closing])
    return panel.in_words(page, seen) if seen.moves else page


def _told(game: AnyGame, parts: Parts, plan: QueuedPlan) -> list[str]:
    if not any(plan.lines):
        return []
    return [
        f"**{'Otherwise' if number else 'Planned'}:** "
        + (
            clip(
                plain(
                    "; then ".join(
                        deal_text(game, parts, move) for each in line for move in each if move.terms.deal
                    )
                ),
                1200 // len(plan.lines),
            )
            or "…"
        )
        for number, line in enumerate(plan.lines)
    ]


def _promise(plan: QueuedPlan) -> str:
    if plan.draft and any(plan.lines):
        return "⚠️ **Not confirmed.** Until you press Confirm plan, your earlier plan stands."
    if plan.draft:
        return "⚠️ **Not confirmed.** Nothing is played until you press Confirm plan."
    if not any(plan.lines):
        return "-# You have no plan."
    if plan.regardless and plan.has_setting:
        return (
            "-# It is saved. I play it on your turn if it is still legal at the same price, "
            "whatever else has changed. Its result may differ."
        )
    same = "-# It is saved. I play it on your turn if its price and result are the same, or else I ask you."
    return f"{same} “Regardless” makes no difference to this plan." if plan.regardless else same
