"""Everything that is stored about one user: listing it, and erasing it."""

import json
from typing import Any

from db.queries import Queries

_OWN = ("profiles", "users", "habits", "kits", "ratings", "holders")
# Not the rest of a seat: whether it is awaited, for one, belongs to the game.
_SEATS = "SELECT table_id, name, brought, plan, note FROM seats WHERE user_id = ?"


class Personal(Queries):
    async def about(self, user_id: int) -> dict[str, list[dict[str, Any]]]:
        queries = {name: f"SELECT * FROM {name} WHERE user_id = ?" for name in _OWN} | {"seats": _SEATS}
        return {name: [dict(row) for row in await self._all(sql, user_id)] for name, sql in queries.items()}

    async def erase(self, user_id: int, stand_in: str, ready_made: list[str]) -> None:
        """Their seats stay, under the name `stand_in`, as does what they brought if it is ready-made."""
        await self._all(
            """UPDATE log SET events = json_set(events, '$[0][2].name', ?2, '$[0][2].user', NULL)
            WHERE table_id IN (SELECT table_id FROM holders WHERE user_id = ?1) AND move = '' AND (
                json_extract(events, '$[0][2].user') = ?1
                OR json_type(events, '$[0][2].user') IS NULL AND kind = 'resign'
                AND (table_id, seat) IN (SELECT table_id, position FROM holders WHERE user_id = ?1)
            )""",
            user_id,
            stand_in,
        )
        # An empty text marks a deck that is gone, so that the game is no longer exported.
        await self._all(
            """UPDATE seats SET brought = '' WHERE brought NOT IN (SELECT value FROM json_each(?2))
            AND (table_id, position) IN (
                SELECT table_id, position FROM holders WHERE user_id = ?1 AND came = 0
                UNION SELECT id, position FROM seats JOIN tables ON id = table_id
                WHERE user_id = ?1 AND seed IS NULL
            )""",
            user_id,
            json.dumps(ready_made),
        )
        await self._all(
            """UPDATE seats SET user_id = NULL, name = ?2, plan = NULL, warning = '', note = ''
            WHERE user_id = ?1""",
            user_id,
            stand_in,
        )
        for name in _OWN:
            await self._all(f"DELETE FROM {name} WHERE user_id = ?", user_id)
        for name in ("outbox", "messages"):
            await self._all(f"DELETE FROM {name} WHERE destination = ?", user_id)
