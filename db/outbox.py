"""Messages still to be sent, and the sent ones that may be edited."""

import json
from sqlite3 import Row
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from db.queries import Queries
from db.records import NO_TABLE, OutgoingMessage, Receipt

_RECEIPT = TypeAdapter(Receipt)


class SentMessage(NamedTuple):
    """A delivered message, which a later one in the same slot may edit."""

    slot: str
    message_id: int


class Outbox(Queries):
    """Queries on each destination's queue of messages, and on what has been delivered there."""

    async def put(
        self,
        table_id: int,
        destination: int,
        kind: str,
        slot: str,
        details: dict[str, Any],
        due: float,
        refusals: int = 0,
    ) -> None:
        """Queue a message in place of any unsent one in its slot."""
        await self._all("DELETE FROM outbox WHERE table_id = ? AND slot = ?", table_id, slot)
        # Somebody is playing, so whatever held this destination up may have been mended.
        await self._all("UPDATE outbox SET due = min(due, ?) WHERE destination = ?", due, destination)
        outgoing = {"table_id": table_id, "destination": destination, "kind": kind, "slot": slot, "due": due}
        rest = {"details": json.dumps(details), "attempts": 0, "queued_at": due, "refusals": refusals}
        await self._insert("outbox", outgoing | rest)

    async def heads(self) -> dict[int, float]:
        """When each destination's first message is due; those that have failed least come first."""
        rows = await self._all(
            "SELECT destination, due, min(id) AS n FROM outbox GROUP BY destination ORDER BY attempts, n"
        )
        return {row["destination"]: row["due"] for row in rows}

    async def attempt(self, destination: int, now: float) -> OutgoingMessage | None:
        """The destination's first message if it is due, with this attempt counted."""
        return await self._message(
            """UPDATE outbox SET attempts = attempts + 1
            WHERE id = (SELECT min(id) FROM outbox WHERE destination = ?) AND due <= ? RETURNING *""",
            destination,
            now,
        )

    async def unsent(self, table_id: int, destination: int) -> list[OutgoingMessage]:
        rows = await self._all(
            "SELECT * FROM outbox WHERE table_id = ? AND destination = ? ORDER BY id", table_id, destination
        )
        return list(map(message_of, rows))

    async def holds(self, outgoing: OutgoingMessage) -> bool:
        """Whether the message is still queued, and has not been withdrawn or replaced."""
        return bool(await self._one("SELECT 1 FROM outbox WHERE id = ?", outgoing.id))

    async def is_last(self, outgoing: OutgoingMessage) -> bool:
        """Whether no later message is queued for the same destination."""
        return not await self._one(
            "SELECT 1 FROM outbox WHERE destination = ? AND id > ? LIMIT 1", outgoing.destination, outgoing.id
        )

    async def fold(self, board: OutgoingMessage) -> bool:
        """Merge a board into the last one that is queued after it. Returns False if there is none."""
        later = await self._message(
            """UPDATE outbox
            SET details = json_set(details, '$.first', min(?4, json_extract(details, '$.first')))
            WHERE id = (SELECT max(id) FROM outbox WHERE table_id = ?1 AND kind = ?2 AND id > ?3)
            RETURNING *""",
            *(board.table_id, board.kind, board.id, board.details["first"]),
        )
        if later:
            await self.remove(board)
        return later is not None

    async def rewrite(self, outgoing: OutgoingMessage, kind: str, slot: str, details: dict[str, Any]) -> None:
        """Put another message in this one's place in the queue."""
        await self._all(
            "UPDATE outbox SET kind = ?, slot = ?, details = ?, attempts = 0 WHERE id = ?",
            *(kind, slot, json.dumps(details), outgoing.id),
        )

    async def hurry(self, now: float) -> None:
        """Make every queued message due now."""
        await self._all("UPDATE outbox SET due = ?1 WHERE due > ?1", now)

    async def remove(self, outgoing: OutgoingMessage) -> None:
        await self._all("DELETE FROM outbox WHERE id = ?", outgoing.id)

    async def postpone(self, outgoing: OutgoingMessage, due: float) -> None:
        await self._all("UPDATE outbox SET due = ? WHERE id = ?", due, outgoing.id)

    async def expect(self, receipt: Receipt) -> bool:
        """Note that a message is about to be sent. Returns False if it has been withdrawn meanwhile."""
        noted = await self._one(
            """INSERT INTO destinations (id, unconfirmed) SELECT destination, ? FROM outbox WHERE id = ?
            ON CONFLICT DO UPDATE SET unconfirmed = excluded.unconfirmed RETURNING 1""",
            json.dumps(receipt),
            receipt.outgoing_id,
        )
        return noted is not None

    async def unconfirmed(self, destination: int) -> tuple[Receipt, int] | None:
        """The receipt of a message that may have arrived, and the id of the newest that surely did."""
        row = await self._one("SELECT * FROM destinations WHERE id = ? AND unconfirmed NOTNULL", destination)
        return (_RECEIPT.validate_json(row["unconfirmed"]), row["message_id"]) if row else None

    async def stop_expecting(self, destination: int) -> None:
        await self._all("UPDATE destinations SET unconfirmed = NULL WHERE id = ?", destination)

    async def confirm(self, receipt: Receipt, message_id: int, now: float) -> None:
        """Record that a message has been delivered, and take it out of the queue."""
        await self._all("DELETE FROM outbox WHERE id = ?", receipt.outgoing_id)
        await self._all("UPDATE pulse SET delivered_at = ?", now)
        # There is no such destination if its user has just been erased.
        is_known = await self._one(
            """UPDATE destinations SET unconfirmed = NULL, message_id = max(message_id, ?)
            WHERE id = ? RETURNING 1""",
            message_id,
            receipt.destination,
        )
        if is_known and receipt.table_id != NO_TABLE:
            row = (receipt.table_id, receipt.destination, receipt.kind, receipt.slot, message_id)
            await self._all("REPLACE INTO messages VALUES (?, ?, ?, ?, ?)", *row)

    async def last_sent(self, table_id: int, destination: int, kind: str) -> SentMessage | None:
        row = await self._one(
            "SELECT slot, message_id FROM messages WHERE table_id = ? AND destination = ? AND kind = ?",
            table_id,
            destination,
            kind,
        )
        return SentMessage(*row) if row else None

    async def newest_id(self, destination: int) -> int:
        """The id of the newest message that has been delivered there."""
        row = await self._one("SELECT message_id FROM destinations WHERE id = ?", destination)
        return int(row[0]) if row else 0

    async def discard(self, table_id: int, destination: int) -> None:
        """Forget the table's messages, sent and unsent, in a channel that has lost it."""
        for name in ("outbox", "messages"):
            await self._all(
                f"DELETE FROM {name} WHERE table_id = ? AND destination = ?", table_id, destination
            )

    async def _message(self, sql: str, *parameters: object) -> OutgoingMessage | None:
        row = await self._one(sql, *parameters)
        return message_of(row) if row else None


def message_of(row: Row) -> OutgoingMessage:
    return OutgoingMessage(**{**row, "details": json.loads(row["details"])})
