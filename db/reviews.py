"""The reviews of finished games, and those under way."""

from typing import NamedTuple

from db.queries import Queries


class StoredReview(NamedTuple):
    """What a review has found, as JSON, and the processor time that it has taken."""

    found: str = "{}"
    seconds: float = 0


class Reviews(Queries):
    """Queries on reviews."""

    async def get(self, table_id: int) -> StoredReview | None:
        row = await self._one("SELECT found, seconds FROM reviews WHERE table_id = ?", table_id)
        return StoredReview(*row) if row else None

    async def save(self, table_id: int, review: StoredReview) -> None:
        await self._all("REPLACE INTO reviews VALUES (?, ?, ?)", table_id, *review)
