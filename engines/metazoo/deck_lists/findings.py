"""What has been read of a deck list. Each line ends as a card, a fault or a notice, unless it is layout."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from engines.core.i18n import _, ngettext, npgettext
from engines.core.words.phrases import all_of, any_of, clip, sentences
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.components.names import Names
from engines.metazoo.deck_lists import entries
from engines.metazoo.deck_lists.entries import ListEntry
from engines.metazoo.deck_lists.sections import Section

MOST_FAULTS = 200
MOST_ENTRIES = 400  # four times what a deck can hold
MOST_RUNS = 8  # of line numbers in one sentence
# How many letters of card names one list's unread lines are compared with, for “Did you mean”.
GUESSED_LETTERS = 350_000

# What sets some cards apart from those above. A `comment` is one whose meaning is not known.
Break = Literal["header", "comment", "gap"]


class TooManyFaults(Exception):
    """Reading stopped because of the number of faults. The message says so to the player."""


class TooManyEntries(Exception):
    """Reading stopped because of the number of cards. The message says so to the player."""


class ListedCard(NamedTuple):
    """A card that a line of the list names."""

    line: int
    card: MetaZooCard
    copies: int
    section: Section


class LineFault(NamedTuple):
    """What is wrong with one line."""

    line: int
    text: str

    def __str__(self) -> str:
        return about_lines([self.line], self.text)


class Findings:
    """The cards, faults and notices that a reader has found in a list so far."""

    def __init__(self, names: Names) -> None:
        self.names = names
        self.title = ""
        self.cards: list[ListedCard] = []
        self.aside: list[int] = []  # the lines that are left out
        self.faults: list[LineFault] = []
        self.headed = False  # it has a Starter header, so no other Terra is for set-up
        self.breaks: dict[int, Break] = {}  # by how many of `cards` come before it
        self._entries = 0
        self._notes: dict[str, list[int]] = {}
        self._guesses = GUESSED_LETTERS // names.letters

    def add(self, line: int, entry: ListEntry, section: Section) -> None:
        section = entry.section or section
        if section == "aside":
            self.aside.append(line)
        elif entry.fault:
            self.fault(line, entry.fault)
        elif not entry.card:
            self._unknown(line, entry.text)
        elif entry.copies and entry.copies > 99:
            self.fault(line, _("a count is from 1 to 99."))
        elif self._entries == MOST_ENTRIES:
            raise TooManyEntries(
                _("That is far more than a deck, so I stopped reading at line {line}.", line=line)
            )
        elif entry.copies == 0:
            self._entries += 1
            self.note(line, _("the count is 0, so the card is left out."))
        else:
            self._entries += 1
            self.cards.append(ListedCard(line, entry.card, entry.copies or 1, section))
            if entry.notice:
                self.note(line, entry.notice)

    def fault(self, line: int, text: str) -> None:
        if len(self.faults) == MOST_FAULTS:
            raise TooManyFaults(_("That is too many faults, so I stopped reading at line {line}.", line=line))
        self.faults.append(LineFault(line, text))

    def note(self, line: int, text: str) -> None:
        """Add a notice. Lines with the same one share it."""
        self._notes.setdefault(text, []).append(line)

    def notices(self) -> list[str]:
        notes = [about_lines(lines, text) for text, lines in self._notes.items()]
        if not self.aside:
            return notes
        aside = ngettext(
            "The sideboard is left out: {count} entry, on {lines}.",
            "The sideboard is left out: {count} entries, on {lines}.",
            len(self.aside),
            lines=on_lines(self.aside),
        )
        return [aside, *notes]

    def _unknown(self, line: int, text: str) -> None:
        name = entries.likely_name(text) if self._guesses > 0 else ""
        near = self.names.near(name) if name and not name.startswith("#") else []
        self._guesses -= 1
        fault = _("“{text}” is not a card.", text=clip(text, 50))
        if near:
            fault = sentences(fault, _("Did you mean {cards}?", cards=any_of(near)))
        self.fault(line, fault)


def about_lines(numbers: Iterable[int], sentence: str) -> str:
    """The sentence after the lines that it is about, as in “Lines 2 and 5: …”."""
    lines = sorted(set(numbers))
    return ngettext(
        "Line {numbers}: {sentence}",
        "Lines {numbers}: {sentence}",
        len(lines),
        numbers=_runs(lines),
        sentence=sentence,
    )


def on_lines(numbers: Iterable[int]) -> str:
    """As in “lines 2, 5 and 7 to 9”."""
    lines = sorted(set(numbers))
    return npgettext("of a deck list", "line {numbers}", "lines {numbers}", len(lines), numbers=_runs(lines))


def _runs(lines: list[int]) -> str:
    """As in “2, 5 and 7 to 9”."""
    runs: list[list[int]] = []
    for number in lines:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    told = []
    for run in runs[:MOST_RUNS]:
        told.append(str(run[0]) if len(run) == 1 else _("{low} to {high}", low=run[0], high=run[-1]))
    if more := sum(map(len, runs[MOST_RUNS:])):
        told.append(npgettext("the end of a list of lines", "{count} more", "{count} more", more))
    return all_of(told)
