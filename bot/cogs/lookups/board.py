"""The board, as a picture or in words, for anyone who wants to look."""

from bot.cogs.lookups import areas, share
from bot.tables.seats.names import seat_titles
from bot.tables.viewpoint import Viewpoint
from bot.ui import pictures
from bot.ui.actions import Action, handles
from bot.ui.controls import MOST_OPTIONS, Button, Row, button, option, play_button, select
from bot.ui.messages import Block, Page
from bot.ui.reply import Reply
from bot.ui.table_text import awaited, where
from bot.ui.text import first_lines, plain
from db import Table
from engines.core.i18n import _
from engines.core.words import symbols
from engines.core.words.phrases import clip

RECITAL_PAGE, CARDS_PAGE = 1450, 2700  # characters


@handles(Action.BOARD, beside=True)
async def board(reply: Reply, table_id: int, area: str = "", text: bool | None = None) -> None:
    """`text` overrides the user's setting."""
    async with reply.service.read(table_id) as session:
        seen = Viewpoint.of_spectator(session)
        as_text = (await session.store.users.profile(reply.person.id)).text_form if text is None else text
    table, known, name = session.table, areas.of(seen), areas.named(seen, area, reply.person.id)
    area_named, shown = known[name], []
    if not as_text:
        shown = await (pictures.poster(seen) if area_named is None else pictures.zoom(seen, area_named))
    if not shown:
        await recital(reply, table_id, name)
        return
    zooms = [option(each, each, chosen=each == name) for each in known]
    buttons = [*_play(reply, table), button(_("In words"), Action.TEXT_BOARD_PAGE, table_id)]
    buttons += share.for_board(reply, table, list(known).index(name))
    heading, own = _heading(seen), table.seat_of(reply.person.id)
    if area_named is None:
        heading += "\n-# Tap the picture to zoom, or choose a part below."
    if seen.game.info.has_hands and table.waiting and own is not None and area_named == own:
        heading += "\n-# This is what everyone sees. Your secrets are under Play, or In words."
    await reply.show(Page([heading, *shown, [select(_("Zoom in"), zooms, Action.ZOOM, table_id)], buttons]))


@handles(Action.PLAYERS, beside=True)
@handles(Action.CARDS_PAGE)
async def players(reply: Reply, table_id: int, page: int = 0) -> None:
    """What each card in play does, and what everyone holds."""
    async with reply.service.read(table_id) as session:
        seen, own = Viewpoint.of_spectator(session), await Viewpoint.of_user(session, reply.person.id)
        as_text = (await session.store.users.profile(reply.person.id)).text_form
    pages = [""]
    for title, lines, _area in seen.game.words.cards_in_play(own.view, seat_titles(seen.table)):
        heading = f"### {plain(title)}"
        for at, line in enumerate(clip(plain(line), CARDS_PAGE // 2) for line in lines):
            if len(symbols.shown(pages[-1] + heading + line)) > CARDS_PAGE:
                pages.append(heading)
            elif not at:
                pages[-1] += f"\n{heading}"
            pages[-1] += f"\n- {line}"
    page = min(page, len(pages) - 1)
    sheets = [] if as_text or page else await pictures.players(seen)
    holdings = "" if sheets or page else first_lines([seen.describe()], 1000)
    buttons = [button(_("Earlier cards"), Action.CARDS_PAGE, table_id, page - 1)] if page else []
    if page + 1 < len(pages):
        buttons.append(button(_("More cards"), Action.CARDS_PAGE, table_id, page + 1))
    buttons += [*_play(reply, seen.table), button(_("Board"), Action.ZOOM, table_id)]
    # A phone shows the foot of a long message first.
    blocks: list[Block] = [_heading(seen), pages[page].strip(), *sheets, holdings, buttons]
    await reply.show(Page(blocks, "" if as_text else seen.game.id))


@handles(Action.ZOOM)
async def zoom(reply: Reply, table_id: int, area: str = "") -> None:
    await board(reply, table_id, area, text=False)


@handles(Action.BOARD_IN_WORDS)
async def in_words(reply: Reply, table_id: int, area: str = "") -> None:
    await board(reply, table_id, area, text=True)


@handles(Action.TEXT_BOARD_PAGE)
async def recital(reply: Reply, table_id: int, wanted: str = "") -> None:
    """The board in words, with the user's own secrets. `wanted` is a page's number, or an area."""
    async with reply.service.read(table_id) as session:
        seen, public = await Viewpoint.of_user(session, reply.person.id), Viewpoint.of_spectator(session)
    pages: list[tuple[str, str]] = []
    first_pages: dict[areas.Area, int] = {}
    for title, lines, about in seen.game.words.text_board(seen.view, seat_titles(seen.table)):
        first_pages.setdefault(about, len(pages))
        texts = [""]
        for line in (clip(plain(line), RECITAL_PAGE // 2) for line in lines):
            texts += [""] * (len(texts[-1]) + len(line) > RECITAL_PAGE)
            texts[-1] += f"\n{line}"
        pages += [(title + f", part {part}" * (len(texts) > 1), text) for part, text in enumerate(texts, 1)]
    if wanted.isdecimal():
        at = min(int(wanted), len(pages) - 1)
    else:
        area = areas.of(seen)[areas.named(seen, wanted, reply.person.id)]
        at = 0 if area in (None, seen.seat) else first_pages.get(area, 0)  # a seat's own things come first
    first = max(0, min(at - MOST_OPTIONS // 2, len(pages) - MOST_OPTIONS))
    parts = [option(title, str(number), chosen=number == at) for number, (title, _text) in enumerate(pages)]
    onward = [
        button(f"Next: {title}", Action.TEXT_BOARD_PAGE, table_id, at + 1)
        for title, _text in pages[at + 1 : at + 2]
    ]
    rows: list[Row] = [
        [
            select(
                _("Part of the table"), parts[first : first + MOST_OPTIONS], Action.TEXT_BOARD_PAGE, table_id
            )
        ],
        [*onward, *_play(reply, seen.table), button(_("As a picture"), Action.ZOOM, table_id)],
    ]
    turn = (
        f"To play: {awaited(seen.table, seen.waiting, seen.now, 100)}."
        if seen.waiting
        else "The game is over."
    )
    if seen.stage != public.stage:  # where all play at once
        turn += f" You yourself are in {seen.stage}."
    await reply.show(Page([f"{_heading(public)}\n{turn}\n### {plain(pages[at][0])}{pages[at][1]}", *rows]))


def _heading(seen: Viewpoint) -> str:
    return f"**{seen.game.title}** · {seen.stage} · {where(seen.table)}"


def _play(reply: Reply, table: Table) -> list[Button]:
    return [play_button(table)] if table.waiting and table.seat_of(reply.person.id) is not None else []
