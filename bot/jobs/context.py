"""What every job is given: the database to read, the games, and their component data."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from cachetools import LRUCache

from db import Store, Table
from engines.core import AnyGame, Box

# A box with a server's card sets can have megabytes, and the others have about a hundredth of that.
_STORED_BOXES = LRUCache[str, Box](32 * 2**20, lambda box: len(box.text))  # by digest


@dataclass(frozen=True)
class JobContext:
    """A job's surroundings. Its store only reads, and may be newer than the data that the job was given."""

    store: Store
    games: Mapping[str, AnyGame]
    boxes: Mapping[str, Box]  # by game: what a new table uses, without any server's card sets

    async def box_of(self, table: Table) -> Box:
        """The component data that a game began with, or that a lobby would begin with now."""
        if not table.box:
            return await self.box_at(table.game, table.guild_id)
        if table.box == self.boxes[table.game].digest:
            return self.boxes[table.game]
        if table.box not in _STORED_BOXES:
            decks, text = self.games[table.game].decks, await self.store.tables.box(table.box)
            _STORED_BOXES[table.box] = decks.stored_box(text) if decks else Box(text)
        return _STORED_BOXES[table.box]

    async def box_at(self, game_id: str, guild_id: int | None) -> Box:
        """The component data that a new table on this server would use, with its card sets."""
        sets = await self.store.loadouts.sets(guild_id, game_id)
        return _with_sets(self.games[game_id], self.boxes[game_id], tuple(sets.values()))


@lru_cache(maxsize=4)
def _with_sets(game: AnyGame, box: Box, sets: tuple[str, ...]) -> Box:
    return game.decks.with_sets(box, sets) if game.decks else box
