"""The layout of a player aid: one picture that teaches a game, and the same in words."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.core.phrases import capital
from render.kit import pieces, theme
from render.kit.callouts import Callout, annotated
from render.kit.canvas import Canvas
from render.kit.layout import Rect
from render.kit.prose import prose
from render.kit.rows import tag
from render.kit.theme import BAND

PADDING, HEADING = 16, 52
INNER = BAND - 2 * PADDING
MOST_TEXT = 3000


class Aid(NamedTuple):
    picture: Canvas
    text: str  # for a screen reader, a sentence or two to a line


class Entry(NamedTuple):
    """A symbol, its name, and what it means. `spoken` is a line for where those words need the symbol."""

    symbol: Canvas
    name: str
    meaning: str = ""
    spoken: str = ""


class Step(NamedTuple):
    symbol: Canvas
    name: str
    meaning: str
    colour: str


class Sheet:
    """Filled from the top down. Every part takes the height that its words need, so none is cut short."""

    def __init__(self, title: str, colour: str, accent: str, art: Canvas, goal: str) -> None:
        self.colour, self.accent = colour, accent
        self.lines = [f"{title}: player aid.", goal]
        words, top = prose("", goal, BAND - 120, ink=theme.INK), art.bounds.height
        band = Canvas.band(top + words.bounds.height + 24)
        band.box(band.bounds, theme.PAPER, 18)
        band.fill(Rect(0, 0, BAND, top // 2), theme.TABLE)
        band.cover(art.bounds, art, 18)
        lower = Rect(0, top // 2, BAND, top - top // 2)
        band.place(art.cut(lower), 0, lower.y)
        band.text((20, top // 2), title, 52, theme.GOLD, bold=True)
        label = tag(pieces.word("Player aid", 36), theme.TABLE, 56)
        band.place_from(label, (BAND - 16, top // 2), "right")
        y = top + 12 + words.bounds.height // 2
        band.place_at(pieces.seal(64, theme.GOLD, "trophy"), (52, y))
        band.place_from(words, (100, y))
        self.head = band
        self.sections: list[Canvas] = []

    def steps(self, title: str, steps: Sequence[Step], numbered: bool = True, note: str = "") -> None:
        """Side by side, as cards."""
        cells = Rect(0, 0, INNER, 0).columns(len(steps), 10)
        texts = [prose("", step.meaning, cells[0].width - 22) for step in steps]
        body = Canvas(INNER, 64 + max(text.bounds.height for text in texts) + 18)
        self.lines.append(f"{title}.")
        for number, (step, cell, text) in enumerate(zip(steps, cells, texts, strict=True), 1):
            name, face = f"{number}. " * numbered + step.name, theme.mix(step.colour, "#080a12", 0.72)
            body.place(pieces.card(cell.width, body.bounds.height, face, step.colour, 64), cell.x, 0)
            room = cell.width - 26 - body.place_from(step.symbol, (cell.right - 8, 32), "right")
            body.text((cell.x + 12, 33), name, 38, theme.ink_on(step.colour), bold=True, room=room)
            body.place(text, cell.x + 12, 73)
            self.lines.append(_sentence(name, step.meaning))
        self._section(title, body, note)

    def legend(self, title: str, entries: Sequence[Entry], columns: int = 2, note: str = "") -> None:
        """In rows, each symbol with its words beside it. With no title it continues the section above."""
        cells = Rect(0, 0, INNER, 0).columns(columns, 18)
        indents = [
            max((entry.symbol.bounds.width for entry in entries[at::columns]), default=0)
            for at in range(columns)
        ]
        rows = []
        for first in range(0, len(entries), columns):
            found = list(zip(entries[first : first + columns], cells, indents, strict=False))
            texts = [
                prose(entry.name, entry.meaning, cell.width - indent - 14, self.accent)
                for entry, cell, indent in found
            ]
            row = Canvas(
                INNER, max(each.bounds.height for each in (*texts, *(e.symbol for e, _, _ in found)))
            )
            y = row.bounds.centre[1]
            for (entry, cell, indent), text in zip(found, texts, strict=True):
                row.place_at(entry.symbol, (cell.x + indent // 2, y))
                row.place_from(text, (cell.x + indent + 14, y))
            rows.append(row)
        self._tell(title, entries)
        self._section(title, Canvas.column(rows, 9), note)

    def strip(self, title: str, entries: Sequence[Entry], note: str = "") -> None:
        """In one row, each symbol with a word or two below it."""
        cells = Rect(0, 0, INNER, 0).columns(len(entries), 6)
        texts = [self._caption(entry, cells[0].width) for entry in entries]
        top = max(entry.symbol.bounds.height for entry in entries)
        body = Canvas(INNER, top + 4 + max(text.bounds.height for text in texts))
        for entry, cell, text in zip(entries, cells, texts, strict=True):
            body.place_at(entry.symbol, (cell.centre[0], top // 2))
            body.place(text, cell.x, top + 4)
        self._tell(title, entries)
        self._section(title, body, note)

    def sample(
        self, title: str, piece: Canvas, left: Sequence[Callout], right: Sequence[Callout], note: str = ""
    ) -> None:
        """A component in the middle, with lines to the words on both sides."""
        self.lines += [f"{title}."] * bool(title)
        self.lines += [_sentence(each.name, each.meaning) for each in (*left, *right)]
        self._section(title, annotated(piece, left, right, INNER, self.accent), note)

    def finished(self) -> Aid:
        bands = [self.head]
        for content in self.sections:
            band = Canvas.band(content.bounds.height + 14)
            band.box(band.bounds, theme.mix(theme.PANEL, self.colour, 0.1), 18)
            band.place(content, PADDING, 0)
            bands.append(band)
        lines = list(self.lines)
        while len("\n".join(lines)) > MOST_TEXT:  # only corrected data could be so wordy
            lines.pop()
        return Aid(Canvas.stack(bands), "\n".join(lines))

    def _caption(self, entry: Entry, room: int) -> Canvas:
        lines = [(entry.name, ""), *[("", entry.meaning)] * bool(entry.meaning)]
        return Canvas.column([prose(*line, room, self.accent, align="centre") for line in lines], -2)

    def _tell(self, title: str, entries: Sequence[Entry]) -> None:
        self.lines += [f"{title}."] * bool(title)
        self.lines += [entry.spoken or _sentence(entry.name, entry.meaning) for entry in entries]

    def _section(self, title: str, body: Canvas, note: str) -> None:
        notes = [prose("", note, INNER, align="centre")] if note else []
        self.lines += [note] * bool(note)
        rest = Canvas.column([body, *notes], 8)
        if not title:
            self.sections[-1] = Canvas.column([self.sections[-1], rest], 16)
            return
        heading = Canvas(INNER, HEADING)
        x = heading.text((2, 30), title, 34, bold=True) + 16
        heading.fill(Rect(x, 30, INNER - x, 3), theme.mix(theme.PANEL, self.accent, 0.4))
        self.sections.append(Canvas.column([heading, rest], 5))


def _sentence(name: str, meaning: str) -> str:
    return capital(": ".join(filter(None, (name, meaning)))).removesuffix(".") + "."
