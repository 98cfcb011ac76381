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
        """When each destination's first letter is due; those that have failed least come first."""
        rows = await self._all(
            "SELECT destination, due, min(id) AS n FROM outbox GROUP BY destination ORDER BY attempts, n"
        )
        return {row["destination"]: row["due"] for row in rows}

    async def attempt(self, destination: int, now: float) -> Letter | None:
        """The destination's first letter if it is due, with this attempt counted."""
        return await self._letter(
            """UPDATE outbox SET attempts = attempts + 1
            WHERE id = (SELECT min(id) FROM outbox WHERE destination = ?) AND due <= ? RETURNING *""",
            destination,
            now,
        )

    async def unsent(self, table_id: int, slot: str) -> Letter | None:
        return await self._letter("SELECT * FROM outbox WHERE table_id = ? AND slot = ?", table_id, slot)

    async def is_last(self, letter: Letter) -> bool:
        return not await self._one(
            "SELECT 1 FROM outbox WHERE destination = ? AND id > ? LIMIT 1", letter.destination, letter.id
        )

    async def fold(self, board: Letter) -> bool:
        """Drop a board if a later one is waiting, which then tells its story too."""
        later = await self._letter(
            """UPDATE outbox
            SET details = json_set(details, '$.first', min(?4, json_extract(details, '$.first')))
            WHERE id = (SELECT max(id) FROM outbox WHERE table_id = ?1 AND kind = ?2 AND id > ?3)
            RETURNING *""",
            *(board.table_id, board.kind, board.id, board.details["first"]),
        )
        if later:
            await self.remove(board)
        return later is not None

    async def hurry(self, now: float) -> None:
        await self._all("UPDATE outbox SET due = ?1 WHERE due > ?1", now)

    async def remove(self, letter: Letter) -> None:
        await self._all("DELETE FROM outbox WHERE id = ?", letter.id)

    async def postpone(self, letter: Letter, due: float) -> None:
        await self._all("UPDATE outbox SET due = ? WHERE id = ?", due, letter.id)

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

    async def discard(self, table_id: int, destination: int) -> None:
        """The table's letters to a channel that has lost it, and the messages there."""
        for name in ("outbox", "messages"):
            await self._all(
                f"DELETE FROM {name} WHERE table_id = ? AND destination = ?", table_id, destination
            )

    async def _letter(self, sql: str, *parameters: object) -> Letter | None:
        row = await self._one(sql, *parameters)
        return Letter(**{**row, "details": json.loads(row["details"])}) if row else None
