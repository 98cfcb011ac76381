"""The Players button: what everyone holds, and what each card in play does."""

from bot.cogs.lookups.layout import heading, play_if_seated
from bot.tables import GameSession
from bot.tables.seats.names import seat_titles
from bot.tables.viewpoint import Viewpoint
from bot.ui import pictures
from bot.ui.actions import Action, handles
from bot.ui.controls import button
from bot.ui.messages import Block, Page
from bot.ui.pager import LineGroup, Pager, split_lines
from bot.ui.reply import Reply
from bot.ui.text import first_lines, plain
from engines.core.i18n import _

PAGE_LENGTH = 2700  # characters


@handles(Action.PLAYERS, is_lookup=True)
@handles(Action.CARDS_PAGE)
async def show_players(reply: Reply, table_id: int, page: int = 0) -> None:
    await reply.show_from(table_id, _page, reply.person.id, page)


async def _page(session: GameSession, user_id: int, page: int) -> Page:
    table_id = session.table.id
    public, own = Viewpoint.of_spectator(session), await Viewpoint.of_user(session, user_id)
    in_words = (await session.store.users.profile(user_id)).text_form
    groups = (
        LineGroup(f"### {plain(passage.title)}", [f"- {plain(line)}" for line in passage.lines])
        for passage in own.game.words.cards_in_play(own.view, seat_titles(own.table))
    )
    pager = Pager(split_lines(groups, PAGE_LENGTH), page)
    blocks: list[Block] = [heading(public), "\n".join(pager.page)]
    if pager.number == 0:
        # The holdings come last, since a phone shows the foot of a long message first.
        sheets = [] if in_words else pictures.players(public)
        blocks += sheets or [first_lines([public.describe()], 1000)]
    buttons = [
        *pager.buttons(
            {"previous": _("Earlier cards"), "next": _("More cards")}, Action.CARDS_PAGE, table_id
        ),
        *play_if_seated(user_id, public.table),
        button(_("Board"), Action.ZOOM, table_id),
    ]
    return Page([*blocks, buttons], "" if in_words else public.game.id)
