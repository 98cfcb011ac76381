"""A server's one message that lists its open lobbies and seats."""

from discord import ButtonStyle

from bot.cogs.leagues import wording as league_wording
from bot.cogs.lobby import news
from bot.tables import TableSession
from bot.tables.lobby import seating
from bot.tables.outbox.bulletins import LobbyList
from bot.tables.seats.names import player_name
from bot.ui import permissions
from bot.ui.actions import Action
from bot.ui.bulletins import Delivery, writes
from bot.ui.controls import button
from bot.ui.messages import PAGE_LIMIT, Block, ButtonSection, Page, length
from bot.ui.table_text import link, titled
from bot.ui.text import plain
from db.leagues import LeagueSummary
from engines.core import AnyGame
from engines.core.i18n import _, ngettext

SHOWN = 11  # each takes 3 of a message's 40 components
LOOKED_AT = 200


@writes(LobbyList)
async def _lobby_list(delivery: Delivery, content: LobbyList) -> Page | None:
    service = delivery.service
    if (await service.server(content.guild_id)).list_id != delivery.destination:
        return None
    async with service.database.read() as store:
        found = await store.tables.joinable_on(content.guild_id, LOOKED_AT)
        leagues = [
            each for each in await store.leagues.on_server(content.guild_id) if each.status == "signup"
        ]
    homes = {table.parent_id or table.channel_id for table in found}
    homes |= {league.parent_id or league.channel_id for league in leagues}
    public = {
        home for home in homes if permissions.readers_can_see(delivery.client, delivery.destination, home)
    }
    entries: list[Block] = [
        _league_entry(each, service.game(each.game))
        for each in leagues
        if (each.parent_id or each.channel_id) in public
    ]
    for table in found:
        if len(entries) <= SHOWN and (table.parent_id or table.channel_id) in public:
            entries += await _entries(await service.load(table.id))
    shown = entries[:SHOWN]
    while length(shown) > PAGE_LIMIT - 400:
        shown.pop()
    if not entries:
        foot = _("No lobby or seat is open just now. Open one with `/game new`, or wait with `/queue join`.")
    elif len(shown) < len(entries):
        foot = _("There are more in `/tables`.")
    else:
        foot = _("Open another with `/game new`, or wait for one with `/queue join`.")
    return Page([f"## {_('Open lobbies and seats')}", *shown, foot])


async def _entries(session: TableSession) -> list[ButtonSection]:
    table, game = session.table, session.game
    if table.status == "lobby" and len(table.seats) < seating.size(table, game):
        return [ButtonSection(await news.summary(session), await news.join_button(session))]
    title = f"**[{titled(table, game.title)}]({link(table)})**"
    return [
        ButtonSection(
            _("{table} · under way, in place of {name}", table=title, name=plain(player_name(seat))),
            button(_("Take the seat"), Action.TAKE_SEAT, table.id, index, style=ButtonStyle.green),
        )
        for index, seat in enumerate(table.seats)
        if seat.vacant
    ]


def _league_entry(league: LeagueSummary, game: AnyGame) -> ButtonSection:
    text = ngettext(
        "{league} · a league of {game} · {count} player so far",
        "{league} · a league of {game} · {count} players so far",
        league.entrants,
        league=league_wording.title(league),
        game=game.title,
    )
    return ButtonSection(text, button(_("Terms"), Action.LEAGUE_TERMS, league.id))
