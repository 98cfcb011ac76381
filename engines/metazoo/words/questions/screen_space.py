"""How much of a phone's screen a prompt's controls take, so that the sheets can leave them room."""

from collections.abc import Sequence
from math import ceil
from unicodedata import east_asian_width

from engines.core import Choice, Group
from engines.core.words.phrases import full_stop, sentences

ROW, LINE = 41, 44  # the characters across a row of buttons, and across a line of small print
PADDING, EMOJI = 4, 4  # a button's, likewise in characters
TOGETHER = 5  # buttons, after which Discord starts a new row
WIDE = 2.3  # a Japanese character's width, in Latin letters


def lines_taken(groups: Sequence[Group]) -> int:
    """An estimate of the controls' height, in lines of text. A row of buttons is as tall as two."""
    lines, buttons = 0, list[Choice]()
    for group in groups:
        if group.listed:
            between = 3 + _lines(group.note)
        elif group.choices:
            hints = (f"{each.label} · {each.hint}" for each in group.choices if each.hint)
            between = sum(map(_lines, hints)) + _lines(group.note) + (1 if group.title else 0)
        else:
            between = _lines(sentences(full_stop(group.title), group.missing))
        if between:
            lines, buttons = lines + 2 * _rows(buttons) + between, []
        if not group.listed:
            buttons += group.choices
    return lines + 2 * _rows(buttons)


def length(text: str) -> int:
    """How many Latin letters would be as wide as the text."""
    return ceil(len(text) + (WIDE - 1) * sum(east_asian_width(letter) in ("W", "F") for letter in text))


def _lines(text: str) -> int:
    return ceil(length(text) / LINE)


def _rows(buttons: Sequence[Choice]) -> int:
    rows = 0
    for first in range(0, len(buttons), TOGETHER):
        left = 0
        for button in buttons[first : first + TOGETHER]:
            width = length(button.label) + PADDING + (EMOJI if button.emoji else 0)
            if width > left:
                rows, left = rows + 1, ROW
            left -= width
    return rows
