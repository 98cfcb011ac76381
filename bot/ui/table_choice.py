"""Which table a command is meant for."""

import discord

from bot.tables import Refusal, TableService
from bot.ui.actions import Action
from bot.ui.controls import MOST_OPTIONS, select
from bot.ui.messages import Post
from bot.ui.reply import Reply
from bot.ui.table_labels import table_option
from db import Table
from engines.core.i18n import _

NO_GAME = "There is no game in this channel. Open one with /game new."


async def candidates(
    service: TableService, interaction: discord.Interaction, game_id: str | None = None, to_move: bool = False
) -> list[Table]:
    """A channel's own table; in a DM the user's, or for a move those of them that wait for one."""
    if interaction.guild_id is not None:
        table = await service.latest_in(interaction.channel_id or 0)
        return [table] if table else []
    user_id = interaction.user.id
    running = (table for table in await service.tables_of(user_id) if table.status == "playing")
    tables = [table for table in running if game_id in (None, table.game)]
    return (to_move and [table for table in tables if table.seat_of(user_id) in table.waiting]) or tables


async def table_for(
    reply: Reply, then: str = "play", game_id: str | None = None, to_move: bool = False, typed: bool = False
) -> int | None:
    """The table's id; or, among several, none yet: the user is asked, and the answer does `then`."""
    tables = await candidates(reply.service, reply.interaction, game_id, to_move)
    if not tables and reply.in_dm:
        raise Refusal(_("You have no such game under way. Open one in a server's channel with /game new."))
    if not tables:
        raise Refusal(NO_GAME)
    if game_id not in (None, tables[0].game):
        raise Refusal(f"The game here is {reply.service.games[tables[0].game].title}.", tables[0])
    if len(tables) == 1:
        return tables[0].id
    options = [table_option(reply, table) for table in tables[:MOST_OPTIONS]]
    text = (
        "Which table?"
        if not (to_move or typed)
        else "That could be meant for several tables, so nothing changed. Open one:"
    )
    if len(tables) > MOST_OPTIONS:
        text += f" These are the first {MOST_OPTIONS}; use its channel for any other."
    await reply.show(Post(text, [[select(_("Choose a table"), options, Action.CHOOSE_TABLE, then)]]))
    return None


async def table_here(reply: Reply) -> int:
    table = await reply.service.latest_in(reply.interaction.channel_id or 0)
    if table is None:
        raise Refusal(NO_GAME)
    return table.id
