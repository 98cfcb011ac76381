"""What every group of queries shares."""

from collections.abc import Mapping
from sqlite3 import Row
from typing import Any

import aiosqlite

ROWS_AT_ONCE = 50


def fields(kind: type, row: Row) -> dict[str, Any]:
    """The row's columns that this record has. SQLite stores a bool as a number, which is no bool in JSON."""
    types = kind.__annotations__
    known = {name: value for name, value in dict(row).items() if name in types}
    return {name: bool(value) if types[name] is bool else value for name, value in known.items()}


class Queries:
    """No cursor leaves the connection's thread: one collected elsewhere would reset a statement in use."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def _all(self, sql: str, *parameters: object) -> list[Row]:
        return list(await self._connection.execute_fetchall(sql, parameters))

    async def _one(self, sql: str, *parameters: object) -> Row | None:
        return next(iter(await self._all(sql, *parameters)), None)

    async def _insert(self, table: str, *rows: Mapping[str, object], verb: str = "INSERT") -> None:
        for start in range(0, len(rows), ROWS_AT_ONCE):
            some = rows[start : start + ROWS_AT_ONCE]
            marks = ", ".join([f"({', '.join('?' * len(some[0]))})"] * len(some))
            values = (value for row in some for value in row.values())
            await self._all(f"{verb} INTO {table} ({', '.join(some[0])}) VALUES {marks}", *values)

    async def _replace(self, table: str, *rows: Mapping[str, object]) -> None:
        await self._insert(table, *rows, verb="REPLACE")
