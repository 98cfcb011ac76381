"""The page that shows a player their plan, and the choices that would add to it."""

from discord import ButtonStyle

from bot.tables.plans import edits
from bot.tables.plans.plans import QueuedPlan
from bot.tables.viewpoint import Viewpoint
from bot.ui import panel
from bot.ui.actions import Action
from bot.ui.choices import Chooser, PanelStep, asked
from bot.ui.controls import Button, Row, button, rows_of
from bot.ui.messages import Page
from bot.ui.text import bold, plain
from engines.core import Prompt
from engines.core.i18n import _, pgettext
from engines.core.planning.steps import deal_text
from engines.core.words.phrases import clip, sentences


def plan_page(viewpoint: Viewpoint, kept: QueuedPlan, step: PanelStep) -> Page:
    """The page of a plan, or of its draft if it has one. The viewpoint is the table as the plan leaves it."""
    assert viewpoint.seat is not None
    plan = kept.draft or kept
    chooser = Chooser(asked(viewpoint.table, viewpoint.seat), step, Action.PLAN_BUTTON, Action.PLAN_SELECT)
    lines = [f"### {_('Your plan, which only you see')}", *_plan_lines(viewpoint, plan), _promise(kept)]
    prompt, sheets = Prompt(""), []
    if viewpoint.moves:
        prompt = viewpoint.game.words.prompt(viewpoint.view, viewpoint.moves, step.menu)
        sheets = panel.pictures_for(viewpoint, prompt)
        lines += [
            f"-# {_('The table as if your turn began now.')}",
            bold(plain(prompt.question)),
            clip(plain(prompt.detail), 600),
        ]
    elif not plan.lines[-1]:
        lines.append(_("Your next turn cannot be foreseen yet, so there is nothing to plan."))
    question = [panel.question_box(viewpoint, lines), *chooser.blocks(prompt)]
    buttons = [*chooser.back(prompt), *_edit_buttons(plan, chooser.asked)]
    buttons.append(button(_("Board"), Action.BOARD, viewpoint.table.id))
    rows: list[Row] = [*rows_of(buttons), _closing_buttons(kept, chooser.asked)]
    page = panel.page_for(viewpoint, [panel.heading(viewpoint), *sheets, *question, *rows])
    return panel.in_words(page, viewpoint) if viewpoint.moves else page


def _plan_lines(viewpoint: Viewpoint, plan: QueuedPlan) -> list[str]:
    """The plan in words: a line for the first choice, and one for each fallback."""
    if not any(plan.lines):
        return []
    told = []
    for number, line in enumerate(plan.lines):
        moves = [move for step in line for move in step if move.terms.deal]
        deals = [deal_text(viewpoint.game, viewpoint.parts, move) for move in moves]
        text = clip(plain(_in_turn(deals)), 1200 // len(plan.lines))
        if number == 0:
            told.append(_("**Planned:** {moves}", moves=text))
        else:
            told.append(_("**Otherwise:** {moves}", moves=text))
    return told


def _in_turn(deals: list[str]) -> str:
    if not deals:
        return "…"
    text = deals[0]
    for deal in deals[1:]:
        text = pgettext("the moves of a plan", "{earlier}; then {later}", earlier=text, later=deal)
    return text


def _promise(plan: QueuedPlan) -> str:
    """What the bot will do with the plan."""
    if plan.draft and any(plan.lines):
        return _("⚠️ **Not confirmed.** Until you press Confirm plan, your earlier plan stands.")
    if plan.draft:
        return _("⚠️ **Not confirmed.** Nothing is played until you press Confirm plan.")
    if not any(plan.lines):
        return f"-# {_('You have no plan.')}"
    if plan.regardless and plan.has_setting:
        promise = _(
            "It is saved. I play it on your turn if it is still legal at the same price, "
            "whatever else has changed. Its result may differ."
        )
    else:
        promise = _(
            "It is saved. I play it on your turn if its price and result are the same, or else I ask you."
        )
        if plan.regardless:
            promise = sentences(promise, _("“Regardless” makes no difference to this plan."))
    return f"-# {promise}"


def _edit_buttons(plan: QueuedPlan, made_for: tuple[int, int, int]) -> list[Button]:
    buttons = []
    if plan.lines[-1] and len(plan.lines) < edits.MOST_LINES:
        buttons.append(button(_("Otherwise…"), Action.EDIT_PLAN, *made_for, "otherwise"))
    if any(plan.lines):
        remove, clear = pgettext("a plan's move", "Remove last"), pgettext("drops a plan", "Clear")
        buttons.append(button(remove, Action.EDIT_PLAN, *made_for, "shorten"))
        buttons.append(button(clear, Action.EDIT_PLAN, *made_for, "clear", style=ButtonStyle.red))
    if plan.has_setting:
        label = _("Stop if things change") if plan.regardless else _("Play it regardless")
        buttons.append(button(label, Action.EDIT_PLAN, *made_for, "regardless"))
    return buttons


def _closing_buttons(kept: QueuedPlan, made_for: tuple[int, int, int]) -> list[Button]:
    if not kept.draft:
        table_id, _seat, _prompt = made_for
        return [button(pgettext("closes a page", "Done"), Action.PLAY, table_id)]
    discard = pgettext("drops the changes to a plan", "Discard")
    return [
        button(_("Confirm plan"), Action.EDIT_PLAN, *made_for, "confirm", style=ButtonStyle.blurple),
        button(discard, Action.EDIT_PLAN, *made_for, "discard", style=ButtonStyle.red),
    ]
