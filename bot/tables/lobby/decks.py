"""The decks that players choose in a lobby, and keeping those up to date with what they have saved."""

from typing import NamedTuple

from bot.tables.lobby.seating import changed, seat_in_lobby
from bot.tables.lobby.terms import GONE, unrated, unusable
from bot.tables.outbox import enqueue
from bot.tables.outbox.contents import DeckUnplayable
from bot.tables.refusals import Refusal
from bot.tables.service import TableService
from bot.tables.session import Person, TableSession
from db import Seat, Store, Table
from engines.core.game import ready_made_decks


class ChangedLobby(NamedTuple):
    """A lobby in which a saved deck has changed."""

    table: Table
    fault: str  # why it cannot be played there, if it cannot
    was_rated: bool
    is_rated: bool


async def bring(session: TableSession, person: Person, brought: str | None) -> None:
    seat = seat_in_lobby(session, person)
    if fault := unusable(session, brought):
        raise Refusal(f"That deck cannot be played here. {fault}")
    seat.brought = brought
    await changed(session, person)


async def as_saved_now(session: TableSession, user_id: int | None, brought: str | None) -> str | None:
    """A seat holds a copy of a saved deck, which its owner may have changed or deleted since."""
    if not brought or not user_id or brought in ready_made_decks(session.game, session.plain_box):
        return brought
    is_saved_kind = brought.startswith("{")  # or else a ready-made one that the host has since removed
    return (
        is_saved_kind and await session.store.loadouts.successor(user_id, session.game.id, brought)
    ) or GONE


async def follow(
    service: TableService, store: Store, owner: Person, old: str, new: str
) -> list[ChangedLobby]:
    """Put a saved deck's new text, or `GONE`, into every lobby where its owner has chosen it."""
    lobbies = {
        table.id: seat
        for table in await store.tables.of_user(owner.id)
        if table.status == "lobby"
        and (seat := table.seat_of(owner.id)) is not None
        and table.seats[seat].brought == old != new
    }
    followed = []
    async for session in service.each(store, lobbies):
        was_rated = not unrated(session)
        session.table.seats[lobbies[session.table.id]].brought = new
        await changed(session, owner)
        followed.append(ChangedLobby(session.table, unusable(session, new), was_rated, not unrated(session)))
    return followed


async def follow_sets(service: TableService, store: Store, guild_id: int, game_id: str) -> None:
    """After a server's card sets have changed."""
    async for session in service.each(store, await store.loadouts.lobbies(guild_id, game_id)):
        for seat in session.table.seats:
            if seat.brought and unusable(session, seat.brought):
                await ask_again(session, seat)


async def ask_again(session: TableSession, seat: Seat) -> None:
    """Ask a player for another deck. The channel is not told why, since a deck is a secret."""
    slot = f"choose_again {session.now} {session.table.seats.index(seat)}"
    await enqueue.news(session, DeckUnplayable(seat.name), slot)
