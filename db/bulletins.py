"""The sent messages that belong to no table and keep themselves up to date, such as a league's standings."""

import json
from typing import Any, NamedTuple

from db.queries import Queries
from db.records import Receipt


class SentBulletin(NamedTuple):
    """A delivered bulletin, which a later one in the same slot edits."""

    slot: str
    destination: int
    kind: str
    details: dict[str, Any]
    message_id: int


class Bulletins(Queries):
    """Queries on the sent bulletins that may be edited."""

    async def get(self, slot: str) -> SentBulletin | None:
        return next(iter(await self._found("slot = ?", slot)), None)

    async def about(self, subject: str) -> list[SentBulletin]:
        """Those whose slot is the subject, a space and anything else."""
        return await self._found("slot > ?1 || ' ' AND slot < ?1 || '!'", subject)

    async def keep(self, receipt: Receipt, message_id: int) -> None:
        """Record a sent one, unless its user has just been erased, and their destination with them."""
        await self._all(
            "REPLACE INTO bulletins SELECT ?, id, ?, ?, ? FROM destinations WHERE id = ?",
            *(receipt.slot, receipt.kind, json.dumps(receipt.live), message_id, receipt.destination),
        )

    async def forget(self, slot: str) -> None:
        await self._all("DELETE FROM bulletins WHERE slot = ?", slot)

    async def _found(self, condition: str, value: str) -> list[SentBulletin]:
        rows = await self._all(f"SELECT * FROM bulletins WHERE {condition}", value)
        return [SentBulletin(**{**row, "details": json.loads(row["details"])}) for row in rows]
