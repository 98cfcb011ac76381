"""Which table a command is meant for."""

import discord

from bot.tables import Refusal, TableService
from bot.ui.actions import Action
from bot.ui.controls import MOST_OPTIONS, select
from bot.ui.messages import Post
from bot.ui.reply import Reply
from bot.ui.table_labels import table_option
from db import Table
from engines.core.i18n import N_, _, ngettext
from engines.core.words.phrases import sentences

NO_GAME = N_("There is no game in this channel. Open one with /game new.")


async def candidates(
    service: TableService, interaction: discord.Interaction, game_id: str | None = None, to_move: bool = False
) -> list[Table]:
    """The tables that a command could mean.

    In a channel that is its own table. In a DM it is the user's, or for a move those that wait for them.
    """
    if interaction.guild_id is not None:
        table = await service.latest_in(interaction.channel_id or 0)
        return [table] if table else []
    user_id = interaction.user.id
    running = (table for table in await service.tables_of(user_id) if table.status == "playing")
    tables = [table for table in running if game_id in (None, table.game)]
    waiting = [table for table in tables if table.seat_of(user_id) in table.waiting]
    return waiting if to_move and waiting else tables


async def table_for(
    reply: Reply,
    then: Action = Action.PLAY,
    argument: str = "",
    game_id: str | None = None,
    to_move: bool = False,
    typed: bool = False,
) -> int | None:
    """The id of the table that a command means, or `None` if the user had to be asked which.

    Their answer goes to the handler of `then`, with the table and any `argument`.
    `to_move` and `typed` say that the command would have changed something, which the answer will not.
    """
    tables = await candidates(reply.service, reply.interaction, game_id, to_move)
    if not tables and reply.in_dm:
        raise Refusal(_("You have no such game under way. Open one in a server's channel with /game new."))
    if not tables:
        raise Refusal(NO_GAME())
    if game_id not in (None, tables[0].game):
        title = reply.service.games[tables[0].game].title
        raise Refusal(_("The game here is {game}.", game=title), tables[0])
    if len(tables) == 1:
        return tables[0].id
    options = [table_option(reply, table) for table in tables[:MOST_OPTIONS]]
    if to_move or typed:
        told = [_("That could be meant for several tables, so nothing changed. Open one:")]
    else:
        told = [_("Which table?")]
    if len(tables) > MOST_OPTIONS:
        told.append(
            ngettext(
                "This is the first {count}; use its channel for any other.",
                "These are the first {count}; use its channel for any other.",
                MOST_OPTIONS,
            )
        )
    sequel = f"{then} {argument.replace(':', ' ')[:40]}".strip()  # it goes into the select's id
    await reply.show(
        Post(sentences(*told), [[select(_("Choose a table"), options, Action.CHOOSE_TABLE, sequel)]])
    )
    return None


async def table_here(reply: Reply) -> int:
    """The id of the newest table in this channel."""
    table = await reply.service.latest_in(reply.interaction.channel_id or 0)
    if table is None:
        raise Refusal(NO_GAME())
    return table.id
