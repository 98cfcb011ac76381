"""One side of a lane, as tiles. One or two are named; the more there are, the smaller they get."""

from collections import Counter
from collections.abc import Collection, Mapping

from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.rules import missions
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.words.names import short_names
from render.common import Canvas, Rect, fonts, lettering
from render.common.theme import ICON, READABLE
from render.metazoo.sheets.tiles import (
    GAP,
    PADDING,
    LaneAura,
    UnitTile,
    aura_tile,
    before_name,
    more_tile,
    name_tag,
    named_tile,
    of_unit,
    unit_tile,
)

MOST = 8  # on a side
NARROW = 66  # the width of an aura beside named units
Placed = list[tuple[Canvas, Rect]]


def of_side(
    facts: TableFacts, seat: int, lane: int, letters: Mapping[int, str], changed: Collection[int]
) -> Counter[UnitTile]:
    """The tiles of a player's units in a lane, with like tokens stacked."""
    return Counter(
        of_unit(facts, unit, lane)._replace(
            letter=letters.get(unit.uid) if unit.lane == lane else None, changed=unit.uid in changed
        )
        for unit in missions.present(facts.table, seat, lane)
    )


def lay_out(
    canvas: Canvas, rect: Rect, tiles: Counter[UnitTile], auras: list[LaneAura], leftwards: bool
) -> None:
    """Draw a side's tiles, from the middle of the lane outwards."""
    shown, places = list(tiles), MOST - len(auras)
    if len(shown) > places:
        shown = [tile for tile in shown if not tile.gone]
    if len(shown) > places:
        shown.sort(key=lambda tile: (tile.letter is None, not tile.changed, -tile.influence * tiles[tile]))
        shown = shown[: places - 1]
    hidden = sum(copies for tile, copies in tiles.items() if tile not in shown and not tile.gone)
    few = Counter({tile: tiles[tile] for tile in shown})
    placed = _lone(rect, few, auras, leftwards) or _in_rows(rect, few, auras)
    for piece, cell in placed or _unnamed(rect, few, auras, hidden):
        canvas.place(piece, rect.right - (cell.right - rect.x) if leftwards else cell.x, cell.y)


def _lone(rect: Rect, tiles: Counter[UnitTile], auras: list[LaneAura], leftwards: bool) -> Placed:
    """A tile with its name beside it, if it is alone and the name fits."""
    if len(tiles) != 1 or auras:
        return []
    ((tile, copies),) = tiles.items()
    cell, beside = _cells(rect, 1)[:2]
    beside = beside._replace(width=rect.right - beside.x)
    if not (lines := _name(tile.card, beside.width - 2 * PADDING, 2)):
        return []
    plate = name_tag(tile, lines, beside.width, beside.height, leftwards)
    return [(unit_tile(tile, copies, cell.width, cell.height), cell), (plate, beside)]


def _in_rows(rect: Rect, tiles: Counter[UnitTile], auras: list[LaneAura]) -> Placed:
    """One or two units, one above the other, if their names fit."""
    if len(tiles) not in (1, 2) or len(auras) > 1:
        return []
    width, height = rect.width - (NARROW + GAP) * len(auras), (rect.height - GAP) // 2
    top, placed = rect.y if len(tiles) == 2 else rect.y + (rect.height - height) // 2, []
    for at, (tile, copies) in enumerate(tiles.items()):
        taken = before_name(tile, copies, height).bounds.width + ICON * len(tile.marks[:1]) + PADDING
        if not (lines := _name(tile.card, width - taken, 1)):
            return []
        cell = Rect(rect.x, top + at * (height + GAP), width, height)
        placed.append((named_tile(tile, copies, lines[0], width, height), cell))
    beside = Rect(rect.right - NARROW, rect.y, NARROW, rect.height)
    return placed + [(aura_tile(aura, NARROW, rect.height), beside) for aura in auras]


def _unnamed(rect: Rect, tiles: Counter[UnitTile], auras: list[LaneAura], hidden: int) -> Placed:
    cells = _cells(rect, len(tiles) + len(auras) + min(1, hidden))
    size = cells[0].width, cells[0].height
    drawn = [unit_tile(tile, copies, *size) for tile, copies in tiles.items()]
    drawn += [aura_tile(aura, *size) for aura in auras]
    if hidden:
        drawn.append(more_tile(hidden, *size))
    return list(zip(drawn, cells, strict=False))


def _cells(rect: Rect, count: int) -> list[Rect]:
    if count <= 4:
        return rect.columns(max(3, count), GAP)
    return rect._replace(height=(rect.height - GAP) // 2).tiles(count, 3 if count <= 6 else 4, GAP)


def _name(card: MetaZooCard, room: int, most_lines: int) -> tuple[str, ...]:
    """The lines of the longest form of a card's name that fits, if any does."""
    for form in short_names(card):
        name = fonts.drawable(form, card.id)
        lines = lettering.wrap(name, room, READABLE)
        if len(lines) <= most_lines and all(lettering.width(line, READABLE) <= room for line in lines):
            return tuple(lines)
    return ()
