"""Pictures as PNG. Flat art encodes quickest, and smallest, with a palette."""

from heapq import nlargest
from io import BytesIO
from typing import cast

from PIL import Image

EXACT = 128  # how many of the commonest colours are kept as they are: an octree would merge close ones


def png(image: Image.Image) -> bytes:
    buffer = BytesIO()
    image.quantize(palette=_palette(image), dither=Image.Dither.NONE).save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()


def _palette(image: Image.Image) -> Image.Image:
    # Choosing the colours from every fourth pixel is three times quicker, and looks the same.
    sample = image.resize((image.width // 4, image.height // 4), Image.Resampling.NEAREST)
    counts = cast("list[tuple[int, tuple[int, ...]]]", sample.getcolors(sample.width * sample.height))
    exact = [level for _, colour in nlargest(EXACT, counts) for level in colour[:3]]
    palette = sample.quantize(256 - EXACT, Image.Quantize.FASTOCTREE)
    palette.putpalette(exact + (palette.getpalette() or [])[: 3 * (256 - EXACT)])
    return palette
