"""PNG files with a palette, put together from strips that are each compressed alone and so can be reused.

Pillow can only write a whole file.
"""

import struct
import zlib
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from render.common import palettes

SIGNATURE = b"\x89PNG\r\n\x1a\n"
ZLIB_HEADER = b"\x78\x01"
LAST_BLOCK = b"\x03\x00"  # an empty one, which ends the compressed data
ADLER_BASE = 65521


class EncodedStrip(NamedTuple):
    """Some rows of a picture, as a chunk of a PNG file."""

    chunk: bytes
    # Of the rows before compression:
    length: int
    adler: int


def png(image: Image.Image) -> bytes:
    """Encode a whole image, with a palette that is chosen for it."""
    palette = palettes.for_image(image)
    return joined(image.size, palette, strips(image, palette, image.height))


def strips(image: Image.Image, palette: bytes, height: int) -> list[EncodedStrip]:
    """Encode an image as strips of this height. The last may be lower."""
    indexed = image.quantize(palette=_lookup(palette), dither=Image.Dither.NONE)
    # Each row begins with a zero, which says that it is not filtered. Cropping beyond the edge adds that.
    rows = memoryview(indexed.crop((-1, 0, image.width, image.height)).tobytes())
    length = height * (image.width + 1)
    return [_compressed(rows[start : start + length]) for start in range(0, len(rows), length)]


def joined(size: tuple[int, int], palette: bytes, parts: Sequence[EncodedStrip]) -> bytes:
    """The file that shows these strips, from the top down."""
    bits, indexed_colour = 8, 3
    return b"".join(
        [
            SIGNATURE,
            _chunk(b"IHDR", struct.pack(">2I2B3x", *size, bits, indexed_colour)),
            _chunk(b"PLTE", palette),
            _chunk(b"IDAT", ZLIB_HEADER),
            *(part.chunk for part in parts),
            _chunk(b"IDAT", LAST_BLOCK + _adler(parts)),
            _chunk(b"IEND", b""),
        ]
    )


@lru_cache(maxsize=8)
def _lookup(palette: bytes) -> Image.Image:
    """A palette as Pillow takes it. It keeps in this the nearest entry to each colour, in half a megabyte."""
    image = Image.new("P", (1, 1))
    image.putpalette(palette)
    return image


def _compressed(rows: memoryview) -> EncodedStrip:
    compressor = zlib.compressobj(1, zlib.DEFLATED, -zlib.MAX_WBITS)
    # This flush ends on a whole byte and leaves the stream open, so that any other strip can follow.
    data = compressor.compress(rows) + compressor.flush(zlib.Z_SYNC_FLUSH)
    return EncodedStrip(_chunk(b"IDAT", data), len(rows), zlib.adler32(rows))


def _adler(parts: Sequence[EncodedStrip]) -> bytes:
    """The checksum of all the rows, from those of the strips, as zlib's `adler32_combine` works it out."""
    low, high = 1, 0
    for part in parts:
        part_high, part_low = divmod(part.adler, 2**16)
        high += part_high + part.length * (low - 1)
        low += part_low - 1
    return struct.pack(">2H", high % ADLER_BASE, low % ADLER_BASE)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
