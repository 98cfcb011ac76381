"""Answers to bringing a table to another channel."""

from bot.tables import Refusal, parking
from bot.ui import losses, places
from bot.ui.answers.listing import table_option
from bot.ui.controls import MOST_OPTIONS, select
from bot.ui.reply import Reply
from db import Table


async def ask(reply: Reply) -> None:
    place = await places.allowed(reply)
    own_ids = [table.id for table in await reply.hall.tables_of(reply.person.id)]
    await losses.look_for(reply.hall, reply.interaction.client, own_ids)
    async with reply.hall.database.transaction() as store:
        await reply.hall.check_free(store, place)
        own = [table for table in await store.tables.of_user(reply.person.id) if table.parked]
        others = await store.tables.open_on(place.guild_id) if reply.person.organiser else []
    others.sort(key=lambda table: not table.parked)
    tables = {each.id: each for each in own + others if each.status == "playing" and _in_reach(reply, each)}
    if not tables:
        raise Refusal("None of your games is parked. An organiser can move any game that they can see.")
    options = [table_option(reply, table) for table in tables.values()][:MOST_OPTIONS]
    await reply.say(
        "Which game should go on in this channel?", rows=[[select("Choose a table", options, "move")]]
    )


async def move(reply: Reply, table_id: int) -> None:
    place = await places.allowed(reply)
    async with reply.hall.change(table_id) as visit:
        if not _in_reach(reply, visit.table):
            raise Refusal("That table is in a channel that you cannot see.")
        await parking.move(reply.hall, visit, reply.person, place)
    await reply.say("The game goes on here.", visit.table)


def _in_reach(reply: Reply, table: Table) -> bool:
    own = table.owned_by(reply.person.id) is not None
    return own or table.parked == parking.GONE or places.visible(reply, table)
