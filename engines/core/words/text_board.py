"""The parts of a text board: all that the pictures show, in short lines for a screen reader."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from engines.core.i18n import _, ngettext
from engines.core.words import phrases
from engines.core.words.contract import Passage
from engines.core.words.results import ResultWords

LONGEST_TITLE, LONGEST_LINE = 80, 400


def who(names: Sequence[str], seat: int) -> str:
    """A player's name with their seat, since two players may have one name."""
    return _("{name} (seat {seat})", name=names[seat], seat=seat + 1)


def title(names: Sequence[str], seat: int, part: str = "") -> str:
    """The title of a passage about a seat. A long name is cut, so that titles stay distinct."""

    def with_name(name: str) -> str:
        if part:
            return _("Seat {seat}, {name}: {part}", seat=seat + 1, name=name, part=part)
        return _("Seat {seat}, {name}", seat=seat + 1, name=name)

    return with_name(names[seat][: LONGEST_TITLE - len(with_name(""))])


def listing(
    label: str, things: Iterable[str], empty: str = "", join: Callable[[Iterable[str]], str] = phrases.commas
) -> str:
    """A line such as "Hand: a, b.". With no things and no word for that, it is empty."""
    text = join(things) or empty
    return phrases.full_stop(phrases.labelled(label, text)) if text else ""


def score_line(parts: Mapping[str, int], words: ResultWords) -> str:
    """A score, and what it is made of."""
    total = sum(parts.values())
    sources = [
        _("{points} for {source}", points=points, source=words.part(key).noun)
        for key, points in parts.items()
        if points
    ]
    if not sources:
        return ngettext("Score: {count} point.", "Score: {count} points.", total)
    return ngettext(
        "Score: {count} point, with {sources}.",
        "Score: {count} points, with {sources}.",
        total,
        sources=phrases.all_of(sources),
    )


def passage(heading: str, lines: Iterable[str], area: str | int | None = None) -> Passage:
    """Make a passage from lines of whole sentences. Empty lines are dropped, and long ones are broken."""
    return Passage(heading, tuple(piece for line in lines if line for piece in _broken(line)), area)


def _broken(line: str) -> Iterator[str]:
    """Split a long line at the strongest pause that leaves a piece of a fair length."""
    while len(line) > LONGEST_LINE:
        pauses = (line.rfind(pause, LONGEST_LINE // 3, LONGEST_LINE) for pause in (". ", "; ", ", ", " "))
        end = next((at + 1 for at in pauses if at > 0), LONGEST_LINE)
        yield line[:end].rstrip()
        line = line[end:].lstrip()
    yield line
