"""Which language each user, server and table is spoken to in."""

from collections.abc import Awaitable, Callable

from cachetools import LRUCache

from db import Database
from db.records import Server
from engines.core.i18n import ENGLISH, Language, language_for


class Languages:
    """Finds a reader's language: the one that they chose, or else the one that Discord gives."""

    def __init__(self, database: Database, settings: Callable[[int], Awaitable[Server]]) -> None:
        self._database, self._settings = database, settings
        self.server_locale: Callable[[int], str] = lambda _guild_id: ENGLISH.code  # the client replaces it
        # A newcomer's first DM can be written before their language is stored.
        self._seen = LRUCache[int, str](10_000)

    def note(self, user_id: int, locale: str) -> None:
        """Note the language of the user's Discord, which comes with each of their interactions."""
        self._seen[user_id] = language_for(locale).code

    async def remember(self, user_id: int) -> None:
        """Store that language for later notices. Nothing is stored about someone who has only looked."""
        seen = self._seen.get(user_id)
        async with self._database.read() as store:
            if seen in (None, (await store.users.profile(user_id)).discord_language):
                return
            if not await store.personal.knows(user_id):
                return
        async with self._database.transaction() as store:
            if seen and await store.personal.knows(user_id):  # an erasure may have come between
                profile = await store.users.profile(user_id)
                await store.users.set_profile(user_id, profile._replace(discord_language=seen))

    async def of_user(self, user_id: int) -> Language:
        async with self._database.read() as store:
            profile = await store.users.profile(user_id)
        return language_for(profile.language or self._seen.get(user_id) or profile.discord_language)

    async def of_server(self, guild_id: int) -> Language:
        return language_for((await self._settings(guild_id)).language or self.server_locale(guild_id))

    async def of_table(self, table_id: int) -> Language:
        async with self._database.read() as store:
            return language_for(await store.tables.language(table_id))
