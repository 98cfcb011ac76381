"""Turns drawings into pixels."""

from PIL import Image

from render.common import brushes
from render.common.cache import STORE
from render.common.drawing import Drawing
from render.common.layout import Rect

# In pixels. Unless it is cached, a larger piece is seldom the same twice, and would push out many others.
SMALL = 40_000


def rows(drawing: Drawing, top: int, bottom: int) -> Image.Image:
    """A new image of these rows of a drawing."""
    mode = "RGB" if drawing.background else "RGBA"
    image = Image.new(mode, (drawing.width, bottom - top), drawing.background or 0)
    for brush, x, y, width, height, *rest in drawing.steps:
        if y >= bottom or y + height <= top:
            continue
        if brush == "place":
            digest, on_nothing = rest
            piece = drawing.pieces[digest]
            if piece.reused or width * height <= SMALL:
                brushes.place(image, (x, y - top), _kept(piece), on_nothing)
            else:
                first, last = max(0, top - y), min(height, bottom - y)
                brushes.place(image, (x, y + first - top), rows(piece, first, last), on_nothing)
        elif brush in brushes.WITH_ART:
            art = _kept(drawing.pieces[rest[0]])
            brushes.WITH_ART[brush](image, Rect(x, y - top, width, height), art, *rest[1:])
        else:
            brushes.PLAIN[brush](image, Rect(x, y - top, width, height), *rest)
    return image


def whole(drawing: Drawing) -> Image.Image:
    return rows(drawing, 0, drawing.height)


def _kept(piece: Drawing) -> Image.Image:
    image = STORE.pixels.find(piece.digest)
    if image is None:
        image = whole(piece)
        STORE.keep_pixels(piece.digest, image)
    return image
