"""Opening a lobby: /game new, the buttons that do the same, and Rematch."""

from collections.abc import Sequence

from bot.cogs.lobby.deck_choice import show_decks
from bot.cogs.lobby.join import join
from bot.tables import Location, Refusal, TableSession, TooSoon
from bot.tables.lobby import options, seating, start, terms
from bot.tables.refusals import BLANK
from bot.ui import channels
from bot.ui.actions import Action, handles
from bot.ui.messages import Post
from bot.ui.reply import Reply
from bot.ui.table_text import link
from engines.core.i18n import _


@handles(Action.OPEN_LOBBY, answered_in_channel=True)
async def open_lobby(
    reply: Reply,
    game_id: str,
    computers: int,
    invited: Sequence[int] = (),
    pace: int | None = None,
    thread: bool = False,
    for_others: bool = False,
    level: options.Level | None = None,
) -> None:
    game, place = reply.service.game(game_id), await channels.allowed(reply, thread)
    if for_others and not reply.person.organiser:
        raise Refusal(_("Only an organiser can open a table without sitting at it."))
    opener = None if for_others else reply.person
    seating.company(game, opener, invited, computers)  # first, so that a refusal leaves no empty thread
    await check_may_open(reply, None if thread else place)
    if thread:
        place = await channels.open_thread(reply, place, f"{game.title} · {reply.person.name}")

    async def fill(session: TableSession) -> None:
        if pace is not None:
            session.table.pace = pace
        await seating.gather(session, opener, invited, computers)
        if level:
            await options.set_level(session, reply.person, level)

    session = (await reply.service.open(place, game_id, fill)).session
    if thread:
        await reply.show(Post(_("The lobby is open in {link}", link=link(session.table))))
    elif for_others:
        await reply.say(_("The lobby is open. Anyone who joins can start the game."))
    elif game.decks:
        await show_decks(reply, session.table.id)
    else:
        await reply.confirm(
            _("The lobby is open, and you have a seat. Press Start when everyone is in."), session.table
        )


@handles(Action.REMATCH, answered_in_channel=True)
async def rematch(reply: Reply, table_id: int) -> None:
    """Open a lobby on a finished game's terms, or join the one that another player has opened."""
    old = await reply.service.load(table_id)
    game_id = old.game.id
    current = await reply.service.latest_in(old.table.channel_id)
    if current and (current.status, current.game) == ("lobby", game_id):
        await join(reply, current.id, await terms.digest(old))
        return
    place = await channels.allowed(reply)
    await check_may_open(reply, place)
    await reply.service.open(place, game_id, start.rematch, reply.person, old.table)


async def check_may_open(reply: Reply, place: Location | None) -> None:
    """Refuse if the place is taken, or the user has too many tables or is opening them too fast."""
    service, now = reply.service, reply.service.clock()
    async with service.database.read() as store:
        if place:
            await service.check_free(store, place)
        await seating.check_room(store, reply.person)
    # An organiser may have a whole tournament to seat.
    if not reply.person.organiser and (wait := service.rate_limits.lobbies.wait(reply.person.id, now)):
        raise TooSoon(
            _("You have opened many lobbies in a short time. You can open another {when}.", when=BLANK),
            now + wait,
        )
