"""Filling a lobby's seats: joining, accepting its terms, leaving, and adding computers."""

from collections.abc import Awaitable, Callable

from bot.cogs.lobby import messages
from bot.cogs.lobby.deck_choice import show_decks
from bot.tables import Person, Refusal, TableSession
from bot.tables.lobby import seating, start, terms
from bot.ui import channels
from bot.ui.actions import Action, handles
from bot.ui.messages import Post
from bot.ui.reply import Reply
from bot.ui.table_text import where
from engines.core.i18n import _
from engines.core.words.phrases import sentences


@handles(Action.JOIN, answered_in_channel=True)
async def join(reply: Reply, table_id: int, shown: str = "") -> None:
    """Take a seat. `shown` is the digest of the terms that the button stood under."""
    table = (await reply.service.load(table_id)).table
    if not channels.visible(reply, table):
        raise Refusal(_("That lobby is in a channel that you cannot see. /tables lists those that you can."))
    session = (await reply.service.apply(table_id, start.join, reply.person, shown)).session
    table, is_here = session.table, table.channel_id == reply.interaction.channel_id
    if table.parent_id and not is_here:
        await channels.add_to_thread(reply, table.channel_id)
    if table.status == "lobby" and session.game.decks:
        await show_decks(reply, table_id)
    elif terms.must_accept(table, reply.person.id):
        await ask_to_accept(reply, session)
    elif is_here:
        text = sentences(
            _("You have a seat."), await messages.settings_text(session), messages.next_step(table)
        )
        await reply.confirm(text, table)
    else:
        await reply.show(
            Post(f"{_('You have a seat in {channel}.', channel=where(table))}\n{messages.next_step(table)}")
        )


@handles(Action.ACCEPT_TERMS, answered_in_channel=True)
async def accept(reply: Reply, table_id: int, shown: str) -> None:
    session = (
        await reply.service.apply(table_id, start.arrange, seating.accept, reply.person, shown)
    ).session
    if terms.must_accept(session.table, reply.person.id):
        await ask_to_accept(reply, session)
    else:
        await reply.confirm(
            sentences(_("You have accepted the terms."), messages.next_step(session.table)), session.table
        )


async def ask_to_accept(reply: Reply, session: TableSession) -> None:
    question = _("The terms have changed since you saw them. Do you accept them?")
    text = f"{question}\n{await messages.terms_to_accept(session)}"
    await reply.show(Post(text, [messages.terms_buttons(session.table)]))


@handles(Action.LEAVE, answered_in_channel=True)
async def leave(reply: Reply, table_id: int) -> None:
    await _change_seats(seating.leave, reply, table_id)


@handles(Action.ADD_COMPUTER, answered_in_channel=True)
async def add_computer(reply: Reply, table_id: int) -> None:
    await _change_seats(seating.add_computer, reply, table_id)


@handles(Action.REMOVE_COMPUTER, answered_in_channel=True)
async def remove_computer(reply: Reply, table_id: int) -> None:
    await _change_seats(seating.remove_computer, reply, table_id)


async def _change_seats(
    change: Callable[[TableSession, Person], Awaitable[None]], reply: Reply, table_id: int
) -> None:
    session = (await reply.service.apply(table_id, start.arrange, change, reply.person)).session
    if session.table.seat_of(reply.person.id) is None:
        text = _("You have left the lobby.")
    else:
        text = sentences(_("You have a seat."), messages.next_step(session.table))
    await reply.confirm(text, session.table)
