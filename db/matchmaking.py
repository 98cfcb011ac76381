"""The queue of people who want a game, the matches that they are offered, and whom each avoids."""

from dataclasses import asdict, dataclass, field
from hashlib import blake2b
from typing import Literal

from db.queries import Queries, fields, paced

# Agreed waits for its thread, and failed could not get one.
OfferStatus = Literal["open", "agreed", "started", "lapsed", "failed"]


@dataclass(slots=True)
class QueueEntry:
    """One person's wish for one game on a server."""

    guild_id: int
    game: str
    user_id: int
    name: str
    players: int | None  # with None, any number
    pace: int | None  # with None, any that suits play by post
    channel_id: int  # where they are told of a match
    venue_id: int  # the channel or forum in which their table's thread can be
    is_public: bool  # every member can see the venue, and write in its threads
    since: float
    expires_at: float
    brought: str | None = field(default=None, repr=False)
    offer_id: int | None = None
    confirmed: bool = False


@dataclass(slots=True)
class QueueOffer:
    """A match that some people in the queue are asked to confirm."""

    id: int
    guild_id: int
    game: str
    players: int
    pace: int
    venue_id: int
    made_at: float
    expires_at: float  # when an open one lapses, and when one that is over is forgotten
    status: OfferStatus = "open"
    thread_id: int | None = None

    @property
    def is_over(self) -> bool:
        return self.status not in ("open", "agreed")


def pair_fingerprint(user_id: int, other_id: int) -> str:
    """A one-way hash of the fact that the user avoids the other."""
    return blake2b(f"{user_id} avoids {other_id}".encode(), digest_size=12).hexdigest()


class Matchmaking(Queries):
    """Queries on the queue, its offers, and the people whom a user is never matched with."""

    async def entries(self, guild_id: int) -> list[QueueEntry]:
        """The server's queue, the longest wait first."""
        return await self._entries("guild_id = ?", guild_id)

    async def entries_of(self, user_id: int) -> list[QueueEntry]:
        """The user's entries, on every server."""
        return await self._entries("user_id = ?", user_id)

    async def members(self, offer_id: int) -> list[QueueEntry]:
        """The entries of those who are in an offer, until it is over."""
        return await self._entries("offer_id = ?", offer_id)

    async def entry(self, guild_id: int, game: str, user_id: int) -> QueueEntry | None:
        found = await self._entries("guild_id = ? AND game = ? AND user_id = ?", guild_id, game, user_id)
        return found[0] if found else None

    async def count(self, guild_id: int) -> int:
        return int((await self._all("SELECT count(*) FROM queue WHERE guild_id = ?", guild_id))[0][0])

    async def unmatched(self, guild_id: int) -> dict[str, int]:
        """How many wait for each game, and have no offer."""
        sql = "SELECT game, count(*) FROM queue WHERE guild_id = ? AND offer_id ISNULL GROUP BY game"
        return {row[0]: row[1] for row in await self._all(sql, guild_id)}

    async def save_entries(self, *entries: QueueEntry) -> None:
        await self._replace("queue", *map(asdict, entries))

    async def remove_entry(self, entry: QueueEntry) -> None:
        sql = "DELETE FROM queue WHERE guild_id = ? AND game = ? AND user_id = ?"
        await self._all(sql, entry.guild_id, entry.game, entry.user_id)

    async def offer(self, offer_id: int) -> QueueOffer | None:
        row = await self._one("SELECT * FROM offers WHERE id = ?", offer_id)
        return QueueOffer(**row) if row else None

    async def offers(self, guild_id: int) -> list[QueueOffer]:
        return [
            QueueOffer(**row) for row in await self._all("SELECT * FROM offers WHERE guild_id = ?", guild_id)
        ]

    async def save_offer(self, offer: QueueOffer) -> None:
        """Store an offer. A new one, whose id is 0, gets its id."""
        await self._replace("offers", asdict(offer) | {"id": offer.id or None})
        offer.id = offer.id or await self._last_id()

    async def remove_offer(self, offer_id: int) -> None:
        await self._all("DELETE FROM offers WHERE id = ?", offer_id)

    async def avoided(self, user_id: int) -> dict[str, int | None]:
        """Whom the user avoids, by fingerprint. Of someone who has been erased, only that is left."""
        rows = await self._all("SELECT fingerprint, other_id FROM avoids WHERE user_id = ?", user_id)
        return {row[0]: row[1] for row in rows}

    async def avoid(self, user_id: int, other_id: int) -> None:
        sql = "REPLACE INTO avoids VALUES (?, ?, ?)"
        await self._all(sql, user_id, pair_fingerprint(user_id, other_id), other_id)

    async def stop_avoiding(self, user_id: int, fingerprint: str) -> None:
        await self._all("DELETE FROM avoids WHERE user_id = ? AND fingerprint = ?", user_id, fingerprint)

    async def _entries(self, condition: str, *parameters: object) -> list[QueueEntry]:
        rows = await self._all(f"SELECT * FROM queue WHERE {condition} ORDER BY since, user_id", *parameters)
        return [QueueEntry(**fields(QueueEntry, row)) async for row in paced(rows)]
