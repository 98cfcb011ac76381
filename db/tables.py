"""Tables, their seats and their component data."""

from dataclasses import asdict
from sqlite3 import Row

from db.queries import Queries
from db.records import Seat, Table


class Tables(Queries):
    async def add(self, table: Table) -> None:
        """Store a new table, without its seats, and give it its id."""
        await self._insert("tables", _columns(table))
        table.id = (await self._all("SELECT last_insert_rowid()"))[0][0]

    async def save(self, table: Table) -> None:
        columns = _columns(table)
        changes = ", ".join(f"{column} = ?" for column in columns)
        await self._all(f"UPDATE tables SET {changes} WHERE id = ?", *columns.values(), table.id)
        await self._all("DELETE FROM seats WHERE table_id = ?", table.id)
        seats = (
            {"table_id": table.id, "position": at, **asdict(seat)} for at, seat in enumerate(table.seats)
        )
        await self._insert("seats", *seats)

    async def get(self, table_id: int) -> Table | None:
        row = await self._one("SELECT * FROM tables WHERE id = ?", table_id)
        return await self._seated(row) if row else None

    async def latest_in(self, channel_id: int) -> Table | None:
        """The channel's open table, or else its last game."""
        row = await self._one(
            "SELECT * FROM tables WHERE channel_id = ? AND status != 'closed' ORDER BY id DESC LIMIT 1",
            channel_id,
        )
        return await self._seated(row) if row else None

    async def played_by(self, user_id: int) -> list[Table]:
        """The user's running games, those that wait for them first."""
        rows = await self._all(
            """SELECT tables.* FROM seats JOIN tables ON tables.id = table_id
            WHERE user_id = ? AND computer IS NULL AND status = 'playing' ORDER BY awaited DESC, moved_at""",
            user_id,
        )
        return [await self._seated(row) for row in rows]

    async def keep_box(self, digest: str, text: str) -> None:
        await self._all("INSERT OR IGNORE INTO boxes VALUES (?, ?)", digest, text)

    async def box(self, digest: str) -> str:
        return str((await self._all("SELECT text FROM boxes WHERE digest = ?", digest))[0][0])

    async def _seated(self, row: Row) -> Table:
        seats = await self._all("SELECT * FROM seats WHERE table_id = ? ORDER BY position", row["id"])
        return Table(**row, seats=[Seat(**{name: seat[name] for name in Seat.__slots__}) for seat in seats])


def _columns(table: Table) -> dict[str, object]:
    return {name: getattr(table, name) for name in Table.__slots__ if name not in ("id", "seats")}
