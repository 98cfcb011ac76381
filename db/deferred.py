"""Messages that wait outside the outbox, for quiet hours to end or for a channel to work again."""

import json
from typing import Any

from db.outbox import message_of
from db.queries import Queries
from db.records import OutgoingMessage


class Deferred(Queries):
    """Queries on the messages that are put off until later."""

    async def put(
        self,
        table_id: int,
        destination: int,
        kind: str,
        slot: str,
        details: dict[str, Any],
        due: float | None,
        refusals: int = 0,
    ) -> None:
        """Put a message off until `due`, or with None until `hurry` is called."""
        row = (table_id, destination, kind, slot, json.dumps(details), due, refusals)
        await self._all("REPLACE INTO deferred VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", *row)
        await self._set_timer(table_id)

    async def take(self, table_id: int, now: float) -> list[OutgoingMessage]:
        """Remove and return the table's messages that are due, in order."""
        rows = await self._all(
            "DELETE FROM deferred WHERE table_id = ? AND due <= ? RETURNING *", table_id, now
        )
        await self._set_timer(table_id)
        return sorted(map(message_of, rows), key=lambda message: message.id)

    async def remove(self, table_id: int, slot: str) -> None:
        await self._all("DELETE FROM deferred WHERE table_id = ? AND slot = ?", table_id, slot)

    async def has_refused(self, channel_id: int) -> bool:
        """Whether any message waits because the channel has refused it."""
        return bool(await self._one("SELECT 1 FROM deferred WHERE destination = ? AND refusals", channel_id))

    async def hurry(self, channel_id: int, now: float) -> None:
        """Make the messages that the channel has refused due now."""
        sql = "SELECT DISTINCT table_id FROM deferred WHERE destination = ? AND refusals"
        tables = await self._all(sql, channel_id)
        if tables:
            await self._all("UPDATE deferred SET due = ? WHERE destination = ? AND refusals", now, channel_id)
        for (table_id,) in tables:
            await self._set_timer(table_id)

    async def refused_on(self, guild_id: int) -> list[int]:
        """The server's tables whose own channel has refused a message."""
        rows = await self._all(
            """SELECT DISTINCT table_id FROM deferred CROSS JOIN tables ON tables.id = table_id
            WHERE refusals AND guild_id = ? AND destination = channel_id""",
            guild_id,
        )
        return [row[0] for row in rows]

    async def drop_refused(self, table_id: int, channel_id: int) -> None:
        sql = "DELETE FROM deferred WHERE table_id = ? AND destination = ? AND refusals"
        await self._all(sql, table_id, channel_id)

    async def forward(self, table_id: int, old: int, new: int) -> None:
        """Readdress the table's messages from one channel to another."""
        sql = "UPDATE deferred SET destination = ? WHERE table_id = ? AND destination = ?"
        await self._all(sql, new, table_id, old)

    async def _set_timer(self, table_id: int) -> None:
        await self._all(
            """REPLACE INTO timers SELECT table_id, 'deferred', due FROM deferred
            WHERE table_id = ? AND due NOTNULL ORDER BY due LIMIT 1""",
            table_id,
        )
