"""Who has played at which table, how they placed, and their ratings."""

from dataclasses import asdict
from typing import NamedTuple

from db.queries import Queries, fields, paced
from db.records import Holder


class Rating(NamedTuple):
    """A player's rating in one game on one server. `mu` is their skill, and `sigma` its uncertainty."""

    user_id: int
    name: str
    mu: float
    sigma: float
    games: int
    opponents: int  # different people


class Tally(NamedTuple):
    """A player's totals in one game: how often they played and won, and their best and mean scores."""

    game: str
    played: int
    won: int
    best: int
    mean: float


class HeadToHead(NamedTuple):
    """How often a player has finished ahead of one opponent, level with them, and behind them."""

    user_id: int  # the opponent's
    name: str
    ahead: int
    level: int
    behind: int


class Holders(Queries):
    """Queries on those who have held seats, and on their results and ratings."""

    async def at(self, table_id: int) -> dict[int, Holder]:
        """Everyone who has held a seat at the table, by user id."""
        rows = await self._all("SELECT * FROM holders WHERE table_id = ?", table_id)
        return {row["user_id"]: Holder(**fields(Holder, row)) for row in rows}

    async def save(self, *holders: Holder) -> None:
        await self._replace("holders", *map(asdict, holders))

    async def drop_masked(self, table_id: int) -> None:
        """Delete the holders who were erased during the game, whose ids are negative."""
        await self._all("DELETE FROM holders WHERE table_id = ? AND user_id < 0", table_id)

    async def tallies(self, guild_id: int, user_id: int) -> list[Tally]:
        rows = await self._all(
            """SELECT game, count(*), sum(rank = 1), max(score), avg(score)
            FROM holders CROSS JOIN tables ON id = table_id
            WHERE user_id = ? AND guild_id = ? AND rank IS NOT NULL GROUP BY game ORDER BY count(*) DESC""",
            user_id,
            guild_id,
        )
        return [Tally(*row) for row in rows]

    async def last_name(self, guild_id: int, user_id: int) -> str:
        """The user's name in their newest game on the server, or "" if they have none."""
        row = await self._one(
            """SELECT holders.name FROM holders CROSS JOIN tables ON id = table_id
            WHERE user_id = ? AND guild_id = ? ORDER BY table_id DESC LIMIT 1""",
            *(user_id, guild_id),
        )
        return str(row[0]) if row else ""

    async def head_to_head(self, guild_id: int, user_id: int, game: str) -> list[HeadToHead]:
        """The user's record against each opponent, the most often met first. With no game, it is of all."""
        rows = await self._all(
            """SELECT other.user_id, other.name,
                sum(own.rank < other.rank), sum(own.rank = other.rank), sum(own.rank > other.rank), max(id)
            FROM holders own CROSS JOIN tables ON id = own.table_id JOIN holders other USING (table_id)
            WHERE own.user_id = ?2 AND guild_id = ?1 AND ?3 IN ('', game) AND other.user_id > 0
            AND other.position != own.position AND own.rank NOTNULL AND other.rank NOTNULL
            GROUP BY other.user_id ORDER BY count(*) DESC, max(id) DESC""",
            *(guild_id, user_id, game),
        )
        return [HeadToHead(*row[:-1]) for row in rows]

    async def rating_history(self, guild_id: int, user_id: int, game: str) -> list[int]:
        """The user's points after each rated game, as far back as they are known."""
        rows = await self._all(
            """SELECT rating FROM holders CROSS JOIN tables ON id = table_id
            WHERE user_id = ? AND guild_id = ? AND game = ? AND rating NOTNULL ORDER BY moved_at, id""",
            *(user_id, guild_id, game),
        )
        return [row[0] for row in rows]

    async def ratings(self, guild_id: int, game: str) -> dict[int, Rating]:
        rows = await self._all(
            "SELECT user_id, name, mu, sigma, games, opponents FROM ratings WHERE guild_id = ? AND game = ?",
            guild_id,
            game,
        )
        return {row["user_id"]: Rating(*row) async for row in paced(rows)}

    async def opponents(self, guild_id: int, game: str, user_id: int) -> int:
        """How many people they have met in rated games, not counting any who have been erased."""
        rows = await self._all(
            """SELECT count(DISTINCT other.user_id)
            FROM holders own CROSS JOIN tables ON id = own.table_id JOIN holders other USING (table_id)
            WHERE own.user_id = ?3 AND guild_id = ?1 AND game = ?2 AND own.rated AND other.rated
            AND other.user_id > 0 AND other.user_id != ?3""",
            guild_id,
            game,
            user_id,
        )
        return int(rows[0][0])

    async def rate(self, guild_id: int, game: str, *ratings: Rating) -> None:
        rows = ({"guild_id": guild_id, "game": game, **rating._asdict()} for rating in ratings)
        await self._replace("ratings", *rows)
