"""What has been drawn on a canvas, as a list of steps that decides its pixels."""

import marshal
from collections.abc import Mapping
from hashlib import blake2b
from typing import Any

# The name of a brush; the x, y, width and height of all that it may touch; and then what the brush needs.
# It holds only plain strings, numbers and tuples. Another drawing is named by its digest.
Step = tuple[Any, ...]


def digest_of(value: Any) -> str:
    """A hash of plain values, which is the same in every process and strong enough to guard secrets."""
    # Later versions of the format also record which objects are shared, and that differs from run to run.
    return blake2b(marshal.dumps(value, 2), digest_size=16).hexdigest()


class Drawing:
    """A canvas as it was at one moment. Drawings with the same digest have the same pixels."""

    __slots__ = ("background", "digest", "height", "pieces", "reused", "steps", "width")

    def __init__(
        self,
        width: int,
        height: int,
        background: str | None,
        steps: tuple[Step, ...],
        pieces: Mapping[str, "Drawing"],
    ) -> None:
        self.width, self.height, self.background, self.steps = width, height, background, steps
        self.pieces = pieces  # those that the steps name, by digest
        self.digest = digest_of((width, height, background, steps))
        self.reused = False  # whether it is a cached piece, whose pixels are worth keeping however large

    def count_steps(self) -> int:
        """Its steps, with those of the pieces that only it keeps in memory."""
        own = (piece for piece in self.pieces.values() if not piece.reused)
        return len(self.steps) + sum(piece.count_steps() for piece in own)
