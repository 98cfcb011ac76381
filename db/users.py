"""What is kept about a user apart from their seats."""

from typing import NamedTuple

from db.queries import Queries, fields
from db.records import Profile

DM_RETRY = 24 * 3600  # refusals count towards a ban, so a closed DM is left alone this long


class Mailbox(NamedTuple):
    """A user's DM channel, and when they last refused a DM."""

    channel_id: int | None = None
    refused_at: float | None = None

    def is_closed(self, now: float) -> bool:
        return self.refused_at is not None and now - self.refused_at <= DM_RETRY


class Users(Queries):
    """Queries on a user's DM channel, automatic choices and settings."""

    async def mailbox(self, user_id: int) -> Mailbox:
        row = await self._one("SELECT dm_channel_id, dm_refused_at FROM users WHERE user_id = ?", user_id)
        return Mailbox(*row) if row else Mailbox()

    async def set_mailbox(self, user_id: int, mailbox: Mailbox) -> None:
        """Store a user's mailbox, unless they are at no table and no DM waits for them.

        That is the case if they were erased while their DM was on its way.
        """
        await self._all(
            """REPLACE INTO users SELECT ?1, ?2, ?3 WHERE EXISTS (SELECT 1 FROM seats WHERE user_id = ?1)
            OR EXISTS (SELECT 1 FROM holders WHERE user_id = ?1)
            OR EXISTS (SELECT 1 FROM outbox WHERE destination = ?1)""",
            user_id,
            *mailbox,
        )

    async def auto_choices(self, user_id: int, game: str) -> str:
        row = await self._one("SELECT choices FROM habits WHERE user_id = ? AND game = ?", user_id, game)
        return row["choices"] if row else "{}"

    async def set_auto_choices(self, user_id: int, game: str, choices: str) -> None:
        await self._all("INSERT OR REPLACE INTO habits VALUES (?, ?, ?)", user_id, game, choices)

    async def profile(self, user_id: int) -> Profile:
        row = await self._one("SELECT * FROM profiles WHERE user_id = ?", user_id)
        return Profile(**fields(Profile, row)) if row else Profile()

    async def set_profile(self, user_id: int, profile: Profile) -> None:
        await self._replace("profiles", {"user_id": user_id, **profile._asdict()})
