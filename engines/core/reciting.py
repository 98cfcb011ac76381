"""What every game's recital is made with: short lines that sound right when read aloud."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from engines.core.phrases import count, series
from engines.core.words import Passage

LONGEST_TITLE, LONGEST_LINE = 80, 400
SYMBOLS = (
    (r" \+ (?=[^.,:;]* \+ )", ", "),
    (r" \+ ", " and "),
    (r" ?/ ?", " or "),
    (r"(?<=\d)–(?=\d)", " to "),
    (r"(?<=\d),(?=\d)", " or "),
    (r"(?<=\d)\+", " or more"),
    (r"−", "minus "),
)


def spoken(text: str) -> str:
    """A phrase that was written for the eye. Keep players' names out of it, since they may hold symbols."""
    for symbol, words in SYMBOLS:
        text = re.sub(symbol, words, text)
    return text


def who(names: Sequence[str], seat: int) -> str:
    """Two players may have one name."""
    return f"{names[seat]} (seat {seat + 1})"


def title(names: Sequence[str], seat: int, part: str = "") -> str:
    """The name is what gives way, so that titles stay distinct."""
    lead, tail = f"Seat {seat + 1}, ", f": {part}" * bool(part)
    return lead + names[seat][: LONGEST_TITLE - len(lead + tail)] + tail


def labelled(label: str, things: Iterable[str], empty: str = "", joint: str = ", ") -> str:
    """With no things and no word for that, there is no line."""
    text = joint.join(things) or empty
    return text and f"{label}: {text}"


def sentences(*parts: str) -> str:
    return " ".join(part if part.endswith(".") else f"{part}." for part in parts if part)


def score_line(parts: Mapping[str, int]) -> str:
    sources = series([f"{points} for {source.lower()}" for source, points in parts.items() if points])
    return f"Score: {count(sum(parts.values()), 'point')}" + f", with {sources}" * bool(sources)


def passage(heading: str, lines: Iterable[str]) -> Passage:
    """Empty lines are dropped, and the others get their full stop."""
    return Passage(heading, tuple(piece for line in lines if line for piece in _broken(sentences(line))))


def _broken(line: str) -> Iterator[str]:
    """At the strongest pause that leaves a piece of a fair length."""
    while len(line) > LONGEST_LINE:
        pauses = (line.rfind(pause, LONGEST_LINE // 3, LONGEST_LINE) for pause in (". ", "; ", ", ", " "))
        end = next((at + 1 for at in pauses if at > 0), LONGEST_LINE)
        yield line[:end].rstrip()
        line = line[end:].lstrip()
    yield line
