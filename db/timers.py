"""Work that falls due later. A timer is cleared only in the transaction that does its work."""

import json
from collections.abc import Mapping
from typing import Literal, NamedTuple

from db.queries import Queries

# A league owns the timer "league", a server "queue", and a table all others. A table's "report" says that its
# competition has yet to hear of its end, or of the loss of its channel.
TimerKind = Literal["computer", "clock", "vote", "lobby", "deferred", "report", "review", "league", "queue"]


class Timer(NamedTuple):
    """When one kind of work is due."""

    due: float
    owner_id: int
    kind: TimerKind


class ComputerTurn(NamedTuple):
    """A table's computer timer, with what is needed to schedule it fairly."""

    timer: Timer
    searches: bool  # every awaited computer is `hard`
    person: int  # one user at the table, so that processor time can be shared out among users


class Timers(Queries):
    """Queries on timers, and on the bot's record of when it was last up."""

    async def set(self, owner_id: int, kind: TimerKind, due: float | None) -> None:
        """Set a timer, or with None clear it."""
        if due is None:
            await self._all("DELETE FROM timers WHERE owner_id = ? AND kind = ?", owner_id, kind)
        else:
            await self._all("REPLACE INTO timers VALUES (?, ?, ?)", owner_id, kind, due)

    async def due(self, owner_id: int, kind: TimerKind) -> float | None:
        row = await self._one("SELECT due FROM timers WHERE owner_id = ? AND kind = ?", owner_id, kind)
        return row["due"] if row else None

    async def earliest(self, *kinds: TimerKind) -> Timer | None:
        each = "SELECT * FROM (SELECT due, owner_id, kind FROM timers WHERE kind = ? ORDER BY due LIMIT 1)"
        rows = await self._all(" UNION ALL ".join([each] * len(kinds)), *kinds)
        return min((Timer(*row) for row in rows), default=None)

    async def computers(self) -> list[ComputerTurn]:
        """The next computer turns: for each person, the earliest that searches and the earliest quick one."""
        rows = await self._all(
            """SELECT min(due), owner_id,
                (SELECT min(computer IS 'hard') FROM seats WHERE table_id = timers.owner_id
                    AND awaited AND (computer IS NOT NULL OR stand_in)) IS 1 AS searches,
                coalesce(
                    (SELECT min(user_id) FROM seats WHERE table_id = timers.owner_id), -owner_id
                ) AS person
            FROM timers WHERE kind = 'computer' GROUP BY searches, person ORDER BY 1"""
        )
        return [ComputerTurn(Timer(row[0], row[1], "computer"), bool(row[2]), row[3]) for row in rows]

    async def pulse(self) -> float | None:
        """When the bot last noted that it was up."""
        row = await self._one("SELECT at FROM pulse")
        return row["at"] if row else None

    async def beat(self, now: float, load: Mapping[str, object] | None = None) -> None:
        """Note that the bot is up, and how busy it is."""
        await self._all(
            """INSERT INTO pulse (id, at, load) VALUES (1, ?1, ?2)
            ON CONFLICT DO UPDATE SET at = ?1, load = ?2""",
            *(now, json.dumps(load or {})),
        )

    async def skip(self, down_at: float, now: float) -> None:
        """Stop every clock for the time that the bot was down.

        A clock's timer is left, for it only says when to look again.
        """
        await self._insert("outages", {"down_at": down_at, "up_at": now})
        await self._all("UPDATE timers SET due = due + ? WHERE kind IN ('vote', 'lobby')", now - down_at)
        await self._all("UPDATE offers SET expires_at = expires_at + ? WHERE status = 'open'", now - down_at)
