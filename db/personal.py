"""Everything that is stored about one user: listing it, and erasing it."""

import json
import sys
from collections.abc import Iterable
from typing import Any, NamedTuple

from db.queries import Queries

NAMELESS_SINCE = 8  # the format from which an erased user's name is empty
OLD_STAND_IN = "Former player"  # and what the formats before it show in its place
# The SQL tables whose rows belong to their `user_id`, each with the earliest format that has it.
_OWN = {
    **dict.fromkeys(["profiles", "users", "habits", "kits", "ratings", "holders"], 3),
    **dict.fromkeys(["follows", "watches", "avoids", "queue"], 10),
}
_ENTRANTS = "SELECT league_id, name, brought, withdrawn, absences FROM entrants WHERE user_id = ?"
# Not the rest of a seat: whether it is awaited, for one, belongs to the game.
_SEATS = "SELECT table_id, name, brought, plan, note FROM seats WHERE user_id = ?"
# The tables that the statements below are about: the user's own, or only those of them in `:tables`.
_HELD = """SELECT table_id FROM holders WHERE user_id = :user
    AND (:tables IS NULL OR table_id IN (SELECT value FROM json_each(:tables)))"""
# The statements that erase a user, each with the earliest format that it fits, since copies in old formats
# are erased from too. These take the user out of their tables, which only a copy still needs.
_LEAVING = [
    (3, "DELETE FROM seats WHERE user_id = :user AND table_id IN (SELECT id FROM tables WHERE seed IS NULL)"),
    (
        3,
        """INSERT OR IGNORE INTO timers SELECT table_id, 'computer', 0 FROM seats
        WHERE user_id = :user AND awaited AND computer IS NULL""",
    ),
    (
        3,
        """UPDATE seats SET computer = coalesce(computer, 'normal')
        WHERE user_id = :user AND table_id IN (SELECT id FROM tables WHERE status = 'playing')""",
    ),
]
_NAMELESS_SEAT = "user_id = NULL, name = :stand_in, plan = NULL, warning = '', note = ''"
_FROM_GAMES = [
    (
        3,
        f"""UPDATE log SET events = json_set(events, '$[0][2].name', :stand_in, '$[0][2].user', NULL)
        WHERE table_id IN ({_HELD}) AND kind IN ('seat', 'resign') AND (
            json_extract(events, '$[0][2].user') = :user
            OR json_type(events, '$[0][2].user') IS NULL AND kind = 'resign'
            AND seat = (SELECT position FROM holders WHERE table_id = log.table_id AND user_id = :user)
        )""",
    ),
    # An empty text marks a deck that is gone, so that the game is no longer exported.
    (
        3,
        f"""UPDATE seats SET brought = '' WHERE brought NOT IN (SELECT value FROM json_each(:ready_made))
        AND table_id IN ({_HELD}) AND position = (
            SELECT position FROM holders WHERE table_id = seats.table_id AND user_id = :user AND came = 0
        )""",
    ),
    *(
        (
            NAMELESS_SINCE,
            f"""UPDATE {queue} SET details = json_set(details, '$.name', '')
            FROM holders WHERE user_id = :user AND holders.table_id = {queue}.table_id
            AND {queue}.table_id IN ({_HELD}) AND json_extract(details, '$.name') = name""",
        )
        for queue in ("outbox", "deferred")
    ),
    # In copies from before that, unsent messages hold sentences that begin with the name of whoever acted.
    *(
        (
            since,
            f"""UPDATE {queue} SET details = json_set(
                details, '$.{key}', :stand_in || substr(json_extract(details, '$.{key}'), length(name) + 1)
            ) FROM holders WHERE :stand_in != '' AND user_id = :user AND holders.table_id = {queue}.table_id
            AND instr(json_extract(details, '$.{key}'), name || ' ') = 1""",
        )
        for since, queue in [(3, "outbox"), (6, "deferred")]
        for key in ("text", "why", "outcome")
    ),
    (3, f"UPDATE seats SET {_NAMELESS_SEAT} WHERE +user_id = :user AND table_id IN ({_HELD})"),
    (3, f"DELETE FROM messages WHERE destination = :user AND table_id IN ({_HELD})"),
    (7, f"DELETE FROM live_messages WHERE destination = :user AND table_id IN ({_HELD})"),
    (3, f"DELETE FROM holders WHERE user_id = :user AND table_id IN ({_HELD})"),
]
_THE_REST = [
    (3, f"UPDATE seats SET {_NAMELESS_SEAT} WHERE user_id = :user"),
    # Their leagues and queues go on without them, as soon as these timers ring.
    (10, "REPLACE INTO timers SELECT guild_id, 'queue', 0 FROM queue WHERE user_id = :user"),
    (10, "REPLACE INTO timers SELECT league_id, 'league', 0 FROM entrants WHERE user_id = :user"),
    (
        10,
        """UPDATE leagues SET revision = revision + 1
        WHERE id IN (SELECT league_id FROM entrants WHERE user_id = :user)""",
    ),
    (
        10,
        """UPDATE entrants SET user_id = NULL, name = '', brought = NULL,
            withdrawn = withdrawn OR (SELECT status != 'finished' FROM leagues WHERE id = league_id)
        WHERE user_id = :user""",
    ),
    (10, "UPDATE entrants SET invited_id = NULL WHERE invited_id = :user"),
    (10, "UPDATE avoids SET other_id = NULL WHERE other_id = :user"),
    *((since, f"DELETE FROM {name} WHERE user_id = :user") for name, since in _OWN.items()),
    # A message names the person whom it is about as `user_id`, and those whom it tells as `user_ids`.
    (10, "DELETE FROM bulletins WHERE destination = :user"),
    *(
        (
            10,
            f"""UPDATE {queue} SET details = json_set(details, '$.user_id', 0, '$.name', '')
            WHERE json_extract(details, '$.user_id') = :user""",
        )
        for queue in ("outbox", "deferred", "bulletins")
    ),
    *(
        (
            10,
            f"""UPDATE {queue} SET details = json_set(details, '$.user_ids', json((
                SELECT json_group_array(value) FROM json_each(details, '$.user_ids') WHERE value != :user
            ))) WHERE :user IN (SELECT value FROM json_each(details, '$.user_ids'))""",
        )
        for queue in ("outbox", "deferred", "bulletins")
    ),
    *((3, f"DELETE FROM {name} WHERE destination = :user") for name in ("outbox", "messages")),
    (7, "DELETE FROM live_messages WHERE destination = :user"),
    (6, "DELETE FROM deferred WHERE destination = :user"),
    (6, "DELETE FROM destinations WHERE id = :user"),
    (
        6,
        """UPDATE destinations SET unconfirmed = NULL WHERE unconfirmed NOTNULL
        AND EXISTS (SELECT 1 FROM json_tree(unconfirmed) WHERE atom = :user)""",
    ),
]
ERASURE = [*_LEAVING, *_FROM_GAMES, *_THE_REST]


def everyone_sql(version: int = sys.maxsize) -> str:
    """A query for the id of every user whom a database of that format knows."""
    columns = [(since, name, "user_id") for name, since in _OWN.items()]
    columns += [(3, "seats", "user_id"), (10, "avoids", "other_id")]
    columns += [(10, "entrants", "user_id"), (10, "entrants", "invited_id")]
    return " UNION ".join(
        f"SELECT {column} FROM {name} WHERE {column} > 0"
        for since, name, column in columns
        if since <= version
    )


class Remains(NamedTuple):
    """What stays of an erased user's seats."""

    ready_made: list[str]  # what they brought stays if it is one of these

    def parameters(self, user_id: int, version: int = NAMELESS_SINCE) -> dict[str, object]:
        """The values for the statements of `ERASURE`, in a database of that format."""
        stand_in = "" if version >= NAMELESS_SINCE else OLD_STAND_IN
        return {
            "user": user_id,
            "stand_in": stand_in,
            "ready_made": json.dumps(self.ready_made),
            "tables": None,
        }


class Personal(Queries):
    """Queries that list or erase a user's data."""

    async def about(self, user_id: int) -> dict[str, list[dict[str, Any]]]:
        """The rows that are stored about the user, by SQL table."""
        queries = {name: f"SELECT * FROM {name} WHERE user_id = ?" for name in _OWN}
        queries |= {"seats": _SEATS, "entrants": _ENTRANTS}
        return {name: [dict(row) for row in await self._all(sql, user_id)] for name, sql in queries.items()}

    async def knows(self, user_id: int) -> bool:
        """Whether the bot has any cause to write to the user."""
        names = "seats", "entrants", "profiles", "follows", "watches", "queue"
        found = " UNION ALL ".join(f"SELECT 1 FROM {name} WHERE user_id = ?1" for name in names)
        return await self._one(f"{found} LIMIT 1", user_id) is not None

    async def everyone(self) -> list[int]:
        return [row[0] for row in await self._all(everyone_sql())]

    async def games_of(self, user_id: int, most: int) -> list[int]:
        """The ids of some of the games in which the user holds a seat, or did."""
        rows = await self._all("SELECT table_id FROM holders WHERE user_id = ? LIMIT ?", user_id, most)
        return [row[0] for row in rows]

    async def lobbies_of(self, user_id: int, most: int) -> list[int]:
        """The ids of some of the open lobbies in which the user has a seat."""
        rows = await self._all(
            """SELECT id FROM seats CROSS JOIN tables ON id = table_id
            WHERE user_id = ? AND status = 'lobby' LIMIT ?""",
            *(user_id, most),
        )
        return [row[0] for row in rows]

    async def erase_from(self, table_ids: list[int], user_id: int, remains: Remains) -> None:
        """Erase the user from some games, which they have left."""
        for _since, sql in _FROM_GAMES:
            self._connection.execute(sql, remains.parameters(user_id) | {"tables": json.dumps(table_ids)})

    async def erase_the_rest(self, user_id: int, remains: Remains) -> None:
        """Erase all else of a user who has been erased from every game."""
        for _since, sql in _THE_REST:
            self._connection.execute(sql, remains.parameters(user_id))

    async def erasures(self) -> dict[str, bool]:
        """Whether the last traces are gone of each erasure that was carried out here, by fingerprint."""
        return {row[0]: bool(row[1]) for row in await self._all("SELECT fingerprint, scrubbed FROM erasures")}

    async def note_erasures(self, fingerprints: Iterable[str], scrubbed: bool) -> None:
        await self._replace(
            "erasures", *({"fingerprint": each, "scrubbed": scrubbed} for each in fingerprints)
        )
