"""The board in words, a part to a page. It includes the user's own secrets."""

from typing import NamedTuple

from bot.cogs.lookups.areas import BoardArea
from bot.cogs.lookups.layout import heading, play_if_seated
from bot.tables.seats.names import seat_titles
from bot.tables.viewpoint import Viewpoint
from bot.ui.actions import Action, handles
from bot.ui.controls import button
from bot.ui.messages import Page
from bot.ui.pager import LineGroup, Pager, split_lines
from bot.ui.reply import Reply
from bot.ui.table_text import awaited
from bot.ui.text import plain
from engines.core.i18n import _, pgettext
from engines.core.words.phrases import sentences

PAGE_LENGTH = 1450  # characters


class _TextPage(NamedTuple):
    """A passage of the text board, or as much of it as fits a page."""

    title: str
    text: str
    area: str | int | None  # what its passage tells of


@handles(Action.TEXT_BOARD_PAGE)
async def show_page(reply: Reply, table_id: int, page: int = 0) -> None:
    own, public = await _viewpoints(reply, table_id)
    await _show(reply, own, public, Pager(_pages(own), page))


async def show_area_in_words(reply: Reply, table_id: int, area: BoardArea) -> None:
    """Open the text board at the first page that tells of an area."""
    own, public = await _viewpoints(reply, table_id)
    pages, first = _pages(own), 0
    if area.part not in (None, own.seat):  # a seat's own things come first
        first = next((number for number, page in enumerate(pages) if page.area == area.part), 0)
    await _show(reply, own, public, Pager(pages, first))


async def _viewpoints(reply: Reply, table_id: int) -> tuple[Viewpoint, Viewpoint]:
    """The table as the user sees it, and as everyone does."""
    async with reply.service.read(table_id) as session:
        return await Viewpoint.of_user(session, reply.person.id), Viewpoint.of_spectator(session)


def _pages(viewpoint: Viewpoint) -> list[_TextPage]:
    pages = []
    for passage in viewpoint.game.words.text_board(viewpoint.view, seat_titles(viewpoint.table)):
        parts = split_lines([LineGroup("", map(plain, passage.lines))], PAGE_LENGTH)
        for number, lines in enumerate(parts, 1):
            title = passage.title
            if len(parts) > 1:
                title = _("{title}, part {number}", title=title, number=number)
            pages.append(_TextPage(title, "\n".join(lines).strip(), passage.area))
    return pages


async def _show(reply: Reply, own: Viewpoint, public: Viewpoint, pager: Pager[_TextPage]) -> None:
    table = own.table
    contents = pager.select(_("Part of the table"), lambda page: page.title, Action.TEXT_BOARD_PAGE, table.id)
    buttons = []
    if pager.next_page:
        label = pgettext("turns a page", "Next: {title}", title=pager.next_page.title)
        buttons += pager.buttons({"next": label}, Action.TEXT_BOARD_PAGE, table.id)
    buttons += [*play_if_seated(reply, table), button(_("As a picture"), Action.ZOOM, table.id)]
    lines = [heading(public), _whose_turn(own, public), f"### {plain(pager.page.title)}", pager.page.text]
    await reply.show(Page(["\n".join(lines), [contents], buttons]))


def _whose_turn(own: Viewpoint, public: Viewpoint) -> str:
    if not own.waiting:
        return _("The game is over.")
    told = [_("To play: {players}.", players=awaited(own.table, own.waiting, own.now, 100))]
    if own.game.words.stage_of(own.view) != own.game.words.stage_of(public.view):  # where all play at once
        told.append(_("You yourself are in {stage}.", stage=own.stage))
    return sentences(*told)
