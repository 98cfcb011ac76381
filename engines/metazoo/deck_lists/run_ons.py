"""A deck list whose line breaks have become spaces, as they do in an option of a Discord command."""

import re
from itertools import islice

from engines.core.i18n import N_
from engines.metazoo.components.cards import key
from engines.metazoo.components.names import WORD, Names
from engines.metazoo.deck_lists import entries, lines, sections
from engines.metazoo.deck_lists.findings import MOST_ENTRIES

COUNT = re.compile(r"(?<![^\s,])\d{1,2} ?[x×]? ", re.IGNORECASE)
HEADER_START = re.compile(r"[/#* ]*+[^\W\d]")  # “(side)” would belong to the card before it
EMPTY_LINE = re.compile(r"\s{2,}")
FEWEST_CARDS = 3  # two on a line have a fault of their own
RESTORED = N_("The list came as one line, so I began a new line at each count and header.")
ADVICE = N_(
    "The list is all on one line, and I cannot tell where each entry ends. Discord turns the line breaks "
    "in “text” into spaces. Use /deck import with no option and paste it into the box, "
    "or put ; between the entries."
)


def is_one(names: Names, text: str) -> bool:
    """Whether the text is a single line that names several cards."""
    if "\n" in (text := text.strip()) or "\r" in text or len(split := lines.split(text)) != 1:
        return False
    opening = split[0][: 2 * entries.LONGEST_LINE]
    starts = (word.start() for word in WORD.finditer(opening) if key(word[0]))
    ends = {found.end for start in starts if (found := names.longest(opening, start))}
    return len(ends) >= FEWEST_CARDS


def restored(names: Names, text: str) -> str | None:
    """The list with its line breaks put back, if that can be done for sure.

    It can only if a count comes before every card, and all else is a title or a header.
    """
    written, at = list[str](), 0
    for count in islice(COUNT.finditer(text), MOST_ENTRIES):
        if count.start() < at or not (found := names.longest(text, count.end())):
            continue
        between = [each for each in EMPTY_LINE.split(text[at : count.start()].strip(" ,\r\n")) if each]
        if not at and between and lines.TITLE.fullmatch(between[0]):
            title, header = (between[0], "") if between[1:] else _title_and_header(between[0])
            if not between[1:] and not header and names.mentioned(title[: entries.LONGEST_LINE]):
                return None  # a card without a count may follow the title
            written.append(title)
            between = [header] if header else between[1:]
        if not all(HEADER_START.match(each) and sections.header(each) for each in between):
            return None
        written += [*between, text[count.start() : found.end]]
        at = found.end
    return None if text[at:].strip(" ,.\r\n") else "\n".join(written)


def _title_and_header(text: str) -> tuple[str, str]:
    for words in 2, 1:
        title, *header = text.rsplit(" ", words)
        if lines.TITLE.fullmatch(title) and sections.header(" ".join(header)):
            return title, " ".join(header)
    return text, ""
