"""Running text that can be read on a phone without zooming, and takes the height that it needs."""

from collections.abc import Sequence
from itertools import groupby

from render.kit import lettering, theme
from render.kit.canvas import Align, Canvas

SIZE, LEADING = 30, 34
SOFT = theme.mix(theme.TEXT, theme.MUTED, 0.3)


def prose(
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
