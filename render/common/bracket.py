"""A knockout: the bracket of matches between two, or one round of larger tables."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from engines.core.i18n import _, ngettext, pgettext
from engines.core.words.phrases import all_of, full_stop, labelled, noted, semicolons
from render.common import league_parts, sheets, theme
from render.common.layout import Rect
from render.common.sheets import Sheet

DEPTH = 3  # rounds on a sheet
TITLE = 52  # the height of a round's title, or a table's
ENTRY = 66  # and of a player's line, where there is room
SLOT = 2 * ENTRY + 20  # of a match in a sheet's first round
LINK = 44  # between two rounds
CHAMPION = 110  # above a final, for the trophy


class BracketEntry(NamedTuple):
    """A player in a match. With no name, it is not yet known who."""

    name: str
    figure: str = ""  # games won in a best of three, or a place
    goes_on: bool = False
    is_out: bool = False


class BracketRound(NamedTuple):
    """A round of a knockout. A match with one entry is a bye."""

    title: str
    matches: Sequence[Sequence[BracketEntry]]


def bracket(title: str, stage: str, rounds: Sequence[BracketRound]) -> list[Sheet]:
    """Draw all the rounds of a knockout, in which the winners of matches 2k and 2k + 1 meet next.

    The first sheet has the last three rounds. If there are earlier ones, the parts of the draw follow,
    three rounds to a sheet and the latest first. They may repeat rounds of the first sheet.
    """
    names = _drawable_names(rounds)
    drawn = [_tree(title, stage, rounds[-DEPTH:], names)]
    for first in reversed(range(0, len(rounds) - DEPTH, DEPTH)):
        span = rounds[first : first + DEPTH]
        parts = len(span[-1].matches)
        for part in range(parts):
            drawn.append(_tree(title, stage, _branch(span, part), names, _part(part, parts)))
    return drawn


def tables(title: str, stage: str, round: BracketRound) -> list[Sheet]:
    """Draw one round of a knockout with tables of two to five, on as many sheets as it takes."""
    names, count = _drawable_names([round]), len(round.matches)
    seats = max(map(len, round.matches), default=1)
    room = league_parts.ROOM - TITLE + theme.GAP
    most_rows = room // (TITLE + 50 * seats + theme.GAP)
    across = 2 if count == 4 else max(1, min(count, 3))
    per_sheet = across * most_rows
    down = max(1, min(most_rows, -(-count // across)))
    pitch = min(ENTRY, (room // down - theme.GAP - TITLE) // seats)
    height, starts, drawn = TITLE + pitch * seats, range(0, max(1, count), per_sheet), []
    for part, start in enumerate(starts):
        matches = round.matches[start : start + per_sheet]
        labels = [_table_title(number, match) for number, match in enumerate(matches, start + 1)]
        caption = noted(round.title, [_part(part, len(starts))] if len(starts) > 1 else [])
        told = [
            full_stop(labelled(label, all_of(map(_told_entry, match))))
            for label, match in zip(labels, matches, strict=True)
        ]
        bottoms = (
            at // across * (height + theme.GAP) + TITLE + pitch * len(match)
            for at, match in enumerate(matches)
        )
        sheet = league_parts.headed(
            title, stage, TITLE + max(bottoms, default=0), [full_stop(caption), *told]
        )
        _round_title(sheet, sheet.take(TITLE, 0), caption)
        cards = sheet.take(height).tiles(len(matches), across, theme.GAP)
        for card, label, match in zip(cards, labels, matches, strict=True):
            _table(sheet, card._replace(height=TITLE + pitch * len(match)), label, match, names)
        drawn.append(sheet)
    return drawn


def _drawable_names(rounds: Sequence[BracketRound]) -> dict[str, str]:
    """Stand-ins are numbered once for all the rounds, so that a player can be followed through them."""
    names = (entry.name for each in rounds for match in each.matches for entry in match if entry.name)
    return {name: league_parts.player(name, number) for number, name in enumerate(dict.fromkeys(names), 1)}


def _branch(rounds: Sequence[BracketRound], last_match: int) -> list[BracketRound]:
    """The matches that lead to one match of the last round."""
    sizes = (2**left for left in reversed(range(len(rounds))))
    return [
        each._replace(matches=each.matches[last_match * size : (last_match + 1) * size])
        for each, size in zip(rounds, sizes, strict=True)
    ]


def _part(index: int, parts: int) -> str:
    return pgettext("of a knockout's draw", "Part {number} of {parts}", number=index + 1, parts=parts)


def _table_title(number: int, match: Sequence[BracketEntry]) -> str:
    if len(match) == 1:
        return pgettext("in place of a table, in a knockout", "Bye")
    return pgettext("in a round of a knockout", "Table {number}", number=number)


def _tree(
    title: str, stage: str, rounds: Sequence[BracketRound], names: Mapping[str, str], part: str = ""
) -> Sheet:
    """One sheet of a bracket. Unless it is a `part` of the draw, it ends in the final."""
    height = SLOT * len(rounds[0].matches)
    told = [full_stop(part)] if part else []
    sheet = league_parts.headed(title, stage, TITLE + height, [*told, *map(_told_round, rounds)])
    titles, field = sheet.take(TITLE, 0).columns(len(rounds), LINK), sheet.take(height)
    cards = []
    for column, each in zip(titles, rounds, strict=True):
        _round_title(sheet, column, each.title)
        slot = height // len(each.matches)
        tops = (field.y + slot * at + slot // 2 - ENTRY for at in range(len(each.matches)))
        cards.append([Rect(column.x, top, column.width, 2 * ENTRY) for top in tops])
    for each, (sources, targets) in zip(rounds, pairwise(cards), strict=False):
        # The bright lines come last, since two lines share their way into a match.
        for at in sorted(range(len(sources)), key=lambda at: _is_decided(each.matches[at])):
            _link(sheet, sources[at], targets[at // 2], _is_decided(each.matches[at]))
    for each, column_cards in zip(rounds, cards, strict=True):
        is_final = each is rounds[-1] and not part
        for card, match in zip(column_cards, each.matches, strict=True):
            _match(sheet, card, match, names, is_final)
    last = cards[-1][0]
    if part:
        corner = last.centre[0], field.bottom - 36
        sheets.write(sheet, corner, part, 44, theme.MUTED, align="centre", room=last.width)
    elif last.y - field.y >= CHAMPION:
        colour = theme.GOLD if _is_decided(rounds[-1].matches[0]) else theme.LINE
        sheet.icon((last.centre[0], last.y - CHAMPION // 2 - 8), "trophy", CHAMPION, colour)
    return sheet


def _is_decided(match: Sequence[BracketEntry]) -> bool:
    return any(entry.goes_on for entry in match)


def _round_title(sheet: Sheet, rect: Rect, title: str) -> None:
    sheets.write(sheet, rect.centre, title, colour=theme.GOLD, align="centre", room=rect.width)


def _link(sheet: Sheet, source: Rect, target: Rect, is_decided: bool) -> None:
    x, start, end = (source.right + target.x) // 2, source.centre[1], target.centre[1]
    path = [(source.right, start), (x, start), (x, end), (target.x, end)]
    sheet.line(path, theme.GOOD if is_decided else theme.FAINT_INK, 6)


def _match(
    sheet: Sheet, card: Rect, match: Sequence[BracketEntry], names: Mapping[str, str], is_final: bool
) -> None:
    lines = [Rect(card.x, card.y + ENTRY * at, card.width, ENTRY) for at in range(2)]
    sheet.box(card, theme.PANEL, 14)
    _entries(sheet, lines, match, names, is_final)
    if len(match) == 1:
        bye = pgettext("in place of an opponent, in a knockout", "bye")
        at = card.x + 16, lines[1].centre[1]
        sheets.write(sheet, at, bye, colour=theme.MUTED, bold=False, room=card.width - 32)


def _table(
    sheet: Sheet, card: Rect, title: str, match: Sequence[BracketEntry], names: Mapping[str, str]
) -> None:
    sheet.box(card, theme.PANEL, 14)
    sheet.head(card._replace(height=TITLE - 2), theme.LINE, 14)
    sheets.write(sheet, (card.x + 16, card.y + TITLE // 2 - 1), title, bold=False, room=card.width - 32)
    pitch = (card.height - TITLE) // max(1, len(match))
    lines = [Rect(card.x, card.y + TITLE + pitch * at, card.width, pitch) for at in range(len(match))]
    _entries(sheet, lines, match, names)


def _entries(
    sheet: Sheet,
    lines: Sequence[Rect],
    match: Sequence[BracketEntry],
    names: Mapping[str, str],
    is_final: bool = False,
) -> None:
    """Draw a match's players. Whoever goes on has a sign, and whoever is out has lighter lettering."""
    icon, colour = ("trophy", theme.GOLD) if is_final else ("check-bold", theme.GOOD)
    for line in lines[1:]:
        sheet.fill(Rect(line.x, line.y - 1, line.width, 2), theme.TABLE)
    # All the grounds come first, because a tall letter may reach into the next line.
    for line, entry in zip(lines, match, strict=False):
        if entry.goes_on:
            sheet.box(line.inset(0, 1), theme.mix(theme.WELL, colour, 0.25), 14)
    for line, entry in zip(lines, match, strict=False):
        x, y, right = line.x + 16, line.centre[1], line.right - 14
        size, ink = 44 if line.height >= 58 else 40, theme.MUTED if entry.is_out else theme.TEXT
        if not entry.name:
            sheets.write(sheet, (x, y), "?", size, theme.MUTED, bold=False)
            continue
        if entry.figure:
            figure_ink = colour if entry.goes_on else ink
            right -= (
                sheets.write(sheet, (right, y), entry.figure, size, figure_ink, align="right", room=90) + 6
            )
        if entry.goes_on:
            right -= sheet.place_from(league_parts.sign(icon, colour), (right, y), "right")
        sheets.write(sheet, (x, y), names[entry.name], size, ink, bold=not entry.is_out, room=right - x - 6)


def _told_round(each: BracketRound) -> str:
    known = [match for match in each.matches if any(entry.name for entry in match)]
    told = list(map(_told_match, known))
    if unknown := len(each.matches) - len(known):
        told.append(ngettext("{count} match still to be set", "{count} matches still to be set", unknown))
    return full_stop(labelled(each.title, semicolons(told)))


def _told_match(match: Sequence[BracketEntry]) -> str:
    if len(match) == 1:
        return _("{name} has a bye", name=league_parts.spoken(match[0].name))
    return _("{one} against {other}", one=_told_entry(match[0]), other=_told_entry(match[1]))


def _told_entry(entry: BracketEntry) -> str:
    if not entry.name:
        return _("a player not yet known")
    facts = [entry.figure]
    if entry.goes_on:
        facts.append(pgettext("has come through a knockout's match", "through"))
    elif entry.is_out:
        facts.append(pgettext("of a knockout", "out"))
    return noted(league_parts.spoken(entry.name), facts)
