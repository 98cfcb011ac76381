"""The board, as a picture or in words, for anyone who wants to look."""

from bot.tables import sight
from bot.tables.sight import Sight
from bot.ui import areas, pictures
from bot.ui.controls import MOST_OPTIONS, Button, Row, button, option, play_button, select
from bot.ui.messages import Post
from bot.ui.reply import Reply
from bot.ui.text import awaited, plain, where
from db import Table
from engines.core import reciting
from engines.core.phrases import clip

RECITAL_PAGE = 1450


async def board(reply: Reply, table_id: int, area: str = "", text: bool | None = None) -> None:
    """`text` overrides the user's setting."""
    async with reply.hall.read(table_id) as visit:
        seen = sight.of_spectator(visit)
        as_text = (await visit.store.users.profile(reply.person.id)).text_form if text is None else text
    table, known, name = visit.table, areas.of(seen), areas.named(seen, area, reply.person.id)
    picture = None if as_text else await pictures.board(seen, known[name])
    if picture is None:
        await recital(reply, table_id, name)
        return
    zooms = [option(each, each, chosen=each == name) for each in known]
    buttons = [*_play(reply, table), button("In words", "recital", table_id)]
    heading, own = _heading(seen), table.seat_of(reply.person.id)
    if seen.game.has_hands and table.waiting and own is not None and known[name] == own:
        heading += "\n-# This is what everyone sees. Your secrets are under Play, or In words."
    await reply.show(Post(heading, [[select("Zoom in", zooms, "zoom", table_id)], buttons], picture))


async def zoom(reply: Reply, table_id: int, area: str = "") -> None:
    await board(reply, table_id, area, text=False)


async def in_words(reply: Reply, table_id: int, area: str = "") -> None:
    await board(reply, table_id, area, text=True)


async def recital(reply: Reply, table_id: int, wanted: str = "") -> None:
    """The board in words, with the user's own secrets. `wanted` is a page's number, or an area."""
    async with reply.hall.read(table_id) as visit:
        seen, public = await sight.of_user(visit, reply.person.id), sight.of_spectator(visit)
    pages: list[tuple[str, str]] = []
    for title, lines in seen.game.words.recite(seen.view, seen.table.names):
        texts = [""]
        for line in (clip(plain(line), RECITAL_PAGE // 2) for line in lines):
            texts += [""] * (len(texts[-1]) + len(line) > RECITAL_PAGE)
            texts[-1] += f"\n{line}"
        pages += [(title + f", part {part}" * (len(texts) > 1), text) for part, text in enumerate(texts, 1)]
    if wanted.isdecimal():
        at = min(int(wanted), len(pages) - 1)
    else:
        area = areas.of(seen)[areas.named(seen, wanted, reply.person.id)]
        at = _page_of(seen, area, [title for title, _ in pages])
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
    if seen.stage != public.stage:  # where all play at once
        turn += f" You yourself are in {seen.stage}."
    await reply.show(Post(f"{_heading(public)}\n{turn}\n### {plain(pages[at][0])}{pages[at][1]}", rows))


def _heading(seen: Sight) -> str:
    return f"**{seen.game.title}** · {seen.stage} · {where(seen.table)}"


def _play(reply: Reply, table: Table) -> list[Button]:
    return [play_button(table)] if table.waiting and table.seat_of(reply.person.id) is not None else []


def _page_of(seen: Sight, area: areas.Area, titles: list[str]) -> int:
    """The first page has a seat's own things."""
    if area is None or area == seen.seat:
        return 0
    start = reciting.title([""] * len(seen.names), area) if isinstance(area, int) else area
    return next((at for at, title in enumerate(titles) if title.startswith(start)), 0)
