"""The layout of a player aid: one picture that teaches a game, and the same in words."""

from collections.abc import Sequence
from itertools import groupby
from math import hypot
from typing import NamedTuple

from engines.core.phrases import capital
from render.kit import lettering, pieces, theme
from render.kit.canvas import Align, Canvas
from render.kit.layout import Rect
from render.kit.rows import tag
from render.kit.theme import BAND

SIZE, LEADING = 30, 34  # of the body, which must be readable on a phone without zooming
PADDING, HEADING = 16, 52
INNER = BAND - 2 * PADDING
MOST_TEXT = 3000
SOFT = theme.mix(theme.TEXT, theme.MUTED, 0.3)
FACING: tuple[Align, Align] = ("right", "left")  # of the words to the left and right of a sample

Point = tuple[int, int]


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


class Callout(NamedTuple):
    """About the part of a sample that is at this point of it."""

    at: Point
    name: str
    meaning: str


class Sheet:
    """Filled from the top down. Every part takes the height that its words need, so none is cut short."""

    def __init__(self, title: str, colour: str, accent: str, art: Canvas, goal: str) -> None:
        self.colour, self.accent = colour, accent
        self.lines = [f"{title}: player aid.", goal]
        words, top = _prose("", goal, BAND - 120, ink=theme.INK), art.bounds.height
        band = Canvas.band(top + words.bounds.height + 24)
        band.box(band.bounds, theme.PAPER, 18)
        band.fill(Rect(0, 0, BAND, top // 2), theme.TABLE)
        band.cover(art.bounds, art, 18)
        lower = Rect(0, top // 2, BAND, top - top // 2)
        band.place(cut(art, lower), 0, lower.y)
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
        texts = [_prose("", step.meaning, cells[0].width - 22) for step in steps]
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
                _prose(entry.name, entry.meaning, cell.width - indent - 14, self.accent)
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
        self._section(title, column(rows, 9), note)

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
        x = (INNER - piece.bounds.width) // 2
        room = x - 44
        sides = [
            [_prose(each.name, each.meaning, room, self.accent, align=align) for each in callouts]
            for callouts, align in zip((left, right), FACING, strict=True)
        ]
        needs = [sum(text.bounds.height + 10 for text in texts) - 10 for texts in sides]
        body = Canvas(INNER, max(piece.bounds.height, *needs))
        top = (body.bounds.height - piece.bounds.height) // 2
        body.place(piece, x, top)
        for on_right, (callouts, texts) in enumerate(zip((left, right), sides, strict=True)):
            edge = INNER - room - 10 if on_right else room + 10
            wanted = [top + each.at[1] for each in callouts]
            for each, text, y in zip(
                callouts, texts, _spread(wanted, texts, body.bounds.height), strict=True
            ):
                body.place(text, (INNER - room) * on_right, y)
                body.fill(Rect(edge - 1, y + 3, 3, text.bounds.height - 6), self.accent)
                end = (x + each.at[0], top + each.at[1])
                level = min(max(end[1], y + 6), y + text.bounds.height - 6)
                _leader(body, (edge, level), end, self.accent)
        self.lines += [f"{title}."] * bool(title)
        self.lines += [_sentence(each.name, each.meaning) for each in (*left, *right)]
        self._section(title, body, note)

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
        return column([_prose(*line, room, self.accent, align="centre") for line in lines], -2)

    def _tell(self, title: str, entries: Sequence[Entry]) -> None:
        self.lines += [f"{title}."] * bool(title)
        self.lines += [entry.spoken or _sentence(entry.name, entry.meaning) for entry in entries]

    def _section(self, title: str, body: Canvas, note: str) -> None:
        notes = [_prose("", note, INNER, align="centre")] if note else []
        self.lines += [note] * bool(note)
        rest = column([body, *notes], 8)
        if not title:
            self.sections[-1] = column([self.sections[-1], rest], 16)
            return
        heading = Canvas(INNER, HEADING)
        x = heading.text((2, 30), title, 34, bold=True) + 16
        heading.fill(Rect(x, 30, INNER - x, 3), theme.mix(theme.PANEL, self.accent, 0.4))
        self.sections.append(column([heading, rest], 5))


def column(parts: Sequence[Canvas], gap: int) -> Canvas:
    """A piece made of others, centred one below another."""
    width = max((part.bounds.width for part in parts), default=1)
    piece, y = Canvas(width, max(1, sum(part.bounds.height + gap for part in parts) - gap)), 0
    for part in parts:
        piece.place(part, (width - part.bounds.width) // 2, y)
        y += part.bounds.height + gap
    return piece


def cut(canvas: Canvas, rect: Rect) -> Canvas:
    """A part of a board's picture, so that an aid shows the very thing."""
    piece = Canvas(rect.width, rect.height)
    piece.image = canvas.image.crop((rect.x, rect.y, rect.right, rect.bottom)).convert("RGBA")
    within = (label for label in canvas.labels if rect.contains(label.ink))
    piece.labels = [label._replace(ink=label.ink.moved(-rect.x, -rect.y)) for label in within]
    return piece


def ringed(colour: str, size: int = 48) -> Canvas:
    """The outline with which a board singles something out."""
    piece = Canvas(size, size)
    piece.box(piece.bounds, colour, 12, stroke=5)
    return piece


def _sentence(name: str, meaning: str) -> str:
    return capital(": ".join(filter(None, (name, meaning)))).removesuffix(".") + "."


def _prose(
    name: str, meaning: str, room: int, accent: str = theme.TEXT, ink: str = SOFT, align: Align = "left"
) -> Canvas:
    """A name in bold, with its meaning run on after it."""
    lead = name + ":" * bool(name and meaning)
    lines: list[list[tuple[str, bool]]] = []
    for word in [*((each, True) for each in lead.split()), *((each, False) for each in meaning.split())]:
        if lines and _width([*lines[-1], word]) <= room - 4:
            lines[-1].append(word)
        else:
            lines.append([word])
    # Some letters overhang their width, so both edges keep two pixels free.
    piece = Canvas(room, LEADING * len(lines) + 2)
    for row, line in enumerate(lines):
        spare = max(0, room - 4 - _width(line))
        x = 2 + {"left": 0, "centre": spare // 2, "right": spare}[align]
        for text, bold in _runs(line):
            at = (x, LEADING * row + LEADING // 2)
            x += piece.text(at, text, SIZE, accent if bold else ink, bold=bold, room=room - 4) + SIZE // 4
    return piece


def _runs(line: Sequence[tuple[str, bool]]) -> list[tuple[str, bool]]:
    return [(" ".join(word for word, _ in run), bold) for bold, run in groupby(line, lambda word: word[1])]


def _width(line: Sequence[tuple[str, bool]]) -> int:
    return sum(lettering.width(text, SIZE, bold) + SIZE // 4 for text, bold in _runs(line)) - SIZE // 4


def _spread(wanted: Sequence[int], texts: Sequence[Canvas], height: int) -> list[int]:
    """The top of each text: as nearly level with its point as the others allow."""
    tops, free = [], 0
    for at, (y, text) in enumerate(zip(wanted, texts, strict=True)):
        lowest = height + 10 - sum(each.bounds.height + 10 for each in texts[at:])
        tops.append(min(lowest, max(free, y - text.bounds.height // 2)))
        free = tops[-1] + text.bounds.height + 10
    return tops


def _leader(canvas: Canvas, start: Point, end: Point, colour: str) -> None:
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    rect = Rect(min(x, end[0]) - 2, min(y, end[1]) - 2, abs(across) + 4, abs(down) + 4)
    scale = 1.5 / hypot(across, down)
    corners = tuple(
        (
            (px + side * down * scale - rect.x) / rect.width,
            (py - side * across * scale - rect.y) / rect.height,
        )
        for (px, py), side in ((start, 1), (end, 1), (end, -1), (start, -1))
    )
    canvas.polygon(rect, corners, colour)
    canvas.disc(end, 16, theme.INK)
    canvas.disc(end, 11, colour)
