"""The parts that every game's picture has: a banner, mats, name plates and the final scores."""

from collections.abc import Sequence

from engines.core import Result, ResultWords
from engines.core.i18n import _, pgettext
from render.common import lettering, pieces, rows, theme
from render.common.canvas import Canvas
from render.common.layout import Rect

BANNER = 92


def banner(
    title: str,
    stage: str,
    names: Sequence[str],
    waiting: Sequence[int],
    alert: bool = False,
    art: Canvas | None = None,
    emblems: tuple[str, ...] = (),
) -> Canvas:
    """A poster's top band: the title, how far the game has come (in red for an alert), and who is awaited."""
    band = Canvas.band(BANNER)
    band.cover(band.bounds, art or Canvas(theme.BAND, BANNER, theme.PANEL), 18)
    y = band.bounds.centre[1]
    x = band.text((16, y), title, theme.LARGE, theme.GOLD, bold=True, room=300) + 32
    width = lettering.width(stage, theme.LARGE, True) + 32
    band.box(Rect(x, y - 30, width, 60), theme.ALERT if alert else theme.TABLE, 16)
    band.text((x + 16, y), stage, theme.LARGE, bold=True)
    if not waiting:
        label = [pieces.word(_("Game over"), theme.LARGE, theme.INK)]
    else:
        caption = pieces.word(
            pgettext("a tag beside the awaited seats", "to play"), theme.LARGE, theme.INK, False
        )
        label = [Canvas.row([pieces.seat_badge(48, seat, emblems) for seat in waiting], 6)]
        if len(waiting) == 1:
            room = band.bounds.width - x - width - caption.bounds.width - 126
            label.append(pieces.word(*lettering.fit(names[waiting[0]], room, theme.LARGE, True), theme.INK))
        label.append(caption)
    band.place_from(rows.tag(Canvas.row(label, 10), theme.PAPER, 60), (band.bounds.right - 12, y), "right")
    return band


def mat(canvas: Canvas, rect: Rect, seat: int, ground: Canvas, awaited: bool, head: int) -> None:
    """A player's board, with a strip in their colour for the name plate."""
    colour = theme.SEATS[seat]
    canvas.cover(rect, ground, 18)
    canvas.head(rect._replace(height=head), theme.mix(theme.WELL, colour, 0.2), 18)
    canvas.box(
        rect, colour if awaited else theme.mix(theme.WELL, colour, 0.4), 18, stroke=4 if awaited else 2
    )


def pairs(players: int) -> list[dict[int, Rect]]:
    """Lay the seats out two to a band, each with its half. An odd one out is in the middle."""
    halves = Rect(0, 0, theme.BAND, 0).columns(2, theme.GAP)
    found = [{first: halves[0], first + 1: halves[1]} for first in range(0, players - 1, 2)]
    if players % 2:
        found.append({players - 1: halves[0].moved(halves[1].x // 2, 0)})
    return found


def grid(title: str, count: int, per_row: int, height: int) -> tuple[Canvas, list[Rect]]:
    """A band with a heading, and places for so many cards below it."""
    cells = Rect(0, 40, theme.BAND, height).tiles(count, per_row, 10)
    band = Canvas.band(cells[-1].bottom if cells else 40)
    band.text((4, 18), title, 28, theme.MUTED)
    return band, cells


def vacancy(canvas: Canvas, rect: Rect, size: int, text: str | None = None) -> None:
    """Draw the empty place of a card or tile that has gone."""
    text = pgettext("a place with no piece on it", "empty") if text is None else text
    canvas.box(rect, theme.LINE, stroke=2)
    canvas.text(rect.centre, text, size, theme.MUTED, align="centre")


def name_plate(
    canvas: Canvas,
    rect: Rect,
    seat: int,
    name: str,
    score: int,
    icon: str = "",
    emblems: tuple[str, ...] = (),
) -> None:
    """Draw a player's badge and name on the left, then an icon if any, and their score on the right."""
    y = rect.centre[1]
    canvas.place_at(pieces.seat_badge(46, seat, emblems), (rect.x + 23, y))
    figure = canvas.text((rect.right, y), str(score), 50, theme.GOLD, bold=True, align="right")
    canvas.place_at(pieces.points(36, ""), (rect.right - figure - 24, y))
    room = rect.width - figure - 58 - 52 - (38 if icon else 0)
    width = canvas.text((rect.x + 58, y), name, theme.LARGE, theme.SEATS[seat], bold=True, room=room)
    if icon:
        canvas.icon((rect.x + 58 + width + 22, y), icon, 30, theme.MUTED)


def scoreboard(result: Result, names: Sequence[str], words: ResultWords) -> Canvas:
    """A table of the final ranking, with the parts of each score."""
    parts, placings = list(result.breakdown[0]), words.placings(result, names)
    headings = [words.part(key).heading() for key in parts]
    notes = lettering.wrap(words.note(result, names), theme.WIDTH - 100, 30)
    band = Canvas.band(62 + 88 * len(placings) + 38 * len(notes))
    band.box(band.bounds, theme.PANEL, 18)
    figures = Rect(520, 0, band.bounds.width - 540, 56).columns(len(headings) + 1)
    for cell, heading in zip(figures, [*headings, _("Total")], strict=True):
        band.text(cell.centre, heading, 30, theme.MUTED, align="centre", room=cell.width - 8)
    for place, (seat, (name, score, rank, breakdown)) in enumerate(placings):
        row, won = Rect(12, 56 + 88 * place, band.bounds.width - 24, 80), rank == 1
        y = row.centre[1]
        band.box(row, theme.mix(theme.WELL, theme.GOLD, 0.16) if won else theme.WELL, 14)
        if won:
            band.box(row, theme.GOLD, 14, stroke=3)
            band.icon((58, y), "trophy", 54, theme.GOLD)
        else:
            band.text((58, y), f"{rank}.", theme.LARGE, theme.MUTED, bold=True, align="centre")
        band.text((104, y), name, theme.LARGE, theme.SEATS[seat], bold=True, room=420)
        for cell, part in zip(figures, parts, strict=False):
            band.text((cell.centre[0], y), str(breakdown[part]), theme.LARGE, align="centre")
        band.text((figures[-1].centre[0], y), str(score), 56, theme.GOLD, bold=True, align="centre")
    for row_number, line in enumerate(notes):
        band.text(
            (band.bounds.centre[0], 74 + 88 * len(placings) + 38 * row_number), line, 30, align="centre"
        )
    return band
