"""The sent messages that will be deleted, or lose their controls, once they are outdated."""

import json
from typing import Any, NamedTuple

from db.queries import Queries
from db.records import Receipt


class LiveMessage(NamedTuple):
    """A sent message that will have to be tidied away."""

    id: int
    kind: str
    details: dict[str, Any]  # a board's or a notice's; empty for other kinds, and if an old release sent it


class LiveMessages(Queries):
    """Queries on the sent messages that will have to be tidied away."""

    async def of(self, table_id: int, destination: int) -> list[LiveMessage]:
        """The table's live messages at a destination, oldest first."""
        rows = await self._all(
            "SELECT * FROM live_messages WHERE table_id = ? AND destination = ? ORDER BY message_id",
            table_id,
            destination,
        )
        return [LiveMessage(row["message_id"], row["kind"], json.loads(row["details"])) for row in rows]

    async def add(self, receipt: Receipt, message_id: int, details: dict[str, Any]) -> None:
        """Record a sent message, unless its user has just been erased, and their destination with them."""
        await self._all(
            "REPLACE INTO live_messages SELECT ?, id, ?, ?, ? FROM destinations WHERE id = ?",
            *(receipt.table_id, message_id, receipt.kind, json.dumps(details), receipt.destination),
        )

    async def remove(self, table_id: int, destination: int, message_id: int) -> None:
        sql = "DELETE FROM live_messages WHERE table_id = ? AND destination = ? AND message_id = ?"
        await self._all(sql, table_id, destination, message_id)

    async def forget(self, table_id: int, destination: int | None = None) -> None:
        """Stop tracking the table's messages at a destination, or by default everywhere."""
        sql = "DELETE FROM live_messages WHERE table_id = ?1 AND destination = coalesce(?2, destination)"
        await self._all(sql, table_id, destination)

    async def panels_of(self, user_id: int) -> list[int]:
        sql = "SELECT message_id FROM live_messages WHERE destination = ? AND kind = 'panel'"
        return [row[0] for row in await self._all(sql, user_id)]
