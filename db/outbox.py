"""Messages still to be sent, and the sent ones that may be edited."""

import json
from typing import Any, NamedTuple

from db.queries import Queries
from db.records import Letter


class Sent(NamedTuple):
    slot: str
    message_id: int


class Outbox(Queries):
    async def put(
        self, table_id: int, destination: int, kind: str, slot: str, details: dict[str, Any], due: float
    ) -> None:
        """Queue a letter in place of any unsent one in its slot."""
        await self._all("DELETE FROM outbox WHERE table_id = ? AND slot = ?", table_id, slot)
        # Somebody is playing, so whatever held this destination up may have been mended.
        await self._all("UPDATE outbox SET due = min(due, ?) WHERE destination = ?", due, destination)
        letter = {"table_id": table_id, "destination": destination, "kind": kind, "slot": slot, "due": due}
        await self._insert("outbox", {**letter, "details": json.dumps(details), "attempts": 0})

    async def heads(self) -> dict[int, float]:
        """When each destination's first letter is due."""
        rows = await self._all("SELECT destination, due, min(id) FROM outbox GROUP BY destination")
        return {row["destination"]: row["due"] for row in rows}

    async def first(self, destination: int) -> Letter | None:
        row = await self._one("SELECT * FROM outbox WHERE destination = ? ORDER BY id LIMIT 1", destination)
        return Letter(**{**row, "details": json.loads(row["details"])}) if row else None

    async def remove(self, letter: Letter) -> None:
        await self._all("DELETE FROM outbox WHERE id = ?", letter.id)

    async def postpone(self, letter: Letter, due: float) -> None:
        await self._all("UPDATE outbox SET due = ?, attempts = attempts + 1 WHERE id = ?", due, letter.id)

    async def remember(self, letter: Letter, message_id: int) -> None:
        row = (letter.table_id, letter.destination, letter.kind, letter.slot, message_id)
        await self._all("INSERT OR REPLACE INTO messages VALUES (?, ?, ?, ?, ?)", *row)

    async def last_sent(self, table_id: int, destination: int, kind: str) -> Sent | None:
        row = await self._one(
            "SELECT slot, message_id FROM messages WHERE table_id = ? AND destination = ? AND kind = ?",
            table_id,
            destination,
            kind,
        )
        return Sent(*row) if row else None

    async def forget(self, table_id: int) -> None:
        """For a table whose messages are all gone."""
        await self._all("DELETE FROM outbox WHERE table_id = ?", table_id)
        await self._all("DELETE FROM messages WHERE table_id = ?", table_id)
