"""How tables are named in a list, and the pages of such a list."""

from collections.abc import Sequence

from bot.tables.seats.names import seat_titles
from bot.ui.actions import Action
from bot.ui.controls import Button, SelectOption, option
from bot.ui.pager import Pager, previous_and_next, split_items
from bot.ui.reply import Reply
from bot.ui.table_text import link, where
from db import Table
from engines.core.i18n import _, pgettext
from engines.core.words.phrases import all_of

PER_PAGE = 8  # so that the longest names fit a message


def table_option(reply: Reply, table: Table) -> SelectOption:
    """A table in a select, with whether it waits for the user and who else plays there."""
    seat = table.owned_by(reply.person.id)
    if table.seat_of(reply.person.id) in table.waiting:
        facts = [_("Your turn")]
    else:
        facts = [pgettext("a table where it is another player's turn", "Waiting")]
    if others := [name for other, name in enumerate(seat_titles(table)) if other != seat]:
        facts.append(pgettext("who else plays at a table", "with {players}", players=all_of(others)))
    return option(table_title(reply, table), str(table.id), " · ".join(facts))


def table_title(reply: Reply, table: Table) -> str:
    """A table's game and channel in plain text, for where a channel cannot be mentioned."""
    game = reply.service.games[table.game].title
    if channel := getattr(reply.interaction.client.get_channel(table.channel_id), "name", None):
        return _("{game} in {channel}", game=game, channel=f"#{channel}")
    return _("{game}, table {number}", game=game, number=table.id)


def table_link(reply: Reply, table: Table) -> str:
    """A table's game and channel, as links."""
    game = f"[{reply.service.games[table.game].title}]({link(table)})"
    return _("{game} in {channel}", game=game, channel=where(table))


def paged(tables: Sequence[Table], page: int, action: Action) -> tuple[Sequence[Table], list[Button]]:
    """The tables on one page of a list, and the buttons that turn it."""
    pager = Pager(split_items(tables, PER_PAGE), page)
    return pager.page, pager.buttons(previous_and_next(), action)
