"""A player's archive and gizmos, on racks that follow one another like words in lines."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from engines.core.i18n import pgettext
from engines.gizmos.components.cards import COLUMNS, GizmosCard
from engines.gizmos.view import GizmosView
from render.common import Canvas, Rect, pieces, sheets, theme
from render.common.theme import READABLE
from render.gizmos.palette import ICONS, RACKS
from render.gizmos.sheets import cards
from render.gizmos.status import status_of

PADDING, BETWEEN = 6, 10
HEIGHT = cards.CHIP + 2 * PADDING
PITCH = HEIGHT + 8
ARCHIVE = theme.darker(theme.TABLE, 0.3)  # darker than a black card
COUNT = 80  # room for "+12"


class RackItem(NamedTuple):
    """A card on a rack, and its picture."""

    card: GizmosCard
    piece: Canvas
    usable: bool  # an archived card that can be built, or a gizmo that is ready


class Rack(NamedTuple):
    """A coloured shelf with a sign, which holds the archive or the gizmos of one column."""

    colour: str
    sign: Canvas
    items: tuple[RackItem, ...]

    @property
    def width(self) -> int:
        return (
            self.sign.bounds.width
            + 2 * PADDING
            + sum(each.piece.bounds.width + PADDING for each in self.items)
        )


class RackLines(NamedTuple):
    """A player's racks, broken into lines."""

    racks: list[list[Rack]]
    left_out: int  # cards

    @property
    def height(self) -> int:
        return len(self.racks) * PITCH - (PITCH - HEIGHT)


def lines_of(
    view: GizmosView,
    seat: int,
    room: int,
    most: int,
    numbered: Collection[str] = (),
    affordable: Collection[GizmosCard] = (),
) -> RackLines:
    """A seat's racks in at `most` so many lines. The gizmos of the `numbered` columns show their numbers."""
    racks = list(_racks(view, seat, numbered, affordable))
    lines = min(_wrapped(racks, room, whole=True), _wrapped(racks, room), key=len)
    if len(lines) <= most:
        return RackLines(lines, 0)
    lines = _wrapped(racks, room - COUNT)
    return RackLines(lines[:most], sum(len(rack.items) for line in lines[most:] for rack in line))


def _racks(
    view: GizmosView, seat: int, numbered: Collection[str], affordable: Collection[GizmosCard]
) -> Iterator[Rack]:
    """A seat's racks. The archive is first, so that the cards which buttons name are left out last."""
    area, slips = view.areas[seat], []
    for card in area.archive:
        can_pay = card in affordable
        slips.append(RackItem(card, cards.slip(card, can_pay, cards.worth(view, card, seat)), can_pay))
    if slips:
        title = pgettext("a player's filed cards", "Archive")
        yield Rack(ARCHIVE, pieces.word(f" {title} ", READABLE, bold=False), tuple(slips))
    for column in COLUMNS:
        chips = []
        for card in area.column(column):
            status = status_of(view, card)
            chip = cards.chip(card, status, column in numbered, cards.worth(view, card, seat))
            chips.append(RackItem(card, chip, status == "ready"))
        if chips:
            yield Rack(RACKS[column], pieces.sign(ICONS[column], 48), tuple(chips))


def _wrapped(racks: list[Rack], room: int, whole: bool = False) -> list[list[Rack]]:
    """Break racks into lines. One that goes on in the next line shows its sign again.

    With `whole`, only a rack that is longer than a line is broken.
    """
    lines: list[list[Rack]] = [[]]
    for rack in racks:
        if whole and lines[-1] and _width([*lines[-1], rack]) > room:
            lines.append([])
        for at, item in enumerate(rack.items):
            line, begun = lines[-1], rack._replace(items=(item,))
            longer = [*line[:-1], rack._replace(items=(*line[-1].items, item))] if at else [*line, begun]
            if _width(longer) <= room:
                lines[-1] = longer
            else:
                lines.append([begun])
    return lines


def _width(line: list[Rack]) -> int:
    return sum(rack.width + BETWEEN for rack in line) - BETWEEN


def draw(canvas: Canvas, rect: Rect, lines: RackLines, fresh: Collection[int] = ()) -> None:
    for row, line in enumerate(lines.racks):
        x, y = rect.x, rect.y + row * PITCH
        for rack in line:
            _rack(canvas, Rect(x, y, rack.width, HEIGHT), rack, fresh)
            x += rack.width + BETWEEN
    if lines.left_out:
        sheets.write(
            canvas, (rect.right, rect.y + lines.height - HEIGHT // 2), f"+{lines.left_out}", align="right"
        )


def _rack(canvas: Canvas, rect: Rect, rack: Rack, fresh: Collection[int]) -> None:
    canvas.box(rect, rack.colour, 16)
    x = rect.x + 2 * PADDING + canvas.place_from(rack.sign, (rect.x + PADDING, rect.centre[1]))
    for card, piece, usable in rack.items:
        place = piece.bounds.moved(x, rect.y + PADDING)
        if usable:
            canvas.box(place.inset(-PADDING), theme.GOOD, 16)
        canvas.place(piece, place.x, place.y)
        if card.id in fresh:
            sheets.mark_changed(canvas, place.inset(-PADDING), 16)
        x = place.right + PADDING
