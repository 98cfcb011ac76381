"""What users have asked to hear of: a table's or a league's result, and a game's new lobbies."""

from typing import Literal

from db.queries import Queries

Subject = Literal["table", "league"]


class Interests(Queries):
    """Queries on who follows a table or a league, and who watches for lobbies."""

    async def followers(self, subject: Subject, subject_id: int) -> list[int]:
        sql = "SELECT user_id FROM follows WHERE subject = ? AND subject_id = ?"
        return [row[0] for row in await self._all(sql, subject, subject_id)]

    async def count_follows(self, user_id: int) -> int:
        return int((await self._all("SELECT count(*) FROM follows WHERE user_id = ?", user_id))[0][0])

    async def set_following(self, subject: Subject, subject_id: int, user_id: int, is_on: bool) -> None:
        if is_on:
            await self._all("REPLACE INTO follows VALUES (?, ?, ?)", subject, subject_id, user_id)
        else:
            sql = "DELETE FROM follows WHERE subject = ? AND subject_id = ? AND user_id = ?"
            await self._all(sql, subject, subject_id, user_id)

    async def take_followers(self, subject: Subject, subject_id: int) -> list[int]:
        """Remove and return the followers of something that is over."""
        sql = "DELETE FROM follows WHERE subject = ? AND subject_id = ? RETURNING user_id"
        return [row[0] for row in await self._all(sql, subject, subject_id)]

    async def watched(self, guild_id: int, user_id: int) -> list[str]:
        """The games of whose new lobbies the user is told."""
        sql = "SELECT game FROM watches WHERE user_id = ? AND guild_id = ?"
        return [row[0] for row in await self._all(sql, user_id, guild_id)]

    async def set_watched(self, guild_id: int, user_id: int, games: list[str]) -> None:
        await self._all("DELETE FROM watches WHERE user_id = ? AND guild_id = ?", user_id, guild_id)
        await self._insert(
            "watches", *({"guild_id": guild_id, "game": each, "user_id": user_id} for each in games)
        )

    async def watchers(self, guild_id: int, game: str, told_before: float, most: int) -> list[int]:
        """Those who watch for the game's lobbies and have not been told of one lately, the longest first."""
        rows = await self._all(
            """SELECT user_id FROM watches WHERE guild_id = ? AND game = ? AND told_at <= ?
            ORDER BY told_at LIMIT ?""",
            *(guild_id, game, told_before, most),
        )
        return [row[0] for row in rows]

    async def note_told(self, guild_id: int, game: str, user_ids: list[int], now: float) -> None:
        await self._all(
            """UPDATE watches SET told_at = ? WHERE guild_id = ? AND game = ?
            AND user_id IN (SELECT value FROM json_each(?))""",
            *(now, guild_id, game, str(user_ids)),
        )
