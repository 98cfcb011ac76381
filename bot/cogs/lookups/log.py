"""Answers about a table, in words: its log and its status."""

from itertools import groupby

from bot.tables.play.recorder import events_of
from bot.tables.viewpoint import Viewpoint
from bot.ui.actions import Action, handles
from bot.ui.controls import button, next_steps
from bot.ui.messages import Post
from bot.ui.reply import Reply
from bot.ui.table_text import where
from bot.ui.text import plain
from engines.core.i18n import _
from engines.core.words.phrases import clip
from engines.core.words.symbols import shown

LOG_PAGE = 1700


@handles(Action.LOG)
async def log(reply: Reply, table_id: int, page: int = 0) -> None:
    """Page 0 is the newest."""
    async with reply.service.read(table_id) as session:
        seen = await Viewpoint.of_user(session, reply.person.id)
        entries = await session.store.log.between(table_id, 1, session.table.entries)
    pages = [""]
    # A step that was private, and is now undone, has left nothing to explain.
    entries = [entry for entry in entries if entry.kind != "undo" or events_of(entry)[0].audience is None]
    turns_told = (seen.story(run) for _, run in groupby(entries, key=lambda entry: entry.seat))
    lines = [line for story in turns_told if story for line in ("", *story)][1:]
    for line in reversed(lines or ["Nobody has moved yet."]):
        line = clip(plain(shown(line)), LOG_PAGE // 2)
        if len(pages[-1]) + len(line) > LOG_PAGE or (not line and pages[-1].count("\n") > 20):
            pages.append("")
        pages[-1] = f"{line}\n{pages[-1]}"
    page = min(page, len(pages) - 1)
    turns = [button(_("Earlier"), Action.LOG, table_id, page + 1)] if page + 1 < len(pages) else []
    turns += [button(_("Later"), Action.LOG, table_id, page - 1)] if page else []
    heading = (
        f"**{seen.game.title}** · log, page {len(pages) - page} of {len(pages)} · {where(session.table)}"
    )
    rows = [*([turns] if turns else []), *next_steps(session.table, reply.person.id)]
    await reply.show(Post(f"{heading}\n{pages[page].strip()}", rows))
