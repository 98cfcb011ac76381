"""The 256 colours that a picture is reduced to. Flat art encodes quickest, and smallest, with a palette.

Sheets can share encoded strips only if they share a palette, so `palettes.txt` has a stock one for each game.
A colour that it lacks is added for the sheets that use it, so the art may change without the file.
No palette is learnt from earlier pictures, because it could then tell of another player's cards.
"""

from functools import cache, lru_cache, partial
from heapq import nlargest
from math import dist
from pathlib import Path
from typing import cast

from PIL import Image, ImageColor

STOCK = Path(__file__).with_name("palettes.txt")  # written by `python -m tests.render.fit_palettes`
SIZE = 256
EXACT = 128  # how many of the commonest colours are kept as they are: an octree would merge close ones
CLOSE = 6  # colours that are no further apart in RGB look the same
Colour = tuple[int, ...]


def for_image(image: Image.Image) -> bytes:
    """A palette for this image alone."""
    # Choosing the colours from every fourth pixel is three times quicker, and looks the same.
    sample = image.resize((image.width // 4, image.height // 4), Image.Resampling.NEAREST)
    counts = cast("list[tuple[int, Colour]]", sample.getcolors(sample.width * sample.height))
    exact = [level for _, colour in nlargest(EXACT, counts) for level in colour[:3]]
    others = sample.quantize(SIZE - EXACT, Image.Quantize.FASTOCTREE).getpalette() or []
    return bytes(exact + others[: 3 * (SIZE - EXACT)])


@lru_cache(maxsize=128)
def for_colours(colours: frozenset[str]) -> bytes:
    """The stock palette that suits these colours best, with any that it lacks in place of its last ones."""
    matches = [_matches(colour) for colour in colours]
    best = min(range(len(_stock())), key=lambda number: sum(each[number][0] for each in matches))
    needed = sorted(each[best][1] for each in matches)
    entries = list(dict.fromkeys([*needed, *_stock()[best]]))[:SIZE]
    return b"".join(map(bytes, sorted(entries)))


@cache
def _stock() -> list[list[Colour]]:
    """Each paragraph of the file is a palette, with the entries that matter most first."""
    paragraphs = STOCK.read_text(encoding="ascii").split("\n\n")
    return [[tuple(bytes.fromhex(entry)) for entry in paragraph.split()] for paragraph in paragraphs]


@cache
def _matches(colour: str) -> list[tuple[float, Colour]]:
    """For each stock palette: how far its nearest entry is, and that if it will do, or else the colour."""
    exact = ImageColor.getrgb(colour)
    distance = partial(dist, exact)
    nearest = [min(palette, key=distance) for palette in _stock()]
    return [(distance(entry), entry if distance(entry) <= CLOSE else exact) for entry in nearest]
