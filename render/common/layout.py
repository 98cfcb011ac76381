"""Rectangles, and ways to divide them."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Rect(NamedTuple):
    """A rectangle in pixels, given by its top left corner and its size."""

    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    def inset(self, across: int, down: int | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, across: int, down: int) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width, self.height)

    def columns(self, count: int, gap: int = 0) -> list["Rect"]:
        width = (self.width - gap * (count - 1)) // count
        return [Rect(self.x + index * (width + gap), self.y, width, self.height) for index in range(count)]

    def tiles(self, count: int, per_row: int, gap: int) -> list["Rect"]:
        """Cells of this height, filling this width and then going on below."""
        cells = self.columns(per_row, gap)
        return [cells[at % per_row].moved(0, at // per_row * (self.height + gap)) for at in range(count)]

    def corners(self, side: int) -> list["Rect"]:
        """Squares at the top left, top right, bottom left and bottom right."""
        return [
            Rect(x, y, side, side) for y in (self.y, self.bottom - side) for x in (self.x, self.right - side)
        ]

    def overlaps(self, other: "Rect") -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )

    def contains(self, other: "Rect") -> bool:
        return (
            self.x <= other.x
            and self.y <= other.y
            and other.right <= self.right
            and other.bottom <= self.bottom
        )


def evenly(items: Sequence[T], most: int) -> list[T]:
    """No more than so many of the items, evenly spread from the first to the last."""
    if len(items) <= most:
        return list(items)
    return [items[nth * (len(items) - 1) // (most - 1)] for nth in range(most)]
