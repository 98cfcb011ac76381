"""A player's private panel: a game's prompt as text, picture and controls."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from bot.tables import GameSession
from bot.tables.clocks import clocks
from bot.tables.learning import guided
from bot.tables.plans import plans
from bot.tables.seats.names import seat_titles
from bot.tables.viewpoint import Viewpoint
from bot.ui import pictures
from bot.ui.actions import Action
from bot.ui.choices import Chooser, PanelStep, asked
from bot.ui.controls import Button, Row, button, rows_of
from bot.ui.messages import PAGE_LIMIT, Block, ButtonSection, Container, Page, length
from bot.ui.table_text import awaited, parked_note, where
from bot.ui.text import advice, bold, first_lines, latest, plain, when
from db import Entry, Seat, Table
from engines.core import Prompt
from engines.core.i18n import _, ngettext, pgettext
from engines.core.words import rulebook
from engines.core.words.phrases import clip, full_stop, sentences
from engines.core.words.prompts import FINAL
from render import Picture
from render.common import theme

SHORT_RECAP, LONG_RECAP = 160, 400  # characters


async def seat_panel(
    session: GameSession,
    seat: int,
    step: PanelStep = PanelStep(),
    happened: Sequence[Entry] | None = None,
    warning: str = "",
    brief: bool = False,
) -> Page:
    """A job: a seat's `panel`. By default its story is all that the seat's player has missed."""
    if happened is None:
        happened = await session.store.log.missed_by(session.table.id, seat, session.table.entries)
    return panel(await Viewpoint.of_seat(session, seat), step, happened, warning, brief)


def panel(
    viewpoint: Viewpoint,
    step: PanelStep = PanelStep(),
    happened: Sequence[Entry] = (),
    warning: str = "",
    brief: bool = False,
) -> Page:
    """The panel of the viewpoint's seat, with the story of what has `happened`.

    `brief` leaves out the board when the sitting is over, for the channel is about to show it.
    """
    story = viewpoint.story(happened)
    if brief and not (viewpoint.moves or viewpoint.can_undo or viewpoint.game.info.played_by_dm):
        order = viewpoint.game.words.standing_order(viewpoint.view) if viewpoint.waiting else ""
        return layout(viewpoint, Prompt("", detail=order), [], step, story, warning)
    prompt = viewpoint.game.words.prompt(viewpoint.view, viewpoint.moves, step.menu)
    page = layout(viewpoint, prompt, pictures_for(viewpoint, prompt), step, story, warning)
    return in_words(page, viewpoint)


def pictures_for(viewpoint: Viewpoint, prompt: Prompt) -> list[Picture]:
    """The pictures of a prompt, unless the player has chosen words."""
    if _own_seat(viewpoint).profile.text_form:
        return []
    return pictures.panel(viewpoint, prompt.focus)


def in_words(page: Page, viewpoint: Viewpoint) -> Page:
    """Add what the seat most needs to know to a page that has no picture, by choice or by a fault."""
    if any(isinstance(block, Picture) for block in page.blocks):
        return page
    passage = viewpoint.game.words.text_board(viewpoint.view, seat_titles(viewpoint.table))[0]
    title = pgettext("a title over some lines", "{title}:", title=passage.title)
    rest = f"\n-# {_('Press Board for the rest of the table.')}"
    room = min(PAGE_LIMIT - length(page.blocks), 1500) - len(rest)
    text = first_lines([title, *passage.lines], room)
    if not text:
        return page
    return replace(page, blocks=[page.blocks[0], text + rest, *page.blocks[1:]])


def layout(
    viewpoint: Viewpoint,
    prompt: Prompt,
    sheets: Sequence[Picture],
    step: PanelStep,
    story: Sequence[str] = (),
    warning: str = "",
) -> Page:
    """Lay a panel out: what has happened, the pictures, and the question and answers nearest the thumb."""
    assert viewpoint.seat is not None
    table, top = viewpoint.table, heading(viewpoint)
    chooser = Chooser(asked(table, viewpoint.seat), step)
    lines = _question_lines(viewpoint, prompt, warning or viewpoint.warning)
    question = [question_box(viewpoint, lines), *chooser.blocks(prompt)]
    # The story is in the log too, so it is what gives way.
    # A question with its picture leaves little room, but in a DM there are no boards above to tell it.
    is_tight = sheets and viewpoint.moves and not viewpoint.game.info.played_by_dm
    room = min(SHORT_RECAP if is_tight else LONG_RECAP, PAGE_LIMIT - 50 - length([top, *question]))
    recap = ButtonSection(f"{top}\n{latest(story, room)}".strip(), button(_("Log"), Action.LOG, table.id, 0))
    # The look-ups have a row of their own, so that they are always in the same place.
    footer: list[Row] = [*rows_of(_turn_buttons(viewpoint, prompt, chooser)), _lookups(viewpoint, step.menu)]
    return page_for(viewpoint, [recap, *sheets, *question, *footer])


def question_box(viewpoint: Viewpoint, lines: Sequence[str]) -> Container:
    """The lines in a frame of the seat's colour. Empty ones are left out."""
    assert viewpoint.seat is not None
    return Container(theme.SEATS[viewpoint.seat], "\n".join(filter(None, lines)))


def page_for(viewpoint: Viewpoint, blocks: Sequence[Block]) -> Page:
    """A page with the game's emojis, unless the player has chosen words."""
    return Page(blocks, "" if _own_seat(viewpoint).profile.text_form else viewpoint.game.id)


def heading(viewpoint: Viewpoint) -> str:
    """A panel's first line: the game, its stage, its channel and the seat's deadline."""
    assert viewpoint.seat is not None
    table = viewpoint.table
    facts = [bold(viewpoint.game.title), viewpoint.stage, where(table)]
    if due := clocks.deadline(table, viewpoint.seat, viewpoint.now):
        facts.append(pgettext("a deadline", "due {when}", when=when(due)))
    elif table.paused_at:
        facts.append(pgettext("a table's clocks", "paused"))
    return f"-# {' · '.join(facts)}"


def closed(table: Table, title: str) -> Page:
    """What a panel in a DM becomes when its game is over."""
    text = f"**{title}** · {where(table)} · {_('This game is over.')}"
    return Page([text, [button(_("Board"), Action.BOARD, table.id)]])


def _own_seat(viewpoint: Viewpoint) -> Seat:
    assert viewpoint.seat is not None
    return viewpoint.table.seats[viewpoint.seat]


def _question_lines(viewpoint: Viewpoint, prompt: Prompt, warning: str) -> list[str]:
    table, game, seat = viewpoint.table, viewpoint.game, _own_seat(viewpoint)
    lines = []
    if warning:
        lines.append(f"⚠️ {clip(advice(warning), 500)}")
    if table.parked and table.is_open:
        lines.append(f"-# {parked_note(table)}")
    if guided.is_due(seat, prompt.lesson) and (lesson := rulebook.lessons(game).get(prompt.lesson)):
        lines.append(f"> 💡 {sentences(bold(full_stop(lesson.title)), lesson.text)}")
    lines.append(bold(plain(prompt.question) if viewpoint.moves else _nothing_asked(viewpoint)))
    lines.append(clip(plain(prompt.detail), 800))
    if viewpoint.moves and any(plans.of(game, viewpoint.parts, seat).lines):
        lines.append(f"-# {_('Your plan waits for your turn. `/plan` shows it.')}")
    if seat.note:
        lines.append(f"-# 📝 {clip(plain(' '.join(seat.note.split())), 120)}")
    if any(choice.final for group in prompt.groups for choice in group.choices):
        lines.append(f"-# {_('{mark} marks what cannot be undone.', mark=plain(FINAL))}")
    return lines


def _nothing_asked(viewpoint: Viewpoint) -> str:
    """What stands in the question's place: who is awaited, or how the game ended."""
    if viewpoint.waiting:
        return _("Waiting for {players}.", players=awaited(viewpoint.table, viewpoint.waiting, viewpoint.now))
    if not viewpoint.result or viewpoint.seat is None:
        return _("The game is over.")
    rank, score = viewpoint.result.ranks[viewpoint.seat], viewpoint.result.scores[viewpoint.seat]
    if rank == 1:
        outcome = ngettext("You won, with {count} point.", "You won, with {count} points.", score)
    else:
        outcome = ngettext(
            "You took place {rank}, with {count} point.",
            "You took place {rank}, with {count} points.",
            score,
            rank=rank,
        )
    return sentences(_("The game is over."), outcome)


def _turn_buttons(viewpoint: Viewpoint, prompt: Prompt, chooser: Chooser) -> list[Button]:
    table, seat, buttons = viewpoint.table, _own_seat(viewpoint), chooser.back(prompt)
    if viewpoint.elsewhere:
        label = ngettext("Next table ({count} waiting)", "Next table ({count} waiting)", viewpoint.elsewhere)
        buttons.append(button(label, Action.NEXT_TABLE, style=ButtonStyle.blurple))
    if viewpoint.waiting and not viewpoint.moves:
        buttons.append(button(_("Refresh"), Action.PLAY, table.id, emoji="🔄"))
        if viewpoint.game.planning:
            buttons.append(button(_("Your plan") if seat.plan else _("Plan ahead"), Action.PLAN, table.id))
    if viewpoint.moves and table.hints and seat.lessons is not None:
        buttons.append(button(_("Hint"), Action.HINT, table.id, emoji="💡"))
    if viewpoint.can_undo:
        buttons.append(button(_("Undo"), Action.UNDO, *chooser.asked, emoji="↩️"))
    if viewpoint.can_undo and prompt.resets:
        buttons.append(button(_("Undo all"), Action.UNDO, *chooser.asked, "yes"))
    return buttons


def _lookups(viewpoint: Viewpoint, menu: str) -> list[Button]:
    table_id, buttons = viewpoint.table.id, []
    if viewpoint.moves:
        buttons.append(button(_("Rules"), Action.DECISION_RULES, table_id, menu))
    buttons += [button(_("Players"), Action.PLAYERS, table_id), button(_("Board"), Action.BOARD, table_id)]
    if viewpoint.waiting:
        buttons.append(button(_("More…"), Action.MORE, table_id))
    return buttons
