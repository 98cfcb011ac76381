"""Pasting, straight on Pillow's pixel buffers.

A board is thousands of small pastes, and `Image.paste` takes five times as long over its arguments as over
their pixels. Nothing is converted here: images are RGB or RGBA, and masks are L.
"""

from functools import cache
from math import sqrt
from typing import Any

from PIL import Image, ImageColor, _imaging

_SLICE = 32


@cache
def _ink(colour: str) -> tuple[int, ...]:
    return (*ImageColor.getrgb(colour), 255)[:4]


def fill(image: Image.Image, colour: str, left: int, top: int, right: int, bottom: int) -> None:
    image.im.paste(_ink(colour), (left, top, right, bottom))


def stamp(image: Image.Image, colour: str, mask: Image.Image, x: int, y: int) -> None:
    width, height = mask.size
    image.im.paste(_ink(colour), (x, y, x + width, y + height), mask.im)


def stamp_round(image: Image.Image, colour: str, disc: Image.Image, x: int, y: int) -> None:
    """A large filled disc. Filling is forty times quicker, so only its edge goes through the mask."""
    side, ink = disc.width, _ink(colour)
    for top in range(0, side, _SLICE):
        bottom = min(side, top + _SLICE)
        furthest = max(abs(side / 2 - top), abs(side / 2 - bottom))
        edge = min((side + 1) // 2, int(side / 2 - sqrt((side / 2) ** 2 - furthest**2)) + 3)
        image.im.paste(ink, (x + edge, y + top, x + side - edge, y + bottom))
        for left, right in (0, edge), (max(edge, side - edge), side):
            mask = disc.im.crop((left, top, right, bottom))
            image.im.paste(ink, (x + left, y + top, x + right, y + bottom), mask)


def imprint(sheet: Image.Image, mask: Image.Image, x: int, y: int) -> None:
    """Add one mask to another."""
    width, height = mask.size
    sheet.im.paste(255, (x, y, x + width, y + height), mask.im)


def copy(image: Image.Image, piece: Image.Image, x: int, y: int) -> None:
    """In place of what was there, however transparent the piece is."""
    width, height = piece.size
    image.im.paste(piece.im, (x, y, x + width, y + height))


def blend(image: Image.Image, piece: Image.Image, x: int, y: int, rim: int | None = None) -> None:
    """An RGBA piece over what is there.

    Copying is ten times quicker, so give the `rim` of one that is opaque but for so many rows at its top
    and bottom.
    """
    (width, height), under, over = piece.size, image.im, piece.im
    if rim is None or height < 4 * rim:
        box = x, y, x + width, y + height
        if image.mode == "RGB":
            under.paste(over, box, over)
        else:
            under.paste(_imaging.alpha_composite(under.crop(box), over), box)
        return
    edges = [(top, (x, y + top, x + width, y + top + rim)) for top in (0, height - rim)]
    behind = [under.crop(box) for _, box in edges]
    under.paste(over, (x, y, x + width, y + height))
    for (top, box), old in zip(edges, behind, strict=True):
        edge = over.crop((0, top, width, top + rim))
        if image.mode == "RGB":
            old.paste(edge, (0, 0, width, rim), edge)
        else:
            old = _imaging.alpha_composite(old, edge)
        under.paste(old, box)


def part(image: Image.Image, x: int, y: int, width: int, height: int) -> Any:
    """A copy of some pixels, for `restore`."""
    return image.im.crop((x, y, x + width, y + height))


def restore(image: Image.Image, old: Any, mask: Image.Image, x: int, y: int) -> None:
    width, height = mask.size
    image.im.paste(old, (x, y, x + width, y + height), mask.im)


def tile(image: Image.Image, art: Image.Image, left: int, top: int, right: int, bottom: int) -> None:
    """Opaque art, repeated across and down from the box's corner."""
    (width, height), under, over = art.size, image.im, art.im
    for y in range(top, bottom, height):
        for x in range(left, right, width):
            size = min(width, right - x), min(height, bottom - y)
            part = over if size == art.size else over.crop((0, 0, *size))
            under.paste(part, (x, y, x + size[0], y + size[1]))
