"""Lists of tables: a user's own, and a server's."""

from collections.abc import Sequence
from operator import itemgetter

from discord import SelectOption

from bot.tables import Refusal, clocks, pace, terms
from bot.ui import places
from bot.ui.answers import playing
from bot.ui.controls import MOST_OPTIONS, Button, Row, button, option, select
from bot.ui.messages import Page
from bot.ui.reply import Reply
from bot.ui.text import awaited, link, plain, when, where
from db import Table
from engines.core.words.phrases import clip, count, series

PER_PAGE = 8  # so that the longest names fit a message
MOST_DEADLINES = 5


async def games(reply: Reply, page: int = 0) -> None:
    tables, user_id = await reply.hall.tables_of(reply.person.id), reply.person.id
    if not tables:
        raise Refusal("You have no seat anywhere. Open a table with /game new, or find one with /tables.")
    shown, turns = _paged(tables, page, "games")
    waiting = sum(
        table.seat_of(user_id) in table.waiting or terms.must_accept(table, user_id) for table in tables
    )
    blocks: list[str | Row] = [
        f"### Your {count(len(tables), 'table')}, {waiting or 'none'} waiting for you",
        "\n".join(_own_line(reply, table) for table in shown),
    ]
    if running := [table for table in shown if table.status == "playing"]:
        blocks.append(
            [select("Open a panel", [table_option(reply, table) for table in running], "table", "play")]
        )
    await reply.show(Page([*blocks, turns]))


async def deadlines(reply: Reply) -> str:
    """For a user who has changed their clock, since the notices that they have give the old deadlines."""
    now, due = reply.hall.clock(), []
    for table in await reply.hall.tables_of(reply.person.id):
        seat = table.seat_of(reply.person.id)
        at = None if seat is None else clocks.deadline(table, seat, now)
        if at or seat in clocks.voted_on(table):
            due.append((at or now, table))
    return "\n".join(_own_line(reply, table) for _, table in sorted(due, key=itemgetter(0))[:MOST_DEADLINES])


async def next_table(reply: Reply) -> None:
    async with reply.hall.database.transaction() as store:
        waiting = await store.tables.awaiting(reply.person.id)
    if not waiting:
        await reply.say("No table is waiting for you.", rows=[[button("My games", "games", 0)]])
    else:
        await playing.open_panel(reply, waiting[0])


async def tables(reply: Reply, page: int = 0) -> None:
    async with reply.hall.database.transaction() as store:
        found = await store.tables.open_on(reply.interaction.guild_id or 0)
    found = sorted((table for table in found if places.visible(reply, table)), key=_heading)
    if not found:
        raise Refusal("No table is open in the channels that you can see. Open one with /game new.")
    shown, turns = _paged(found, page, "tables")
    lines = []
    for before, table in zip([None, *shown], shown, strict=False):
        if before is None or _heading(before) != _heading(table):
            lines.append(f"### {_heading(table)}")
        lines.append(_public_line(reply, table))
    seats = [
        option(f"{_title(reply, table)}, seat {index + 1}", f"{table.id} {index}", f"In place of {seat.name}")
        for table in shown
        for index, seat in enumerate(table.seats)
        if seat.vacant
    ]
    offer: Row = [select("Take a seat", seats[:MOST_OPTIONS], "volunteer")] if seats else []
    await reply.show(Page(["\n".join(lines), offer, turns]))


def table_option(reply: Reply, table: Table) -> SelectOption:
    seat = table.owned_by(reply.person.id)
    others = series([name for other, name in enumerate(table.names) if other != seat])
    turn = "Your turn" if table.seat_of(reply.person.id) in table.waiting else "Waiting"
    return option(_title(reply, table), str(table.id), f"{turn} · with {others}" if others else turn)


def _title(reply: Reply, table: Table) -> str:
    channel = getattr(reply.interaction.client.get_channel(table.channel_id), "name", None)
    return reply.hall.games[table.game].title + (f" in #{channel}" if channel else f", table {table.id}")


def _paged(tables: Sequence[Table], page: int, action: str) -> tuple[Sequence[Table], list[Button]]:
    last = (len(tables) - 1) // PER_PAGE
    page = max(0, min(page, last))
    turns = [button("Previous", action, page - 1)] if page else []
    turns += [button("Next", action, page + 1)] if page < last else []
    return tables[page * PER_PAGE : (page + 1) * PER_PAGE], turns


def _heading(table: Table) -> str:
    """They sort as they should be read."""
    if table.status == "lobby":
        return "Open lobbies"
    return "Open seats" if any(seat.vacant for seat in table.seats) else "Running games"


def _linked(reply: Reply, table: Table) -> str:
    return f"[{reply.hall.games[table.game].title}]({link(table)}) in {where(table)}"


def _own_line(reply: Reply, table: Table) -> str:
    seat, now = table.owned_by(reply.person.id), reply.hall.clock()
    assert seat is not None
    if terms.must_accept(table, reply.person.id):
        standing = "**its terms have changed, and wait for you to accept them**"
    elif table.status == "lobby":
        standing = "you are invited" if table.seats[seat].invited else "in the lobby"
    elif table.seats[seat].computer:
        standing = "a computer has your seat"
    elif seat in clocks.voted_on(table):
        standing = "**your turn**. Your time is up, and the others' vote goes on until you play"
    elif seat in table.waiting:
        due = clocks.deadline(table, seat, now)
        standing = "**your turn**" + (f", due {when(due)}" if due else "")
    else:
        standing = f"waiting for {awaited(table, table.waiting, now, 160)}"
    standing += ", paused" * bool(table.paused_at) + ", parked: see `/game move`" * bool(table.parked)
    return f"- {_linked(reply, table)} · {standing}"


def _public_line(reply: Reply, table: Table) -> str:
    game = reply.hall.games[table.game]
    names = clip(plain(series([seat.title for seat in table.seats if not seat.invited])), 140)
    free = count(game.players[-1] - len(table.seats), "free seat") if table.status == "lobby" else ""
    facts = [_linked(reply, table), names, free, "paused" if table.paused_at else pace.spoken(table.pace)]
    return f"- {' · '.join(filter(None, facts))}"
