"""Tables, their seats and their component data."""

import asyncio
from sqlite3 import Row
from typing import NamedTuple

from pydantic import TypeAdapter

from db.queries import Queries, fields, paced
from db.records import ParkingReason, Policy, PollRecord, Profile, Seat, Stops, Table

_POLLS = TypeAdapter(dict[str, PollRecord])
_POLICY = TypeAdapter(Policy)
_STOPS = TypeAdapter(Stops)
_SEAT = [name for name in Seat.__slots__ if name not in ("profile", "stops")]
_TABLE = [name for name in Table.__slots__ if name not in ("id", "polls", "seats")]
# All columns but the snapshot, which is large and of no use in lists.
_BRIEF = ", ".join(f"tables.{name}" for name in ("id", "polls", *_TABLE) if name != "snapshot")


class PastGames(NamedTuple):
    """Which of a server's past games to find.

    Those in a private thread or a deleted channel are found only by their players.
    """

    guild_id: int
    reader_id: int
    visible: list[int]  # the channels that the reader can see
    hidden: list[int]  # and those that they cannot
    player_id: int = 0
    game: str = ""
    league_id: int = 0
    table_id: int = 0


class Tables(Queries):
    """Queries on game tables, which are loaded and saved with their seats."""

    async def reserve_id(self) -> int:
        """An id that no other table will have."""
        await self._begin_counting("tables")
        rows = await self._all("UPDATE sqlite_sequence SET seq = seq + 1 WHERE name = 'tables' RETURNING seq")
        return int(rows[0][0])

    async def add(self, table: Table) -> None:
        """Store a new table, without its seats."""
        table.last_outage = (await self._all("SELECT coalesce(max(id), 0) FROM outages"))[0][0]
        await self._insert("tables", {"id": table.id} | _columns(table))

    async def save(self, table: Table) -> None:
        table.revision += 1
        columns = _columns(table)
        changes = ", ".join(f"{column} = ?" for column in columns)
        await self._all(f"UPDATE tables SET {changes} WHERE id = ?", *columns.values(), table.id)
        if not table.entries:  # later, the number of seats is fixed
            await self._all("DELETE FROM seats WHERE table_id = ?", table.id)
        seats = (
            {"table_id": table.id, "position": at, "stops": _STOPS.dump_json(seat.stops).decode()}
            | {name: getattr(seat, name) for name in _SEAT}
            for at, seat in enumerate(table.seats)
        )
        await self._replace("seats", *seats)

    async def get(self, table_id: int) -> Table | None:
        return next(iter(await self._with_seats("SELECT * FROM tables WHERE id = ?", table_id)), None)

    async def language(self, table_id: int) -> str:
        row = await self._one("SELECT language FROM tables WHERE id = ?", table_id)
        return row[0] if row else ""

    async def latest_in(self, channel_id: int) -> Table | None:
        """The channel's open table, or else its last game."""
        tables = await self._with_seats(
            """SELECT * FROM tables WHERE id = (
                SELECT id FROM tables WHERE channel_id = ? AND status != 'closed'
                ORDER BY status IN ('lobby', 'playing') DESC, id DESC LIMIT 1
            )""",
            channel_id,
        )
        return next(iter(tables), None)

    async def last_ended_in(self, channel_id: int) -> int | None:
        """The id of the channel's last game that is over."""
        row = await self._one(
            "SELECT max(id) FROM tables WHERE channel_id = ? AND status IN ('finished', 'abandoned')",
            channel_id,
        )
        return row[0] if row else None

    async def ended_of(self, user_id: int, most: int) -> list[Table]:
        """The user's latest games that are over, without snapshots. It may read many, so use it in a job."""
        return await self._with_seats(
            f"""SELECT {_BRIEF} FROM tables WHERE id IN (SELECT table_id FROM holders WHERE user_id = ?)
            AND status IN ('finished', 'abandoned') ORDER BY moved_at DESC, id DESC LIMIT ?""",
            *(user_id, most),
        )

    async def of_user(self, user_id: int) -> list[Table]:
        """The open tables at which the user owns a seat, without snapshots; first those awaiting them."""
        return await self._with_seats(
            f"""SELECT {_BRIEF} FROM seats CROSS JOIN tables ON tables.id = table_id
            WHERE user_id = ? AND status IN ('lobby', 'playing') AND (ousted OR NOT resigned)
            ORDER BY awaited AND computer IS NULL DESC, status = 'lobby',
                iif(awaited, since + pace, moved_at)""",
            user_id,
        )

    async def awaiting(self, user_id: int) -> list[int]:
        """The ids of the tables that wait for the user, the longest wait first."""
        rows = await self._all(
            "SELECT table_id FROM seats WHERE user_id = ? AND awaited AND computer IS NULL ORDER BY since",
            user_id,
        )
        return [row[0] for row in rows]

    async def open_on(self, guild_id: int) -> list[Table]:
        """The server's open tables, without snapshots, the newest first."""
        return await self._with_seats(
            f"""SELECT {_BRIEF} FROM tables
            WHERE guild_id = ? AND status IN ('lobby', 'playing') ORDER BY id DESC""",
            guild_id,
        )

    async def joinable_on(self, guild_id: int, most: int) -> list[Table]:
        """The server's lobbies and games with an open seat, but for any in private threads, oldest first."""
        return await self._with_seats(
            f"""SELECT {_BRIEF} FROM tables
            WHERE guild_id = ? AND status IN ('lobby', 'playing') AND NOT private AND parked = ''
            AND (status = 'lobby' OR EXISTS (SELECT 1 FROM seats WHERE table_id = id AND vacant))
            ORDER BY id LIMIT ?""",
            *(guild_id, most),
        )

    async def past(self, wanted: PastGames, skip: int, most: int) -> list[Table]:
        """Games that are over, without snapshots, the latest first. It may read many, so use it in a job."""
        return await self._with_seats(
            f"""SELECT {_BRIEF} FROM tables INDEXED BY past_games
            WHERE guild_id = ?1 AND status IN ('finished', 'abandoned')
            AND coalesce(parent_id, channel_id) NOT IN (SELECT value FROM json_each(?3))
            AND (
                NOT private AND parked != 'gone'
                AND coalesce(parent_id, channel_id) IN (SELECT value FROM json_each(?2))
                OR EXISTS (SELECT 1 FROM holders WHERE table_id = id AND user_id = ?4)
            )
            AND (?5 = 0 OR EXISTS (SELECT 1 FROM holders WHERE table_id = id AND user_id = ?5))
            AND ?6 IN ('', game)
            AND (?7 = 0 OR id IN (SELECT table_id FROM league_tables WHERE league_id = ?7))
            AND ?8 IN (0, id)
            ORDER BY moved_at DESC, id DESC LIMIT ?9 OFFSET ?10""",
            *(wanted.guild_id, str(wanted.visible), str(wanted.hidden), wanted.reader_id),
            *(wanted.player_id, wanted.game, wanted.league_id, wanted.table_id, most, skip),
        )

    async def places(self, unless: ParkingReason, after: int, most: int) -> list[tuple[int, int, int]]:
        """The id, server and channel of the next open tables by id, but for those parked for that reason."""
        rows = await self._all(
            """SELECT id, guild_id, channel_id FROM tables NOT INDEXED
            WHERE id > ? AND status IN ('lobby', 'playing') AND parked != ? ORDER BY id LIMIT ?""",
            *(after, unless, most),
        )
        return [tuple(row) for row in rows]

    async def open_ids(self) -> list[int]:
        return [
            row[0] for row in await self._all("SELECT id FROM tables WHERE status IN ('lobby', 'playing')")
        ]

    async def leap(self, past: int) -> None:
        """Make all new ids higher than `past`, so that none repeats an id that Discord may still show."""
        for name in "tables", "outbox", "kits", "leagues", "offers":
            await self._begin_counting(name)
        await self._all("UPDATE sqlite_sequence SET seq = iif(name = 'outbox', seq + ?1, ?1)", past)

    async def keep_box(self, digest: str, text: str) -> None:
        await asyncio.sleep(0)  # with card sets it has megabytes, and the loop has just received them
        await self._all("INSERT OR IGNORE INTO boxes VALUES (?, ?)", digest, text)

    async def has_box(self, digest: str) -> bool:
        return bool(await self._one("SELECT 1 FROM boxes WHERE digest = ?", digest))

    async def box(self, digest: str) -> str:
        return str((await self._all("SELECT text FROM boxes WHERE digest = ?", digest))[0][0])

    async def _begin_counting(self, name: str) -> None:
        """An SQL table that has never had a row has no counter yet."""
        await self._all(
            "INSERT INTO sqlite_sequence SELECT ?1, 0 WHERE ?1 NOT IN (SELECT name FROM sqlite_sequence)",
            name,
        )

    async def _with_seats(self, sql: str, *parameters: object) -> list[Table]:
        """Run a query for tables, and load their seats."""
        tables = {row["id"]: _table(row) async for row in paced(await self._all(sql, *parameters))}
        if tables:
            seats = await self._all(
                """SELECT * FROM seats LEFT JOIN profiles USING (user_id)
                WHERE table_id IN (SELECT value FROM json_each(?)) ORDER BY table_id, position""",
                str(list(tables)),
            )
            async for row in paced(seats):
                tables[row["table_id"]].seats.append(_seat(row))
            oldest = min(table.last_outage for table in tables.values())
            outages = await self._all("SELECT * FROM outages WHERE id > ? ORDER BY id", oldest)
            async for table in paced(tables.values()):
                for outage in outages:
                    _allow_for(table, *outage)
        return list(tables.values())


def _allow_for(table: Table, outage: int, down_at: float, up_at: float) -> None:
    """Stop the table's clocks for an outage, if it has come since the table was stored.

    Changing every table at the end of an outage would make a start as slow as there are tables.
    """
    if outage <= table.last_outage:
        return
    table.last_outage = outage
    for seat in table.seats:
        if seat.awaited and not seat.computer:
            seat.stops.fixed.append((down_at, up_at))
        if seat.vacant and seat.computer and seat.since > down_at and table.paused_at is None:
            seat.since += up_at - down_at


def _table(row: Row) -> Table:
    columns = fields(Table, row)
    columns["polls"] = _POLLS.validate_json(row["polls"])
    columns["parked"] = ParkingReason(row["parked"]) if row["parked"] else None
    columns["policy"] = _POLICY.validate_json(row["policy"]) if row["policy"] else None
    return Table(**columns)


def _seat(row: Row) -> Seat:
    profile = Profile(**fields(Profile, row)) if row["zone"] else Profile()
    columns = fields(Seat, row)
    columns["stops"] = _STOPS.validate_json(row["stops"])
    return Seat(**columns, profile=profile)


def _columns(table: Table) -> dict[str, object]:
    columns = {name: getattr(table, name) for name in _TABLE}
    columns["policy"] = _POLICY.dump_json(table.policy).decode() if table.policy else None
    return columns | {"polls": _POLLS.dump_json(table.polls).decode(), "parked": table.parked or ""}
