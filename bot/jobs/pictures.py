"""Keeping each table's latest pictures, so that no worker draws one that has not changed.

The bot keeps them, and tells a job their digests. A job that lays out the same picture leaves its image out.
"""

from collections.abc import Collection, Mapping
from contextvars import ContextVar

from cachetools import LRUCache

from render import Picture
from render.common import Canvas

MOST_BYTES = 32 * 2**20
FOR_A_TABLE = 9  # a board's sheets and those of two panels

KNOWN = ContextVar[Collection[str]]("known", default=())  # in a job: the digests that the bot has


def picture(canvas: Canvas, alt: str) -> Picture:
    """In a job: draw and encode a canvas, unless the bot has its image."""
    digest = canvas.digest
    return Picture(b"" if digest in KNOWN.get() else canvas.png(), alt, digest)


class RecentPictures:
    """The images that were last shown at each table, by digest."""

    def __init__(self) -> None:
        self._tables = LRUCache[int, dict[str, bytes]](MOST_BYTES, lambda kept: sum(map(len, kept.values())))

    def at(self, table_id: int) -> Mapping[str, bytes]:
        return self._tables.get(table_id, {})

    def add(self, table_id: int, shown: Mapping[str, bytes]) -> None:
        if shown:
            older = [each for each in self.at(table_id).items() if each[0] not in shown]
            self._tables[table_id] = dict([*older, *shown.items()][-FOR_A_TABLE:])
