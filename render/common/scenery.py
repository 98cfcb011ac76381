"""Illustrations made of a few flat colours, which a palette keeps and PNG packs well.

The same seed always gives the same picture.
"""

from collections.abc import Sequence
from math import pi, sin
from random import Random

from render.common import theme
from render.common.cache import cached_piece
from render.common.canvas import Canvas
from render.common.layout import Rect


def sky(canvas: Canvas, rect: Rect, high: str, low: str, steps: int = 4) -> None:
    for step in range(steps):
        y = rect.height * step // steps
        canvas.fill(
            Rect(rect.x, rect.y + y, rect.width, rect.height - y), theme.mix(high, low, step / (steps - 1))
        )


def hills(canvas: Canvas, rect: Rect, colour: str, seed: str, peaks: float = 2) -> None:
    """Rolling ground that fills the box from below."""
    rng, count = Random(seed), max(12, rect.width // 6)
    one, two = rng.random() * 2 * pi, rng.random() * 2 * pi
    turns = [(at / count, 2 * pi * peaks * at / count) for at in range(count + 1)]
    line = [(x, 0.45 + 0.3 * sin(turn + one) + 0.14 * sin(1.7 * turn + two)) for x, turn in turns]
    canvas.polygon(rect, (*line, (1, 1), (0, 1)), colour)


def mountains(canvas: Canvas, rect: Rect, colour: str, seed: str) -> None:
    """A range that fills the box from below, lit from the left."""
    rng, count = Random(seed), rect.width * 4 // (5 * rect.height) + 2
    for at in rng.sample(range(count), count):
        height = round(rect.height * rng.choice((0.6, 0.8, 1)))
        x = rect.x + rect.width * at // (count - 1) + rng.randint(-height // 4, height // 4)
        peak = Rect(x - height * 5 // 4, rect.bottom - height, height * 5 // 2, height)
        canvas.polygon(peak, ((0, 1), (0.5, 0), (1, 1)), colour)
        canvas.polygon(
            peak, ((0.5, 0), (1, 1), (0.6, 1), (0.47, 0.55), (0.54, 0.35)), theme.darker(colour, 0.16)
        )


def strew(
    canvas: Canvas, rect: Rect, icons: Sequence[str], size: int, colour: str, seed: str, pitch: int
) -> None:
    """Scatter icons about `pitch` apart, all inside the box."""
    rng, rows = Random(seed), max(1, rect.height // pitch)
    height = rect.height // rows
    for row in range(rows):
        strip = Rect(rect.x, rect.y + row * height, rect.width, height)
        for cell in strip.columns(max(1, rect.width // pitch)):
            side = rng.choice((size, size * 3 // 4))
            x, y = (rng.randint(0, max(0, room - side)) + side // 2 for room in (cell.width, cell.height))
            canvas.ornament((cell.x + x, cell.y + y), rng.choice(icons), side, colour)


def stars(canvas: Canvas, rect: Rect, colour: str, seed: str, sparseness: int = 900) -> None:
    """Scatter stars, one to about every `sparseness` pixels."""
    rng = Random(seed)
    for at in range(rect.width * rect.height // sparseness):
        centre = rect.x + rng.randrange(rect.width), rect.y + rng.randrange(rect.height)
        if at % 9 == 8:
            canvas.ornament(centre, "star-four-points", 12, colour)
        else:
            canvas.fill(Rect(*centre, 2, 2), colour)


def glow(canvas: Canvas, centre: tuple[int, int], diameter: int, ground: str, light: str) -> None:
    for share, tenths in (0.14, 10), (0.3, 8):
        canvas.disc(centre, diameter * tenths // 10, theme.mix(ground, light, share))


@cached_piece
def cloth(ground: str, icons: tuple[str, ...], size: int, pitch: int, contrast: float = 0.07) -> Canvas:
    """A faint pattern to `cover` a board with."""
    sheet = Canvas(theme.BAND, 4 * pitch, ground)
    strew(sheet, sheet.bounds, icons, size, theme.lighter(ground, contrast), ground, pitch)
    return sheet


@cached_piece
def night(ground: str) -> Canvas:
    """A pattern of stars to `cover` a board with."""
    sheet = Canvas(theme.BAND, 360, ground)
    stars(sheet, sheet.bounds.inset(6), theme.lighter(ground, 0.3), ground, 2600)
    return sheet


def globe(size: int, colour: str, seed: str) -> Canvas:
    """A planet with belts, craters or continents, and a night side."""
    sheet = Canvas(size, size, colour)
    # Scaling one drawing is several times quicker than drawing each size.
    sheet.stretch(sheet.bounds, _surface(max(size, 128), colour, seed))
    return sheet.cut_out()


@cached_piece
def _surface(size: int, colour: str, seed: str) -> Canvas:
    rng, surface = Random(seed), Canvas(size, size, colour)
    tones, kind = (theme.lighter(colour, 0.35), theme.darker(colour, 0.22)), rng.randrange(3)
    for at in range(7):
        centre, tone = (rng.randrange(size), size * (2 * at + 1) // 14), tones[at % 2]
        if kind == 0:  # belts
            belt = Rect(0, size * at // 7, size, size // 7 + 1)
            hills(surface, belt, (*tones, colour)[at % 3], f"{seed}{at}", 0.8)
            surface.fill(Rect(0, belt.bottom, size, size), (*tones, colour)[at % 3])
        elif kind == 1:  # craters
            crater = size // rng.choice((4, 6, 8)) + 2
            surface.disc((centre[0] + 1, centre[1] + 2), crater, tones[0])
            surface.disc(centre, crater, tones[1])
        else:  # continents
            surface.box(Rect(centre[0] - size // 4, centre[1], size // 2, size // 7 + 2), tone, size)
    surface.night_side()
    return surface
