"""What has been drawn on a canvas, as a list of steps that decides its pixels."""

import marshal
from collections.abc import Mapping
from functools import cached_property
from hashlib import blake2b
from typing import Any

# The name of a brush; the x, y, width and height of all that it may touch; and then what the brush needs.
# It holds only plain strings, numbers and tuples. Another drawing is named by its digest.
Step = tuple[Any, ...]
# These change what is already there, so they need the piece on an image of its own.
FILTERS = frozenset({"erase", "fade", "night", "trim"})
# What these need begins with a drawing. For the remaining brushes it begins with a colour.
WITH_PIECE = frozenset({"cover", "place", "stretch", "tile"})


def digest_of(value: Any) -> str:
    """A hash of plain values, which is the same in every process and strong enough to guard secrets."""
    # Later versions of the format also record which objects are shared, and that differs from run to run.
    return blake2b(marshal.dumps(value, 2), digest_size=16).hexdigest()


class Drawing:
    """A canvas as it was at one moment. Drawings with the same digest have the same pixels."""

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
        self.reused = False  # whether it is a cached piece, and so is likely to be placed again

    @cached_property
    def step_count(self) -> int:
        """Its steps, with those of the pieces that only it keeps in memory."""
        own = (piece for piece in self.pieces.values() if not piece.reused)
        return len(self.steps) + sum(piece.step_count for piece in own)

    @cached_property
    def can_be_painted_in_place(self) -> bool:
        """Whether painting its steps straight onto an opaque image gives the same pixels as pasting it."""
        for brush, x, y, width, height, *_rest in self.steps:
            if brush in FILTERS or not (0 <= x <= self.width - width and 0 <= y <= self.height - height):
                return False
        if self.background:
            return True
        # Where two steps overlap on a transparent piece, their soft edges blend differently.
        if len(self.steps) == 1:
            return self.steps[0][0] in ("icon", "place", "text")
        return all(brush == "place" and rest[-1] for brush, *rest in self.steps)  # each is on nothing

    @cached_property
    def colours(self) -> tuple[str, ...]:
        """All that it and its pieces are drawn with."""
        found = {self.background} if self.background else set()
        for step in self.steps:
            if step[0] in WITH_PIECE:
                found.update(self.pieces[step[5]].colours)
            elif step[0] not in FILTERS:
                found.add(step[5])
        return tuple(found)  # which takes far less memory than a set
