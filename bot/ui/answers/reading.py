"""Answers about a table, in words: its log and its status."""

from itertools import groupby

from bot.tables import clocks, sight, terms
from bot.tables.batch import events_of
from bot.ui import notices, posts
from bot.ui.controls import button, next_steps
from bot.ui.messages import Post
from bot.ui.reply import Reply
from bot.ui.text import parked_note, plain, when, where
from engines.core.words.phrases import clip
from engines.core.words.symbols import shown

LOG_PAGE = 1700


async def log(reply: Reply, table_id: int, page: int = 0) -> None:
    """Page 0 is the newest."""
    async with reply.hall.read(table_id) as visit:
        seen = await sight.of_user(visit, reply.person.id)
        entries = await visit.store.log.between(table_id, 1, visit.table.entries)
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
    turns = [button("Earlier", "log", table_id, page + 1)] if page + 1 < len(pages) else []
    turns += [button("Later", "log", table_id, page - 1)] if page else []
    heading = f"**{seen.game.title}** · log, page {len(pages) - page} of {len(pages)} · {where(visit.table)}"
    rows = [*([turns] if turns else []), *next_steps(visit.table, reply.person.id)]
    await reply.show(Post(f"{heading}\n{pages[page].strip()}", rows))


async def status(reply: Reply, table_id: int) -> None:
    async with reply.hall.read(table_id) as visit:
        table, game = visit.table, visit.game
    steps = next_steps(table, reply.person.id)
    if table.status == "lobby":
        asked = terms.must_accept(table, reply.person.id)
        await reply.show(Post(posts.lobby(visit).text, [notices.terms_buttons(table)] if asked else steps))
        return
    seen = sight.of_spectator(visit)
    lines = [
        f"**{game.title}** · {seen.stage}",
        posts.terms(visit) + " The clocks are paused." * bool(table.paused_at),
        *([parked_note(table)] if table.parked and table.is_open else []),
    ]
    for index, seat in enumerate(table.seats):
        due = clocks.deadline(table, index, visit.now)
        facts = [
            "**to play**" + (f", due {when(due)}" if due and due > visit.now else "")
            if seat.awaited
            else "done"
        ]
        if index in clocks.voted_on(table):
            facts.append("out of time, and the others are voting")
        elif due and due <= visit.now:
            facts.append("out of time")
        if seat.human and seat.profile.away_until > visit.now:
            facts.append(f"away until {when(seat.profile.away_until, 'f')}")
        facts += ["open to a volunteer"] * seat.vacant
        if seen.result:
            facts = [f"place {seen.result.ranks[index]}, with {seen.result.scores[index]}"]
        lines.append(f"{index + 1}. {plain(seat.title)}: {', '.join(facts)}")
    await reply.show(Post("\n".join(lines), steps))
