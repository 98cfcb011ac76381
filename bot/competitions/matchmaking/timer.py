"""What a server's "queue" timer does: it clears away what has run out, and offers new matches."""

from bot.competitions.matchmaking import avoids, notices, offers, opening, search, timing
from bot.competitions.matchmaking.matching import Match
from bot.competitions.matchmaking.notices import Fate, QueueNews
from bot.jobs import requesting
from bot.tables import TableService
from bot.tables.clocks.pace import HOUR
from db import Store
from db.matchmaking import QueueEntry, QueueOffer
from db.queries import paced

# The timer's time while its work is under way. It stays due through a crash, and no change sets this time.
UNDER_WAY = 1.0


async def ring(service: TableService, guild_id: int) -> None:
    async with service.write() as store:
        await _sweep(service, store, guild_id)
        await store.timers.set(guild_id, "queue", UNDER_WAY)
        has_seekers = bool(await store.matchmaking.unmatched(guild_id))
    findings, is_outdated = search.QueueFindings([], None), False
    if has_seekers:
        with requesting(server=guild_id):
            findings = await service.jobs.run(search.find, guild_id, service.clock())
    for game_id, match in findings.matches:
        async with service.write() as store:
            if not await _offer(store, service.clock(), guild_id, game_id, match):
                is_outdated = True
    async with service.write() as store:
        if await store.timers.due(guild_id, "queue") == UNDER_WAY:
            now = service.clock()
            due = now if is_outdated else await _next_look(store, now, guild_id, findings.again_at)
            await store.timers.set(guild_id, "queue", due)


async def _sweep(service: TableService, store: Store, guild_id: int) -> None:
    now = service.clock()
    async for entry in paced(await store.matchmaking.entries(guild_id)):
        if not service.admits(guild_id) or entry.game not in service.games:
            await store.matchmaking.remove_entry(entry)
        elif entry.offer_id is None and entry.expires_at <= now:
            await store.matchmaking.remove_entry(entry)
            await notices.tell(store, now, entry, QueueNews(guild_id, entry.game, "expired", entry.venue_id))
    async for offer in paced(await store.matchmaking.offers(guild_id)):
        await _review(store, now, offer)


async def _review(store: Store, now: float, offer: QueueOffer) -> None:
    if offer.is_over:
        if offer.expires_at <= now:
            await offers.forget(store, offer)
    elif (members := await offers.whole(store, offer)) is None:
        await offers.call_off(store, now, offer, {})
    elif offer.status == "open" and offer.expires_at <= now:
        fates: dict[int, Fate] = {entry.user_id: "missed" for entry in members if not entry.confirmed}
        await offers.go_on_without(store, now, offer, fates)
    if offer.status == "agreed":  # also if its order was dropped while the host shut the server out
        await opening.order_thread(store, now, offer)


async def _offer(store: Store, now: float, guild_id: int, game_id: str, match: Match) -> bool:
    """Offer a match, unless something that it rests on has changed since the job. Returns whether it did."""
    newcomers: list[QueueEntry] = []
    for seeker in match.newcomers:
        entry = await store.matchmaking.entry(guild_id, game_id, seeker.user_id)
        is_away = (await store.users.profile(seeker.user_id)).away_until > now
        if entry is None or entry.offer_id or search.wishes_of(entry) != seeker.wishes or is_away:
            return False
        newcomers.append(entry)
    offer = await store.matchmaking.offer(match.offer_id) if match.offer_id else None
    members = await offers.whole(store, offer) if offer and timing.is_growing(offer, now) else None
    user_ids = [entry.user_id for entry in [*(members or ()), *newcomers]]
    if len(user_ids) != match.players or any((await avoids.among(store, user_ids)).values()):
        return False
    if offer:
        await offers.add(store, now, offer, newcomers)
    else:
        await offers.make(store, now, newcomers)
    return True


async def _next_look(store: Store, now: float, guild_id: int, again_at: float | None) -> float | None:
    times = [entry.expires_at for entry in await store.matchmaking.entries(guild_id) if not entry.offer_id]
    for offer in await store.matchmaking.offers(guild_id):
        times.append(now + HOUR if offer.status == "agreed" else offer.expires_at)
    return min(filter(None, [*times, again_at]), default=None)
