"""Pieces that are drawn once and placed often. All games share one store, which has a size in bytes."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from cachetools import LRUCache

from engines.core.i18n import wording

# With a limit for each kind of piece, a bot that ran every game would come to hold three times this.
MOST_BYTES = 64 * 2**20
P = ParamSpec("P")
T = TypeVar("T")


def _bytes(piece: Any) -> int:
    image = getattr(piece, "image", piece)
    return 1000 + int(image.width * image.height) * (1 if image.mode == "L" else 4)


STORE: LRUCache[object, Any] = LRUCache(MOST_BYTES, _bytes)


def cached_piece(draw: Callable[P, T]) -> Callable[P, T]:
    """Cache a function that returns a canvas or an image. The result is shared, so never draw on it."""

    @wraps(draw)
    def find(*args: P.args, **named: P.kwargs) -> T:
        key = (draw, wording(), args, *named.items())
        try:
            piece: T = STORE[key]
        except KeyError:
            piece = STORE[key] = draw(*args, **named)
        return piece

    return find
