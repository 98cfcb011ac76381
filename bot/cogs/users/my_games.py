"""/games: a user's own tables, and the way to the next that waits for them."""

from operator import itemgetter

from bot.cogs.play.panel import open_panel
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
from engines.core.i18n import _, ngettext, pgettext
from engines.core.words.phrases import commas

MOST_DEADLINES = 5


@handles(Action.MY_GAMES, leads_away=True)
async def show(reply: Reply, page: int = 0) -> None:
    tables, user_id = await reply.service.tables_of(reply.person.id), reply.person.id
    if not tables:
        raise Refusal(_("You have no seat anywhere. Open a table with /game new, or find one with /tables."))
    shown, turns = paged(tables, page, Action.MY_GAMES)
    waiting = sum(
        table.seat_of(user_id) in table.waiting or terms.must_accept(table, user_id) for table in tables
    )
    blocks: list[str | Row] = [
        f"### {_heading(len(tables), waiting)}",
        "\n".join(_line(reply, table) for table in shown),
    ]
    if running := [table_option(reply, table) for table in shown if table.status == "playing"]:
        blocks.append([select(_("Open a panel"), running, Action.CHOOSE_TABLE, "play")])
    await reply.show(Page([*blocks, turns]))


async def deadlines(reply: Reply) -> str:
    """The user's nearest deadlines, a line each.

    They are shown after a change to the user's clock, since the notices that they have give the old ones.
    """
    now = reply.service.clock()
    due = []
    for table in await reply.service.tables_of(reply.person.id):
        if (seat := table.seat_of(reply.person.id)) is None:
            continue
        if at := clocks.deadline(table, seat, now):
            due.append((at, table))
        elif seat in clocks.voted_on(table):
            due.append((now, table))
    due.sort(key=itemgetter(0))
    return "\n".join(_line(reply, table) for _at, table in due[:MOST_DEADLINES])


@handles(Action.NEXT_TABLE, leads_away=True)
async def next_table(reply: Reply) -> None:
    """Open the panel of the first table that waits for the user."""
    async with reply.service.database.read() as store:
        waiting = await store.tables.awaiting(reply.person.id)
    if not waiting:
        await reply.say(_("No table is waiting for you."), rows=[[button(_("My games"), Action.MY_GAMES, 0)]])
    else:
        await open_panel(reply, waiting[0])


def _heading(tables: int, waiting: int) -> str:
    total = ngettext("Your {count} table", "Your {count} tables", tables)
    if not waiting:
        return _("{your_tables}, none waiting for you", your_tables=total)
    return ngettext(
        "{your_tables}, {count} waiting for you",
        "{your_tables}, {count} waiting for you",
        waiting,
        your_tables=total,
    )


def _line(reply: Reply, table: Table) -> str:
    facts = [_status(table, reply.person.id, reply.service.clock())]
    if table.paused_at:
        facts.append(pgettext("a table's status", "paused"))
    if table.parked:
        facts.append(pgettext("a table's status", "parked: see `/game move`"))
    return f"- {table_link(reply, table)} · {commas(facts)}"


def _status(table: Table, user_id: int, now: float) -> str:
    """How the table stands for this user. What they must act on is in bold."""
    seat = table.owned_by(user_id)
    assert seat is not None
    if terms.must_accept(table, user_id):
        return pgettext("a table's status", "**its terms have changed, and wait for you to accept them**")
    if table.status == "lobby":
        if table.seats[seat].invited:
            return pgettext("a table's status", "you are invited")
        return pgettext("a table's status", "in the lobby")
    if table.seats[seat].computer:
        return pgettext("a table's status", "a computer has your seat")
    if seat in clocks.voted_on(table):
        return pgettext(
            "a table's status", "**your turn**. Your time is up, and the others' vote goes on until you play"
        )
    if seat not in table.waiting:
        return pgettext(
            "a table's status", "waiting for {players}", players=awaited(table, table.waiting, now, 160)
        )
    if due := clocks.deadline(table, seat, now):
        return pgettext("a table's status", "**your turn**, due {when}", when=when(due))
    return pgettext("a table's status", "**your turn**")
