"""A surface to draw on, which remembers its lettering and icons so that tests can check they are legible."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, Self

from PIL import Image

from render.common import encoding, icons, lettering, shapes, theme
from render.common.layout import Rect

Align = Literal["left", "centre", "right"]


class Label(NamedTuple):
    """A line of text that has been drawn. `ink` is the rectangle that it covers."""

    text: str
    size: int
    ink: Rect
    colour: str
    bold: bool
    cropped: bool  # by the edge of any piece that it is on


class Icon(NamedTuple):
    """An icon that has been drawn. `ink` is the rectangle that it covers."""

    name: str
    ink: Rect

    @property
    def size(self) -> int:
        return min(self.ink.width, self.ink.height)


class _Placed(NamedTuple):
    """The lettering and icons of a placed piece.

    Few pictures are asked for theirs, so their positions are worked out only then.
    """

    written: tuple["Label | Icon | _Placed", ...]
    x: int
    y: int
    onto: Rect


def _marks(written: Sequence[Label | Icon | _Placed]) -> Iterator[Label | Icon]:
    for each in written:
        if not isinstance(each, _Placed):
            yield each
            continue
        for mark in _marks(each.written):
            ink = mark.ink.moved(each.x, each.y)
            if isinstance(mark, Label):
                yield mark._replace(ink=ink, cropped=mark.cropped or not each.onto.contains(ink))
            else:
                yield mark._replace(ink=ink)


class Canvas:
    """An image to draw on. With no background it is a transparent piece, to be placed on other canvases."""

    def __init__(self, width: int, height: int, background: str | None = None) -> None:
        self.image = Image.new("RGB" if background else "RGBA", (width, height), background or 0)
        self.bounds = Rect(0, 0, width, height)
        self._written: list[Label | Icon | _Placed] = []

    @property
    def labels(self) -> list[Label]:
        return [mark for mark in _marks(self._written) if isinstance(mark, Label)]

    @property
    def icons(self) -> list[Icon]:
        return [mark for mark in _marks(self._written) if isinstance(mark, Icon)]

    def as_icon(self, name: str) -> Self:
        """Record the whole piece as one icon, in place of the icons on it.

        A reader recognises a marble, die or badge as a whole, so that is the size to check.
        """
        self._written = [*self.labels, Icon(name, self.bounds)]
        return self

    @staticmethod
    def stack(bands: Sequence["Canvas"]) -> "Canvas":
        """A whole picture: bands one below another on the table."""
        height = sum(band.bounds.height + theme.GAP for band in bands) - theme.GAP + 2 * theme.MARGIN
        canvas, y = Canvas(theme.WIDTH, height, theme.TABLE), theme.MARGIN
        for band in bands:
            canvas.place(band, (theme.WIDTH - band.bounds.width) // 2, y)
            y += band.bounds.height + theme.GAP
        return canvas

    @staticmethod
    def band(height: int) -> "Canvas":
        """A blank strip as wide as a poster's contents."""
        return Canvas(theme.BAND, height, theme.TABLE)

    @staticmethod
    def row(parts: Sequence["Canvas"], gap: int = 4) -> "Canvas":
        """A piece made of others, side by side."""
        width = sum(part.bounds.width + gap for part in parts) - gap
        row, x = Canvas(max(1, width), max((part.bounds.height for part in parts), default=1)), 0
        for part in parts:
            row.place(part, x, (row.bounds.height - part.bounds.height) // 2, on_nothing=gap >= 0)
            x += part.bounds.width + gap
        return row

    @staticmethod
    def column(parts: Sequence["Canvas"], gap: int) -> "Canvas":
        """A piece made of others, centred one below another."""
        width = max((part.bounds.width for part in parts), default=1)
        column, y = Canvas(width, max(1, sum(part.bounds.height + gap for part in parts) - gap)), 0
        for part in parts:
            column.place(part, (width - part.bounds.width) // 2, y, on_nothing=gap >= 0)
            y += part.bounds.height + gap
        return column

    def place_from(self, piece: "Canvas", at: tuple[int, int], align: Align = "left") -> int:
        """Place a piece as `text` places a line, centred on `at`'s height. Returns the piece's width."""
        width = piece.bounds.width
        x = at[0] - {"left": 0, "centre": width // 2, "right": width}[align]
        self.place(piece, x, at[1] - piece.bounds.height // 2)
        return width

    def place_lines(self, lines: Sequence["Canvas"], at: tuple[int, int], pitch: int) -> None:
        """Place pieces one below another, `pitch` apart, the first as `place_from` would."""
        for row, line in enumerate(lines):
            self.place_from(line, (at[0], at[1] + row * pitch))

    def place(self, piece: "Canvas", x: int, y: int, *, on_nothing: bool = False) -> None:
        """Place a piece by its top left corner.

        `on_nothing` is quicker, and is right only where this canvas is still transparent.
        """
        if on_nothing or piece.image.mode == "RGB":
            self.image.paste(piece.image, (x, y))
        elif self.image.mode == "RGB":
            self.image.paste(piece.image, (x, y), piece.image)
        else:
            self.image.alpha_composite(piece.image, (x, y))
        if piece._written:
            self._written.append(_Placed(tuple(piece._written), x, y, self.bounds))

    def place_at(self, piece: "Canvas", centre: tuple[int, int]) -> None:
        """Place a piece by its centre."""
        self.place(piece, centre[0] - piece.bounds.width // 2, centre[1] - piece.bounds.height // 2)

    def fill(self, rect: Rect, colour: str) -> None:
        self.image.paste(colour, (rect.x, rect.y, rect.right, rect.bottom))

    def box(self, rect: Rect, colour: str, radius: int = 12, stroke: int = 0) -> None:
        """A rounded rectangle: filled, or with a stroke only its outline."""
        x, y, width, height = rect
        radius = min(radius, width // 2, height // 2)
        for corner, place in zip(shapes.corners(radius, stroke), rect.corners(radius), strict=True):
            self.image.paste(colour, (place.x, place.y), corner)
        edge, across, down = stroke or radius, width - 2 * radius, height - 2 * radius
        self.fill(Rect(x + radius, y, across, edge), colour)
        self.fill(Rect(x + radius, rect.bottom - edge, across, edge), colour)
        self.fill(Rect(x, y + radius, stroke or width, down), colour)
        if stroke:
            self.fill(Rect(rect.right - stroke, y + radius, stroke, down), colour)

    def head(self, rect: Rect, colour: str, radius: int = 12) -> None:
        """Draw a rectangle with only its top corners rounded."""
        self.box(rect, colour, radius)
        self.fill(Rect(rect.x, rect.y + rect.height // 2, rect.width, rect.height - rect.height // 2), colour)

    def tile(self, rect: Rect, art: "Canvas") -> None:
        """Fill a rectangle with opaque art, repeated as need be. The art must have no lettering."""
        width, height = art.image.size
        for y in range(rect.y, rect.bottom, height):
            for x in range(rect.x, rect.right, width):
                size = min(width, rect.right - x), min(height, rect.bottom - y)
                part = art.image if size == art.image.size else art.image.crop((0, 0, *size))
                self.image.paste(part, (x, y))

    def cover(self, rect: Rect, art: "Canvas", radius: int = 12) -> None:
        """Fill a rectangle with art as `tile` does, but with rounded corners."""
        places = rect.corners(radius)
        behind = [self.image.crop((place.x, place.y, place.right, place.bottom)) for place in places]
        self.tile(rect, art)
        for outside, place, old in zip(shapes.spandrels(radius), places, behind, strict=True):
            self.image.paste(old, (place.x, place.y), outside)

    def shade(self, rect: Rect, colour: str, share: float, radius: int = 10) -> None:
        """Tint a rounded rectangle with this share of a colour. Do it before any lettering there."""
        art = Canvas(rect.width, rect.height, colour)
        under = self.image.crop((rect.x, rect.y, rect.right, rect.bottom)).convert("RGB")
        art.image = Image.blend(under, art.image, share)
        self.cover(rect, art, radius)

    def disc(self, centre: tuple[int, int], diameter: int, colour: str, stroke: int = 0) -> None:
        self._stamp(shapes.disc(diameter, stroke), centre, colour)

    def polygon(self, rect: Rect, points: shapes.Points, colour: str) -> None:
        self.image.paste(colour, (rect.x, rect.y), shapes.polygon(points, rect.width, rect.height))

    def erase(self, rect: Rect, points: shapes.Points) -> None:
        """Cut a hole in a transparent piece."""
        alpha = self.image.getchannel("A")
        alpha.paste(0, (rect.x, rect.y), shapes.polygon(points, rect.width, rect.height))
        self.image.putalpha(alpha)

    def cut(self, rect: Rect) -> "Canvas":
        """Copy a rectangle as a piece, with the lettering and icons that are wholly in it."""
        piece = Canvas(rect.width, rect.height)
        piece.image.paste(self.image, (-rect.x, -rect.y))
        within = (mark for mark in _marks(self._written) if rect.contains(mark.ink))
        piece._written = [mark._replace(ink=mark.ink.moved(-rect.x, -rect.y)) for mark in within]
        return piece

    def cut_out(self, mask: Image.Image) -> "Canvas":
        """A piece in the mask's shape, from opaque art of the same size."""
        piece = Canvas(*mask.size)
        piece.image.paste(self.image)
        piece.image.putalpha(mask)
        return piece

    def icon(self, centre: tuple[int, int], name: str, size: int, colour: str) -> None:
        self.ornament(centre, name, size, colour)
        self._written.append(Icon(name, Rect(centre[0] - size // 2, centre[1] - size // 2, size, size)))

    def ornament(self, centre: tuple[int, int], name: str, size: int, colour: str) -> None:
        """Draw an icon that is only decoration, and so may be of any size."""
        self._stamp(icons.icon(name, size), centre, colour)

    def text(
        self,
        at: tuple[int, int],
        text: str,
        size: int,
        colour: str = theme.TEXT,
        *,
        bold: bool = False,
        align: Align = "left",
        room: int | None = None,
        least: int = theme.SMALL,
    ) -> int:
        """Draw one line, fitted to `room`, with its capitals centred on `at`'s height. Returns its width."""
        if not text:
            return 0
        if room is not None:
            text, size = lettering.fit(text, room, size, bold, least)
        width = lettering.width(text, size, bold)
        mask, left, top = lettering.lettering(text, size, bold)
        x = at[0] + left - {"left": 0, "centre": width // 2, "right": width}[align]
        y = at[1] + top + lettering.drop(size)
        self.image.paste(colour, (x, y), mask)
        ink = Rect(x, y, *mask.size)
        self._written.append(Label(text, size, ink, colour, bold, not self.bounds.contains(ink)))
        return width

    def paragraph(
        self,
        rect: Rect,
        text: str,
        size: int,
        colour: str,
        align: Align = "centre",
        bold: bool = False,
        least: int = theme.SMALL,
    ) -> None:
        """Draw wrapped text, centred in the box's height. What does not fit is cut short on the last line."""
        leading = lettering.leading(size)
        lines, most = lettering.wrap(text, rect.width, size, bold), max(1, rect.height // leading)
        if overflow := lines[most - 1 :]:
            lines[most - 1 :] = [" ".join(overflow)]
        middle, y = rect.centre
        x = {"left": rect.x, "centre": middle, "right": rect.right}[align]
        for row, line in enumerate(lines):
            down = y + (2 * row + 1 - len(lines)) * leading // 2
            self.text((x, down), line, size, colour, bold=bold, align=align, room=rect.width, least=least)

    def png(self) -> bytes:
        return encoding.png(self.image)

    def _stamp(self, mask: Image.Image, centre: tuple[int, int], colour: str) -> None:
        self.image.paste(colour, (centre[0] - mask.width // 2, centre[1] - mask.height // 2), mask)
