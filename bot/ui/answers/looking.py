"""The board, as a picture or in words, for anyone who wants to look."""

from rapidfuzz import fuzz, process, utils

from bot.tables import Refusal, sight
from bot.tables.sight import Sight
from bot.ui import pictures
from bot.ui.controls import MOST_OPTIONS, Button, Row, button, option, play_button, select
from bot.ui.messages import Post
from bot.ui.reply import Reply
from bot.ui.text import awaited, plain, where
from db import Table
from engines.core.phrases import clip, series

WHOLE = "Whole board"
RECITAL_PAGE = 1450


def areas(table: Table) -> dict[str, str | int | None]:
    players = {f"{seat + 1}. {name}": seat for seat, name in enumerate(table.names)}
    return {WHOLE: None, **{area: area for area in pictures.areas(table.game)}, **players}


async def board(reply: Reply, table_id: int, area: str = "", text: bool | None = None) -> None:
    """`text` overrides the user's setting."""
    async with reply.hall.read(table_id) as visit:
        seen = sight.of_spectator(visit)
        in_words = (await visit.store.users.profile(reply.person.id)).text_form if text is None else text
    table, known = visit.table, areas(visit.table)
    name = _area_named(table, area, reply.person.id)
    picture = None if in_words else await pictures.board(seen, known[name])
    if picture is None:
        zoom = known[name]
        await recital(reply, table_id, table.names[zoom] if isinstance(zoom, int) else zoom or "")
        return
    zooms = [option(each, each, chosen=each == name) for each in known]
    buttons = [*_play(reply, table), button("In words", "recital", table_id)]
    await reply.show(Post(_heading(seen), [[select("Zoom in", zooms, "zoom", table_id)], buttons], picture))


async def zoom(reply: Reply, table_id: int, area: str = "") -> None:
    await board(reply, table_id, area, text=False)


async def recital(reply: Reply, table_id: int, wanted: str = "") -> None:
    """The board in words, with the user's own secrets. `wanted` is a page's number, or words of its title."""
    async with reply.hall.read(table_id) as visit:
        seen = await sight.of_user(visit, reply.person.id)
    pages: list[tuple[str, str]] = []
    for title, lines in seen.game.words.recite(seen.view, seen.table.names):
        texts = [""]
        for line in (clip(plain(line), RECITAL_PAGE // 2) for line in lines):
            texts += [""] * (len(texts[-1]) + len(line) > RECITAL_PAGE)
            texts[-1] += f"\n{line}"
        pages += [(title + f", part {part}" * (len(texts) > 1), text) for part, text in enumerate(texts, 1)]
    near = process.extractOne(
        wanted, [title for title, _ in pages], processor=utils.default_process, score_cutoff=75
    )
    at = min(int(wanted), len(pages) - 1) if wanted.isdecimal() else near[2] if near else 0
    first = max(0, min(at - MOST_OPTIONS // 2, len(pages) - MOST_OPTIONS))
    parts = [option(title, str(number), chosen=number == at) for number, (title, _) in enumerate(pages)]
    onward = [button(f"Next: {title}", "recital", table_id, at + 1) for title, _ in pages[at + 1 : at + 2]]
    rows: list[Row] = [
        [select("Part of the table", parts[first : first + MOST_OPTIONS], "recital", table_id)],
        [*onward, *_play(reply, seen.table), button("As a picture", "zoom", table_id)],
    ]
    turn = (
        f"To play: {awaited(seen.table, seen.waiting, seen.now, 100)}."
        if seen.waiting
        else "The game is over."
    )
    await reply.show(Post(f"{_heading(seen)}\n{turn}\n### {plain(pages[at][0])}{pages[at][1]}", rows))


def _heading(seen: Sight) -> str:
    return f"**{seen.game.title}** · {seen.game.words.stage(seen.view)} · {where(seen.table)}"


def _play(reply: Reply, table: Table) -> list[Button]:
    return [play_button(table)] if table.waiting and table.seat_of(reply.person.id) is not None else []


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
