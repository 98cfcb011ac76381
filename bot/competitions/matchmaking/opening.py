"""Turning an offer that everyone has confirmed into a table, once."""

from contextlib import suppress
from dataclasses import dataclass

from bot.competitions.matchmaking import offers
from bot.competitions.matchmaking.notices import Fate
from bot.competitions.threads import ThreadOrder, WantedThread
from bot.tables import Location, TableService, TableSession
from bot.tables.lobby import decks
from bot.tables.lobby.arranged import TableSpec, open_table
from bot.tables.outbox import bulletins
from db import Seat, Store
from db.matchmaking import QueueEntry, QueueOffer
from engines.core.words.phrases import clip, commas

ROOM_FOR_NAMES = 60  # characters of a thread's name, which all the players share


class _CalledOff(Exception):
    """Someone withdrew or was erased while the thread was being opened."""


@dataclass(frozen=True)
class MatchThread(ThreadOrder):
    """The request for the thread of an agreed offer, whose players, names and decks no longer change."""

    kind = "match_thread"
    offer_id: int

    async def wanted(self, service: TableService) -> WantedThread | None:
        async with service.database.read() as store:
            agreed = await self._agreed(store)
        if agreed is None:
            return None
        offer, members = agreed
        if not service.admits(offer.guild_id):
            return None
        names = commas(clip(entry.name, ROOM_FOR_NAMES // len(members)) for entry in members)
        return WantedThread(offer.venue_id, offer.game, f"{service.game(offer.game).title} · {names}")

    async def fill(self, service: TableService, place: Location) -> None:
        if wanted := await self.wanted(service):
            with suppress(_CalledOff):
                await service.open(place, wanted.game_id, self._seat)

    async def on_refusal(self, store: Store, now: float, is_first: bool) -> bool:
        """Try once more, in case Discord had a bad moment, and then give up."""
        agreed = await self._agreed(store)
        if agreed is None or is_first:
            return agreed is not None
        offer, members = agreed
        # Whoever brought this venue leaves the queue, or the same offer would be made again and again.
        fates: dict[int, Fate] = {
            entry.user_id: "no_thread" if entry.venue_id == offer.venue_id else "spared" for entry in members
        }
        await offers.call_off(store, now, offer, fates, "failed")
        return False

    async def _seat(self, session: TableSession) -> None:
        if (agreed := await self._agreed(session.store)) is None:
            raise _CalledOff
        offer, members = agreed
        seats = []
        for entry in members:
            brought = await decks.as_saved_now(session, entry.user_id, entry.brought)
            seats.append(Seat(entry.name, entry.user_id, brought=brought, has_chosen=True))
        await open_table(session, TableSpec(seats, offer.pace, session.table.options))
        await offers.fulfil(session.store, session.now, offer, session.table)

    async def _agreed(self, store: Store) -> tuple[QueueOffer, list[QueueEntry]] | None:
        offer = await store.matchmaking.offer(self.offer_id)
        if offer and offer.status == "agreed" and (members := await offers.whole(store, offer)):
            return offer, members
        return None


async def order_thread(store: Store, now: float, offer: QueueOffer) -> None:
    """Ask for an agreed offer's thread, unless that is under way."""
    slot = f"{MatchThread.kind} {offer.id}"
    if not await store.bulletins.is_queued(slot):
        await bulletins.post(store, now, offer.guild_id, MatchThread(offer.id), slot)
