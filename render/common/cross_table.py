"""A cross table: how each player of a league has fared against each other one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engines.core.i18n import NP_, Translatable, _, pgettext
from engines.core.words.phrases import all_of, full_stop, labelled, noted, semicolons
from render.common import league_parts, lettering, pieces, sheets, theme
from render.common.canvas import Canvas
from render.common.layout import Rect
from render.common.league_parts import LINE
from render.common.sheets import EDGE, Sheet

MOST_PLAYERS = 12
TALLEST_ROW, WIDEST_CELL = 76, 136
NAMES = 312  # the least width of the column of names
SPACE = 4  # between cells


class Meeting(NamedTuple):
    """How often the row's player finished ahead of the column's, level with them and behind them."""

    ahead: int = 0
    level: int = 0
    behind: int = 0
    playing: bool = False  # they are at a table together now


class _Look(NamedTuple):
    icon: str
    colour: str
    meaning: Translatable


_AHEAD = _Look("check-bold", theme.GOOD, NP_("finished, in a cross table's key", "ahead"))
_LEVEL = _Look("equal-box", theme.GOLD, NP_("finished, in a cross table's key", "level"))
_BEHIND = _Look("close-thick", league_parts.LOSS, NP_("finished, in a cross table's key", "behind"))


def cross_table(title: str, stage: str, names: Sequence[str], meetings: Sequence[Sequence[Meeting]]) -> Sheet:
    """Draw the meetings of up to `MOST_PLAYERS`. One game is a sign, and several are a tally such as 2–1."""
    count = len(names)
    assert count <= MOST_PLAYERS
    pitch = min(TALLEST_ROW, (league_parts.ROOM - 2 * LINE) // max(1, count))
    width = min(WIDEST_CELL, (theme.WIDTH - 2 * EDGE - NAMES) // max(1, count))
    repeated = [meeting for row in meetings for meeting in row if _games(meeting) > 1]
    with_level = any(each.level for each in repeated) and all(
        _fits(_tally(each, True), width - SPACE) for each in repeated
    )
    sheet = league_parts.headed(title, stage, 2 * LINE + pitch * count, _told(names, meetings))
    left, y = sheet.area.right - width * count, sheet.take(LINE, 0).centre[1] - 2
    for column in range(count):
        x = left + width * column + (width + SPACE) // 2
        sheets.write(sheet, (x, y), str(column + 1), colour=theme.MUTED, align="centre")
    strips = [sheet.take(pitch - SPACE, SPACE) for _name in names]
    # All the grounds come first, because a tall letter may reach into the next row.
    for strip in strips:
        sheet.box(strip._replace(width=left - strip.x), theme.PANEL, 10)
    for row, strip in enumerate(strips):
        y, size, x = strip.centre[1], 46 if pitch >= 62 else 40, strip.x + 66
        sheets.write(sheet, (strip.x + 32, y), str(row + 1), size, theme.MUTED, align="centre")
        sheets.write(sheet, (x, y), league_parts.player(names[row], row + 1), size, room=left - x - 8)
        for column, meeting in enumerate(meetings[row]):
            cell = Rect(left + width * column + SPACE, strip.y, width - SPACE, strip.height)
            if column == row:
                sheet.disc(cell.centre, 14, theme.LINE)
            else:
                _cell(sheet, cell, meeting, with_level)
    is_playing = any(meeting.playing for row in meetings for meeting in row)
    league_parts.key(sheet, list(_key(bool(repeated), with_level, is_playing)))
    return sheet


def _cell(canvas: Canvas, cell: Rect, meeting: Meeting, with_level: bool = False) -> None:
    look, games = _look(meeting), _games(meeting)
    canvas.box(cell, theme.mix(theme.WELL, look.colour, 0.22) if games else theme.PANEL, 10)
    if meeting.playing:
        canvas.box(cell, theme.FRESH, 10, stroke=4)
    tally = _tally(meeting, with_level)
    if games > 1 and (with_level or games > meeting.level) and _fits(tally, cell.width):
        sheets.write(canvas, cell.centre, tally, colour=look.colour, align="centre")
    elif games:
        canvas.icon(cell.centre, look.icon, theme.ICON, look.colour)
    elif meeting.playing:
        canvas.icon(cell.centre, "dots-horizontal", theme.ICON, theme.FRESH)


def _games(meeting: Meeting) -> int:
    return meeting.ahead + meeting.level + meeting.behind


def _look(meeting: Meeting) -> _Look:
    if meeting.ahead == meeting.behind:
        return _LEVEL
    return _AHEAD if meeting.ahead > meeting.behind else _BEHIND


def _tally(meeting: Meeting, with_level: bool) -> str:
    if with_level:
        return f"{meeting.ahead}–{meeting.level}–{meeting.behind}"
    return f"{meeting.ahead}–{meeting.behind}"


def _fits(tally: str, width: int) -> bool:
    return lettering.width(tally, theme.READABLE, True) <= width - 4


def _key(has_tallies: bool, with_level: bool, is_playing: bool) -> Iterator[tuple[Canvas, str]]:
    for icon, colour, meaning in _AHEAD, _LEVEL, _BEHIND:
        yield league_parts.sign(icon, colour), meaning()
    if is_playing:
        sample = Canvas(52, theme.ICON)
        _cell(sample, sample.bounds, Meeting(playing=True))
        yield sample, pgettext("at a table together, in a cross table's key", "playing")
    if with_level:
        yield pieces.word("2–0–1", theme.READABLE), pgettext("what a tally counts", "in that order")
    elif has_tallies:
        yield pieces.word("2–1", theme.READABLE), pgettext("what a tally counts", "ahead–behind")


def _told(names: Sequence[str], meetings: Sequence[Sequence[Meeting]]) -> list[str]:
    """Who has met whom, or only each player's totals if that is too much for an alt text."""
    names = [league_parts.spoken(name) for name in names]
    lines = [_opponents(row, names, meetings[row]) for row in range(len(names))]
    if sum(len(line) + 1 for line in lines) > league_parts.ALT_LIMIT - 150:
        lines = [_totals(name, row) for name, row in zip(names, meetings, strict=True)]
    return [_("A cross table."), *(lines if any(lines) else [_("Nobody has met yet.")])]


def _opponents(row: int, names: Sequence[str], meetings: Sequence[Meeting]) -> str:
    """A player's results on balance. Each pair is told once, so nobody is said to be behind."""
    ahead, level, playing = [], [], []
    for column, (name, meeting) in enumerate(zip(names, meetings, strict=True)):
        with_tally = noted(name, [_tally(meeting, bool(meeting.level))]) if _games(meeting) > 1 else name
        if meeting.ahead > meeting.behind:
            ahead.append(with_tally)
        elif column > row and _games(meeting) and meeting.ahead == meeting.behind:
            level.append(with_tally)
        if column > row and meeting.playing:
            playing.append(name)
    clauses = []
    if ahead:
        clauses.append(_("ahead of {players}", players=all_of(ahead)))
    if level:
        clauses.append(_("level with {players}", players=all_of(level)))
    if playing:
        clauses.append(_("playing against {players}", players=all_of(playing)))
    return full_stop(labelled(names[row], semicolons(clauses))) if clauses else ""


def _totals(name: str, meetings: Sequence[Meeting]) -> str:
    return _(
        "{name}: {ahead} ahead, {level} level, {behind} behind.",
        name=name,
        ahead=sum(meeting.ahead for meeting in meetings),
        level=sum(meeting.level for meeting in meetings),
        behind=sum(meeting.behind for meeting in meetings),
    )
