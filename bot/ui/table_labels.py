"""How a table is named in a list."""

from collections.abc import Sequence

from discord import SelectOption

from bot.tables.seats.names import seat_titles
from bot.ui.actions import Action
from bot.ui.controls import Button, button, option
from bot.ui.reply import Reply
from bot.ui.table_text import link, where
from db import Table
from engines.core.i18n import _
from engines.core.words.phrases import series

PER_PAGE = 8  # so that the longest names fit a message


def table_option(reply: Reply, table: Table) -> SelectOption:
    seat = table.owned_by(reply.person.id)
    others = series([name for other, name in enumerate(seat_titles(table)) if other != seat])
    turn = "Your turn" if table.seat_of(reply.person.id) in table.waiting else "Waiting"
    return option(table_title(reply, table), str(table.id), f"{turn} · with {others}" if others else turn)


def table_title(reply: Reply, table: Table) -> str:
    channel = getattr(reply.interaction.client.get_channel(table.channel_id), "name", None)
    return reply.service.games[table.game].title + (f" in #{channel}" if channel else f", table {table.id}")


def paged(tables: Sequence[Table], page: int, action: Action) -> tuple[Sequence[Table], list[Button]]:
    last = (len(tables) - 1) // PER_PAGE
    page = max(0, min(page, last))
    turns = [button(_("Previous"), action, page - 1)] if page else []
    turns += [button(_("Next"), action, page + 1)] if page < last else []
    return tables[page * PER_PAGE : (page + 1) * PER_PAGE], turns


def table_link(reply: Reply, table: Table) -> str:
    return f"[{reply.service.games[table.game].title}]({link(table)}) in {where(table)}"
