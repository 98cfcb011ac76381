"""A deck list's text, as numbered lines without their markup (MZ-111)."""

import html
import re
import unicodedata
from itertools import pairwise

MARKUP = re.compile(r"\*\*|__|`|[\ufeff\u200b]")
SPACES = re.compile(r"[^\S\t]+")
BULLETS = re.compile(r"[-*•>\s]+")
# Normalising a run of accents takes quadratic time. What is cut from one lies beyond the longest line.
LONG_RUN = re.compile(r"([^\w\s\x00-\x7f•\ufeff\u200b]{1,400})[^\w\s\x00-\x7f•\ufeff\u200b]*")
# Python converts no number of thousands of digits, and one of nine is beyond every character already.
LONG_REFERENCE = re.compile(r"&#0*(\d{1,9})\d*", re.ASCII)
# Full NFKC would spell out ligatures, and make a line 18 times as long.
NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans("、✕✖", ",××")
# What a spreadsheet leaves in place of a formula's value, in any language.
SHEET_ERROR = r"(?-i:#N/[AD]\b|#N[VB]\b|#[¡¿]?[A-ZÄÖÜ][A-ZÄÖÜ/0_]{1,15}[!?]|Err:\d{3})|#{3,20}(?=[,;\t]|$)"
COMMENT = re.compile(rf"//|(?!{SHEET_ERROR})#")
TITLE = re.compile(r"(deck ?name|deck|name|title) ?[:=\uff1a] ?(.+)", re.IGNORECASE)
STRUCK = re.compile(r"~~[^~]++~~")
NUMBERED = re.compile(r"[-*•> ]*+(\d{1,3})([.):](?= |[^\W\d])| [-–—] | )")
SHORTEST_NUMBERING = 5  # counts may go 1, 2, 3 by chance


def split(text: str) -> list[str]:
    """The text's lines, cleaned. Empty ones stay, so that a line's number is the one that an editor shows."""
    lines = re.split(r"\r\n|\r|\n", text)
    filled = [line for line in lines if line.strip()]
    if len(filled) == 1:
        lines = re.split("[;；]", _unescaped(filled[0]))
    return [_clean(line) for line in lines]


def numbering(lines: list[str]) -> str:
    """The mark after the numbers that begin the lines, if those go up by one and so are no counts."""
    marked: dict[str, list[int]] = {}
    for found in filter(None, map(NUMBERED.match, lines)):
        marked.setdefault(found[2], []).append(int(found[1]))
    for mark, numbers in marked.items():
        steps = bytes(second == first + 1 for first, second in pairwise(numbers))
        if b"\1" * (SHORTEST_NUMBERING - 1) in steps and 2 * sum(steps) > len(steps):
            return mark
    return ""


def bare(line: str) -> str:
    """The line without bullets and indentation, which in a spreadsheet's row would be a cell."""
    bullets = BULLETS.match(line)
    return (line[bullets.end() :] if bullets else line).rstrip()


def narrow(text: str) -> str:
    """The text with the digits and punctuation of East Asian keyboards as the usual ones."""
    return text if text.isascii() else text.translate(NARROW)


def _clean(raw: str) -> str:
    if not raw or (raw.lstrip().startswith(("```", "~~~")) and " " not in raw.strip()):
        return ""
    line = _unescaped(raw)
    if not line.isascii():
        line = unicodedata.normalize("NFC", LONG_RUN.sub(r"\1", line))
    return SPACES.sub(" ", MARKUP.sub("", line))


def _unescaped(text: str) -> str:
    return html.unescape(LONG_REFERENCE.sub(r"&#\1", text) if "&#" in text else text)
