"""/tables: a server's open lobbies, open seats and running games."""

from bot.tables import Refusal
from bot.tables.clocks import pace
from bot.tables.seats.names import seat_title
from bot.ui import channels
from bot.ui.actions import Action, handles
from bot.ui.controls import MOST_OPTIONS, Row, option, select
from bot.ui.messages import Page
from bot.ui.reply import Reply
from bot.ui.table_labels import paged, table_link, table_title
from bot.ui.text import plain
from db import Table
from engines.core.i18n import _
from engines.core.words.phrases import clip, count, series


@handles(Action.SERVER_TABLES)
async def tables(reply: Reply, page: int = 0) -> None:
    async with reply.service.database.transaction() as store:
        found = await store.tables.open_on(reply.interaction.guild_id or 0)
    found = sorted((table for table in found if channels.visible(reply, table)), key=_heading)
    if not found:
        raise Refusal(_("No table is open in the channels that you can see. Open one with /game new."))
    shown, turns = paged(found, page, Action.SERVER_TABLES)
    lines = []
    for before, table in zip([None, *shown], shown, strict=False):
        if before is None or _heading(before) != _heading(table):
            lines.append(f"### {_heading(table)}")
        lines.append(_public_line(reply, table))
    seats = [
        option(
            f"{table_title(reply, table)}, seat {index + 1}",
            f"{table.id} {index}",
            f"In place of {seat.name}",
        )
        for table in shown
        for index, seat in enumerate(table.seats)
        if seat.vacant
    ]
    offer: Row = [select(_("Take a seat"), seats[:MOST_OPTIONS], Action.TAKE_LISTED_SEAT)] if seats else []
    await reply.show(Page(["\n".join(lines), offer, turns]))


def _heading(table: Table) -> str:
    """They sort as they should be read."""
    if table.status == "lobby":
        return "Open lobbies"
    return "Open seats" if any(seat.vacant for seat in table.seats) else "Running games"


def _public_line(reply: Reply, table: Table) -> str:
    game = reply.service.games[table.game]
    names = clip(plain(series([seat_title(seat) for seat in table.seats if not seat.invited])), 140)
    free = count(game.players[-1] - len(table.seats), "free seat") if table.status == "lobby" else ""
    facts = [table_link(reply, table), names, free, "paused" if table.paused_at else pace.spoken(table.pace)]
    return f"- {' · '.join(filter(None, facts))}"
