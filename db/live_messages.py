"""The sent messages that will be deleted, or lose their controls, once they have served."""

import json
from typing import Any, NamedTuple

from db.queries import Queries
from db.records import Receipt


class LiveMessage(NamedTuple):
    id: int
    kind: str
    details: dict[str, Any]  # of a board or a notice, unless it was sent before these were kept


class LiveMessages(Queries):
    async def of(self, table_id: int, destination: int) -> list[LiveMessage]:
        """Oldest first."""
        rows = await self._all(
            "SELECT * FROM live_messages WHERE table_id = ? AND destination = ? ORDER BY message_id",
            table_id,
            destination,
        )
        return [LiveMessage(row["message_id"], row["kind"], json.loads(row["details"])) for row in rows]

    async def add(self, receipt: Receipt, message_id: int, details: dict[str, Any]) -> None:
        """Unless its user has just been erased, and their destination with them."""
        await self._all(
            "REPLACE INTO live_messages SELECT ?, id, ?, ?, ? FROM destinations WHERE id = ?",
            *(receipt.table_id, message_id, receipt.kind, json.dumps(details), receipt.destination),
        )

    async def remove(self, table_id: int, destination: int, message_id: int) -> None:
        sql = "DELETE FROM live_messages WHERE table_id = ? AND destination = ? AND message_id = ?"
        await self._all(sql, table_id, destination, message_id)

    async def forget(self, table_id: int, destination: int | None = None) -> None:
        """By default, wherever they are."""
        sql = "DELETE FROM live_messages WHERE table_id = ?1 AND destination = coalesce(?2, destination)"
        await self._all(sql, table_id, destination)

    async def panels_of(self, user_id: int) -> list[int]:
        sql = "SELECT message_id FROM live_messages WHERE destination = ? AND kind = 'panel'"
        return [row[0] for row in await self._all(sql, user_id)]
