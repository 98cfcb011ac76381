"""A player's private panel: a game's prompt as text, picture and controls."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from bot.tables.clocks import clocks
from bot.tables.learning import guided
from bot.tables.plans import plans
from bot.tables.seats.names import seat_titles
from bot.tables.viewpoint import Viewpoint
from bot.ui import pictures
from bot.ui.actions import Action
from bot.ui.choices import Chooser, Step, asked
from bot.ui.controls import Row, button, rows_of
from bot.ui.messages import PAGE_LIMIT, Block, Container, Page, Section, length
from bot.ui.table_text import awaited, parked_note, where
from bot.ui.text import advice, first_lines, latest, plain, when
from db import Entry, Table
from engines.core import Prompt
from engines.core.i18n import _
from engines.core.words import rulebook
from engines.core.words.phrases import clip, count
from engines.core.words.prompts import FINAL
from render import Picture
from render.common import theme

SHORT_RECAP, LONG_RECAP = 160, 400  # characters


async def panel(
    viewpoint: Viewpoint,
    step: Step = Step(),
    happened: Sequence[Entry] = (),
    warning: str = "",
    brief: bool = False,
) -> Page:
    """`brief` leaves out the board when the sitting is over, for the channel is about to show it."""
    story = viewpoint.story(happened)
    if brief and not (viewpoint.moves or viewpoint.can_undo or viewpoint.game.info.played_by_dm):
        return layout(viewpoint, Prompt(""), [], step, story, warning)
    prompt = viewpoint.game.words.prompt(viewpoint.view, viewpoint.moves, step.menu)
    page = layout(viewpoint, prompt, await pictures_for(viewpoint, prompt), step, story, warning)
    return in_words(page, viewpoint)


async def pictures_for(viewpoint: Viewpoint, prompt: Prompt) -> list[Picture]:
    return [] if _reads_words(viewpoint) else await pictures.panel(viewpoint, prompt.focus)


def in_words(page: Page, viewpoint: Viewpoint) -> Page:
    """Where a page has no picture, by choice or by a fault, it says what the seat most needs."""
    if any(isinstance(block, Picture) for block in page.blocks):
        return page
    title, lines, _area = viewpoint.game.words.text_board(viewpoint.view, seat_titles(viewpoint.table))[0]
    rest = "\n-# Press Board for the rest of the table."
    text = first_lines([f"{title}:", *lines], min(PAGE_LIMIT - length(page.blocks), 1500) - len(rest))
    return replace(page, blocks=[page.blocks[0], text and text + rest, *page.blocks[1:]])


def layout(
    viewpoint: Viewpoint,
    prompt: Prompt,
    sheets: Sequence[Picture],
    step: Step,
    story: Sequence[str] = (),
    warning: str = "",
) -> Page:
    """What has happened, then the pictures, and then the question with its answers, nearest the thumb."""
    assert viewpoint.seat is not None
    table, seat = viewpoint.table, viewpoint.table.seats[viewpoint.seat]
    chooser, warning = Chooser(asked(table, viewpoint.seat), step), warning or viewpoint.warning
    lesson = (
        rulebook.lessons(viewpoint.game).get(prompt.lesson) if guided.is_due(seat, prompt.lesson) else None
    )
    lines = [
        warning and f"⚠️ {clip(advice(warning), 500)}",
        f"-# {parked_note(table)}" if table.parked and table.is_open else "",
        f"> 💡 **{lesson.title}.** {lesson.text}" if lesson else "",
        f"**{plain(prompt.question) if viewpoint.moves else _waiting(viewpoint)}**",
        clip(plain(prompt.detail), 800),
        "-# Your plan waits for your turn. `/plan` shows it."
        if viewpoint.moves and _has_plan(viewpoint)
        else "",
        seat.note and f"-# 📝 {clip(plain(' '.join(seat.note.split())), 120)}",
        f"-# {plain(FINAL)} marks what cannot be undone."
        if any(each.final for group in prompt.groups for each in group.choices)
        else "",
    ]
    top, question = heading(viewpoint), [asking(viewpoint, lines), *chooser.blocks(prompt)]
    # The story is in the log too, so it is what gives way.
    # A question with its picture leaves little room, but in a DM there are no boards above to tell it.
    is_tight = sheets and viewpoint.moves and not viewpoint.game.info.played_by_dm
    room = min(SHORT_RECAP if is_tight else LONG_RECAP, PAGE_LIMIT - 50 - length([top, *question]))
    recap = Section(f"{top}\n{latest(story, room)}".strip(), button(_("Log"), Action.LOG, table.id, 0))
    return page_for(viewpoint, [recap, *sheets, *question, *_footer(viewpoint, prompt, chooser)])


def asking(viewpoint: Viewpoint, lines: Sequence[str]) -> Container:
    assert viewpoint.seat is not None
    return Container(theme.SEATS[viewpoint.seat], "\n".join(filter(None, lines)))


def page_for(viewpoint: Viewpoint, blocks: Sequence[Block]) -> Page:
    return Page(blocks, "" if _reads_words(viewpoint) else viewpoint.game.id)


def _reads_words(viewpoint: Viewpoint) -> bool:
    assert viewpoint.seat is not None
    return viewpoint.table.seats[viewpoint.seat].profile.text_form


def _has_plan(viewpoint: Viewpoint) -> bool:
    assert viewpoint.seat is not None
    return any(plans.of(viewpoint.game, viewpoint.parts, viewpoint.table.seats[viewpoint.seat]).lines)


def heading(viewpoint: Viewpoint) -> str:
    assert viewpoint.seat is not None
    table, due = viewpoint.table, clocks.deadline(viewpoint.table, viewpoint.seat, viewpoint.now)
    clock = f" · due {when(due)}" if due else " · paused" * bool(table.paused_at)
    return f"-# **{viewpoint.game.title}** · {viewpoint.stage} · {where(table)}{clock}"


def closed(table: Table, title: str) -> Page:
    return Page(
        [f"**{title}** · {where(table)} · This game is over.", [button(_("Board"), Action.BOARD, table.id)]]
    )


def _waiting(viewpoint: Viewpoint) -> str:
    if viewpoint.waiting:
        return f"Waiting for {awaited(viewpoint.table, viewpoint.waiting, viewpoint.now)}."
    if not viewpoint.result or viewpoint.seat is None:
        return "The game is over."
    rank, score = (
        viewpoint.result.ranks[viewpoint.seat],
        count(viewpoint.result.scores[viewpoint.seat], "point"),
    )
    return f"The game is over. You {'won' if rank == 1 else f'took place {rank}'}, with {score}."


def _footer(viewpoint: Viewpoint, prompt: Prompt, chooser: Chooser) -> list[Row]:
    """The look-ups have a row of their own, so that they are always in the same place."""
    assert viewpoint.seat is not None
    table, buttons = viewpoint.table, chooser.back(prompt)
    if viewpoint.elsewhere:
        label = f"Next table ({viewpoint.elsewhere} waiting)"
        buttons.append(button(label, Action.NEXT_TABLE, style=ButtonStyle.blurple))
    if viewpoint.waiting and not viewpoint.moves:
        buttons.append(button(_("Refresh"), Action.PLAY, table.id, emoji="🔄"))
        if viewpoint.game.planning:
            buttons.append(
                button(
                    _("Your plan") if table.seats[viewpoint.seat].plan else _("Plan ahead"),
                    Action.PLAN,
                    table.id,
                )
            )
    if viewpoint.moves and table.hints and table.seats[viewpoint.seat].lessons is not None:
        buttons.append(button(_("Hint"), Action.HINT, table.id, emoji="💡"))
    if viewpoint.can_undo:
        buttons.append(button(_("Undo"), Action.UNDO, *chooser.asked, emoji="↩️"))
    if viewpoint.can_undo and prompt.resets:
        buttons.append(button(_("Undo all"), Action.UNDO, *chooser.asked, "yes"))
    looks = (
        [button(_("Rules"), Action.DECISION_RULES, table.id, chooser.step.menu)] if viewpoint.moves else []
    )
    looks += [button(_("Players"), Action.PLAYERS, table.id), button(_("Board"), Action.BOARD, table.id)]
    looks += [button(_("More…"), Action.MORE, table.id)] if viewpoint.waiting else []
    return [*rows_of(buttons), looks]
