"""One line of a deck list, as a card and a count (MZ-113). The name is found first, and then the rest."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from engines.core.words.phrases import clip
from engines.metazoo.components.cards import Card
from engines.metazoo.components.names import Found, Names
from engines.metazoo.deck_lists import decorations, sections
from engines.metazoo.deck_lists.decorations import BRACKETS, COUNT, NUMBER_WORD, PLAYSET, Decorations, number
from engines.metazoo.deck_lists.lines import SHEET_ERROR, narrow
from engines.metazoo.deck_lists.sections import Section

LONGEST_LINE = 200
COUNTS_FIRST = [
    re.compile(rf"[^\w.]*+{form}", re.IGNORECASE)
    for form in (
        rf"x? ?({COUNT})(?![.,/-]?\d)\W?",  # 3 Name
        rf"({COUNT}) ?(?:x|cop(?:y|ies)(?: of)?\b)",  # 3x Name
        rf"\d+[.)] x?({COUNT})(?: ?x)?\W",  # 12. 3x Name
    )
]
SPELT_FIRST = re.compile(rf"\W*+({NUMBER_WORD})(?: x| cop(?:y|ies))?(?: of)? ", re.IGNORECASE)
ORDINAL = re.compile(r"\d+[.)] ")
NOTES_FIRST = re.compile(rf"[ \t,;]*+(?:(?:{BRACKETS}) ?)+")  # 3 [MZ1:29] Name
NO_COUNT = re.compile(rf"\W*?(?:{SHEET_ERROR})|[\W\d]*\d|(?:nan|null|none|n/a)\b", re.IGNORECASE)
LEADING_ERROR = re.compile(rf'"?(?:{SHEET_ERROR})')
JOINED_COUNT = re.compile(r"(?<=[^\W\d_]{3})(?=[xX] ?\d+$|x\d+\b)")  # Namex3, but not EX1
EMPTY_CELL = re.compile(r"^\W*[,;]|[,;]\W*$")
AFTER_NAME = re.compile(r"[(\[#\t]| x?\d")


class Entry(NamedTuple):
    text: str
    card: Card | None = None
    copies: int | None = None  # if it says
    section: Section | None = None  # if it says
    fault: str = ""
    notice: str = ""


def read(names: Names, text: str) -> Entry:
    if len(text) <= LONGEST_LINE and text[:1].isalnum() and text[-1].isalpha() and (card := names.find(text)):
        return Entry(text, card)
    line = JOINED_COUNT.sub(" ", narrow(text[:LONGEST_LINE]))
    readings = [
        (found, copies, notes)
        for start, copies, notes in _starts(line)
        if (found := names.longest(line, start))
    ]
    if not readings or LEADING_ERROR.match(line):
        return _without_name(names, text, line)
    found, copies, notes = max(readings, key=lambda reading: reading[0].end)
    if len(text) > LONGEST_LINE:
        fault = f"it has over {LONGEST_LINE} characters. Give each card its own line, or put ; between them."
        return Entry(text, fault=fault)
    rest = decorations.in_digits(line[found.end :])
    section = sections.tagged(f"{notes},{rest}") if notes or rest else None
    entry = _judged(names, text, line[: found.end] + rest, found, copies, notes)._replace(section=section)
    return _shared_out(entry, rest)


def _shared_out(entry: Entry, rest: str) -> Entry:
    """A note such as “(1 main, 1 side)” sets aside only some of the copies."""
    if not entry.card or not (shares := sections.shares(rest)):
        return entry
    all_aside = entry.copies in (None, shares.get("aside")) and "+" not in rest
    if ("main" not in shares and all_aside) or shares == {"main": entry.copies}:
        return entry
    copies = shares.get("main", entry.copies or 1)
    notice = f"I read “{clip(entry.text, 70)}” as {copies} {entry.card.name} in the deck."
    return entry._replace(copies=copies, section="main", notice=notice)


def likely_name(text: str) -> str:
    """Of a line that names no card."""
    line = narrow(text[:LONGEST_LINE])
    start = max(start for start, _, _ in _starts(line))
    return AFTER_NAME.split(line[start:], maxsplit=1)[0] or line


def bad_count(written: str, card: Card) -> str:
    return f"“{clip(written, 20)}” is not a count. Give {card.name} a whole number."


def two_cards(first: Card, second: Card) -> str:
    if first is second:
        return f"it names {first.name} twice. Name it once, with its count."
    return f"it names both {first.name} and {second.name}. Give each its own line."


def two_counts(card: Card, counts: list[int]) -> str:
    return f"it has two counts for {card.name}, {counts[0]} and {counts[1]}. Keep one."


def _starts(line: str) -> Iterator[tuple[int, int | None, str]]:
    """Where the name may begin, each with the count and the notes that then come before it."""
    counted = [(found.end(), number(found[1])) for form in COUNTS_FIRST if (found := form.match(line))]
    if (word := SPELT_FIRST.match(line)) and (spelt := decorations.spelt(word[1])) is not None:
        counted.append((word.end(), spelt))
    for start, copies in (0, None), *counted:
        yield start, copies, ""
        if (notes := NOTES_FIRST.match(line, start)) and not notes[0].strip("()[] x×").isdecimal():
            yield notes.end(), copies, notes[0]


def _without_name(names: Names, text: str, line: str) -> Entry:
    # What is left out need not be a known card. It must look like one, or it may be a header that was missed.
    is_aside = sections.tagged(line) == "aside" and (line[:1].isdecimal() or names.mentioned(line))
    section: Section | None = "aside" if is_aside else None
    if (written := NO_COUNT.match(line)) and (found := names.longest(line, written.end())):
        return Entry(text, section=section, fault=bad_count(written[0].strip(' "'), found.card))
    return Entry(text, section=section)


def _judged(names: Names, text: str, line: str, found: Found, first: int | None, notes: str) -> Entry:
    card, rest = found.card, line[found.end :]
    after = decorations.read(rest, found.short, line[: found.end].isupper())
    if after.error:
        return Entry(text, fault=bad_count(after.error, card))
    if other := names.mentioned(" ".join(after.words)):
        return Entry(text, fault=two_cards(card, other))
    if after.continues_name:
        return Entry(text)
    if ORDINAL.match(line) and first == number(line.partition(" ")[0][:-1]) and (after.counts or after.maybe):
        first = None  # it numbers the line
    copies, doubt = _count(first, after)
    if after.fraction and not copies:
        return Entry(text, fault=bad_count(after.fraction, card))
    if len(copies) > 1:
        return Entry(text, fault=two_counts(card, copies))
    entry, remarks = Entry(text, card, copies[0] if copies else None), " ".join([notes, *after.remarks])
    if (
        doubt
        or after.unexplained
        or (remarks.strip() and (names.mentioned(remarks) or sections.mentions_aside(remarks)))
        or (not copies and EMPTY_CELL.search(line))
    ):
        return entry._replace(notice=f"I read “{clip(text, 70)}” as {entry.copies or 1} {card.name}.")
    if after.variant:  # without the card's name, so that a set's name on every line gets one notice
        note = clip(after.variant, 50)
        return entry._replace(notice=f"I know no card with “{note}” in its name, so that note is ignored.")
    return entry


def _count(first: int | None, after: Decorations) -> tuple[list[int], bool]:
    """The different counts that a line gives, and whether one of its numbers may have been misjudged."""
    counts = after.counts if first is None else [first, *after.counts]
    if counts:
        rivals = [each for each in after.maybe if each <= PLAYSET]
        doubt = any(each not in counts for each in (*after.maybe, *after.bracketed))
        return list(dict.fromkeys([*counts, *rivals])), doubt
    if unmarked := [*after.maybe, *after.bracketed]:
        likely = [each for each in unmarked if each <= PLAYSET] or unmarked
        return list(dict.fromkeys(likely)), len(set(unmarked)) > 1
    return [each for each in after.in_set[-1:] if each <= PLAYSET], bool(after.in_set)
