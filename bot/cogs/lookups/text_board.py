"""The board in words, a part to a page. It includes the user's own secrets."""

from typing import NamedTuple

from bot.cogs.lookups.areas import BoardArea
from bot.cogs.lookups.layout import heading, play_if_seated
from bot.tables import GameSession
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
    await reply.show_from(table_id, _numbered_page, reply.person.id, page)


async def _numbered_page(session: GameSession, user_id: int, page: int) -> Page:
    own = await Viewpoint.of_user(session, user_id)
    return _page(own, Viewpoint.of_spectator(session), user_id, Pager(_pages(own), page))


async def area_in_words(session: GameSession, user_id: int, area: BoardArea) -> Page:
    """The first page of the text board that tells of an area."""
    own = await Viewpoint.of_user(session, user_id)
    pages, first = _pages(own), 0
    if area.part not in (None, own.seat):  # a seat's own things come first
        first = next((number for number, page in enumerate(pages) if page.area == area.part), 0)
    return _page(own, Viewpoint.of_spectator(session), user_id, Pager(pages, first))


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


def _page(own: Viewpoint, public: Viewpoint, user_id: int, pager: Pager[_TextPage]) -> Page:
    table = own.table
    contents = pager.select(_("Part of the table"), lambda page: page.title, Action.TEXT_BOARD_PAGE, table.id)
    buttons = []
    if pager.next_page:
        label = pgettext("turns a page", "Next: {title}", title=pager.next_page.title)
        buttons += pager.buttons({"next": label}, Action.TEXT_BOARD_PAGE, table.id)
    buttons += [*play_if_seated(user_id, table), button(_("As a picture"), Action.ZOOM, table.id)]
    lines = [heading(public), _whose_turn(own, public), f"### {plain(pager.page.title)}", pager.page.text]
    return Page(["\n".join(lines), [contents], buttons])


def _whose_turn(own: Viewpoint, public: Viewpoint) -> str:
    if not own.waiting:
        return _("The game is over.")
    told = [_("To play: {players}.", players=awaited(own.table, own.waiting, own.now, 100))]
    if own.game.words.stage_of(own.view) != own.game.words.stage_of(public.view):  # where all play at once
        told.append(_("You yourself are in {stage}.", stage=own.stage))
    return sentences(*told)
