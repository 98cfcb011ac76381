"""A league's standings."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from babel.numbers import format_decimal

from engines.core.i18n import NP_, Translatable, _, language, pgettext
from engines.core.words.phrases import full_stop, noted
from render.common import league_parts, sheets, theme
from render.common.layout import Rect
from render.common.league_parts import LINE
from render.common.sheets import Sheet

ROWS = 12  # on a sheet
TALLEST_ROW = 72

Mark = Literal["", "winner", "up", "down", "out"]


class StandingsRow(NamedTuple):
    """One player's line. "up" and "down" mark a promotion or relegation place, and "out" a withdrawal."""

    place: int
    name: str
    played: int
    won: int
    points: float
    opponents_points: float
    mark: Mark = ""


class _Look(NamedTuple):
    icon: str
    colour: str
    meaning: Translatable


class _Column(NamedTuple):
    title: Translatable
    centre: int
    width: int


_MARKS: dict[Mark, _Look] = {
    "winner": _Look("trophy", theme.GOLD, NP_("a mark in the standings", "winner")),
    "up": _Look("arrow-up-bold", theme.GOOD, NP_("a mark in the standings", "promotion")),
    "down": _Look("arrow-down-bold", league_parts.LOSS, NP_("a mark in the standings", "relegation")),
    "out": _Look("account-off", theme.MUTED, NP_("a mark in the standings", "withdrawn")),
}
_PLAYED = _Column(NP_("a narrow column of the standings", "Played"), 700, 130)
_WON = _Column(NP_("a narrow column of the standings", "Won"), 825, 104)
_POINTS = _Column(NP_("a narrow column of the standings", "Points"), 950, 130)
_OPPONENTS = _Column(NP_("a narrow column of the standings: the opponents' points", "Opp. pts"), 1102, 156)


def standings(title: str, stage: str, rows: Sequence[StandingsRow]) -> Sheet:
    """Draw up to `ROWS` lines of the standings. `title` is the league's name."""
    assert len(rows) <= ROWS
    looks = [look for mark, look in _MARKS.items() if any(row.mark == mark for row in rows)]
    frame = 2 * LINE if looks else LINE
    pitch = min(TALLEST_ROW, (league_parts.ROOM - frame) // max(1, len(rows)))
    told = [_("The standings."), *map(_told, rows)]
    sheet = league_parts.headed(title, stage, frame + pitch * len(rows), told)
    y = sheet.take(LINE, 0).centre[1] - 2
    for heading, x, width in _PLAYED, _WON, _POINTS, _OPPONENTS:
        sheets.write(sheet, (x, y), heading(), colour=theme.MUTED, bold=False, align="centre", room=width)
    strips = [sheet.take(pitch - 4, 4) for _row in rows]
    # All the grounds come first, because a tall letter may reach into the next row.
    for strip, row in zip(strips, rows, strict=True):
        _ground(sheet, strip, row.mark)
    for strip, row in zip(strips, rows, strict=True):
        _line(sheet, strip, row)
    if looks:
        league_parts.key(sheet, [(league_parts.sign(icon, colour), says()) for icon, colour, says in looks])
    return sheet


def _ground(sheet: Sheet, strip: Rect, mark: Mark) -> None:
    if mark == "out":
        colour = theme.WELL
    elif mark:
        colour = theme.mix(theme.WELL, _MARKS[mark].colour, 0.2)
    else:
        colour = theme.PANEL
    sheet.box(strip, colour)
    points = Rect(_POINTS.centre - _POINTS.width // 2, strip.y, _POINTS.width, strip.height)
    sheet.fill(points, theme.lighter(colour, 0.07))


def _line(sheet: Sheet, strip: Rect, row: StandingsRow) -> None:
    y, size = strip.centre[1], 46 if strip.height >= 58 else 40
    ink = theme.MUTED if row.mark == "out" else theme.TEXT
    look, right = _MARKS.get(row.mark), _PLAYED.centre - 50
    place_ink = look.colour if look else theme.MUTED
    sheets.write(sheet, (strip.x + 44, y), str(row.place), size, place_ink, align="centre", room=76)
    if look:
        right -= sheet.place_from(league_parts.sign(look.icon, look.colour), (right, y), "right") + 8
    x = strip.x + 92
    sheets.write(sheet, (x, y), league_parts.player(row.name, row.place), size, ink, room=right - x)
    for column, figure, colour in (
        (_PLAYED, row.played, ink),
        (_WON, row.won, ink),
        (_POINTS, row.points, theme.MUTED if row.mark == "out" else theme.GOLD),
        (_OPPONENTS, row.opponents_points, theme.MUTED),
    ):
        at, bold = (column.centre, y), column is _POINTS
        sheets.write(sheet, at, _figure(figure), size, colour, bold=bold, align="centre", room=column.width)


def _figure(number: float) -> str:
    return format_decimal(number, "0.##" if abs(number) < 100 else "0.#", language().locale)


def _told(row: StandingsRow) -> str:
    line = pgettext(
        "a line of the standings",
        "{place}. {name}: points {points}, won {won} of {played}, opponents {opponents}",
        place=row.place,
        name=league_parts.spoken(row.name),
        points=_figure(row.points),
        won=row.won,
        played=row.played,
        opponents=_figure(row.opponents_points),
    )
    return full_stop(noted(line, [_MARKS[row.mark].meaning()] if row.mark else []))
