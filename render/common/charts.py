"""Line charts: the scores and the chances in a finished game, and a player's rating."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise

from babel.numbers import format_percent

from engines.core.i18n import _, language, ngettext
from engines.core.review.findings import Finding, Review, Stroke
from render.common import fonts, lettering, pieces, sheets, theme
from render.common.canvas import Canvas
from render.common.layout import Rect, evenly
from render.common.sheets import Sheet

ROW = 68  # between the names at the lines' ends
MOST_OUTLOOKS = 100
FLAG = 60  # the size of a turning point's number
MOST_DOTS = 30  # on a rating's line; more would run together


def chart(
    title: str,
    names: Sequence[str],
    stages: Sequence[str],
    scores: Sequence[Sequence[int]],
    emblems: tuple[str, ...] = (),
) -> Sheet:
    """Draw a line chart of the scores.

    It needs two or more moments, each with its stage and a score for each name.
    """
    band = Sheet(_("A chart of the scores"))
    band.box(band.area, theme.PANEL, 18)
    sheets.write(band, (36, 60), _("{game} · the scores over time", game=title), 48, theme.GOLD, room=1120)
    plot = Rect(128, 140, 620, 540)
    low, high = min(0, *map(min, scores)), max(1, *map(max, scores))
    step = _step(high - low, 6)
    low, high = low // step * step, -(-high // step) * step  # rounded outwards

    def place(moment: int, score: int) -> tuple[int, int]:
        x = plot.x + plot.width * moment // (len(scores) - 1)
        y = plot.bottom - plot.height * (score - low) // (high - low)
        return x, y

    for score in range(low, high + 1, step):
        y = place(0, score)[1]
        band.fill(Rect(plot.x, y - 1, plot.width, 2), theme.LINE)
        sheets.write(band, (plot.x - 14, y), str(score), 40, theme.MUTED, bold=False, align="right", room=100)
    _stages(band, plot, stages)
    for seat in range(len(names)):
        band.line([place(moment, row[seat]) for moment, row in enumerate(scores)], theme.SEATS[seat], 10)
    ends = [place(len(scores) - 1, score)[1] for score in scores[-1]]
    _names(band, plot, names, scores[-1], ends, emblems)
    return band


def chances_chart(
    review: Review,
    points: Sequence[Finding],
    names: Sequence[str],
    emblems: tuple[str, ...] = (),
    stroke: Stroke | None = None,
) -> Sheet:
    """Draw each seat's chance of winning through a game, with its turning points and a stroke of luck."""
    outlooks = evenly(review.outlooks, MOST_OUTLOOKS)
    chances, numbers = [each.chances for each in outlooks], [each.number for each in outlooks]
    # Where players drift apart, the table's stage can go back.
    rounds = list(accumulate((max((1, *each.stage.numbers[:1])) for each in outlooks), max))
    stages = [_("Round {number}", number=number) if number == rounds[0] else str(number) for number in rounds]
    flagged = [(each.suspect.number, str(nth), each.suspect.seat) for nth, each in enumerate(points, 1)]
    flagged += [(stroke.number, "", stroke.luckiest)] if stroke else []
    flagged.sort(key=lambda each: each[0])
    marks = [(max(0, bisect_left(numbers, number) - 1), seat) for number, _label, seat in flagged]
    sheet = Sheet(_("A chart of the chances of winning"))
    sheet.box(sheet.area, theme.PANEL, 18)
    rows = 1 if len(names) <= 3 else 2
    across = -(-len(names) // rows)
    for seat, name in enumerate(names):
        x, y = 36 + seat % across * (1140 // across), 58 + seat // across * 60
        if emblems:  # a seat's number would read as a turning point's
            sheet.place_from(pieces.seat_badge(sheets.BADGE, seat, emblems), (x, y))
        else:
            sheet.box(Rect(x, y - 7, sheets.BADGE, 14), theme.SEATS[seat], 7)
        sheets.write(sheet, (x + sheets.BADGE + 12, y), name, 44, theme.SEATS[seat], room=1140 // across - 90)
    top = 130 + 60 * rows
    plot = Rect(140, top, 1000, sheet.area.bottom - 84 - top)

    def place(moment: int, chance: float) -> tuple[int, int]:
        return plot.x + plot.width * moment // (len(chances) - 1), plot.bottom - round(plot.height * chance)

    for quarter in range(5):
        y = place(0, quarter / 4)[1]
        sheet.fill(Rect(plot.x, y - 1, plot.width, 2), theme.LINE)
        if quarter % 2 == 0:
            label = format_percent(quarter / 4, locale=language().locale)
            sheets.write(sheet, (plot.x - 14, y), label, 40, theme.MUTED, bold=False, align="right", room=116)
    _stages(sheet, plot, stages)
    flags = _apart([place(moment, 0)[0] for moment, _seat in marks], FLAG + 8, plot.right + 10)
    for x, (moment, seat) in zip(flags, marks, strict=True):
        at = place(moment, chances[moment][seat])
        sheet.line([(x, plot.y - 30), (at[0], plot.y), at], theme.mix(theme.PANEL, theme.SEATS[seat], 0.6), 4)
    for seat in range(len(names)):
        sheet.line([place(moment, row[seat]) for moment, row in enumerate(chances)], theme.SEATS[seat], 8)
    for x, (moment, seat), (_number, label, _seat) in zip(flags, marks, flagged, strict=True):
        sheet.disc(place(moment, chances[moment][seat]), 26, theme.TEXT)
        flag = Rect(x - FLAG // 2, plot.y - 16 - FLAG, FLAG, FLAG)
        if label:
            sheet.box(flag, theme.PAPER, 12)
            sheet.box(flag, theme.SEATS[seat], 12, stroke=6)
            sheet.text(flag.centre, label, 44, theme.INK, bold=True, align="centre")
        else:
            sheet.icon(flag.centre, "dice-5", FLAG + 16, theme.SEATS[seat])
    return sheet


def _apart(places: Sequence[int], gap: int, last: int) -> list[int]:
    """Rising places, moved as far apart as the gap, and none beyond the last."""
    spread = accumulate(places, lambda before, place: max(place, before + gap))
    return [min(place, last - gap * (len(places) - nth)) for nth, place in enumerate(spread, 1)]


def _stages(sheet: Sheet, plot: Rect, stages: Sequence[str]) -> None:
    """Name the stages along the bottom, leaving out any that would touch the one before."""
    free = moment = 0
    for stage, run in groupby(stages):
        x, width = plot.x + plot.width * moment // (len(stages) - 1), lettering.width(stage, 40, False)
        if x >= free and x + width <= sheet.area.right - 20:
            sheet.fill(Rect(x - 1, plot.bottom, 2, 14), theme.LINE)
            free = x + sheet.text((x, plot.bottom + 52), stage, 40, theme.MUTED) + 36
        moment += len(list(run))


def _names(
    band: Canvas,
    plot: Rect,
    names: Sequence[str],
    scores: Sequence[int],
    ends: Sequence[int],
    emblems: tuple[str, ...],
) -> None:
    """Write each name beside its line's end, moved apart where the ends are close."""
    order = sorted(range(len(names)), key=lambda seat: -scores[seat])
    heights = list(ends)
    for above, seat in pairwise(order):
        heights[seat] = max(heights[seat], heights[above] + ROW)
    for place, seat in enumerate(order):
        names_below = len(order) - 1 - place
        y = min(heights[seat], plot.bottom - 10 - ROW * names_below)
        colour = theme.SEATS[seat]
        band.line([(plot.right, ends[seat]), (plot.right + 36, y), (plot.right + 50, y)], colour, 5)
        band.disc((plot.right, ends[seat]), 24, colour)
        x, right = plot.right + 60, band.bounds.right - 30
        if emblems:  # a seat's number would read as a rank
            x += band.place_from(pieces.seat_badge(48, seat, emblems), (x, y)) + 8
        figure = sheets.write(band, (right, y), str(scores[seat]), 48, align="right")
        sheets.write(band, (x, y), names[seat], 44, colour, room=right - figure - 14 - x)


def rating_chart(title: str, name: str, points: Sequence[int], earlier: int = 0) -> Sheet:
    """Draw a player's points after each of their rated games, of which there must be one at least.

    `earlier` counts the games before those, whose points are not known.
    """
    sheet = Sheet(_rating_in_words(title, name, points, earlier), 620 if len(points) > 1 else 400)
    sheet.box(sheet.area, theme.PANEL, 18)
    right = sheet.area.right - 24
    figures = [pieces.word(_number(points[-1]), 64, theme.GOLD)]
    if len(points) > 1 and points[-1] != points[-2]:
        figures.append(sheets.change(points[-1] - points[-2]))
    right -= sheet.place_from(Canvas.row(figures, 12), (right, 62), "right") + 24
    game = sheets.write(sheet, (right, 62), title, 44, theme.MUTED, bold=False, align="right", room=520)
    drawable = fonts.drawable(name, _("Player {seat}", seat=1))
    sheets.write(sheet, (36, 62), drawable, 52, room=right - game - 60)

    plot = Rect(150, 140, 1000, sheet.area.bottom - 220)
    step = _step(max(40, max(points) - min(points)), 5 if len(points) > 1 else 1)
    low, high = (min(points) - 1) // step * step, (max(points) // step + 1) * step

    def place(game: int, figure: int) -> tuple[int, int]:
        inner = plot.inset(24, 0)
        x = inner.x + inner.width * game // (len(points) - 1) if len(points) > 1 else inner.centre[0]
        return x, plot.bottom - plot.height * (figure - low) // (high - low)

    line = [place(game, figure) for game, figure in enumerate(points)]
    if len(line) > 1:
        outline = [(line[0][0], plot.bottom), *line, (line[-1][0], plot.bottom)]
        shares = tuple(((x - plot.x) / plot.width, (y - plot.y) / plot.height) for x, y in outline)
        sheet.polygon(plot, shares, theme.mix(theme.PANEL, theme.LINE, 0.5))
    for figure in range(low, high + 1, step):
        y = place(0, figure)[1]
        sheet.fill(Rect(plot.x, y - 1, plot.width, 2), theme.LINE)
        sheets.write(sheet, (plot.x - 14, y), _number(figure), 40, theme.MUTED, bold=False, align="right")
    _game_numbers(sheet, plot, [x for x, _y in line], earlier + 1)
    if len(line) > 1:
        sheet.line(line, theme.GOLD, 8 if len(line) <= 100 else 6)
    for dot in line if len(line) <= MOST_DOTS else ():
        sheet.disc(dot, 20, theme.GOLD)
    sheet.disc(line[-1], 34, theme.TEXT)
    sheet.disc(line[-1], 22, theme.GOLD)
    return sheet


def _game_numbers(sheet: Sheet, plot: Rect, places: Sequence[int], first: int) -> None:
    """Number some of the games along the bottom, leaving out any that would touch the one before."""
    step, free = _step(len(places), 8), 0
    for number in range(first, first + len(places)):
        if number != first and number % step:
            continue
        text = _("Game {number}", number=number) if number == first else str(number)
        x, half = places[number - first], lettering.width(text, 40) // 2
        if x - half >= free:
            sheet.fill(Rect(x - 1, plot.bottom, 2, 14), theme.LINE)
            sheet.text((x, plot.bottom + 46), text, 40, theme.MUTED, align="centre")
            free = x + half + 24


def _rating_in_words(title: str, name: str, points: Sequence[int], earlier: int) -> str:
    return ngettext(
        "A chart of the rating of {name} in {game}: {last} after {count} rated game.",
        "A chart of the rating of {name} in {game}: {last} after {count} rated games. "
        "The line starts at {first}, and is {lowest} at its lowest and {highest} at its highest.",
        earlier + len(points),
        name=name,
        game=title,
        last=points[-1],
        first=points[0],
        lowest=min(points),
        highest=max(points),
    )


def _number(figure: int) -> str:
    return str(figure).replace("-", "−")


def _step(span: int, most: int) -> int:
    """The least round number that divides a span into no more than `most` steps."""
    sizes: Iterator[int] = (size * 10**power for power in range(12) for size in (1, 2, 5))
    return next(size for size in sizes if span / size <= most)
