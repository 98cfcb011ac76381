"""A surface to draw on. It records the steps, and does no pixel work until a picture is asked for.

It also remembers its lettering and icons, so that tests can check they are legible.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, Self

from PIL import Image

from render.common import encoding, lettering, raster, shapes, theme
from render.common.drawing import Drawing, Step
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
        self.bounds, self._background = Rect(0, 0, width, height), background
        self._steps: list[Step] = []
        self._pieces: dict[str, Drawing] = {}
        self._written: list[Label | Icon | _Placed] = []
        self._drawing: Drawing | None = None
        self._shown: tuple[Drawing, Image.Image] | None = None

    @property
    def size(self) -> tuple[int, int]:
        return self.bounds.width, self.bounds.height

    @property
    def drawing(self) -> Drawing:
        """What has been drawn so far."""
        if self._drawing is None or len(self._drawing.steps) < len(self._steps):
            _x, _y, width, height = self.bounds
            self._drawing = Drawing(width, height, self._background, tuple(self._steps), self._pieces)
        return self._drawing

    @property
    def digest(self) -> str:
        """A hash of all that decides the picture. It takes no pixel work, and every process agrees."""
        return self.drawing.digest

    @property
    def image(self) -> Image.Image:
        """The pixels, to be read only."""
        if self._shown is None or self._shown[0] is not self.drawing:
            self._shown = self.drawing, raster.whole(self.drawing)
        return self._shown[1]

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
        _x, _y, width, height = piece.bounds
        self._steps.append(("place", x, y, width, height, self._use(piece), on_nothing))
        if piece._written:
            self._written.append(_Placed(tuple(piece._written), x, y, self.bounds))

    def place_at(self, piece: "Canvas", centre: tuple[int, int]) -> None:
        """Place a piece by its centre."""
        self.place(piece, centre[0] - piece.bounds.width // 2, centre[1] - piece.bounds.height // 2)

    def fill(self, rect: Rect, colour: str) -> None:
        self._steps.append(("fill", *rect, colour))

    def box(self, rect: Rect, colour: str, radius: int = 12, stroke: int = 0) -> None:
        """A rounded rectangle: filled, or with a stroke only its outline."""
        self._steps.append(("box", *rect, colour, radius, stroke))

    def head(self, rect: Rect, colour: str, radius: int = 12) -> None:
        """Draw a rectangle with only its top corners rounded."""
        self.box(rect, colour, radius)
        self.fill(Rect(rect.x, rect.y + rect.height // 2, rect.width, rect.height - rect.height // 2), colour)

    def tile(self, rect: Rect, art: "Canvas") -> None:
        """Fill a rectangle with opaque art, repeated as need be. The art must have no lettering."""
        self._steps.append(("tile", *rect, self._use(art)))

    def cover(self, rect: Rect, art: "Canvas", radius: int = 12) -> None:
        """Fill a rectangle with art as `tile` does, but with rounded corners."""
        self._steps.append(("cover", *rect, self._use(art), radius))

    def stretch(self, rect: Rect, art: "Canvas") -> None:
        """Fill a rectangle with opaque art, scaled to fit. The art must have no lettering."""
        self._steps.append(("stretch", *rect, self._use(art)))

    def shade(self, rect: Rect, colour: str, share: float, radius: int = 10) -> None:
        """Tint a rounded rectangle with this share of a colour. Do it before any lettering there."""
        self._steps.append(("shade", *rect, colour, share, radius))

    def night_side(self) -> None:
        """Darken a square of art as if it were a globe that is lit from the top left."""
        self._steps.append(("night", *self.bounds))

    def fade(self) -> None:
        """Make all that is on a transparent piece faint."""
        self._steps.append(("fade", *self.bounds))

    def disc(self, centre: tuple[int, int], diameter: int, colour: str, stroke: int = 0) -> None:
        x, y = centre[0] - diameter // 2, centre[1] - diameter // 2
        self._steps.append(("disc", x, y, diameter, diameter, colour, stroke))

    def polygon(self, rect: Rect, points: shapes.Points, colour: str) -> None:
        self._steps.append(("polygon", *rect, colour, points))

    def line(self, points: Sequence[tuple[int, int]], colour: str, thickness: int) -> None:
        """Draw a line through some pixels, with rounded joints."""
        xs, ys = zip(*points, strict=True)
        left, top = min(xs) - thickness, min(ys) - thickness
        rect = Rect(left, top, max(xs) + thickness - left, max(ys) + thickness - top)
        self._steps.append(("line", *rect, colour, tuple((x - left, y - top) for x, y in points), thickness))

    def erase(self, rect: Rect, points: shapes.Points) -> None:
        """Cut a hole in a transparent piece."""
        self._steps.append(("erase", *rect, points))

    def cut(self, rect: Rect) -> "Canvas":
        """Copy a rectangle as a piece, with the lettering and icons that are wholly in it."""
        piece = Canvas(rect.width, rect.height)
        piece.place(self, -rect.x, -rect.y, on_nothing=True)
        within = (mark for mark in _marks(self._written) if rect.contains(mark.ink))
        piece._written = [mark._replace(ink=mark.ink.moved(-rect.x, -rect.y)) for mark in within]
        return piece

    def cut_out(self, points: shapes.Points | None = None) -> "Canvas":
        """A piece in the shape of a polygon, or else a disc, from opaque art of the same size."""
        piece = Canvas(*self.size)
        piece.place(self, 0, 0)
        piece._steps.append(("trim", *self.bounds, points))
        piece._written.clear()
        return piece

    def icon(self, centre: tuple[int, int], name: str, size: int, colour: str) -> None:
        self.ornament(centre, name, size, colour)
        self._written.append(Icon(name, Rect(centre[0] - size // 2, centre[1] - size // 2, size, size)))

    def ornament(self, centre: tuple[int, int], name: str, size: int, colour: str) -> None:
        """Draw an icon that is only decoration, and so may be of any size."""
        self._steps.append(("icon", centre[0] - size // 2, centre[1] - size // 2, size, size, colour, name))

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
        ink = Rect(x, y, *mask.size)
        self._steps.append(("text", *ink, colour, text, size, bold))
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
        return encoding.png(raster.whole(self.drawing))

    def _use(self, piece: "Canvas") -> str:
        """Keep a piece as it is now, and return the name by which a step can refer to it."""
        drawing = piece.drawing
        self._pieces[drawing.digest] = drawing
        return drawing.digest
