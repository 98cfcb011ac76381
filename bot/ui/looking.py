"""Answers to those who only want to look: the board, the log and a table's status."""

from itertools import groupby

from rapidfuzz import fuzz, process, utils

from bot.tables import Refusal, sight
from bot.tables.batch import events_of
from bot.ui import pictures, posts
from bot.ui.controls import Row, button, next_steps, option, play_button, select
from bot.ui.messages import Post
from bot.ui.reply import Reply
from bot.ui.text import clip, plain, where
from db import Table
from engines.core.phrases import series

WHOLE = "Whole board"
LOG_PAGE = 1700


def areas(table: Table) -> dict[str, str | int | None]:
    players = {f"{seat + 1}. {name}": seat for seat, name in enumerate(table.names)}
    return {WHOLE: None, **{area: area for area in pictures.areas(table.game)}, **players}


async def board(reply: Reply, table_id: int, area: str = "") -> None:
    async with reply.hall.read(table_id) as visit:
        seen = sight.of_spectator(visit)
    table, known = visit.table, areas(visit.table)
    name = _area_named(table, area, reply.person.id)
    picture = await pictures.board(seen, known[name])
    zooms = [option(each, each, chosen=each == name) for each in known]
    rows: list[Row] = [[select("Zoom in", zooms, "board", table_id)]]
    rows += [[play_button(table)]] if table.waiting and table.seat_of(reply.person.id) is not None else []
    text = f"**{seen.game.title}** · {seen.game.words.stage(seen.view)} · {where(table)}"
    if picture is None:
        text += "\n" + clip(plain(seen.describe()), 1800)
    await reply.show(Post(text, rows, picture))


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
        line = clip(plain(line), LOG_PAGE // 2)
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
        await reply.show(Post(posts.lobby(table, game, visit.box, visit.options).text, steps))
        return
    seen = sight.of_spectator(visit)
    stage = game.words.stage(seen.view) if table.waiting else "Game over"
    lines = [f"**{game.title}** · {stage} · last move <t:{table.moved_at:.0f}:R>"]
    for seat, name in enumerate(table.names):
        standing = "**to play**" if seat in table.waiting else "done"
        if seen.result:
            standing = f"place {seen.result.ranks[seat]}, with {seen.result.scores[seat]}"
        lines.append(f"{seat + 1}. {plain(name)}: {standing}")
    await reply.show(Post("\n".join(lines), steps))


def _area_named(table: Table, typed: str, user_id: int) -> str:
    known, wanted = areas(table), " ".join(typed.split())
    if not wanted or typed in known:
        return typed if wanted else WHOLE
    for name, area in known.items():
        if isinstance(area, int):
            holder = table.seats[area]
            me = ["me"] if holder.user_id == user_id else []
            if wanted.casefold() in (str(area + 1), holder.name.casefold(), f"<@{holder.user_id}>", *me):
                return name
    near = process.extractOne(
        wanted, list(known), scorer=fuzz.WRatio, processor=utils.default_process, score_cutoff=75
    )
    if near is None:
        raise Refusal(f"There is no area “{clip(wanted, 60)}”. The areas are: {series(list(known))}.", table)
    return near[0]
