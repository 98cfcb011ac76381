"""What is made once and used often. All games share one store, which has a size in bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, Generic, ParamSpec, TypeVar

from PIL import Image

from engines.core.i18n import wording
from render.common.encoding import EncodedStrip

MOST_BYTES = 32 * 2**20  # unless the store is resized
LARGE_BYTES = 100_000  # more than a die, a word or a hex takes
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
    """Each kind has a shelf of its own, or large images would push out what is smaller and saves more."""

    def __init__(self, most_bytes: int) -> None:
        self.resize(most_bytes)

    def resize(self, most_bytes: int) -> None:
        """Empty the store, and give it another size."""
        self.pieces: Shelf[Any] = Shelf(most_bytes // 4)
        self.small_images: Shelf[Image.Image] = Shelf(most_bytes * 5 // 16)
        self.large_images: Shelf[Image.Image] = Shelf(most_bytes // 4)
        self.strips: Shelf[EncodedStrip] = Shelf(most_bytes * 3 // 16)
        self._shelves = self.pieces, self.small_images, self.large_images, self.strips

    @property
    def used_bytes(self) -> int:
        return sum(shelf.used_bytes for shelf in self._shelves)

    def find_image(self, key: Hashable) -> Image.Image | None:
        return self.small_images.find(key) or self.large_images.find(key)

    def keep_image(self, key: Hashable, image: Image.Image) -> None:
        size = image.width * image.height * (1 if image.mode == "L" else 4)
        (self.small_images if size < LARGE_BYTES else self.large_images).keep(key, image, ENTRY_BYTES + size)

    def keep_strip(self, key: Hashable, strip: EncodedStrip) -> None:
        self.strips.keep(key, strip, ENTRY_BYTES + len(strip.chunk))

    def clear(self) -> None:
        for shelf in self._shelves:
            shelf.clear()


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
        mask = STORE.find_image(key)
        if mask is None:
            mask = draw(*args, **named)
            STORE.keep_image(key, mask)
        return mask

    return find
