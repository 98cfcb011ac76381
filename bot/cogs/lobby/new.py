"""Opening a lobby: /game new, the buttons that do the same, and Rematch."""

from collections.abc import Sequence
from dataclasses import dataclass

import discord

from bot.cogs.lobby.deck_choice import show_decks
from bot.cogs.lobby.join import join
from bot.tables import Location, Refusal, TableSession, TooSoon
from bot.tables.lobby import options, publicity, seating, start, terms
from bot.tables.refusals import BLANK
from bot.ui import channels, threads
from bot.ui.actions import Action, handles
from bot.ui.messages import Post
from bot.ui.reply import Reply
from bot.ui.table_text import link
from engines.core import AnyGame
from engines.core.i18n import _


@dataclass(frozen=True)
class LobbyWishes:
    """What /game new asks for, beside the game."""

    computers: int = 0
    level: options.Level | None = None
    invited: Sequence[int] = ()
    role_ids: Sequence[int] = ()
    pace: int | None = None
    thread: bool | None = None  # with None, only if the server has a channel for threads
    for_others: bool = False
    name: str = ""
    seats: int = 0


@handles(Action.OPEN_LOBBY, answered_in_channel=True)
async def open_quickly(reply: Reply, game_id: str, computers: int) -> None:
    await open_lobby(reply, game_id, LobbyWishes(computers))


async def open_lobby(reply: Reply, game_id: str, wishes: LobbyWishes) -> None:
    game, venue = reply.service.game(game_id), await _venue(reply, wishes.thread)
    place = None if venue else await channels.allowed(reply)
    if wishes.for_others and not reply.person.organiser:
        raise Refusal(_("Only an organiser can open a table without sitting at it."))
    opener = None if wishes.for_others else reply.person
    # First, so that a refusal leaves no empty thread.
    company = seating.company(game, opener, wishes.invited, wishes.computers)
    if wishes.seats:
        seating.check_size(game, wishes.seats, len(company))
    await check_may_open(reply, place)
    if venue:
        name = f"{wishes.name} · {game.title}" if wishes.name else f"{game.title} · {reply.person.name}"
        place = await channels.open_thread(reply, venue, name, game)
    assert place
    advert_channel_id = _advert_channel(reply, place)

    async def fill(session: TableSession) -> None:
        table = session.table
        table.name, table.wanted, table.advert_channel_id = wishes.name, wishes.seats, advert_channel_id
        if wishes.pace is not None:
            table.pace = wishes.pace
        await seating.gather(session, opener, wishes.invited, wishes.computers)
        if wishes.level:
            await options.set_level(session, reply.person, wishes.level)
        await publicity.call_players(session, wishes.role_ids)

    session = (await reply.service.open(place, game_id, fill)).session
    if venue:
        await reply.show(Post(_("The lobby is open in {link}", link=link(session.table))))
    elif wishes.for_others:
        await reply.say(_("The lobby is open. Anyone who joins can start the game."))
    elif game.decks:
        await show_decks(reply, session.table.id)
    else:
        await reply.confirm(
            _("The lobby is open, and you have a seat. Press Start when everyone is in."), session.table
        )


async def _venue(reply: Reply, thread: bool | None) -> threads.Venue | None:
    """Where the table gets a thread of its own, if it gets one."""
    if thread is None:
        in_thread = isinstance(reply.interaction.channel, discord.Thread)
        thread = not in_thread and await channels.server_venue(reply) is not None
    return await channels.venue_for(reply) if thread else None


def _advert_channel(reply: Reply, place: Location) -> int | None:
    """Where a lobby in a public thread gets another Join button: the text channel that it was opened from."""
    here, user = reply.interaction.channel, reply.interaction.user
    if not place.parent_id or place.private or not isinstance(user, discord.Member):
        return None
    if not isinstance(here, discord.Thread):
        return reply.interaction.channel_id
    parent = here.parent
    if isinstance(parent, discord.TextChannel) and parent.permissions_for(user).send_messages:
        return parent.id
    return None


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


async def place_for_own_game(reply: Reply, game: AnyGame, thread_name: str) -> Location:
    """Where a game against computers starts at once: here, or in a new thread if a game is under way here."""
    place = await channels.playable(reply)
    here = await reply.service.latest_in(place.channel_id)
    busy = bool(here and here.is_open)
    if busy and place.parent_id:
        raise Refusal(_("There is a game in this thread already. Try again in a channel."), here)
    venue = await channels.venue_for(reply) if busy else None
    await check_may_open(reply, None if venue else await channels.allowed(reply))
    return await channels.open_thread(reply, venue, thread_name, game, "playing") if venue else place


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
