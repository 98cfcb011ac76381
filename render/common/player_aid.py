"""The layout of a player aid: up to three sheets that teach a game, and the same in words.

A sheet has room for a symbol's name and a gloss of a few words. Its whole meaning is told only in words.
Each part has a fixed height, so that corrected data cannot make a sheet too tall.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from engines.core.words.phrases import capital, full_stop, labelled, sentences
from engines.core.words.symbols import SYMBOL
from render.common import lettering, pieces, rows, theme
from render.common.callouts import Callout, annotate, caption
from render.common.canvas import Canvas
from render.common.layout import Rect
from render.common.sheets import EDGE, HEADING, Sheet, fitted_word, write
from render.common.theme import READABLE

WIDTH, GAP = theme.WIDTH - 2 * EDGE, 10
LINE = lettering.leading(READABLE)
CAPTION = 136  # the room for words above or below a sample
SOFT = theme.mix(theme.TEXT, theme.MUTED, 0.6)
MOST_TEXT = 3600


class Aid(NamedTuple):
    """A finished player aid, as pictures and as text."""

    sheets: list[Sheet]
    notes: list[str]  # the sentences that go below each sheet
    text: str  # for a screen reader, a sentence or two to a line


class AidEntry(NamedTuple):
    """A symbol with its name and a short gloss.

    The text form gives its `meaning`, or else its gloss, and leaves out an entry that has neither.
    """

    symbol: Canvas
    name: str
    gloss: str = ""
    meaning: str = ""


class AidStep(NamedTuple):
    """One step of a turn, which is drawn as a card."""

    symbol: Canvas
    name: str
    gloss: str  # two lines, broken where they read best
    meaning: str
    colour: str
    icon: str = ""  # beside the name


class Part(NamedTuple):
    """A strip as wide as a sheet, and its lines in words."""

    picture: Canvas
    lines: Sequence[str] = ()


class Leaf(NamedTuple):
    """The contents of one sheet. The `note` is shown below it, and `more` is only in the text form."""

    subject: str
    parts: Sequence[Part]
    note: str
    more: Sequence[str] = ()


def assemble(ground: Canvas, leaves: Sequence[Leaf]) -> Aid:
    """Draw a sheet for each leaf, and put the aid's text form together."""
    sheets, lines = [], []
    for leaf in leaves:
        whole = Canvas.column([part.picture for part in leaf.parts], GAP)
        shown = [full_stop(leaf.subject), *(line for part in leaf.parts for line in part.lines)]
        sheet = Sheet(sentences(*shown), whole.bounds.height + 2 * EDGE, ground)
        sheet.place(whole, EDGE, EDGE)
        sheets.append(sheet)
        lines += [*shown, leaf.note, *leaf.more]
    while len("\n".join(lines)) > MOST_TEXT:  # only corrected data could be so wordy
        lines.pop()
    return Aid(sheets, [leaf.note for leaf in leaves], "\n".join(lines))


def banner(title: str, subject: str, art: Canvas) -> Part:
    piece, y = Canvas(WIDTH, HEADING), HEADING // 2
    backdrop = Canvas(WIDTH, HEADING, theme.TABLE)
    backdrop.tile(backdrop.bounds, art)
    piece.cover(piece.bounds, backdrop, 18)
    piece.place_from(rows.tag(fitted_word(title, 600, 48, theme.GOLD), theme.TABLE, 64), (10, y))
    piece.place_from(
        rows.tag(fitted_word(subject, 480, 44, theme.INK), theme.PAPER, 64), (WIDTH - 10, y), "right"
    )
    return Part(piece)


def steps(found: Sequence[AidStep], height: int, numbered: bool = True) -> Part:
    """A part that shows steps side by side, as cards with a picture above their words."""
    piece, head, lines = Canvas(WIDTH, height), 62, []
    cells = piece.bounds.columns(len(found), GAP)
    for number, (step, cell) in enumerate(zip(found, cells, strict=True), 1):
        name = f"{number}. {step.name}" if numbered else step.name
        x = cell.centre[0]
        face = theme.mix(step.colour, "#080a12", 0.68)
        piece.place(pieces.card(cell.width, height, face, step.colour, head), cell.x, 0)
        ink, words = theme.ink_on(step.colour), height - 2 * LINE - 12
        title = [pieces.sign(step.icon, 50, ink)] if step.icon else []
        piece.place_at(Canvas.row([*title, fitted_word(name, cell.width - 16, 48, ink)], 8), (x, head // 2))
        piece.place_at(step.symbol, (x, (head + words) // 2 + 2))
        for row, line in enumerate(step.gloss.splitlines()):
            y = words + LINE * row + LINE // 2
            write(piece, (x, y), line, bold=False, align="centre", room=cell.width - 8)
        lines.append(_sentence(name, step.meaning))
    return Part(piece, lines)


def goal(winning: Sequence[Canvas | str], ending: Sequence[Canvas | str]) -> Part:
    """A part that says how one wins and when the game ends, each in words and symbols."""
    piece = Canvas(WIDTH, 92)
    piece.box(piece.bounds, theme.PAPER, 18)
    y = piece.bounds.centre[1]
    piece.place_at(pieces.seal(72, theme.GOLD, "trophy"), (52, y))
    room = WIDTH - 150 - piece.place_from(_phrase(winning, 48, True, WIDTH // 2), (102, y))
    piece.place_from(_phrase(ending, READABLE, False, room), (WIDTH - 22, y), "right")
    return Part(piece)


def _phrase(parts: Sequence[Canvas | str], size: int, bold: bool, room: int) -> Canvas:
    drawn = [pieces.word(each, size, theme.INK, bold) if isinstance(each, str) else each for each in parts]
    return rows.fitted(drawn, room, 10, READABLE)


def key(entries: Sequence[AidEntry], columns: int, height: int, ground: str = theme.PANEL) -> Part:
    """A part that lists symbols in rows of this height, each with its words beside it."""
    piece = Canvas(WIDTH, max(1, ceil(len(entries) / columns) * (height + 6) - 6))
    for at, cell in enumerate(Rect(0, 0, WIDTH, height).tiles(len(entries), columns, 6)):
        entry, y = entries[at], cell.centre[1]
        same_column = entries[at % columns :: columns]
        indent = min(cell.width - 100, max(each.symbol.bounds.width for each in same_column))
        piece.box(cell, ground, 14)
        piece.place_at(entry.symbol, (cell.x + 12 + indent // 2, y))
        x, room = cell.x + indent + 24, cell.width - indent - 28
        write(piece, (x, y - 22 if entry.gloss else y), entry.name, room=room)
        write(piece, (x, y + 21), entry.gloss, colour=SOFT, bold=False, room=room)
    return Part(piece, told(entries))


def strip(entries: Sequence[AidEntry], height: int, chained: bool = False) -> Part:
    """A part with one row of symbols, each above its words. With `chained`, arrows lead through them."""
    piece = _panel(height)
    glossed = any(entry.gloss for entry in entries)
    top = height - 8 - LINE * (2 if glossed else 1)
    for at, cell in enumerate(piece.bounds.inset(4, 0).columns(len(entries))):
        entry, x, room = entries[at], cell.centre[0], cell.width - 6
        piece.place_at(entry.symbol, (x, top // 2 + 3))
        write(piece, (x, top + LINE // 2 - 2), entry.name, align="centre", room=room)
        write(
            piece,
            (x, top + LINE * 3 // 2 - 4),
            entry.gloss,
            colour=SOFT,
            bold=False,
            align="centre",
            room=room,
        )
        if chained and at:
            piece.place_at(arrow(), (cell.x, top // 2 + 3))
    return Part(piece, told(entries))


def sample(piece: Canvas, left: Sequence[Callout], right: Sequence[Callout], height: int) -> Part:
    """A component in the middle, with lines to the words on both sides."""
    body = _panel(height)
    annotate(body, body.bounds.inset(10, 6), piece, left, right)
    return Part(body, told([*left, *right]))


def wide_sample(piece: Canvas, above: Sequence[Callout], below: Sequence[Callout]) -> Part:
    """A component as wide as a sheet, with lines to the words above and below it."""
    top = CAPTION if above else 0
    body = _panel(top + piece.bounds.height + CAPTION)
    body.place(piece, 0, top)
    caption(body, above, top, 58)
    caption(body, below, top, body.bounds.height - 60)
    return Part(body, told([*above, *below]))


def arrow(size: int = 48) -> Canvas:
    return pieces.sign("arrow-right-thick", size, theme.GOLD)


def _panel(height: int) -> Canvas:
    piece = Canvas(WIDTH, height)
    piece.box(piece.bounds, theme.PANEL, 14)
    return piece


def told(entries: Sequence[AidEntry | Callout]) -> list[str]:
    """The entries as sentences, for the text form."""
    return [
        _sentence(each.name, each.meaning or each.gloss) for each in entries if each.meaning or each.gloss
    ]


def _sentence(name: str, meaning: str) -> str:
    line = capital(labelled(name, meaning))
    return line if meaning.endswith(full_stop("")) else full_stop(line)


def with_icons(text: str, icons: dict[str, Canvas]) -> list[Canvas | str]:
    """A message as its words, and between them the icon for each of its marks."""
    parts: list[Canvas | str] = []
    start = 0
    for mark in SYMBOL.finditer(text):
        parts += [text[start : mark.start()].strip(), icons[mark[1]]]
        start = mark.end()
    return [part for part in [*parts, text[start:].strip()] if part]
