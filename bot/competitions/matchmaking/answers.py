"""Confirming or declining an offer."""

from dataclasses import replace

from bot.competitions.matchmaking import offers, opening
from bot.tables import Elsewhere, Person, Refusal, TableService
from bot.tables.lobby import seating
from bot.tables.refusals import BLANK
from db import Store
from db.matchmaking import QueueEntry, QueueOffer
from engines.core.i18n import N_, _
from engines.core.words.phrases import sentences

OPENING = N_("Everyone has confirmed, and I am opening the table.")


async def confirm(service: TableService, person: Person, offer_id: int) -> None:
    """Note that the person will play. With the last of them, the thread is asked for."""
    async with service.write() as store:
        now = service.clock()
        offer, own, others = await _standing(service, store, person, offer_id)
        if offer.status == "agreed":
            raise Refusal(OPENING())
        if own.confirmed:
            raise Refusal(_("You have already confirmed. The table opens when the others have."))
        await seating.check_tables(store, person)
        await store.matchmaking.save_entries(replace(own, confirmed=True))
        if all(entry.confirmed for entry in others):
            offer.status = "agreed"
            await store.matchmaking.save_offer(offer)
            await opening.order_thread(store, now, offer)
        await offers.refresh(store, now, offer)


async def decline(service: TableService, person: Person, offer_id: int) -> None:
    """Take the person out of the offer and of its game's queue. They may until the table has opened."""
    async with service.write() as store:
        offer, _own, _others = await _standing(service, store, person, offer_id)
        await offers.go_on_without(store, service.clock(), offer, {person.id: "declined"})


async def _standing(
    service: TableService, store: Store, person: Person, offer_id: int
) -> tuple[QueueOffer, QueueEntry, list[QueueEntry]]:
    """The offer, the person's entry in it, and the others'. Raises `Refusal`, saying how things stand."""
    offer = await store.matchmaking.offer(offer_id)
    if offer is None:
        raise Refusal(_("That match is over, so nothing changed. See /queue status and /games."))
    if offer.thread_id:
        reason = _("That table has already opened, in {channel}.", channel=BLANK)
        raise Elsewhere(reason, [offer.thread_id])
    if not service.admits(offer.guild_id):  # a tap in a DM has not been checked for that
        raise Refusal(_("That match is off, because I no longer run games on its server."))
    own = await store.matchmaking.entry(offer.guild_id, offer.game, person.id)
    members = await offers.whole(store, offer)
    if members is None:
        raise Refusal(sentences(_("That match is off, so nothing changed."), _place(service, offer, own)))
    if own is None or own.offer_id != offer.id:
        raise Refusal(_("That match is for other people. You can wait for one with /queue join."))
    return offer, own, [entry for entry in members if entry.user_id != person.id]


def _place(service: TableService, offer: QueueOffer, entry: QueueEntry | None) -> str:
    title = service.game(offer.game).title
    if entry is None:
        return _("You are not in the queue for {game}.", game=title)
    if entry.offer_id not in (None, offer.id):
        return _("You have a newer match for {game}: see /queue status.", game=title)
    return _("You are still in the queue for {game}.", game=title)
