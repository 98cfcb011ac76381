"""The pixel work of each kind of step.

A brush is given an image, the step's rectangle on it, and the rest of the step. The image may hold only some
rows of a drawing, so a brush changes nothing outside the rectangle, and no pixel depends on its neighbours.
The commonest paste through `image.im`: `Image.paste` takes longer to check a small piece than to paste it.
"""

from collections.abc import Callable

from PIL import Image, ImageColor

from render.common import icons, lettering, shapes
from render.common.layout import Rect


def fill(image: Image.Image, rect: Rect, colour: str) -> None:
    x, y, width, height = rect
    image.im.paste(ImageColor.getcolor(colour, image.mode), (x, y, x + width, y + height))


def box(image: Image.Image, rect: Rect, colour: str, radius: int, stroke: int) -> None:
    x, y, width, height = rect
    right, bottom = x + width, y + height
    radius = min(radius, width // 2, height // 2)
    paste, ink = image.im.paste, ImageColor.getcolor(colour, image.mode)
    places = (x, y), (right - radius, y), (x, bottom - radius), (right - radius, bottom - radius)
    for corner, (left, top) in zip(shapes.corners(radius, stroke), places, strict=True):
        paste(ink, (left, top, left + radius, top + radius), corner.im)
    edge = min(stroke or radius, height)
    paste(ink, (x + radius, y, right - radius, y + edge))
    paste(ink, (x + radius, bottom - edge, right - radius, bottom))
    paste(ink, (x, y + radius, x + (stroke or width), bottom - radius))
    if stroke:
        paste(ink, (right - stroke, y + radius, right, bottom - radius))


def disc(image: Image.Image, rect: Rect, colour: str, stroke: int) -> None:
    _stencil(image, rect, colour, shapes.disc(rect.width, stroke))


def polygon(image: Image.Image, rect: Rect, colour: str, points: shapes.Points) -> None:
    _stencil(image, rect, colour, shapes.polygon(points, rect.width, rect.height))


def line(image: Image.Image, rect: Rect, colour: str, points: shapes.Points, thickness: int) -> None:
    _stencil(image, rect, colour, shapes.line(points, rect.width, rect.height, thickness))


def icon(image: Image.Image, rect: Rect, colour: str, name: str) -> None:
    _stencil(image, rect, colour, icons.icon(name, rect.width))


def text(image: Image.Image, rect: Rect, colour: str, words: str, size: int, bold: bool) -> None:
    _stencil(image, rect, colour, lettering.lettering(words, size, bold).mask)


def shade(image: Image.Image, rect: Rect, colour: str, share: float, radius: int) -> None:
    under = image.crop((rect.x, rect.y, rect.right, rect.bottom)).convert("RGB")
    cover(image, rect, Image.blend(under, Image.new("RGB", under.size, colour), share), radius)


def night(image: Image.Image, rect: Rect) -> None:
    lit, shift = image.crop((rect.x, rect.y, rect.right, rect.bottom)), rect.width * 2 // 5
    day = shapes.disc(rect.width * 5 // 4).crop((shift, shift, shift + rect.width, shift + rect.height))
    image.paste(lit.point(lambda level: level * 5 // 8), (rect.x, rect.y))
    image.paste(lit, (rect.x, rect.y), day)


def erase(image: Image.Image, rect: Rect, points: shapes.Points) -> None:
    alpha = image.getchannel("A")
    alpha.paste(0, (rect.x, rect.y), shapes.polygon(points, rect.width, rect.height))
    image.putalpha(alpha)


def trim(image: Image.Image, rect: Rect, points: shapes.Points | None) -> None:
    shape = shapes.polygon(points, rect.width, rect.height) if points else shapes.disc(rect.width)
    alpha = image.getchannel("A")
    alpha.paste(shape, (rect.x, rect.y))
    image.putalpha(alpha)


def fade(image: Image.Image, rect: Rect) -> None:
    image.putalpha(image.getchannel("A").point(lambda alpha: alpha // 3))


def place(image: Image.Image, at: tuple[int, int], piece: Image.Image, on_nothing: bool) -> None:
    mode, pixels = image.mode, piece.im
    area = *at, at[0] + piece.width, at[1] + piece.height
    if mode == piece.mode and (mode == "RGB" or on_nothing):
        image.im.paste(pixels, area)
    elif mode == "RGB":
        image.im.paste(pixels, area, pixels)
    elif piece.mode == "RGB":
        image.paste(piece, at)
    else:
        image.alpha_composite(piece, at)


def tile(image: Image.Image, rect: Rect, art: Image.Image) -> None:
    width, height = art.size
    for y in range(rect.y, min(rect.bottom, image.height), height):
        # Cropping copies, so only the rows that will show are taken.
        top, bottom = max(0, -y), min(height, rect.bottom - y, image.height - y)
        if top >= bottom:
            continue
        for x in range(rect.x, rect.right, width):
            if x + width <= rect.right and y + height <= rect.bottom:
                image.paste(art, (x, y))
            else:
                image.paste(art.crop((0, top, min(width, rect.right - x), bottom)), (x, y + top))


def cover(image: Image.Image, rect: Rect, art: Image.Image, radius: int) -> None:
    corners = rect.corners(radius)
    behind = [image.crop((corner.x, corner.y, corner.right, corner.bottom)) for corner in corners]
    tile(image, rect, art)
    for outside, corner, old in zip(shapes.spandrels(radius), corners, behind, strict=True):
        image.paste(old, (corner.x, corner.y), outside)


def stretch(image: Image.Image, rect: Rect, art: Image.Image) -> None:
    image.paste(art.resize((rect.width, rect.height), Image.Resampling.BILINEAR), (rect.x, rect.y))


def _stencil(image: Image.Image, rect: Rect, colour: str, mask: Image.Image) -> None:
    size, ink = mask.size, ImageColor.getcolor(colour, image.mode)
    # Pillow pastes an image through a mask twice as quickly as a colour, but alike only onto an opaque one.
    paint = Image.new("RGB", size, ink).im if image.mode == "RGB" else ink
    image.im.paste(paint, (rect.x, rect.y, rect.x + size[0], rect.y + size[1]), mask.im)


PLAIN: dict[str, Callable[..., None]] = {
    "fill": fill,
    "box": box,
    "disc": disc,
    "polygon": polygon,
    "line": line,
    "icon": icon,
    "text": text,
    "shade": shade,
    "night": night,
    "erase": erase,
    "trim": trim,
    "fade": fade,
}
# Their steps begin with a drawing's digest, in place of which they are given its pixels.
WITH_ART: dict[str, Callable[..., None]] = {"tile": tile, "cover": cover, "stretch": stretch}
