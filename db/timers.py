"""Work that falls due later. A timer is cleared only in the transaction that does its work."""

from typing import Literal, NamedTuple

from db.queries import Queries

Kind = Literal["computer", "clock", "vote", "lobby"]


class Timer(NamedTuple):
    due: float
    table_id: int
    kind: Kind


class Timers(Queries):
    async def set(self, table_id: int, kind: Kind, due: float | None) -> None:
        """With no time, clear it."""
        if due is None:
            await self._all("DELETE FROM timers WHERE table_id = ? AND kind = ?", table_id, kind)
        else:
            await self._all("REPLACE INTO timers VALUES (?, ?, ?)", table_id, kind, due)

    async def due(self, table_id: int, kind: Kind) -> float | None:
        row = await self._one("SELECT due FROM timers WHERE table_id = ? AND kind = ?", table_id, kind)
        return row["due"] if row else None

    async def earliest(self, *kinds: Kind) -> Timer | None:
        each = "SELECT * FROM (SELECT due, table_id, kind FROM timers WHERE kind = ? ORDER BY due LIMIT 1)"
        rows = await self._all(" UNION ALL ".join([each] * len(kinds)), *kinds)
        return min((Timer(*row) for row in rows), default=None)

    async def next_of(self, kind: Kind, most: int) -> list[Timer]:
        rows = await self._all(
            "SELECT due, table_id, kind FROM timers WHERE kind = ? ORDER BY due LIMIT ?", kind, most
        )
        return [Timer(*row) for row in rows]

    async def pulse(self) -> float | None:
        row = await self._one("SELECT at FROM pulse")
        return row["at"] if row else None

    async def beat(self, now: float) -> None:
        await self._all("REPLACE INTO pulse VALUES (1, ?)", now)

    async def skip(self, seconds: float, now: float) -> None:
        """Put off every running clock, but none to later than a fresh start.

        A clock's timer is left, for it only says when to look again.
        """
        await self._all(
            """UPDATE seats SET since = min(since + ?1, max(since, ?2)) WHERE awaited
            AND table_id NOT IN (SELECT id FROM tables WHERE paused_at IS NOT NULL)""",
            seconds,
            now,
        )
        await self._all("UPDATE timers SET due = due + ? WHERE kind IN ('vote', 'lobby')", seconds)
