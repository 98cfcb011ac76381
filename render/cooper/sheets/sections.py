"""The worker sections: small on the island, with their actions for a player's turn, and large."""

from collections.abc import Iterator
from itertools import cycle

from engines.cooper.components.parts import SHAPES
from engines.cooper.components.records import WorkerSection
from engines.cooper.rules import workers
from engines.cooper.state import CooperTable
from engines.cooper.words import spaces
from engines.cooper.words.names import section_label
from engines.core.i18n import _, from_data, pgettext
from engines.core.words.phrases import commas
from render.common import Canvas, Rect, Sheet, sheets, theme
from render.common.pieces import sign
from render.common.theme import ICON
from render.cooper.poster.boards import TRADES
from render.cooper.sheets import prices, tokens
from render.cooper.symbols import PARCHMENT, SEPIA

GAP = 6
LINE, TOKEN, EXTRA = 56, 62, 340  # a section's height, and the widths of a space and of a square one's gain


def _placed(table: CooperTable, cells: list[Rect]) -> Iterator[tuple[WorkerSection, Rect, str, str]]:
    """Each section with its cell, emblem and colour."""
    for section, cell, (emblem, colour) in zip(table.parts.sections.values(), cells, cycle(TRADES)):
        yield section, cell, "paw" if section.cooper else emblem, colour


def _down_two_columns(area: Rect, height: int, count: int) -> list[Rect]:
    columns, rows = area._replace(height=height).columns(2, GAP), -(-count // 2)
    return [columns[at // rows].moved(0, at % rows * (height + GAP)) for at in range(count)]


def on_the_island(sheet: Sheet, area: Rect, table: CooperTable, before: CooperTable | None) -> None:
    cells = area._replace(height=(area.height - GAP) // 2).tiles(len(table.parts.sections), 4, GAP)
    widest = max(
        sheets.fitted_word(section_label(each), theme.WIDTH).bounds.width for each in table.parts.sections
    )
    # The two spaces move closer together where a name needs the room.
    side, pitch = (120, 56) if widest <= cells[0].width - 124 else (108, 52)
    for section, cell, emblem, colour in _placed(table, cells):
        sheet.box(cell, PARCHMENT, 12)
        label = cell._replace(width=cell.width - side)
        sheet.box(label, colour, 12)
        sheet.fill(Rect(label.right - 12, cell.y, 12, cell.height), colour)
        x, y = label.centre
        sheet.icon((x, y - 21), emblem, ICON, theme.mix(colour, PARCHMENT, 0.7))
        sheets.write(
            sheet,
            (x, y + 19),
            section_label(section.id),
            colour=PARCHMENT,
            align="centre",
            room=label.width - 4,
        )
        for at, shape in enumerate(SHAPES):
            stack = workers.stack(table, (section.id, shape))
            fresh = bool(before and stack and workers.stack(before, (section.id, shape)) != stack)
            sheet.place_at(
                tokens.space(shape, stack, fresh), (label.right + (side - pitch) // 2 + pitch * at, y)
            )


def for_a_turn(table: CooperTable, seat: int) -> Sheet:
    """A line for each section: the spaces for which the player has a worker, in words, with a price."""
    free = zip(SHAPES, workers.available(table.players[seat]), strict=True)
    shapes = [shape for shape, ready in free if ready] or list(SHAPES)
    count, gap = len(table.parts.sections), 4
    height = min(LINE, (theme.SHEET_HEIGHT - 2 * sheets.EDGE) // count - gap)
    sheet = Sheet(_("The worker spaces, and what each does"), 2 * sheets.EDGE + count * (height + gap) - gap)
    rows = [sheet.take(height, gap) for _row in range(count)]
    for section, cell, _emblem, colour in _placed(table, rows):
        sheet.box(cell, PARCHMENT, 12)
        label = cell._replace(width=176)
        sheet.box(label, colour, 12)
        sheet.fill(Rect(label.right - 12, cell.y, 12, cell.height), colour)
        sheets.write(
            sheet, (cell.x + 12, cell.centre[1]), section_label(section.id), colour=PARCHMENT, room=160
        )
        rest, first = Rect(label.right, cell.y, cell.width - label.width, height), (section.id, shapes[0])
        effects = table.parts.actions[first]
        if len(shapes) > 1:
            rest, second = rest._replace(width=rest.width - EXTRA), (section.id, shapes[1])
            extra = spaces.extra_text(effects, table.parts.actions[second])
            _space(sheet, Rect(rest.right, cell.y, EXTRA, height), table, seat, second, extra)
        text = _action_text(table, first, rest.width - TOKEN - 4)
        room = rest.width - TOKEN - _width(text) - 12
        if price := prices.nearest(table, seat, first, room):
            rest = rest._replace(
                width=rest.width - sheet.place_from(price, (rest.right - 3, cell.centre[1]), "right")
            )
        _space(sheet, rest, table, seat, first, text)
    return sheet


def _action_text(table: CooperTable, space: tuple[str, str], room: int) -> str:
    """What a space does: in fewer words, if the usual ones do not fit."""
    effects = table.parts.actions[space]
    usual, brief, terse = spaces.action_text(effects), spaces.brief_text(effects), spaces.terse_text(effects)
    if workers.takes_cooper(table, space) and table.round < table.parts.constants.rounds:
        usual = commas([usual, _("go first next round")])
        first = pgettext("of the next round", "go first")
        brief, terse = commas([brief, first]), commas([terse, first])
    return next((text for text in (usual, brief) if _width(text) <= room), terse)


def _width(text: str) -> int:
    return sheets.fitted_word(text, 2 * theme.WIDTH, bold=False).bounds.width


def _space(
    sheet: Sheet, cell: Rect, table: CooperTable, seat: int, space: tuple[str, str], text: str
) -> None:
    stack, y = workers.stack(table, space), cell.centre[1]
    # Only two things matter to the player: whose the top worker is, and whether they have been here.
    sheet.place_at(tokens.space(space[1], (seat,) if seat in stack else stack[-1:]), (cell.x + 31, y))
    ink = theme.mix(SEPIA, PARCHMENT, 0.4) if seat in stack else SEPIA
    sheets.write(sheet, (cell.x + TOKEN, y), text, colour=ink, bold=False, room=cell.width - TOKEN - 4)


def large(table: CooperTable) -> Sheet:
    count, height, head = len(table.parts.sections), 186, 58
    sheet = Sheet(_("The worker sections"), 2 * sheets.EDGE + -(-count // 2) * (height + GAP) - GAP)
    for section, cell, emblem, colour in _placed(table, _down_two_columns(sheet.area, height, count)):
        sheet.box(cell, PARCHMENT, 12)
        sheet.head(cell._replace(height=head), colour)
        title = [
            sign(emblem, 48, PARCHMENT),
            sheets.fitted_word(from_data(section.name), cell.width - 84, 44, PARCHMENT),
        ]
        sheet.place_from(Canvas.row(title, 10), (cell.x + 12, cell.y + head // 2))
        for row, shape in enumerate(SHAPES):
            space, y = (section.id, shape), cell.y + head + 34 + 60 * row
            stack = workers.stack(table, space)
            crowd = [tokens.space(shape, (seat,)) for seat in stack] or [tokens.space(shape, ())]
            x = cell.x + 8 + sheet.place_from(Canvas.row(crowd, -18), (cell.x + 4, y))
            sheet.place_from(
                tokens.effects(table.parts.actions[space], cell.right - x - 8, SEPIA, 46), (x, y)
            )
    return sheet
