"""Sheets: landscape pictures that read on a phone as Discord shows them, and the parts that they share."""

from collections.abc import Sequence

from engines.core import Result, ResultWords
from engines.core.i18n import _, pgettext
from render.common import lettering, pieces, rows, strips, theme
from render.common.canvas import Align, Canvas
from render.common.layout import Rect
from render.common.scene import Scene
from render.common.theme import READABLE

MOST = 3  # sheets in one message
EDGE = 12  # around a sheet's contents
HEADING = 84
BADGE = 56  # the smallest seat badge whose number is readable


class Sheet(Canvas):
    """One landscape picture of a message.

    `subject` says what it shows, and is its alt text. `area` is the room that is left for its contents.
    """

    def __init__(self, subject: str, height: int = theme.SHEET_HEIGHT, ground: Canvas | None = None) -> None:
        super().__init__(theme.WIDTH, height, theme.TABLE)
        self.subject, self.area = subject, self.bounds.inset(EDGE)
        if ground:
            self.tile(self.bounds, ground)

    def take(self, height: int, gap: int = theme.GAP) -> Rect:
        """Take a strip off the top of the free area, and return it."""
        x, y, width, left = self.area
        self.area = Rect(x, y + height + gap, width, left - height - gap)
        return Rect(x, y, width, height)

    def png(self) -> bytes:
        return strips.png(self.drawing)


def write(
    canvas: Canvas,
    at: tuple[int, int],
    text: str,
    size: int = READABLE,
    colour: str = theme.TEXT,
    *,
    bold: bool = True,
    align: Align = "left",
    room: int | None = None,
) -> int:
    """Draw a line as `Canvas.text` does, but cut it short rather than make it too small to read."""
    return canvas.text(at, text, size, colour, bold=bold, align=align, room=room, least=READABLE)


def fitted_word(
    text: str, room: int, size: int = READABLE, colour: str = theme.TEXT, bold: bool = True
) -> Canvas:
    """Text as a piece, made smaller or cut short to fit its room."""
    return pieces.word(*lettering.fit(text, room, size, bold, READABLE), colour, bold)


def heading(
    sheet: Sheet,
    stage: str,
    scene: Scene,
    art: Canvas | None = None,
    alert: bool = False,
    emblems: tuple[str, ...] = (),
) -> None:
    """Draw a sheet's heading: how far the game has come (in red for an alert), and who is awaited."""
    rect = sheet.take(HEADING)
    sheet.cover(rect, art or Canvas(rect.width, rect.height, theme.PANEL), 18)
    y = rect.centre[1]
    left = rows.tag(fitted_word(stage, 640, 44), theme.ALERT if alert else theme.TABLE, 64)
    room = rect.width - sheet.place_from(left, (rect.x + 10, y)) - 70
    sheet.place_from(rows.tag(_awaited(scene, room, emblems), theme.PAPER, 68), (rect.right - 8, y), "right")


def _awaited(scene: Scene, room: int, emblems: tuple[str, ...]) -> Canvas:
    if not scene.waiting:
        return pieces.word(_("Game over"), 44, theme.INK)
    parts = [pieces.seat_badge(BADGE, seat, emblems) for seat in scene.waiting]
    to_play = pieces.word(pgettext("a tag beside the awaited seats", "to play"), READABLE, theme.INK, False)
    if len(scene.waiting) == 1:
        name_room = room - BADGE - to_play.bounds.width - 20
        parts.append(fitted_word(scene.names[scene.waiting[0]], name_room, 44, theme.INK))
    return Canvas.row([*parts, to_play], 8)


def mat(sheet: Canvas, rect: Rect, seat: int, awaited: bool = False) -> None:
    """The ground for a player's things, in their colour, and brightly edged if they are to play."""
    colour = theme.SEATS[seat]
    sheet.box(rect, theme.mix(theme.WELL, colour, 0.2 if awaited else 0.1), 18)
    sheet.box(rect, colour if awaited else theme.mix(theme.WELL, colour, 0.4), 18, stroke=6 if awaited else 2)


def name_plate(
    sheet: Canvas,
    rect: Rect,
    seat: int,
    name: str,
    score: int,
    gained: int = 0,
    emblems: tuple[str, ...] = (),
    holdings: Canvas | None = None,
) -> None:
    """Draw a player's line: badge, name, any holdings, and the score, with what it has just `gained`."""
    y = rect.centre[1]
    sheet.place_from(pieces.seat_badge(BADGE, seat, emblems), (rect.x, y))
    figures = [pieces.points(48, ""), pieces.word(str(score), 56, theme.GOLD)]
    if gained:
        figures.append(change(gained))
    right = rect.right - sheet.place_from(Canvas.row(figures, 6), (rect.right, y), "right") - 20
    if holdings:
        right -= sheet.place_from(holdings, (right, y), "right") + 20
    x = rect.x + BADGE + 12
    write(sheet, (x, y), name, 46, theme.SEATS[seat], room=right - x)


def change(by: int) -> Canvas:
    """A tag that shows by how much a number has just changed."""
    return rows.tag(pieces.word(f"{by:+}".replace("-", "−"), READABLE, theme.INK), theme.FRESH, 50)


def mark_changed(sheet: Canvas, rect: Rect, radius: int = 14) -> None:
    """Outline what has changed, thickly enough to show at a quarter of the size.

    Leave the outline's 8 pixels free of lettering.
    """
    sheet.box(rect, theme.FRESH, radius, stroke=8)


def scores(result: Result, names: Sequence[str], words: ResultWords, emblems: tuple[str, ...] = ()) -> Sheet:
    """A sheet of the final ranking, with a bar for each score. The message tells the scores' parts."""
    placings = words.placings(result, names)
    sheet = Sheet(_("The final scores"), 2 * EDGE + 124 * len(placings) - theme.GAP)
    best = max(1, *(placing.score for _seat, placing in placings))
    for seat, (name, score, rank, _parts) in placings:
        row, colour, won = sheet.take(112), theme.SEATS[seat], rank == 1
        y = row.centre[1]
        sheet.box(row, theme.mix(theme.WELL, theme.GOLD, 0.16) if won else theme.PANEL, 18)
        if won:
            sheet.box(row, theme.GOLD, 18, stroke=5)
            sheet.icon((row.x + 70, y), "trophy", 80, theme.GOLD)
        else:
            write(sheet, (row.x + 70, y), _ordinal(rank), 52, theme.MUTED, align="centre")
        x, room = row.x + 140, 830
        if emblems:  # a seat's number would read as a rank
            sheet.place_from(pieces.seat_badge(BADGE, seat, emblems), (x, y))
            x, room = x + BADGE + 16, room - BADGE - 16
        write(sheet, (x, y - 16), name, 54, colour, room=room)
        sheet.box(Rect(x, y + 26, max(16, room * score // best), 16), colour, 8)
        write(
            sheet,
            (row.right - 28, y),
            str(score),
            80,
            theme.GOLD if won else theme.TEXT,
            align="right",
            room=170,
        )
    return sheet


def _ordinal(rank: int) -> str:
    if rank == 2:
        return pgettext("a rank", "2nd")
    if rank == 3:
        return pgettext("a rank", "3rd")
    return pgettext("a rank from 4 to 6", "{rank}th", rank=rank)
