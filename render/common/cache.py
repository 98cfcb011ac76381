"""What is made once and used often. All games share one store, which has a size in bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, Generic, ParamSpec, TypeVar

from PIL import Image

from engines.core.i18n import wording
from render.common.encoding import EncodedStrip

MOST_BYTES = 32 * 2**20
ENTRY_BYTES = 500  # about what the objects of an entry take, whatever it holds
STEP_BYTES = 900  # about what a step of a drawing takes, with its share of the canvas
P = ParamSpec("P")
T = TypeVar("T")


class Shelf(Generic[T]):
    """Keeps the most recently used values that fit in so many bytes.

    A sheet makes hundreds of look-ups, and those of cachetools take three times as long.
    """

    def __init__(self, most_bytes: int) -> None:
        self.most_bytes, self.used_bytes = most_bytes, 0
        self._entries: OrderedDict[Hashable, tuple[T, int]] = OrderedDict()

    def find(self, key: Hashable) -> T | None:
        entry = self._entries.get(key)
        if entry is None:
            return None
        self._entries.move_to_end(key)
        return entry[0]

    def keep(self, key: Hashable, value: T, size: int) -> None:
        if key in self._entries:
            return
        self._entries[key] = value, size
        self.used_bytes += size
        while self.used_bytes > self.most_bytes:
            _oldest, (_value, freed) = self._entries.popitem(last=False)
            self.used_bytes -= freed

    def clear(self) -> None:
        self._entries.clear()
        self.used_bytes = 0


class Shelves:
    """Each kind has a shelf of its own, or pixels would push out what is smaller and saves more."""

    def __init__(self, most_bytes: int) -> None:
        self.pieces: Shelf[Any] = Shelf(most_bytes * 3 // 8)
        self.pixels: Shelf[Image.Image] = Shelf(most_bytes * 5 // 16)
        self.strips: Shelf[EncodedStrip] = Shelf(most_bytes * 5 // 16)

    @property
    def currsize(self) -> int:
        return self.pieces.used_bytes + self.pixels.used_bytes + self.strips.used_bytes

    def keep_pixels(self, key: Hashable, image: Image.Image) -> None:
        depth = 1 if image.mode == "L" else 4
        self.pixels.keep(key, image, ENTRY_BYTES + image.width * image.height * depth)

    def keep_strip(self, key: Hashable, strip: EncodedStrip) -> None:
        self.strips.keep(key, strip, ENTRY_BYTES + len(strip.chunk))

    def clear(self) -> None:
        self.pieces.clear()
        self.pixels.clear()
        self.strips.clear()


STORE = Shelves(MOST_BYTES)


def cached_piece(draw: Callable[P, T]) -> Callable[P, T]:
    """Cache a function that returns a canvas. The result is shared, so never draw on it."""

    @wraps(draw)
    def find(*args: P.args, **named: P.kwargs) -> Any:
        key = (draw, wording(), args, *named.items())
        piece: Any = STORE.pieces.find(key)
        if piece is None:
            piece = draw(*args, **named)
            piece.drawing.reused = True
            STORE.pieces.keep(key, piece, ENTRY_BYTES + STEP_BYTES * piece.drawing.step_count)
        return piece

    return find


def cached_mask(draw: Callable[P, Image.Image]) -> Callable[P, Image.Image]:
    """Cache a function that returns an image with no words on it. The result is shared."""

    @wraps(draw)
    def find(*args: P.args, **named: P.kwargs) -> Image.Image:
        key = (draw, args, *named.items())
        mask = STORE.pixels.find(key)
        if mask is None:
            mask = draw(*args, **named)
            STORE.keep_pixels(key, mask)
        return mask

    return find
