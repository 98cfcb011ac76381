"""/board: the table as a picture, whole or zoomed in, for anyone who wants to look."""

from bot.cogs.lookups import areas, share
from bot.cogs.lookups.layout import heading, play_if_seated
from bot.cogs.lookups.text_board import area_in_words
from bot.tables import GameSession
from bot.tables.viewpoint import Viewpoint
from bot.ui import pictures
from bot.ui.actions import Action, handles
from bot.ui.controls import button, follow_button, option, select
from bot.ui.messages import Page
from bot.ui.reply import Reply
from engines.core.i18n import _


@handles(Action.BOARD, is_lookup=True)
async def show_board(reply: Reply, table_id: int, wanted: str = "", in_words: bool | None = None) -> None:
    """Show the `wanted` area, by default the whole board. `in_words` overrides the user's setting."""
    await reply.show_from(table_id, _page, reply.person.id, reply.interaction.channel_id, wanted, in_words)


async def _page(
    session: GameSession, user_id: int, channel_id: int | None, wanted: str, in_words: bool | None
) -> Page:
    viewpoint, table_id = Viewpoint.of_spectator(session), session.table.id
    if in_words is None:
        in_words = (await session.store.users.profile(user_id)).text_form
    table, known, area = session.table, areas.of(viewpoint), areas.named(viewpoint, wanted, user_id)
    if in_words:
        sheets = []
    elif area.part is None:
        sheets = pictures.poster(viewpoint)
    else:
        sheets = pictures.zoom(viewpoint, area.part)
    if not sheets:
        return await area_in_words(session, user_id, area)
    lines = [heading(viewpoint)]
    if area.part is None:
        lines.append(f"-# {_('Tap the picture to zoom, or choose a part below.')}")
    elif viewpoint.game.info.has_hands and table.waiting and area.part == table.seat_of(user_id):
        lines.append(f"-# {_('This is what everyone sees. Your secrets are under Play, or In words.')}")
    zooms = [option(each.title, each.key, chosen=each == area) for each in known]
    buttons = [
        *play_if_seated(user_id, table),
        button(_("In words"), Action.TEXT_BOARD_PAGE, table_id),
        *share.for_board(channel_id, table, known.index(area)),
    ]
    if table.status == "playing" and table.owned_by(user_id) is None:
        buttons.insert(0, follow_button(table))
    zoom_in = select(_("Zoom in"), zooms, Action.ZOOM, table_id)
    return Page(["\n".join(lines), *sheets, [zoom_in], buttons])


@handles(Action.ZOOM)
async def show_as_picture(reply: Reply, table_id: int, wanted: str = "") -> None:
    await show_board(reply, table_id, wanted, in_words=False)


@handles(Action.BOARD_IN_WORDS)
async def show_in_words(reply: Reply, table_id: int, wanted: str = "") -> None:
    await show_board(reply, table_id, wanted, in_words=True)
