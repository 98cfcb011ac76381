"""What the sheets of a league share: their heading, their key, and the way that they name people."""

from collections.abc import Sequence

from engines.core.i18n import _, pgettext
from engines.core.words.phrases import clip, commas, full_stop, sentences
from render.common import fonts, pieces, rows, scenery, sheets, theme
from render.common.canvas import Canvas
from render.common.sheets import EDGE, Sheet

HEADING, GAP = 72, 6
LINE = 44  # the height of a line of column titles, and of a key
ROOM = theme.SHEET_HEIGHT - 2 * EDGE - HEADING - GAP  # below the heading
BANNER = "#33306b"
LOSS = theme.lighter(theme.ALERT, 0.3)  # the alert's own red is too dark for thin strokes
ALT_LIMIT = 1024


def headed(title: str, stage: str, height: int, told: Sequence[str]) -> Sheet:
    """A sheet with `height` left below its heading. `told` is its content in sentences, for the alt text."""
    subject = sentences(full_stop(commas(filter(None, [title, stage]))), *told)
    sheet = Sheet(clip(subject, ALT_LIMIT), 2 * EDGE + HEADING + GAP + height)
    rect = sheet.take(HEADING, GAP)
    sheet.cover(rect, scenery.cloth(BANNER, ("trophy-variant", "star", "medal", "crown"), 48, 72), 18)
    y, right = rect.centre[1], rect.right - 8
    if stage:
        words = sheets.fitted_word(fonts.drawable(stage, ""), 620, colour=theme.INK)
        right -= sheet.place_from(rows.tag(words, theme.PAPER, 58), (right, y), "right")
    sheet.icon((rect.x + 42, y), "trophy-variant", 52, theme.GOLD)
    name = fonts.drawable(title, pgettext("in place of a name", "League"))
    sheets.write(sheet, (rect.x + 80, y), name, 48, room=right - rect.x - 96)
    return sheet


def player(name: str, number: int) -> str:
    """A name as it can be drawn."""
    return fonts.drawable(name, _("Player {seat}", seat=number))


def spoken(name: str) -> str:
    """A name for an alt text, short enough that a full sheet's all fit."""
    return clip(name, 20)


def key(sheet: Sheet, entries: Sequence[tuple[Canvas, str]]) -> None:
    """Explain some signs, along the bottom of the sheet."""
    between, beside = 32, 8
    left = sheet.area.width - sum(sign.bounds.width + beside + between for sign, _meaning in entries)
    words = {}
    # The shortest go first, so that a long one gets the room that they leave.
    for done, meaning in enumerate(sorted((meaning for _sign, meaning in entries), key=len)):
        words[meaning] = sheets.fitted_word(meaning, left // (len(entries) - done), 40, theme.MUTED, False)
        left -= words[meaning].bounds.width
    line = Canvas.row([Canvas.row([sign, words[meaning]], beside) for sign, meaning in entries], between)
    sheet.place_at(line, (sheet.area.centre[0], sheet.area.bottom - LINE // 2 + 4))


def sign(icon: str, colour: str) -> Canvas:
    return pieces.sign(icon, theme.ICON, colour)
