"""Following a table as a spectator, and the message that tells its followers the result."""

from bot.cogs.records.messages import results
from bot.tables import Refusal
from bot.tables.outbox.bulletins import FollowedResult
from bot.tables.records import follows
from bot.ui.actions import Action, handles
from bot.ui.bulletins import Delivery, writes
from bot.ui.controls import button, follow_button
from bot.ui.messages import Post
from bot.ui.reply import Reply
from bot.ui.table_text import link
from engines.core.i18n import _


@handles(Action.FOLLOW_TABLE, leads_away=True)
async def follow_table(reply: Reply, table_id: int, is_on: bool) -> None:
    async with reply.service.write() as store:
        table = (await reply.service.in_transaction(store, table_id)).running()
        if is_on and table.owned_by(reply.person.id) is not None:
            raise Refusal(_("You have a seat here, so you will hear of the result anyway."), table)
        await follows.follow(store, "table", table_id, reply.person.id, is_on)
    if is_on:
        stop = button(_("Stop following"), Action.FOLLOW_TABLE, table_id, False)
        await reply.say(_("You follow this table. I will tell you its result."), rows=[[stop]])
    else:
        await reply.say(_("You no longer follow this table."), rows=[[follow_button(table)]])


@writes(FollowedResult)
async def _result(delivery: Delivery, news: FollowedResult) -> Post:
    session = await delivery.service.load(news.table_id)
    table, game = session.table, session.game
    if table.result:
        text = results(table, game).text
    else:
        text = _("**{game}** in {link} has ended with no winner.", game=game.title, link=link(table))
    note = _("You asked to follow this table.")
    return Post(f"{text}\n-# {note}", [[button(_("Board"), Action.BOARD, table.id)]])
