"""A table's history: its log, and the checkpoints from which any moment can be rebuilt."""

import zlib
from collections.abc import Sequence

from db.queries import Queries, fields
from db.records import Entry


class Log(Queries):
    """Queries on a table's log and its checkpoints."""

    async def add(self, *entries: Entry) -> None:
        rows = ({name: getattr(entry, name) for name in Entry.__slots__} for entry in entries)
        await self._insert("log", *rows)

    async def between(self, table_id: int, first: int, last: int) -> list[Entry]:
        rows = await self._all(
            "SELECT * FROM log WHERE table_id = ? AND number BETWEEN ? AND ? ORDER BY number",
            table_id,
            first,
            last,
        )
        return [Entry(**fields(Entry, row)) for row in rows]

    async def missed_by(self, table_id: int, seat: int, last: int, most: int = 200) -> list[Entry]:
        """What has happened, up to entry `last`, since the seat's player last did anything themselves."""
        rows = await self._all(
            """WITH recent AS (
                SELECT * FROM log WHERE table_id = ?1 AND number <= ?4 ORDER BY number DESC LIMIT ?3
            ), own AS (SELECT max(batch) AS batch FROM recent WHERE seat = ?2 AND kind IN ('move', 'undo'))
            SELECT recent.* FROM recent, own WHERE number > coalesce(
                (SELECT max(number) FROM recent WHERE seat = ?2 AND kind != 'planned' AND batch = own.batch),
                0
            ) ORDER BY number""",
            table_id,
            seat,
            most,
            last,
        )
        return [Entry(**fields(Entry, row)) for row in rows]

    async def last_choice(self, table_id: int, seat: int, before: int) -> list[Entry]:
        """The seat's moves before entry `before`, from the last tap or command that it chose itself.

        Undone moves are left out.
        """
        rows = await self._all(
            """SELECT * FROM log
            WHERE table_id = ?1 AND seat = ?2 AND number < ?3 AND move != '' AND NOT undone AND number >= (
                SELECT batch FROM log WHERE table_id = ?1 AND seat = ?2 AND number < ?3
                AND kind IN ('move', 'planned') AND NOT undone ORDER BY number DESC LIMIT 1
            ) ORDER BY number""",
            table_id,
            seat,
            before,
        )
        return [Entry(**fields(Entry, row)) for row in rows]

    async def seat_changes(self, table_id: int) -> list[Entry]:
        rows = await self._all(
            """SELECT * FROM log INDEXED BY seat_changes
            WHERE table_id = ? AND kind IN ('seat', 'resign') ORDER BY number""",
            table_id,
        )
        return [Entry(**fields(Entry, row)) for row in rows]

    async def movers(self, table_id: int) -> list[tuple[int, int, bool]]:
        """The number and seat of each move that is not undone, and whether a computer chose it."""
        rows = await self._all(
            """SELECT number, seat, kind = 'computer' FROM log
            WHERE table_id = ? AND move != '' AND NOT undone ORDER BY number""",
            table_id,
        )
        return [tuple(row) for row in rows]

    async def turns(self, table_id: int, seat: int) -> list[int]:
        """The entry at which each of the seat's turns ended, which is the checkpoint after its moves."""
        rows = await self._all(
            """SELECT DISTINCT (
                SELECT min(entry) FROM checkpoints WHERE table_id = ?1 AND entry >= number
            ) AS ended FROM log
            WHERE table_id = ?1 AND seat = ?2 AND kind IN ('move', 'planned', 'computer') AND NOT undone
            AND ended IS NOT NULL ORDER BY ended""",
            table_id,
            seat,
        )
        return [row[0] for row in rows]

    async def strike(self, entries: list[Entry]) -> None:
        """Mark entries as undone, and drop the checkpoints that include them."""
        for entry in entries:
            await self._all(
                "UPDATE log SET undone = 1 WHERE table_id = ? AND number = ?", entry.table_id, entry.number
            )
            await self._all(
                "DELETE FROM checkpoints WHERE table_id = ? AND entry >= ?", entry.table_id, entry.number
            )

    async def strike_after(self, table_id: int, entry: int) -> None:
        """Mark all entries after this one as undone, and drop their checkpoints."""
        await self._all("UPDATE log SET undone = 1 WHERE table_id = ? AND number > ?", table_id, entry)
        await self._all("DELETE FROM checkpoints WHERE table_id = ? AND entry > ?", table_id, entry)

    async def checkpoints(self, table_id: int) -> list[int]:
        """The numbers of the entries that have a checkpoint, in order."""
        rows = await self._all("SELECT entry FROM checkpoints WHERE table_id = ? ORDER BY entry", table_id)
        return [row[0] for row in rows]

    async def snapshots(self, table_id: int, entries: Sequence[int]) -> dict[int, str]:
        rows = await self._all(
            """SELECT entry, snapshot FROM checkpoints
            WHERE table_id = ? AND entry IN (SELECT value FROM json_each(?)) ORDER BY entry""",
            table_id,
            str(list(entries)),
        )
        return {entry: zlib.decompress(packed).decode() for entry, packed in rows}

    async def checkpoint(self, table_id: int, entry: int, snapshot: str) -> None:
        """Store the game's state as it is after this entry."""
        packed = zlib.compress(snapshot.encode())
        await self._all("INSERT OR REPLACE INTO checkpoints VALUES (?, ?, ?)", table_id, entry, packed)

    async def checkpoint_before(self, table_id: int, entry: int) -> tuple[int, str]:
        """The entry number and snapshot of the last checkpoint before this entry."""
        rows = await self._all(
            "SELECT * FROM checkpoints WHERE table_id = ? AND entry < ? ORDER BY entry DESC LIMIT 1",
            table_id,
            entry,
        )
        return rows[0]["entry"], zlib.decompress(rows[0]["snapshot"]).decode()

    async def copy(self, source_id: int, table_id: int, last: int) -> None:
        """Give a new table the start of another's game, up to an entry. Who held its seats is left out."""
        await self._all(
            """INSERT INTO log
                (table_id, number, batch, kind, seat, move, events, rules_version, at, undoable, undone)
            SELECT ?2, number, batch, kind, seat, move, events, rules_version, at, 0, 0 FROM log
            WHERE table_id = ?1 AND number <= ?3 AND NOT undone AND (move != '' OR kind = 'rewind')""",
            *(source_id, table_id, last),
        )
        await self._all(
            """INSERT INTO checkpoints
            SELECT ?2, entry, snapshot FROM checkpoints WHERE table_id = ?1 AND entry <= ?3""",
            *(source_id, table_id, last),
        )
