"""One line of a deck list, as a card and a count (MZ-113). The name is found first, and then the rest."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from engines.core.i18n import _, ngettext
from engines.core.words.phrases import clip
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.components.names import NameMatch, Names
from engines.metazoo.deck_lists import decorations, sections
from engines.metazoo.deck_lists.decorations import BRACKETS, COUNT, NUMBER_WORD, PLAYSET, Decorations, number
from engines.metazoo.deck_lists.lines import SHEET_ERROR, narrow
from engines.metazoo.deck_lists.sections import Section
from engines.metazoo.words.names import card_name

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


class ListEntry(NamedTuple):
    """What one line says: a card and its copies, or what is wrong with it."""

    text: str
    card: MetaZooCard | None = None
    copies: int | None = None  # if it says
    section: Section | None = None  # if it says
    fault: str = ""
    notice: str = ""


def read(names: Names, text: str) -> ListEntry:
    if len(text) <= LONGEST_LINE and text[:1].isalnum() and text[-1].isalpha() and (card := names.find(text)):
        return ListEntry(text, card)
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
        fault = ngettext(
            "it has over {count} character. Give each card its own line, or put ; between them.",
            "it has over {count} characters. Give each card its own line, or put ; between them.",
            LONGEST_LINE,
        )
        return ListEntry(text, fault=fault)
    rest = decorations.in_digits(line[found.end :])
    section = sections.tagged(f"{notes},{rest}") if notes or rest else None
    entry = _judged(names, text, line[: found.end] + rest, found, copies, notes)._replace(section=section)
    return _shared_out(entry, rest)


def _shared_out(entry: ListEntry, rest: str) -> ListEntry:
    """The entry, corrected by a note such as “(1 main, 1 side)”, which sets aside only some of the copies."""
    if not entry.card or not (shares := sections.shares(rest)):
        return entry
    all_aside = entry.copies in (None, shares.get("aside")) and "+" not in rest
    if ("main" not in shares and all_aside) or shares == {"main": entry.copies}:
        return entry
    copies = shares.get("main", entry.copies or 1)
    notice = _(
        "I read “{text}” as {copies} {card} in the deck.",
        text=clip(entry.text, 70),
        copies=copies,
        card=card_name(entry.card),
    )
    return entry._replace(copies=copies, section="main", notice=notice)


def likely_name(text: str) -> str:
    """The part of a line that was probably meant as a name, when it names no card."""
    line = narrow(text[:LONGEST_LINE])
    start = max(start for start, _copies, _notes in _starts(line))
    return AFTER_NAME.split(line[start:], maxsplit=1)[0] or line


def bad_count(written: str, card: MetaZooCard) -> str:
    return _(
        "“{text}” is not a count. Give {card} a whole number.", text=clip(written, 20), card=card_name(card)
    )


def two_cards(first: MetaZooCard, second: MetaZooCard) -> str:
    if first is second:
        return _("it names {card} twice. Name it once, with its count.", card=card_name(first))
    return _(
        "it names both {first} and {second}. Give each its own line.",
        first=card_name(first),
        second=card_name(second),
    )


def two_counts(card: MetaZooCard, counts: list[int]) -> str:
    return _(
        "it has two counts for {card}, {first} and {second}. Keep one.",
        card=card_name(card),
        first=counts[0],
        second=counts[1],
    )


def _starts(line: str) -> Iterator[tuple[int, int | None, str]]:
    """Where the name may begin, each with the count and the notes that then come before it."""
    counted = [(found.end(), number(found[1])) for form in COUNTS_FIRST if (found := form.match(line))]
    if (word := SPELT_FIRST.match(line)) and (spelt := decorations.spelt(word[1])) is not None:
        counted.append((word.end(), spelt))
    for start, copies in (0, None), *counted:
        yield start, copies, ""
        if (notes := NOTES_FIRST.match(line, start)) and not notes[0].strip("()[] x×").isdecimal():
            yield notes.end(), copies, notes[0]


def _without_name(names: Names, text: str, line: str) -> ListEntry:
    # What is left out need not be a known card. It must look like one, or it may be a header that was missed.
    is_aside = sections.tagged(line) == "aside" and (line[:1].isdecimal() or names.mentioned(line))
    section: Section | None = "aside" if is_aside else None
    if (written := NO_COUNT.match(line)) and (found := names.longest(line, written.end())):
        return ListEntry(text, section=section, fault=bad_count(written[0].strip(' "'), found.card))
    return ListEntry(text, section=section)


def _judged(names: Names, text: str, line: str, found: NameMatch, first: int | None, notes: str) -> ListEntry:
    """The entry for a line in which a card's name has been found."""
    card, rest = found.card, line[found.end :]
    after = decorations.read(rest, found.short, line[: found.end].isupper())
    if after.error:
        return ListEntry(text, fault=bad_count(after.error, card))
    if other := names.mentioned(" ".join(after.words)):
        return ListEntry(text, fault=two_cards(card, other))
    if after.continues_name:
        return ListEntry(text)
    if ORDINAL.match(line) and first == number(line.partition(" ")[0][:-1]) and (after.counts or after.maybe):
        first = None  # it numbers the line
    copies, doubt = _count(first, after)
    if after.fraction and not copies:
        return ListEntry(text, fault=bad_count(after.fraction, card))
    if len(copies) > 1:
        return ListEntry(text, fault=two_counts(card, copies))
    entry, remarks = ListEntry(text, card, copies[0] if copies else None), " ".join([notes, *after.remarks])
    if (
        doubt
        or after.unexplained
        or (remarks.strip() and (names.mentioned(remarks) or sections.mentions_aside(remarks)))
        or (not copies and EMPTY_CELL.search(line))
    ):
        notice = _(
            "I read “{text}” as {copies} {card}.",
            text=clip(text, 70),
            copies=entry.copies or 1,
            card=card_name(card),
        )
        return entry._replace(notice=notice)
    if after.variant:  # without the card's name, so that a set's name on every line gets one notice
        notice = _(
            "I know no card with “{note}” in its name, so that note is ignored.", note=clip(after.variant, 50)
        )
        return entry._replace(notice=notice)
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
