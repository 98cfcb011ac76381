"""The people with whom a user is never matched, on any server. Nobody else may learn who they are."""

from collections.abc import Collection

from bot.competitions.matchmaking import offers
from bot.tables import Refusal, TableService
from db import Store
from db.matchmaking import pair_fingerprint
from engines.core.i18n import _, ngettext

MOST_AVOIDS = 30  # for one person


async def add(service: TableService, user_id: int, other_id: int) -> list[str]:
    """Never match these two. Returns the games in which that has declined an offer that both were in.

    To the other it must look like any declined offer, so the user leaves that game's queue.
    """
    if other_id == user_id:
        raise Refusal(_("That is you. Name someone else."))
    async with service.write() as store:
        known = await store.matchmaking.avoided(user_id)
        if len(known) >= MOST_AVOIDS and pair_fingerprint(user_id, other_id) not in known:
            raise Refusal(
                ngettext(
                    "Your list has {count} person, which is the most. Take someone off it first.",
                    "Your list has {count} people, which is the most. Take someone off it first.",
                    MOST_AVOIDS,
                )
            )
        await store.matchmaking.avoid(user_id, other_id)
        theirs = {entry.offer_id for entry in await store.matchmaking.entries_of(other_id)}
        left = []
        for entry in await store.matchmaking.entries_of(user_id):
            if entry.offer_id in theirs and (offer := await store.matchmaking.offer(entry.offer_id or 0)):
                await offers.go_on_without(store, service.clock(), offer, {user_id: "declined"})
                left.append(entry.game)
    return left


async def remove(service: TableService, user_id: int, fingerprint: str) -> None:
    async with service.write() as store:
        await store.matchmaking.stop_avoiding(user_id, fingerprint)
        for entry in await store.matchmaking.entries_of(user_id):
            await offers.look_soon(store, service.clock(), entry.guild_id)


async def among(store: Store, user_ids: Collection[int]) -> dict[int, frozenset[int]]:
    """Whom each of these users avoids among the others."""
    found = {}
    for user_id in user_ids:
        known = await store.matchmaking.avoided(user_id)
        if None in known.values():  # someone who has been erased, and may have come back
            others = [each for each in user_ids if pair_fingerprint(user_id, each) in known]
        else:
            others = [each for each in known.values() if each and each in user_ids]
        found[user_id] = frozenset(others)
    return found
