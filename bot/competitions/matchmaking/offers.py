"""Making an offer of a match, and closing it."""

import secrets
from collections.abc import Mapping
from dataclasses import replace

from bot.competitions.matchmaking import notices, timing
from bot.competitions.matchmaking.notices import STAYING, Fate, MatchOffer, MatchStarted, QueueNews
from bot.tables.clocks.pace import DAY, is_live
from bot.tables.outbox import bulletins
from bot.tables.outbox.bulletins import Call
from db import Server, Store, Table
from db.bulletins import SentBulletin
from db.matchmaking import OfferStatus, QueueEntry, QueueOffer
from db.records import is_dm

MEMORY = DAY  # for which a closed offer is kept, to answer a late tap


async def look_soon(store: Store, now: float, guild_id: int) -> None:
    """Have the server's queue looked at, since something in it has changed."""
    await store.timers.set(guild_id, "queue", now)


async def make(store: Store, now: float, entries: list[QueueEntry]) -> None:
    """Offer a table to these people, the first of whom has waited longest."""
    first = entries[0]
    pace = next((entry.pace for entry in entries if entry.pace is not None), None)
    if pace is None:
        usual = (await store.servers.get(first.guild_id)).pace
        pace = Server().pace if is_live(usual) else usual
    await add(
        store, now, QueueOffer(0, first.guild_id, first.game, 0, pace, first.venue_id, now, now), entries
    )


async def add(store: Store, now: float, offer: QueueOffer, entries: list[QueueEntry]) -> None:
    """Bring people into an open offer, and give them time to answer."""
    profiles = [await store.users.profile(entry.user_id) for entry in entries]
    offer.players += len(entries)
    offer.expires_at = max(offer.expires_at, *(timing.answer_by(offer.pace, each, now) for each in profiles))
    await store.matchmaking.save_offer(offer)
    await refresh(store, now, offer)
    for entry, profile in zip(entries, profiles, strict=True):
        await store.matchmaking.save_entries(replace(entry, offer_id=offer.id))
        subject = f"{_subject(offer)} {secrets.token_hex(4)}"  # slots outlive an erasure, so no user's id
        is_awake = timing.is_awake(entry, profile, now)
        await bulletins.tell(
            store, now, [entry.user_id], entry.channel_id, MatchOffer(offer.id), subject, is_awake
        )


async def refresh(store: Store, now: float, offer: QueueOffer) -> None:
    await bulletins.refresh(store, now, _subject(offer))


async def whole(store: Store, offer: QueueOffer) -> list[QueueEntry] | None:
    """The entries of an offer that still stands. One of them may have been erased since its timer rang."""
    members = await store.matchmaking.members(offer.id)
    return members if not offer.is_over and len(members) == offer.players else None


async def call_off(
    store: Store, now: float, offer: QueueOffer, fates: Mapping[int, Fate], status: OfferStatus = "lapsed"
) -> None:
    """Close an offer that gets no table. `fates` is by user, and whoever is not in it keeps their place."""
    shown = await _close(store, now, offer, status)
    for entry in await store.matchmaking.members(offer.id):
        await _let_go(store, now, offer, entry, fates.get(entry.user_id, "kept"), shown.get(entry.user_id))


async def go_on_without(store: Store, now: float, offer: QueueOffer, fates: Mapping[int, Fate]) -> None:
    """Take these users out of an offer. It stands if enough are left, and they would play with any number."""
    members = await whole(store, offer) or []
    staying = [entry for entry in members if entry.user_id not in fates]
    if offer.status != "open" or len(staying) < 2 or any(entry.players for entry in staying):
        await call_off(store, now, offer, fates)
        return
    offer.players = len(staying)
    if all(entry.confirmed for entry in staying):
        offer.status = "agreed"
    await store.matchmaking.save_offer(offer)
    await refresh(store, now, offer)
    await look_soon(store, now, offer.guild_id)  # which asks for an agreed offer's thread
    shown = await _messages(store, offer)
    for entry in members:
        if entry.user_id in fates:
            await _let_go(store, now, offer, entry, fates[entry.user_id], shown.get(entry.user_id))


async def _let_go(
    store: Store, now: float, offer: QueueOffer, entry: QueueEntry, fate: Fate, message: SentBulletin | None
) -> None:
    """Take an entry out of an offer, and tell its owner. `message` is the one that offered it to them."""
    if fate in STAYING:
        # The time that the offer took must not cost them their entry.
        expires_at = max(entry.expires_at, now + timing.life(entry.pace) / 4)
        await store.matchmaking.save_entries(
            replace(entry, offer_id=None, confirmed=False, expires_at=expires_at)
        )
    else:
        await store.matchmaking.remove_entry(entry)
    news = QueueNews(offer.guild_id, offer.game, fate, offer.venue_id)
    is_awake = timing.is_awake(entry, await store.users.profile(entry.user_id), now)
    slept_through_it = fate == "kept" and not (message or entry.confirmed)
    if message and (fate == "declined" or not is_awake):
        await _rewrite(store, now, entry, message, news)
    elif fate != "declined" and not slept_through_it:
        await notices.tell(store, now, entry, news)


async def fulfil(store: Store, now: float, offer: QueueOffer, table: Table) -> None:
    """Close an offer whose table has opened. The table calls its players itself."""
    offer.thread_id = table.channel_id
    shown = await _close(store, now, offer, "started")
    for entry in await store.matchmaking.members(offer.id):
        await store.matchmaking.remove_entry(entry)
        if message := shown.get(entry.user_id):
            await _rewrite(store, now, entry, message, MatchStarted(table.id))


async def forget(store: Store, offer: QueueOffer) -> None:
    """Remove a closed offer, and the record of any of its messages that could not be edited."""
    for message in await store.bulletins.about(_subject(offer)):
        await store.bulletins.forget(message.slot)
    await store.matchmaking.remove_offer(offer.id)


async def _close(store: Store, now: float, offer: QueueOffer, status: OfferStatus) -> dict[int, SentBulletin]:
    """Returns the offer's messages by user. Each is deleted, unless it is rewritten."""
    offer.status, offer.expires_at = status, now + MEMORY
    await store.matchmaking.save_offer(offer)
    await refresh(store, now, offer)
    await look_soon(store, now, offer.guild_id)
    return await _messages(store, offer)


async def _messages(store: Store, offer: QueueOffer) -> dict[int, SentBulletin]:
    messages = await store.bulletins.about(_subject(offer))
    return {user_id: message for message in messages for user_id in message.details["user_ids"]}


async def _rewrite(store: Store, now: float, entry: QueueEntry, message: SentBulletin, call: Call) -> None:
    """Edit an offer's message for the last time, which makes no phone sound."""
    own = replace(call, user_ids=[entry.user_id], channel_id=entry.channel_id)
    await bulletins.post(store, now, message.destination, own, message.slot, is_dm(message.kind))


def _subject(offer: QueueOffer) -> str:
    return f"offer {offer.id}"
