"""One line of a deck list, as a card and a count (MZ-113)."""

import re
from collections.abc import Iterator

from engines.metazoo.cards import Card
from engines.metazoo.names import Names

COUNT_FIRST = (
    re.compile(r"(\d+) ?[x×] ?(.+)", re.IGNORECASE),
    re.compile(r"[x×]? ?\"?(\d+)\"?[ ,;:.\t]+(.+)", re.IGNORECASE),
)
# What ends a line is matched at the start of the reversed line, so these patterns read from right to left.
# Searching for an ending would try every place in the line, and do so again for each note taken off.
COUNT_LAST = (
    re.compile(r"(\d+) ?[x×][ ,;\t]*(.+)", re.IGNORECASE),  # Name x3
    re.compile(r"[\",;\t]*[x×]? ?(\d+)\"?[ ,;:\t]+(.+)", re.IGNORECASE),  # Name 3x; Name,"3"
    re.compile(r"\)[x×]?(\d+)[x×]?\((.+)", re.IGNORECASE),  # Name (3)
)
NOTE = re.compile(r"(?:\)[^()]*\(|\][^\[\]]*\[|\w+#|\d+/\d+ \w+) ?")  # (foil), [foil], #12, MZ1 107/214


def read(names: Names, line: str) -> tuple[Card, int] | None:
    """The first reading that names a card."""
    line = line.strip()
    if card := names.find(line):
        return card, 1
    tried = set()  # the readings of a line with many notes keep coming to the same names
    for name, copies in _readings(line):
        while (name := name.strip()) not in tried:
            if card := names.find(name):
                return card, copies
            tried.add(name)
            name = _without_note(name)
    return None


def likely_name(line: str) -> str:
    """Of a line that names no card."""
    name, _ = next(_readings(line))
    return _without_note(name)


def _readings(line: str) -> Iterator[tuple[str, int]]:
    for form in COUNT_FIRST:
        if found := form.fullmatch(line):
            yield found[2], int(found[1])
    backwards = line[::-1]
    while True:
        for form in COUNT_LAST:
            if found := form.fullmatch(backwards):
                yield found[2][::-1], int(found[1][::-1])
        if not (note := NOTE.match(backwards)):
            break
        backwards = backwards[note.end() :]
    yield line, 1


def _without_note(name: str) -> str:
    note = NOTE.match(name[::-1])
    return name[: -note.end()] if note else name
