"""What has been read of a deck list. Each line ends as a card, a fault or a notice, unless it is layout."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from engines.core.words.phrases import clip, count, series
from engines.metazoo.components.cards import Card
from engines.metazoo.components.names import Names
from engines.metazoo.deck_lists import entries
from engines.metazoo.deck_lists.entries import Entry
from engines.metazoo.deck_lists.sections import Section

MOST_FAULTS = 200
MOST_ENTRIES = 400  # four times what a deck can hold
MOST_RUNS = 8  # of line numbers in one sentence
# How many letters of card names one list's unread lines are compared with, for “Did you mean”.
GUESSED_LETTERS = 350_000

# What sets some cards apart from those above. A `comment` is one whose meaning is not known.
Break = Literal["header", "comment", "gap"]


class TooManyFaults(Exception):
    pass


class TooManyEntries(Exception):
    pass


class Listed(NamedTuple):
    line: int
    card: Card
    copies: int
    section: Section


class Listing:
    def __init__(self, names: Names) -> None:
        self.names = names
        self.title = ""
        self.cards: list[Listed] = []
        self.aside: list[int] = []  # the lines that are left out
        self.faults: list[str] = []
        self.headed = False  # it has a Starter header, so no other Terra is for set-up
        self.breaks: dict[int, Break] = {}  # by how many of `cards` come before it
        self._entries = 0
        self._notes: dict[str, list[int]] = {}
        self._guesses = GUESSED_LETTERS // names.letters

    def add(self, line: int, entry: Entry, section: Section) -> None:
        section = entry.section or section
        if section == "aside":
            self.aside.append(line)
        elif entry.fault:
            self.fault(line, entry.fault)
        elif not entry.card:
            self._unknown(line, entry.text)
        elif entry.copies and entry.copies > 99:
            self.fault(line, "a count is from 1 to 99.")
        elif self._entries == MOST_ENTRIES:
            raise TooManyEntries(f"That is far more than a deck, so I stopped reading at line {line}.")
        elif entry.copies == 0:
            self._entries += 1
            self.note(line, "the count is 0, so the card is left out.")
        else:
            self._entries += 1
            self.cards.append(Listed(line, entry.card, entry.copies or 1, section))
            if entry.notice:
                self.note(line, entry.notice)

    def fault(self, line: int, text: str) -> None:
        if len(self.faults) == MOST_FAULTS:
            raise TooManyFaults(f"That is too many faults, so I stopped reading at line {line}.")
        self.faults.append(f"Line {line}: {text}")

    def note(self, line: int, text: str) -> None:
        """Lines with the same notice share it."""
        self._notes.setdefault(text, []).append(line)

    def notices(self) -> list[str]:
        notes = [f"{on_lines(lines).capitalize()}: {text}" for text, lines in self._notes.items()]
        if not self.aside:
            return notes
        entered = count(len(self.aside), "entry", "entries")
        return [f"The sideboard is left out: {entered}, on {on_lines(self.aside)}.", *notes]

    def _unknown(self, line: int, text: str) -> None:
        name = entries.likely_name(text) if self._guesses > 0 else ""
        near = self.names.near(name) if name and not name.startswith("#") else []
        self._guesses -= 1
        if near:
            self.fault(line, f"“{clip(text, 50)}” is not a card. Did you mean {series(near, 'or')}?")
        else:
            self.fault(line, f"“{clip(text, 50)}” is not a card.")


def on_lines(numbers: Iterable[int]) -> str:
    """As in “lines 2, 5 and 7 to 9”."""
    runs: list[list[int]] = []
    for number in (ordered := sorted(set(numbers))):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    told = [str(run[0]) if len(run) == 1 else f"{run[0]} to {run[-1]}" for run in runs[:MOST_RUNS]]
    if more := sum(map(len, runs[MOST_RUNS:])):
        told.append(f"{more} more")
    return f"line {told[0]}" if len(ordered) == 1 else f"lines {series(told)}"
