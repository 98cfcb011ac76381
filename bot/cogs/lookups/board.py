"""/board: the table as a picture, whole or zoomed in, for anyone who wants to look."""

from bot.cogs.lookups import areas, share
from bot.cogs.lookups.layout import heading, play_if_seated
from bot.cogs.lookups.text_board import show_area_in_words
from bot.tables.viewpoint import Viewpoint
from bot.ui import pictures
from bot.ui.actions import Action, handles
from bot.ui.controls import button, option, select
from bot.ui.messages import Page
from bot.ui.reply import Reply
from engines.core.i18n import _


@handles(Action.BOARD, is_lookup=True)
async def show_board(reply: Reply, table_id: int, wanted: str = "", in_words: bool | None = None) -> None:
    """Show the `wanted` area, by default the whole board. `in_words` overrides the user's setting."""
    async with reply.service.read(table_id) as session:
        viewpoint = Viewpoint.of_spectator(session)
        if in_words is None:
            in_words = (await session.store.users.profile(reply.person.id)).text_form
    table, known, area = session.table, areas.of(viewpoint), areas.named(viewpoint, wanted, reply.person.id)
    if in_words:
        sheets = []
    elif area.part is None:
        sheets = await pictures.poster(viewpoint)
    else:
        sheets = await pictures.zoom(viewpoint, area.part)
    if not sheets:
        await show_area_in_words(reply, table_id, area)
        return
    lines = [heading(viewpoint)]
    if area.part is None:
        lines.append(f"-# {_('Tap the picture to zoom, or choose a part below.')}")
    elif viewpoint.game.info.has_hands and table.waiting and area.part == table.seat_of(reply.person.id):
        lines.append(f"-# {_('This is what everyone sees. Your secrets are under Play, or In words.')}")
    zooms = [option(each.title, each.key, chosen=each == area) for each in known]
    buttons = [
        *play_if_seated(reply, table),
        button(_("In words"), Action.TEXT_BOARD_PAGE, table_id),
        *share.for_board(reply, table, known.index(area)),
    ]
    zoom_in = select(_("Zoom in"), zooms, Action.ZOOM, table_id)
    await reply.show(Page(["\n".join(lines), *sheets, [zoom_in], buttons]))


@handles(Action.ZOOM)
async def show_as_picture(reply: Reply, table_id: int, wanted: str = "") -> None:
    await show_board(reply, table_id, wanted, in_words=False)


@handles(Action.BOARD_IN_WORDS)
async def show_in_words(reply: Reply, table_id: int, wanted: str = "") -> None:
    await show_board(reply, table_id, wanted, in_words=True)
