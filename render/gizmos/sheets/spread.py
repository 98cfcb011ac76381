"""Cards laid out side by side."""

from collections.abc import Collection, Sequence
from functools import partial

from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.view import GizmosView
from render.common import Rect, Sheet, sheets
from render.gizmos.sheets import cards
from render.gizmos.sheets.bands import GizmosBand

LARGE, WIDE, SMALL = 290, 260, 132  # a card's height, with three, two and four in a row
GAP, MARGIN = 18, 3


def rows(
    subject: str,
    view: GizmosView,
    shown: Sequence[GizmosCard],
    most: int,
    affordable: Collection[GizmosCard] = (),
    owner: int | None = None,
) -> list[GizmosBand]:
    """Cards in rows. A few are large and have their words; those beyond the `most` are only counted."""
    per_row, height = shape(len(shown))
    places: list[GizmosCard | int] = (
        [*shown] if len(shown) <= most else [*shown[: most - 1], len(shown) - most + 1]
    )

    def draw(some: list[GizmosCard | int], sheet: Sheet, rect: Rect) -> None:
        cells = rect.inset(MARGIN).columns(per_row, GAP)
        shift = (per_row - len(some)) * (cells[0].width + GAP) // 2
        cells = [cell.moved(shift, 0) for cell in cells]
        for each, cell in zip(some, cells, strict=False):
            if isinstance(each, int):
                sheets.write(sheet, cell.centre, f"+{each}", 64, align="centre")
            else:
                cards.lay(sheet, cell, view, each, each in affordable, owner)

    return [
        GizmosBand(subject, height + 2 * MARGIN, partial(draw, places[at : at + per_row]))
        for at in range(0, len(places), per_row)
    ]


def shape(count: int) -> tuple[int, int]:
    """How many of so many cards go in a row, and how tall they are."""
    if count in (1, 2, 4):
        return 2, WIDE
    return (3, LARGE) if count <= 6 else (4, SMALL)
