"""Work that falls due later. A timer is cleared only in the transaction that does its work."""

from db.queries import Queries


class Timers(Queries):
    async def set(self, table_id: int, kind: str, due: float) -> None:
        await self._all("INSERT OR REPLACE INTO timers VALUES (?, ?, ?)", table_id, kind, due)

    async def clear(self, table_id: int, kind: str) -> None:
        await self._all("DELETE FROM timers WHERE table_id = ? AND kind = ?", table_id, kind)

    async def earliest(self, kind: str) -> tuple[int, float] | None:
        row = await self._one("SELECT table_id, due FROM timers WHERE kind = ? ORDER BY due LIMIT 1", kind)
        return (row["table_id"], row["due"]) if row else None
