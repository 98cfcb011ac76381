"""What players and servers bring to a game: saved decks, and card sets."""

from typing import NamedTuple

from db.queries import Queries


class SavedLoadout(NamedTuple):
    """A deck that a user has saved."""

    id: int
    name: str
    text: str
    guild_id: int | None  # whose card sets it was built with


class Loadouts(Queries):
    """Queries on saved decks and card sets.

    A deck is found by the `key` of its name, so that the name need not be typed exactly.
    """

    async def of_user(self, user_id: int, game: str) -> list[SavedLoadout]:
        rows = await self._all(
            "SELECT id, name, text, guild_id FROM kits WHERE user_id = ? AND game = ? ORDER BY key",
            user_id,
            game,
        )
        return [SavedLoadout(*row) for row in rows]

    async def save(
        self, user_id: int, game: str, key: str, name: str, text: str, guild_id: int | None
    ) -> None:
        await self._all(
            """INSERT INTO kits (user_id, game, key, name, text, guild_id) VALUES (?, ?, ?, ?, ?, ?)
            ON CONFLICT DO UPDATE
            SET name = excluded.name, text = excluded.text, guild_id = excluded.guild_id""",
            *(user_id, game, key, name, text, guild_id),
        )

    async def rename(self, loadout_id: int, key: str, name: str, text: str) -> None:
        await self._all(
            "UPDATE kits SET key = ?, name = ?, text = ? WHERE id = ?", key, name, text, loadout_id
        )

    async def successor(self, user_id: int, game: str, text: str) -> str | None:
        """The present text of the saved deck that once had this text.

        That is the deck with the same name, or else one that differs only in its name.
        """
        rows = await self._all(
            """SELECT text FROM (
                SELECT text, key, name = json_extract(?3, '$.name') COLLATE NOCASE AS named,
                    json_remove(text, '$.name') = json_remove(?3, '$.name') AS alike
                FROM kits WHERE user_id = ?1 AND game = ?2
            ) WHERE named OR alike ORDER BY text = ?3 DESC, named DESC, key LIMIT 1""",
            *(user_id, game, text),
        )
        return str(rows[0][0]) if rows else None

    async def lobbies(self, guild_id: int, game: str) -> list[int]:
        """The ids of the server's lobbies for this game, which play with its card sets."""
        rows = await self._all(
            "SELECT id FROM tables WHERE guild_id = ? AND game = ? AND status = 'lobby'", guild_id, game
        )
        return [row[0] for row in rows]

    async def delete(self, loadout_id: int) -> None:
        await self._all("DELETE FROM kits WHERE id = ?", loadout_id)

    async def sets(self, guild_id: int | None, game: str) -> dict[str, str]:
        """The text of each of the server's card sets, by name."""
        rows = await self._all(
            "SELECT name, text FROM sets WHERE guild_id = ? AND game = ? ORDER BY name", guild_id, game
        )
        return {row["name"]: row["text"] for row in rows}

    async def save_set(self, guild_id: int, game: str, name: str, text: str) -> None:
        await self._all("INSERT OR REPLACE INTO sets VALUES (?, ?, ?, ?)", guild_id, game, name, text)

    async def delete_set(self, guild_id: int, game: str, name: str) -> None:
        await self._all("DELETE FROM sets WHERE guild_id = ? AND game = ? AND name = ?", guild_id, game, name)
