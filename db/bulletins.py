"""The sent messages that belong to no table and keep themselves up to date, such as a league's standings."""

import json
from sqlite3 import Row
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
        row = await self._one("SELECT * FROM bulletins WHERE slot = ?", slot)
        return _sent(row) if row else None

    async def about(self, subject: str) -> list[SentBulletin]:
        """Those, sent or on their way, whose slot is the subject, a space and anything else."""
        condition = "slot > ?1 || ' ' AND slot < ?1 || '!'"
        rows = await self._all(
            f"""SELECT * FROM bulletins WHERE {condition} UNION ALL
            SELECT slot, destination, kind, details, 0 FROM outbox WHERE table_id = 0 AND {condition}""",
            subject,
        )
        return list(map(_sent, rows))

    async def is_queued(self, slot: str) -> bool:
        """Whether a bulletin in this slot has yet to be sent, now or later."""
        each = "SELECT 1 FROM {} WHERE table_id = 0 AND slot = ?1"
        return bool(await self._one(f"{each.format('outbox')} UNION ALL {each.format('deferred')}", slot))

    async def keep(self, receipt: Receipt, message_id: int) -> None:
        """Record a sent one, unless its user has just been erased, and their destination with them."""
        await self._all(
            "REPLACE INTO bulletins SELECT ?, id, ?, ?, ? FROM destinations WHERE id = ?",
            *(receipt.slot, receipt.kind, json.dumps(receipt.live), message_id, receipt.destination),
        )

    async def forget(self, slot: str) -> None:
        await self._all("DELETE FROM bulletins WHERE slot = ?", slot)


def _sent(row: Row) -> SentBulletin:
    return SentBulletin(**{**row, "details": json.loads(row["details"])})
