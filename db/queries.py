"""What every group of queries shares."""

from collections.abc import Mapping
from sqlite3 import Row

import aiosqlite


class Queries:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def _all(self, sql: str, *parameters: object) -> list[Row]:
        return list(await self._connection.execute_fetchall(sql, parameters))

    async def _one(self, sql: str, *parameters: object) -> Row | None:
        return next(iter(await self._all(sql, *parameters)), None)

    async def _insert(self, table: str, *rows: Mapping[str, object]) -> None:
        if rows:
            columns, marks = ", ".join(rows[0]), ", ".join(f":{column}" for column in rows[0])
            await self._connection.executemany(f"INSERT INTO {table} ({columns}) VALUES ({marks})", rows)
