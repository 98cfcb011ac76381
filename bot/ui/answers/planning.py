"""The panel on which a player queues their next moves."""

from dataclasses import replace
from typing import Literal

from discord import ButtonStyle

from bot.tables import Refusal, Stale, Visit, planning, sight
from bot.tables.planning import Plan
from bot.tables.sight import Sight
from bot.ui import panel
from bot.ui.answers import playing
from bot.ui.choices import Chooser, Step, asked
from bot.ui.controls import button, rows_of
from bot.ui.messages import Page
from bot.ui.reply import Reply
from bot.ui.text import plain
from engines.core import AnyGame, Parts, Prompt
from engines.core.notation.text import normalised
from engines.core.planning.steps import deal_text
from engines.core.words.phrases import clip

Edit = Literal["", "otherwise", "shorten", "clear", "regardless", "confirm", "discard"]
CLEAR = ("clear", "cancel", "delete", "none")


async def show(reply: Reply, table_id: int, typed: str = "") -> None:
    """A typed plan takes the place of any other."""
    async with reply.hall.change(table_id) as visit:
        seat = visit.seat_of(reply.person.id)
        plan = planning.of(visit.game, visit.parts, visit.table.seats[seat])
        if typed.strip():
            clears = normalised(typed) in CLEAR
            plan = Plan() if clears else await planning.written(visit, seat, typed)
            if not (clears or any(plan.lines)):
                raise Refusal("That names no move, so your plan is unchanged.", visit.table)
            _keep(visit, seat, plan)
        seen = await _imagined(visit, seat, plan)
    await reply.show(await _page(seen, plan, Step()))


async def clicked(reply: Reply, table_id: int, seat: int, prompt: int, *steps: str) -> None:
    await _change(reply, table_id, (seat, prompt), Step.joined(steps), "")


async def selected(reply: Reply, table_id: int, seat: int, prompt: int, _group: int, *steps: str) -> None:
    await clicked(reply, table_id, seat, prompt, *steps)


async def edit(reply: Reply, table_id: int, seat: int, prompt: int, how: Edit) -> None:
    await _change(reply, table_id, (seat, prompt), Step(), how)


async def _change(reply: Reply, table_id: int, made_for: tuple[int, int], step: Step, how: Edit) -> None:
    try:
        async with reply.hall.change(table_id) as visit:
            seat = visit.seat_asked(reply.person.id, made_for)
            plan = await _edited(visit, seat, step, how)
            if step.play or how:
                _keep(visit, seat, plan)
            seen = await _imagined(visit, seat, plan)
    except Stale as stale:
        if stale.table and stale.table.seat_of(reply.person.id) in stale.table.waiting:
            await playing.open_panel(
                reply, table_id, "Your turn has come, so that was not added to your plan."
            )
        else:
            await show(reply, table_id)
    else:
        await reply.show(await _page(seen, plan, step))


async def _edited(visit: Visit, seat: int, step: Step, how: Edit) -> Plan:
    """What adds to a plan goes into its draft, so that looking around commits nobody to a move."""
    plan = planning.of(visit.game, visit.parts, visit.table.seats[seat])
    if step.play or how == "otherwise":
        plan.draft = plan.draft or plan.model_copy(deep=True)
    shown = plan.draft or plan
    if step.play:
        await planning.extend(visit, seat, shown, step.play)
    match how:
        case "clear":
            return Plan()
        case "confirm":
            return shown
        case "discard":
            plan.draft = None
        case "otherwise":
            planning.branch(shown)
        case "shorten":
            planning.shorten(shown)
        case "regardless":
            shown.regardless = not shown.regardless
    if plan.draft and (plan.draft.lines, plan.draft.regardless) == (plan.lines, plan.regardless):
        plan.draft = None
    return plan


def _keep(visit: Visit, seat: int, plan: Plan) -> None:
    planning.keep(visit.table.seats[seat], plan)
    visit.table.seats[seat].prompt += 1


async def _imagined(visit: Visit, seat: int, plan: Plan) -> Sight:
    """With no moves if nothing can be added."""
    state, seen = await planning.foresee(visit, seat, plan.draft or plan), sight.of_spectator(visit)
    if state is None:
        return replace(seen, seat=seat)
    return replace(
        seen,
        seat=seat,
        view=visit.game.view(state, seat),
        moves=visit.game.moves(state, seat),
        waiting=(seat,),
    )


async def _page(seen: Sight, kept: Plan, step: Step) -> Page:
    assert seen.seat is not None
    plan = kept.draft or kept
    table, made_for = seen.table, asked(seen.table, seen.seat)
    chooser = Chooser(made_for, step, "queue", "queues")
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
        if plan.lines[-1] and len(plan.lines) < planning.MOST_LINES:
            buttons.append(button("Otherwise…", "replan", *made_for, "otherwise"))
        buttons += [
            button("Remove last", "replan", *made_for, "shorten"),
            button("Clear", "replan", *made_for, "clear", style=ButtonStyle.red),
        ]
    if plan.has_setting:
        label = "Stop if things change" if plan.regardless else "Play it regardless"
        buttons.append(button(label, "replan", *made_for, "regardless"))
    buttons.append(button("Board", "board", table.id))
    closing = [button("Done", "play", table.id)]
    if kept.draft:
        closing = [
            button("Confirm plan", "replan", *made_for, "confirm", style=ButtonStyle.blurple),
            button("Discard", "replan", *made_for, "discard", style=ButtonStyle.red),
        ]
    question = [panel.asking(seen, lines), *chooser.blocks(prompt)]
    page = panel.page_for(seen, [panel.heading(seen), *sheets, *question, *rows_of(buttons), closing])
    return panel.in_words(page, seen) if seen.moves else page


def _told(game: AnyGame, parts: Parts, plan: Plan) -> list[str]:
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


def _promise(plan: Plan) -> str:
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
