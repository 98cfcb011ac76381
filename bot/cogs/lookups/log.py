"""/log: what has happened in a game, the newest page first."""

from collections.abc import Iterable
from itertools import groupby

from bot.tables import GameSession
from bot.tables.play.progress import events_of
from bot.tables.viewpoint import Viewpoint
from bot.ui.actions import Action, handles
from bot.ui.controls import Row, next_steps
from bot.ui.messages import Post
from bot.ui.pager import LineGroup, Pager, split_lines
from bot.ui.reply import Reply
from bot.ui.table_text import where
from bot.ui.text import plain
from db import Entry
from engines.core.i18n import _, pgettext
from engines.core.words.symbols import shown

PAGE_LENGTH, PAGE_LINES = 1700, 20


@handles(Action.LOG)
async def show_log(reply: Reply, table_id: int, page: int = 0) -> None:
    """Show a page of the log. Page 0 is the newest."""
    await reply.show_from(table_id, _page, reply.person.id, page)


async def _page(session: GameSession, user_id: int, page: int) -> Post:
    table_id = session.table.id
    viewpoint = await Viewpoint.of_user(session, user_id)
    entries = await session.store.log.between(table_id, 1, session.table.entries)
    # The pages are filled backwards, so that the newest is a full one.
    turns = [LineGroup("", reversed(lines)) for lines in reversed(_turns(viewpoint, entries))]
    pager = Pager(split_lines(turns, PAGE_LENGTH, PAGE_LINES), page)
    text = "\n".join(reversed(pager.page)).strip() or _("Nobody has moved yet.")
    position = _("log, page {page} of {pages}", page=len(pager.pages) - pager.number, pages=len(pager.pages))
    heading = f"**{viewpoint.game.title}** · {position} · {where(session.table)}"
    earlier, later = pgettext("turns a page", "Earlier"), pgettext("turns a page", "Later")
    rows: list[Row] = []
    if buttons := pager.buttons({"next": earlier, "previous": later}, Action.LOG, table_id):
        rows.append(buttons)
    return Post(f"{heading}\n{text}", [*rows, *next_steps(session.table, user_id)])


def _turns(viewpoint: Viewpoint, entries: Iterable[Entry]) -> list[list[str]]:
    """The escaped lines of each run of entries by one seat."""
    # A step that was private, and is now undone, has left nothing to explain.
    told = (entry for entry in entries if entry.kind != "undo" or events_of(entry)[0].audience is None)
    stories = (viewpoint.story(run) for _seat, run in groupby(told, key=lambda entry: entry.seat))
    return [[plain(shown(line)) for line in story] for story in stories]
