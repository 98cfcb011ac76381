"""The decks that players choose in a lobby, and keeping those up to date with what they have saved."""

from typing import NamedTuple

from bot.tables.lobby.seating import note_change, seat_in_lobby
from bot.tables.lobby.terms import DELETED_DECK, unrated, unusable
from bot.tables.outbox import enqueue
from bot.tables.outbox.contents import DeckUnplayable
from bot.tables.refusals import Refusal
from bot.tables.service import TableService
from bot.tables.session import GameSession, Person, TableSession
from db import Seat, Store, Table
from engines.core.game import ready_made_decks
from engines.core.i18n import _
from engines.core.words.phrases import sentences


class ChangedLobby(NamedTuple):
    """A lobby in which a saved deck has changed."""

    table: Table
    fault: str  # why it cannot be played there, if it cannot
    was_rated: bool
    is_rated: bool


async def bring(session: TableSession, person: Person, brought: str | None) -> None:
    """Choose the deck that a player will bring. With None, they get a ready-made one at random."""
    seat = seat_in_lobby(session, person)
    if fault := await unusable(session, brought):
        raise Refusal(sentences(_("That deck cannot be played here."), fault))
    seat.brought, seat.has_chosen = brought, True
    await note_change(session, person)


async def as_saved_now(session: TableSession, user_id: int | None, brought: str | None) -> str | None:
    """The deck that a seat has brought, as its owner has it saved now.

    A seat holds a copy, and its owner may have changed or deleted the deck since.
    """
    return await session.work(_saved_now, user_id, brought) if brought and user_id else brought


async def _saved_now(session: GameSession, user_id: int, brought: str) -> str:
    if brought in ready_made_decks(session.game, session.plain_box):
        return brought
    if not brought.startswith("{"):  # a ready-made one that the host has since removed
        return DELETED_DECK
    return await session.store.loadouts.successor(user_id, session.game.id, brought) or DELETED_DECK


async def update_lobbies(
    service: TableService, store: Store, owner: Person, old: str, new: str
) -> list[ChangedLobby]:
    """Put a saved deck's new text, or `DELETED_DECK`, into every lobby where its owner has chosen it."""
    if new == old:
        return []
    seats = {}  # by table
    for table in await store.tables.of_user(owner.id):
        seat = table.seat_of(owner.id)
        if table.status == "lobby" and seat is not None and table.seats[seat].brought == old:
            seats[table.id] = seat
    lobbies = []
    async for session in service.each(store, seats):
        was_rated = not await unrated(session)
        session.table.seats[seats[session.table.id]].brought = new
        await note_change(session, owner)
        fault, is_rated = await unusable(session, new), not await unrated(session)
        lobbies.append(ChangedLobby(session.table, fault, was_rated, is_rated))
    return lobbies


async def recheck_lobbies(service: TableService, guild_id: int, game_id: str) -> None:
    """Ask for another deck wherever a change to the server's card sets has made one unplayable.

    A lobby that a crash keeps from this is none the worse, since its start checks the decks too.
    """
    async with service.database.read() as store:
        lobbies = await store.loadouts.lobbies(guild_id, game_id)
    for table_id in lobbies:
        await service.apply(table_id, _recheck)


async def _recheck(session: TableSession) -> None:
    for seat in session.table.seats:
        if session.table.status == "lobby" and seat.brought and await unusable(session, seat.brought):
            await ask_again(session, seat)


async def ask_again(session: TableSession, seat: Seat) -> None:
    """Ask a player for another deck. The channel is not told why, since a deck is a secret."""
    seat.has_chosen = False
    slot = f"choose_again {session.now} {session.table.seats.index(seat)}"
    await enqueue.news(session, DeckUnplayable(seat.name), slot)
