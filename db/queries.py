"""What every group of queries shares."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Mapping
from functools import cache
from sqlite3 import Connection, Row
from typing import Any, TypeVar

T = TypeVar("T")

ROWS_AT_ONCE = 50


def fields(kind: type, row: Row) -> dict[str, Any]:
    """The row's columns that the record type `kind` has, with bools turned back from SQLite's numbers."""
    values = {name: row[index] for index, name in _known(kind, tuple(row.keys()))}
    for name in _flags(kind):
        values[name] = bool(values[name])
    return values


@cache
def _known(kind: type, columns: tuple[str, ...]) -> list[tuple[int, str]]:
    return [(index, name) for index, name in enumerate(columns) if name in kind.__annotations__]


@cache
def _flags(kind: type) -> list[str]:
    return [name for name, annotation in kind.__annotations__.items() if annotation is bool]


async def paced(rows: Iterable[T]) -> AsyncIterator[T]:
    """Go through rows that may be many, and let other tasks run now and then."""
    for number, row in enumerate(rows, 1):
        yield row
        if number % ROWS_AT_ONCE == 0:
            await asyncio.sleep(0)


class Queries:
    """The base class of each group of queries.

    A query runs on the event loop, since handing it to a thread costs several times as much as most take.
    So each must find its rows by an index.
    """

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def _all(self, sql: str, *parameters: object) -> list[Row]:
        cursor = self._connection.execute(sql, parameters)
        rows = cursor.fetchmany(ROWS_AT_ONCE)
        if len(rows) == ROWS_AT_ONCE:
            rows += [row async for row in paced(cursor)]
        return rows

    async def _one(self, sql: str, *parameters: object) -> Row | None:
        return next(iter(await self._all(sql, *parameters)), None)

    async def _insert(self, table: str, *rows: Mapping[str, object], verb: str = "INSERT") -> None:
        if rows:
            columns, marks = ", ".join(rows[0]), ", ".join("?" * len(rows[0]))
            values = [tuple(row.values()) for row in rows]
            self._connection.executemany(f"{verb} INTO {table} ({columns}) VALUES ({marks})", values)

    async def _last_id(self) -> int:
        """The id of the row that has just been inserted."""
        return int((await self._all("SELECT last_insert_rowid()"))[0][0])

    async def _replace(self, table: str, *rows: Mapping[str, object]) -> None:
        await self._insert(table, *rows, verb="REPLACE")
