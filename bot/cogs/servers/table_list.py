"""/tables: a server's open lobbies, open seats and running games."""

import logging
from enum import IntEnum, auto
from itertools import groupby

from bot.jobs import JobFailed
from bot.tables import GameSession, Refusal
from bot.tables.clocks import pace
from bot.tables.lobby import seating
from bot.tables.seats.names import player_name, seat_title
from bot.tables.viewpoint import Viewpoint
from bot.ui import channels
from bot.ui.actions import Action, handles
from bot.ui.controls import MOST_OPTIONS, Row, SelectOption, option, select
from bot.ui.messages import Page
from bot.ui.reply import Reply
from bot.ui.table_labels import paged, table_link, table_title
from bot.ui.text import bold, plain
from db import Table
from engines.core.i18n import NP_, _, ngettext, pgettext
from engines.core.words.phrases import all_of, clip

log = logging.getLogger(__name__)


class _Group(IntEnum):
    """The parts of the list, in order."""

    LOBBIES = auto()
    OPEN_SEATS = auto()
    RUNNING = auto()


_HEADINGS = {
    _Group.LOBBIES: NP_("a heading over tables", "Open lobbies"),
    _Group.OPEN_SEATS: NP_("a heading over tables", "Open seats"),
    _Group.RUNNING: NP_("a heading over tables", "Running games"),
}


@handles(Action.SERVER_TABLES)
async def show(reply: Reply, page: int = 0) -> None:
    async with reply.service.database.read() as store:
        found = await store.tables.open_on(reply.interaction.guild_id or 0)
    found = sorted((table for table in found if channels.visible(reply, table)), key=_group)
    if not found:
        raise Refusal(_("No table is open in the channels that you can see. Open one with /game new."))
    shown, turns = paged(found, page, Action.SERVER_TABLES)
    lines = []
    for group, tables in groupby(shown, key=_group):
        lines.append(f"### {_HEADINGS[group]()}")
        lines += [await _line(reply, table) for table in tables]
    seats = [seat for table in shown for seat in _open_seats(reply, table)]
    offer: Row = [select(_("Take a seat"), seats[:MOST_OPTIONS], Action.TAKE_LISTED_SEAT)] if seats else []
    await reply.show(Page(["\n".join(lines), offer, turns]))


def _group(table: Table) -> _Group:
    if table.status == "lobby":
        return _Group.LOBBIES
    return _Group.OPEN_SEATS if any(seat.vacant for seat in table.seats) else _Group.RUNNING


async def _line(reply: Reply, table: Table) -> str:
    """A table's entry. Its parts are cut so that a page of the longest fits a message."""
    facts = [bold(clip(plain(table.name), 70))] if table.name else []
    facts.append(table_link(reply, table))
    if names := [seat_title(seat) for seat in table.seats if not seat.invited]:
        facts.append(clip(plain(all_of(names)), 100))
    if table.status == "lobby":
        free = seating.size(table, reply.service.games[table.game]) - len(table.seats)
        facts.append(ngettext("{count} free seat", "{count} free seats", max(0, free)))
    facts.append(pgettext("a table's status", "paused") if table.paused_at else pace.spoken(table.pace))
    line = f"- {' · '.join(facts)}"
    if table.status == "lobby":
        return line
    progress = " · ".join(filter(None, [await _round(reply, table), _awaited(table)]))
    return f"{line}\n  {progress}" if progress else line


async def _round(reply: Reply, table: Table) -> str:
    """How far a game has come, or nothing if it cannot be read."""
    try:
        return clip(plain(await reply.service.work(table.id, _stage)), 40)
    except (JobFailed, Refusal) as error:
        log.warning("Could not read the round of table %s: %s", table.id, error)
        return ""


async def _stage(session: GameSession) -> str:
    return Viewpoint.of_spectator(session).stage


def _awaited(table: Table) -> str:
    names = [seat_title(table.seats[seat]) for seat in table.waiting]
    if not names:
        return ""
    if len(names) > 1 and len(names) == len(table.seats):
        return _("everyone to play")
    players = clip(plain(all_of(names)), 80)
    return ngettext("{players} to play", "{players} to play", len(names), players=players)


def _open_seats(reply: Reply, table: Table) -> list[SelectOption]:
    return [
        option(
            _("{table}, seat {number}", table=table_title(reply, table), number=index + 1),
            f"{table.id} {index}",
            _("In place of {name}", name=player_name(seat)),
        )
        for index, seat in enumerate(table.seats)
        if seat.vacant
    ]
