"""Lists of tables: a user's own, and a server's."""

from operator import itemgetter

from bot.cogs.play import buttons
from bot.tables import Refusal
from bot.tables.clocks import clocks
from bot.tables.lobby import terms
from bot.ui.actions import Action, handles
from bot.ui.controls import Row, button, select
from bot.ui.messages import Page
from bot.ui.reply import Reply
from bot.ui.table_labels import paged, table_link, table_option
from bot.ui.table_text import awaited
from bot.ui.text import when
from db import Table
from engines.core.i18n import _
from engines.core.words.phrases import count

MOST_DEADLINES = 5


@handles(Action.MY_GAMES, apart=True)
async def games(reply: Reply, page: int = 0) -> None:
    tables, user_id = await reply.service.tables_of(reply.person.id), reply.person.id
    if not tables:
        raise Refusal(_("You have no seat anywhere. Open a table with /game new, or find one with /tables."))
    shown, turns = paged(tables, page, Action.MY_GAMES)
    waiting = sum(
        table.seat_of(user_id) in table.waiting or terms.must_accept(table, user_id) for table in tables
    )
    blocks: list[str | Row] = [
        f"### Your {count(len(tables), 'table')}, {waiting or 'none'} waiting for you",
        "\n".join(_own_line(reply, table) for table in shown),
    ]
    if running := [table for table in shown if table.status == "playing"]:
        blocks.append(
            [
                select(
                    _("Open a panel"),
                    [table_option(reply, table) for table in running],
                    Action.CHOOSE_TABLE,
                    "play",
                )
            ]
        )
    await reply.show(Page([*blocks, turns]))


async def deadlines(reply: Reply) -> str:
    """For a user who has changed their clock, since the notices that they have give the old deadlines."""
    now, due = reply.service.clock(), []
    for table in await reply.service.tables_of(reply.person.id):
        seat = table.seat_of(reply.person.id)
        at = None if seat is None else clocks.deadline(table, seat, now)
        if at or seat in clocks.voted_on(table):
            due.append((at or now, table))
    return "\n".join(_own_line(reply, table) for _, table in sorted(due, key=itemgetter(0))[:MOST_DEADLINES])


@handles(Action.NEXT_TABLE, apart=True)
async def next_table(reply: Reply) -> None:
    async with reply.service.database.transaction() as store:
        waiting = await store.tables.awaiting(reply.person.id)
    if not waiting:
        await reply.say(_("No table is waiting for you."), rows=[[button(_("My games"), Action.MY_GAMES, 0)]])
    else:
        await buttons.open_panel(reply, waiting[0])


def _own_line(reply: Reply, table: Table) -> str:
    seat, now = table.owned_by(reply.person.id), reply.service.clock()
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
    return f"- {table_link(reply, table)} · {standing}"
