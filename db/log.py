"""A table's history: its log, and the checkpoints from which any moment can be rebuilt."""

import zlib
from dataclasses import asdict

from db.queries import Queries
from db.records import Entry


class Log(Queries):
    async def add(self, *entries: Entry) -> None:
        await self._insert("log", *map(asdict, entries))

    async def between(self, table_id: int, first: int, last: int) -> list[Entry]:
        rows = await self._all(
            "SELECT * FROM log WHERE table_id = ? AND number BETWEEN ? AND ? ORDER BY number",
            table_id,
            first,
            last,
        )
        return [Entry(**row) for row in rows]

    async def since_last_by(self, table_id: int, seat: int) -> list[Entry]:
        rows = await self._all(
            """SELECT * FROM log WHERE table_id = ? AND number > coalesce(
                (SELECT max(number) FROM log WHERE table_id = ? AND seat = ?), 0
            ) ORDER BY number""",
            table_id,
            table_id,
            seat,
        )
        return [Entry(**row) for row in rows]

    async def last_choice(self, table_id: int, seat: int, before: int) -> list[Entry]:
        """A seat's standing moves from the start of the batch of the last that it chose itself."""
        rows = await self._all(
            """WITH own AS (
                SELECT * FROM log WHERE table_id = ? AND seat = ? AND number < ? AND move != '' AND NOT undone
            ) SELECT * FROM own
            WHERE number >= (SELECT batch FROM own WHERE kind = 'move' ORDER BY number DESC LIMIT 1)
            ORDER BY number""",
            table_id,
            seat,
            before,
        )
        return [Entry(**row) for row in rows]

    async def strike(self, entries: list[Entry]) -> None:
        """Mark entries as undone, and drop the checkpoints that include them."""
        for entry in entries:
            await self._all(
                "UPDATE log SET undone = 1 WHERE table_id = ? AND number = ?", entry.table_id, entry.number
            )
            await self._all(
                "DELETE FROM checkpoints WHERE table_id = ? AND entry >= ?", entry.table_id, entry.number
            )

    async def checkpoint(self, table_id: int, entry: int, snapshot: str) -> None:
        packed = zlib.compress(snapshot.encode())
        await self._all("INSERT OR REPLACE INTO checkpoints VALUES (?, ?, ?)", table_id, entry, packed)

    async def checkpoint_before(self, table_id: int, entry: int) -> tuple[int, str]:
        rows = await self._all(
            "SELECT * FROM checkpoints WHERE table_id = ? AND entry < ? ORDER BY entry DESC LIMIT 1",
            table_id,
            entry,
        )
        return rows[0]["entry"], zlib.decompress(rows[0]["snapshot"]).decode()
