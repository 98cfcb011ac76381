"""What follows a card's name in a deck list: counts, set numbers, notes, and words that may matter."""

import re
from dataclasses import dataclass, field

from engines.core.notation.text import with_digits
from engines.metazoo.deck_lists import sections
from engines.metazoo.deck_lists.lines import SHEET_ERROR

COUNT = r"\d++(?:[.,]0{1,2}(?!\d))?+"  # a spreadsheet writes 3.0
BRACKETS = r"\([^()]*+\)|\[[^\[\]]*+\]|\{[^{}]*+\}|<[^<>]*+>"
TIMES = rf"[x×*] ?{COUNT}|{COUNT} ?(?:x|×|cop(?:y|ies))"
PRINTINGS = (
    "(?:non-?)?foil|(?:reverse |full )?holo|etched|promo|(?:full|alt) art"
    "|(?:1st|first|2nd|second) ed(?:ition)?|(?:un)?common|rare|near mint|nm|(?:base|house|core) set"
)
PIECE = re.compile(
    "|".join(
        f"(?P<{kind}>{pattern})"
        for kind, pattern in {
            "error": SHEET_ERROR,
            "remark": r"//.*|#(?: |(?=[^\W\d])|!).*",
            "times": rf"(?:{TIMES})(?![\w/]|\.\d)|[(\[](?:{TIMES})[)\]]",
            "bracketed": rf"\( ?{COUNT} ?\)",
            "index": r"\[\d+\]|\{\d+\}|0\d\b(?!/)",
            "note": rf"{BRACKETS}|\^[^^]*+\^|\*\w+\*",
            "printing": rf"(?:{PRINTINGS})\b",
            "place": r"#\w+(?:/\d+)?|\d+/\d+|0\d+\b|[$€£] ?\d[\d.,]*|\d[\d.,]* ?[$€£]",
            "fraction": r"\d++\.0*+[1-9]\d*|\d+-\d+|(?<=[,;: \t])-\d+",
            "number": rf"{COUNT}(?!\w)",
            "code": r"[a-z]{1,5}-?\d\w*(?:-\w+)?|\d+[a-z]\w{0,3}\b",
            "word": r"[^\W_]+",
            "gap": r"[,;:|\t]| [-–—] ",
        }.items()
    ),
    re.IGNORECASE,
)
DIGITS = re.compile(r"\d+")
SET_NUMBER = re.compile(r" \d+/\d+")
LONGEST_CODE = 5
PLAYSET = 3  # a larger number is more likely a card's place in its set than a count
NUMBER_WORD = r"(?:(?:a )?(?:full )?play ?set|[a-z]{3,9})\b"
# Only where a count would stand, since “one of my best” is none.
SPELT = re.compile(
    rf"(?<=[(\[]){NUMBER_WORD}(?=[)\]])|(?<=\bx ){NUMBER_WORD}"
    rf"|(?<=[,:\t]){NUMBER_WORD}$|(?<=[,:-] ){NUMBER_WORD}$"
    rf"|\b{NUMBER_WORD}(?= (?:cop(?:y|ies)|(?:in )?(?:the )?(?:main|side)))",
    re.IGNORECASE,
)
# A printing, a set's code, or a lone letter.
KNOWN_NOTE = re.compile(
    rf"(?:(?:{PRINTINGS})\W*)+|[a-z]{{1,5}}[-: ]?\d[\w/#-]*|\d+/\d+|#\w+|.?", re.IGNORECASE
)
NUMBER_IN_SET = re.compile(r" #?\d")


@dataclass
class Decorations:
    """What was found after a card's name on one line."""

    counts: list[int] = field(default_factory=list)  # x3
    bracketed: list[int] = field(default_factory=list)  # (3)
    maybe: list[int] = field(default_factory=list)  # 3
    in_set: list[int] = field(default_factory=list)  # (MZ1) 3, or [3]
    remarks: list[str] = field(default_factory=list)  # in brackets or a comment
    words: list[str] = field(default_factory=list)
    variant: str = ""  # a note in round brackets that may name another card, as “(Elder)” does
    error: str = ""  # a spreadsheet's
    fraction: str = ""  # or another number that is no count
    unexplained: bool = False  # it has words that are no known kind of note
    continues_name: bool = False  # so the card may be an unknown one


def number(count: str) -> int:
    """The whole number in a written count, such as “x3”."""
    digits = DIGITS.search(count)
    return int(digits[0]) if digits else 0


def spelt(word: str) -> int | None:
    """The count that a word such as “two” or “playset” gives."""
    if word.lower().endswith(("playset", "play set")):
        return PLAYSET
    return int(digits) if (digits := with_digits(word)).isdecimal() else None


def in_digits(rest: str) -> str:
    """The text, with any count that is spelt out written in digits."""
    return SPELT.sub(lambda word: word[0] if (count := spelt(word[0])) is None else str(count), rest)


def _is_variant(note: str, numbered: bool, capitals: bool) -> bool:
    """Whether a note in round brackets may be part of another card's name."""
    is_code = len(note) <= LONGEST_CODE and (
        (note.isupper() and not capitals) or (numbered and not note.istitle())
    )
    return not (is_code or KNOWN_NOTE.fullmatch(note) or sections.header(note))


def read(rest: str, short: bool, capitals: bool) -> Decorations:
    """Sort out what follows a name.

    The name was perhaps only the `short` one, or in `capitals` as a set's code is.
    """
    found, before = Decorations(), "name"
    for piece in PIECE.finditer(rest):
        kind, text = piece.lastgroup or "", piece[0]
        if kind == "word":
            is_code = text.isupper() and len(text) <= LONGEST_CODE and not capitals
            numbered = SET_NUMBER.match(rest, piece.end())
            found.words.append(text)
            found.unexplained |= before == "name" or not is_code
            found.continues_name |= before == "name" and not (is_code or numbered)
            if is_code:
                kind = "code"
        elif kind == "number" and before in ("note", "code"):
            found.in_set.append(number(text))
        elif kind == "number":
            found.maybe.append(number(text))
        elif kind == "times":
            found.counts.append(number(text))
        elif kind == "bracketed":
            found.bracketed.append(number(text))
        elif kind in ("note", "remark"):
            found.remarks.append(text)
            numbered = NUMBER_IN_SET.match(rest, piece.end())
            if text[0] == "(" and not found.variant and _is_variant(text[1:-1], bool(numbered), capitals):
                found.variant = text
        elif kind == "index":
            found.in_set.append(number(text))
        elif kind == "error":
            found.error = text
        elif kind == "fraction":
            found.fraction, found.unexplained = text, True
        elif kind == "gap" and before == "name" and short:
            continue  # “Aeolia, Storm Queen” is not Aeolia, Wind Keeper
        elif kind == "gap" and before == "code":
            continue  # MZ1,29
        before = kind
    return found
