"""A player's private panel: a game's prompt as text, picture and controls."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from bot.tables import clocks, learning, planning
from bot.tables.sight import Sight
from bot.ui import pictures
from bot.ui.choices import Chooser, Step, asked
from bot.ui.controls import Row, button, rows_of
from bot.ui.messages import PAGE_LIMIT, Block, Container, Page, Section, length
from bot.ui.text import advice, awaited, first_lines, latest, parked_note, plain, when, where
from db import Entry, Table
from engines.core import Prompt
from engines.core.words import rulebook
from engines.core.words.phrases import clip, count
from engines.core.words.prompts import FINAL
from render import Picture
from render.common import theme

SHORT_RECAP, LONG_RECAP = 160, 400  # characters


async def panel(
    sight: Sight, step: Step = Step(), happened: Sequence[Entry] = (), warning: str = "", brief: bool = False
) -> Page:
    """`brief` leaves out the board when the sitting is over, for the channel is about to show it."""
    story = sight.story(happened)
    if brief and not (sight.moves or sight.can_undo or sight.game.info.played_by_dm):
        return layout(sight, Prompt(""), [], step, story, warning)
    prompt = sight.game.words.prompt(sight.view, sight.moves, step.menu)
    page = layout(sight, prompt, await pictures_for(sight, prompt), step, story, warning)
    return in_words(page, sight)


async def pictures_for(sight: Sight, prompt: Prompt) -> list[Picture]:
    return [] if _reads_words(sight) else await pictures.panel(sight, prompt.focus)


def in_words(page: Page, sight: Sight) -> Page:
    """Where a page has no picture, by choice or by a fault, it says what the seat most needs."""
    if any(isinstance(block, Picture) for block in page.blocks):
        return page
    title, lines, _area = sight.game.words.text_board(sight.view, sight.table.names)[0]
    rest = "\n-# Press Board for the rest of the table."
    text = first_lines([f"{title}:", *lines], min(PAGE_LIMIT - length(page.blocks), 1500) - len(rest))
    return replace(page, blocks=[page.blocks[0], text and text + rest, *page.blocks[1:]])


def layout(
    sight: Sight,
    prompt: Prompt,
    sheets: Sequence[Picture],
    step: Step,
    story: Sequence[str] = (),
    warning: str = "",
) -> Page:
    """What has happened, then the pictures, and then the question with its answers, nearest the thumb."""
    assert sight.seat is not None
    table, seat = sight.table, sight.table.seats[sight.seat]
    chooser, warning = Chooser(asked(table, sight.seat), step), warning or seat.warning
    lesson = rulebook.lessons(sight.game).get(prompt.lesson) if learning.is_due(seat, prompt.lesson) else None
    lines = [
        warning and f"⚠️ {clip(advice(warning), 500)}",
        f"-# {parked_note(table)}" if table.parked and table.is_open else "",
        f"> 💡 **{lesson.title}.** {lesson.text}" if lesson else "",
        f"**{plain(prompt.question) if sight.moves else _waiting(sight)}**",
        clip(plain(prompt.detail), 800),
        "-# Your plan waits for your turn. `/plan` shows it." if sight.moves and _has_plan(sight) else "",
        seat.note and f"-# 📝 {clip(plain(' '.join(seat.note.split())), 120)}",
        f"-# {plain(FINAL)} marks what cannot be undone."
        if any(each.final for group in prompt.groups for each in group.choices)
        else "",
    ]
    top, question = heading(sight), [asking(sight, lines), *chooser.blocks(prompt)]
    # The story is in the log too, so it is what gives way.
    # A question with its picture leaves little room, but in a DM there are no boards above to tell it.
    is_tight = sheets and sight.moves and not sight.game.info.played_by_dm
    room = min(SHORT_RECAP if is_tight else LONG_RECAP, PAGE_LIMIT - 50 - length([top, *question]))
    recap = Section(f"{top}\n{latest(story, room)}".strip(), button("Log", "log", table.id, 0))
    return page_for(sight, [recap, *sheets, *question, *_footer(sight, prompt, chooser)])


def asking(sight: Sight, lines: Sequence[str]) -> Container:
    assert sight.seat is not None
    return Container(theme.SEATS[sight.seat], "\n".join(filter(None, lines)))


def page_for(sight: Sight, blocks: Sequence[Block]) -> Page:
    return Page(blocks, "" if _reads_words(sight) else sight.game.id)


def _reads_words(sight: Sight) -> bool:
    assert sight.seat is not None
    return sight.table.seats[sight.seat].profile.text_form


def _has_plan(sight: Sight) -> bool:
    assert sight.seat is not None
    return any(planning.of(sight.game, sight.parts, sight.table.seats[sight.seat]).lines)


def heading(sight: Sight) -> str:
    assert sight.seat is not None
    table, due = sight.table, clocks.deadline(sight.table, sight.seat, sight.now)
    clock = f" · due {when(due)}" if due else " · paused" * bool(table.paused_at)
    return f"-# **{sight.game.title}** · {sight.stage} · {where(table)}{clock}"


def closed(table: Table, title: str) -> Page:
    return Page([f"**{title}** · {where(table)} · This game is over.", [button("Board", "board", table.id)]])


def _waiting(sight: Sight) -> str:
    if sight.waiting:
        return f"Waiting for {awaited(sight.table, sight.waiting, sight.now)}."
    if not sight.result or sight.seat is None:
        return "The game is over."
    rank, score = sight.result.ranks[sight.seat], count(sight.result.scores[sight.seat], "point")
    return f"The game is over. You {'won' if rank == 1 else f'took place {rank}'}, with {score}."


def _footer(sight: Sight, prompt: Prompt, chooser: Chooser) -> list[Row]:
    """The look-ups have a row of their own, so that they are always in the same place."""
    assert sight.seat is not None
    table, buttons = sight.table, chooser.back(prompt)
    if sight.elsewhere:
        label = f"Next table ({sight.elsewhere} waiting)"
        buttons.append(button(label, "next", style=ButtonStyle.blurple))
    if sight.waiting and not sight.moves:
        buttons.append(button("Refresh", "play", table.id, emoji="🔄"))
        if sight.game.planning:
            buttons.append(
                button("Your plan" if table.seats[sight.seat].plan else "Plan ahead", "plan", table.id)
            )
    if sight.moves and table.hints and table.seats[sight.seat].lessons is not None:
        buttons.append(button("Hint", "hint", table.id, emoji="💡"))
    if sight.can_undo:
        buttons.append(button("Undo", "undo", *chooser.asked, emoji="↩️"))
    if sight.can_undo and prompt.resets:
        buttons.append(button("Undo all", "undo", *chooser.asked, "yes"))
    looks = [button("Rules", "rule", table.id, chooser.step.menu)] if sight.moves else []
    looks += [button("Players", "players", table.id), button("Board", "board", table.id)]
    looks += [button("More…", "more", table.id)] if sight.waiting else []
    return [*rows_of(buttons), looks]
