"""What every group of queries shares."""

from collections.abc import Mapping
from sqlite3 import Row
from typing import Any

import aiosqlite

ROWS_AT_ONCE = 50


def fields(kind: type, row: Row) -> dict[str, Any]:
    """The row's columns that the record type `kind` has, with bools turned back from SQLite's numbers."""
    types = kind.__annotations__
    known = {name: value for name, value in dict(row).items() if name in types}
    return {name: bool(value) if types[name] is bool else value for name, value in known.items()}


class Queries:
    """The base class of each group of queries.

    It fetches all rows at once, so that no cursor leaves the connection's thread: one that was
    garbage-collected elsewhere would reset a statement in use.
    """

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def _all(self, sql: str, *parameters: object) -> list[Row]:
        return list(await self._connection.execute_fetchall(sql, parameters))

    async def _one(self, sql: str, *parameters: object) -> Row | None:
        return next(iter(await self._all(sql, *parameters)), None)

    async def _insert(self, table: str, *rows: Mapping[str, object], verb: str = "INSERT") -> None:
        for start in range(0, len(rows), ROWS_AT_ONCE):
            some = rows[start : start + ROWS_AT_ONCE]
            columns = ", ".join(some[0])
            row_marks = ", ".join("?" for _column in some[0])
            marks = ", ".join(f"({row_marks})" for _row in some)
            values = (value for row in some for value in row.values())
            await self._all(f"{verb} INTO {table} ({columns}) VALUES {marks}", *values)

    async def _replace(self, table: str, *rows: Mapping[str, object]) -> None:
        await self._insert(table, *rows, verb="REPLACE")
