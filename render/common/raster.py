"""Turns drawings into pixels."""

from PIL import Image

from render.common import brushes
from render.common.cache import STORE
from render.common.drawing import Drawing
from render.common.layout import Rect

STEP_PIXELS = 3000  # painting a step takes about as long as pasting so many pixels


def whole(drawing: Drawing) -> Image.Image:
    return rows(drawing, 0, drawing.height)


def rows(drawing: Drawing, top: int, bottom: int) -> Image.Image:
    """A new image of these rows of a drawing."""
    mode = "RGB" if drawing.background else "RGBA"
    image = Image.new(mode, (drawing.width, bottom - top), drawing.background or 0)
    _paint(image, drawing, 0, -top)
    return image


def _paint(image: Image.Image, drawing: Drawing, left: int, top: int) -> None:
    """Paint a drawing's steps, with its corner at this place on the image."""
    bottom = image.height
    for brush, x, y, width, height, *rest in drawing.steps:
        if not -height < top + y < bottom:
            continue
        rect = Rect(left + x, top + y, width, height)
        if brush == "place":
            digest, on_nothing = rest
            _place(image, rect, drawing.pieces[digest], on_nothing)
        elif brush in brushes.WITH_ART:
            brushes.WITH_ART[brush](image, rect, _kept(drawing.pieces[rest[0]]), *rest[1:])
        else:
            brushes.PLAIN[brush](image, rect, *rest)


def _place(image: Image.Image, rect: Rect, piece: Drawing, on_nothing: bool) -> None:
    # A large, plain piece is soon painted again, and its pixels would push out those of many dice.
    is_plain = piece.step_count * STEP_PIXELS < rect.width * rect.height
    if image.mode == "RGB" and (is_plain or not piece.reused) and piece.can_be_painted_in_place:
        if piece.background:
            brushes.fill(image, rect, piece.background)
        _paint(image, piece, rect.x, rect.y)
    elif piece.reused:
        brushes.place(image, (rect.x, rect.y), _kept(piece), on_nothing)
    else:
        first, last = max(0, -rect.y), min(rect.height, image.height - rect.y)
        brushes.place(image, (rect.x, rect.y + first), rows(piece, first, last), on_nothing)


def _kept(piece: Drawing) -> Image.Image:
    image = STORE.find_image(piece.digest)
    if image is None:
        image = whole(piece)
        STORE.keep_image(piece.digest, image)
    return image
