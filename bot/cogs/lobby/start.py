"""/game start, and the Start button."""

from bot.cogs.lobby import messages
from bot.cogs.lobby.join import ask_to_accept
from bot.tables.lobby import start, terms
from bot.tables.seats.names import player_name
from bot.ui import channels
from bot.ui.actions import Action, handles
from bot.ui.reply import Reply
from engines.core.i18n import _
from engines.core.words.phrases import all_of


@handles(Action.START, answered_in_channel=True)
async def start_game(reply: Reply, table_id: int) -> None:
    await channels.playable(reply)
    session = (await reply.service.apply(table_id, start.start, reply.person)).session
    table = session.table
    if table.status == "playing":
        await reply.confirm(messages.next_step(table), table)
    elif terms.must_accept(table, reply.person.id):
        await ask_to_accept(reply, session)
    else:
        names = all_of(map(player_name, terms.unaccepted(table)))
        text = _("The terms have changed, and I am waiting for {players} to accept them.", players=names)
        await reply.say(text, table)
