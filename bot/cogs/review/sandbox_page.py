"""A sandbox's page. It is like a panel, and so says at its top and at its question that it is not one."""

from dataclasses import replace

from discord import ButtonStyle

from bot.tables import GameSession
from bot.tables.review import sandboxes
from bot.tables.review.sandboxes import Sandbox, Trial
from bot.tables.viewpoint import Viewpoint
from bot.ui import panel
from bot.ui.actions import Action
from bot.ui.choices import Chooser, PanelStep
from bot.ui.controls import Button, button, rows_of
from bot.ui.messages import Container, Page
from bot.ui.text import advice, bold, latest, plain
from engines.core.i18n import _
from engines.core.words.phrases import clip
from render.common import theme


async def sandbox_page(session: GameSession, sandbox: Sandbox, step: PanelStep, warning: str) -> Page:
    game, seat, trial = session.game, sandbox.seat, await sandboxes.tried(session, sandbox)
    viewpoint = replace(Viewpoint.of_state(session, trial.state, seat), moves=game.moves(trial.state, seat))
    prompt = game.words.prompt(viewpoint.view, viewpoint.moves, step.menu)
    chooser = Chooser(
        (session.table.id, seat, sandbox.version), step, Action.SANDBOX_BUTTON, Action.SANDBOX_SELECT
    )
    story = latest(game.words.story(viewpoint.view, trial.events, viewpoint.names), panel.SHORT_RECAP)
    top = f"### 🧪 {_('Sandbox')} · {game.title}\n{story}".strip()

    lines = [f"⚠️ {clip(advice(warning), 400)}" if warning else "", f"-# 🧪 {_note(session, sandbox, trial)}"]
    if viewpoint.moves:
        lines += [bold(plain(prompt.question)), clip(plain(prompt.detail), 600)]
    else:
        lines.append(bold(_("Your turn would end here.")))
    notation = clip(";".join(map(str, trial.foreseen)), 500)
    if sandbox.is_ahead and (trial.is_made_up or (notation and not viewpoint.moves)):
        lines.append(f"-# {_('A plan would take these moves: `{moves}`', moves=notation)}")
    elif notation and not sandbox.is_ahead:
        lines.append(f"-# {_('To play it at the table: `/move {moves}`', moves=notation)}")
    if len(trial.foreseen) < sum(len(step.split(";")) for step in sandbox.steps):
        lines.append(f"-# {_('The later moves are left out, since they follow one that cannot be undone.')}")
    question = [Container(theme.PAPER, "\n".join(filter(None, lines))), *chooser.blocks(prompt)]
    buttons = [*chooser.back(prompt), *_buttons(sandbox, chooser.asked)]
    page = panel.page_for(
        viewpoint, [top, *panel.pictures_for(viewpoint, prompt), *question, *rows_of(buttons)]
    )
    return panel.in_words(page, viewpoint)


def _note(session: GameSession, sandbox: Sandbox, trial: Trial) -> str:
    if not sandboxes.is_current(session, sandbox):
        return _("Nothing here is played. The table has moved on since this copy was made.")
    if trial.is_made_up:
        return _("Nothing here is played. Any card, tile or roll that turns up is made up.")
    if sandbox.is_ahead:
        return _("Nothing here is played. It is the table as if your turn began now.")
    return _("Nothing here is played. It is a copy, in which all that you cannot see is dealt afresh.")


def _buttons(sandbox: Sandbox, made_for: tuple[int, int, int]) -> list[Button]:
    buttons = []
    if sandbox.steps:
        buttons.append(button(_("Take back"), Action.EDIT_SANDBOX, *made_for, "back", emoji="↩️"))
        buttons.append(button(_("Start again"), Action.EDIT_SANDBOX, *made_for, "again"))
    if sandbox.steps and sandbox.is_ahead:
        buttons.append(
            button(_("Make it my plan"), Action.EDIT_SANDBOX, *made_for, "plan", style=ButtonStyle.green)
        )
    return [*buttons, button(_("Leave the sandbox"), Action.PLAY, made_for[0])]
