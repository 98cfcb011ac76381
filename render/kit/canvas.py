"""A surface to draw on, which remembers its lettering so that tests can look for collisions."""

from collections.abc import Sequence
from io import BytesIO
from typing import Literal, NamedTuple

from PIL import Image

from render.kit import lettering, shapes, theme
from render.kit.layout import Rect

Align = Literal["left", "centre", "right"]


class Label(NamedTuple):
    text: str
    size: int
    ink: Rect


class Canvas:
    """With no background it is a transparent piece, to be drawn once and placed often."""

    def __init__(self, width: int, height: int, background: str | None = None) -> None:
        self.image = Image.new("RGB" if background else "RGBA", (width, height), background or 0)
        self.bounds = Rect(0, 0, width, height)
        self.labels: list[Label] = []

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
        return Canvas(theme.WIDTH - 2 * theme.MARGIN, height, theme.TABLE)

    @staticmethod
    def row(parts: Sequence["Canvas"], gap: int = 4) -> "Canvas":
        """A piece made of others, side by side."""
        width = sum(part.bounds.width + gap for part in parts) - gap
        row, x = Canvas(max(1, width), max((part.bounds.height for part in parts), default=1)), 0
        for part in parts:
            row.place(part, x, (row.bounds.height - part.bounds.height) // 2)
            x += part.bounds.width + gap
        return row

    def place_from(self, piece: "Canvas", at: tuple[int, int], align: Align = "left") -> int:
        """As `text` places a line. Returns the piece's width."""
        width = piece.bounds.width
        x = at[0] - {"left": 0, "centre": width // 2, "right": width}[align]
        self.place(piece, x, at[1] - piece.bounds.height // 2)
        return width

    def place(self, piece: "Canvas", x: int, y: int) -> None:
        if piece.image.mode == self.image.mode == "RGBA":
            self.image.alpha_composite(piece.image, (x, y))
        else:
            self.image.paste(piece.image, (x, y), piece.image if piece.image.mode == "RGBA" else None)
        self.labels += [Label(text, size, ink.moved(x, y)) for text, size, ink in piece.labels]

    def place_at(self, piece: "Canvas", centre: tuple[int, int]) -> None:
        self.place(piece, centre[0] - piece.bounds.width // 2, centre[1] - piece.bounds.height // 2)

    def fill(self, rect: Rect, colour: str) -> None:
        self.image.paste(colour, (rect.x, rect.y, rect.right, rect.bottom))

    def box(self, rect: Rect, colour: str, radius: int = 12, stroke: int = 0) -> None:
        """A rounded rectangle: filled, or with a stroke only its outline."""
        x, y, width, height = rect
        radius = min(radius, width // 2, height // 2)
        places = [(across, down) for down in (y, rect.bottom - radius) for across in (x, rect.right - radius)]
        for corner, place in zip(shapes.corners(radius, stroke), places, strict=True):
            self.image.paste(colour, place, corner)
        edge = stroke or radius
        self.fill(Rect(x + radius, y, width - 2 * radius, edge), colour)
        self.fill(Rect(x + radius, rect.bottom - edge, width - 2 * radius, edge), colour)
        self.fill(Rect(x, y + radius, stroke or width, height - 2 * radius), colour)
        self.fill(Rect(rect.right - stroke, y + radius, stroke, height - 2 * radius), colour)

    def disc(self, centre: tuple[int, int], diameter: int, colour: str, stroke: int = 0) -> None:
        self._stamp(shapes.disc(diameter, stroke), centre, colour)

    def polygon(self, rect: Rect, points: shapes.Points, colour: str) -> None:
        self.image.paste(colour, (rect.x, rect.y), shapes.polygon(points, rect.width, rect.height))

    def erase(self, rect: Rect, points: shapes.Points) -> None:
        """Cut a hole in a transparent piece."""
        alpha = self.image.getchannel("A")
        alpha.paste(0, (rect.x, rect.y), shapes.polygon(points, rect.width, rect.height))
        self.image.putalpha(alpha)

    def icon(self, centre: tuple[int, int], name: str, size: int, colour: str) -> None:
        self._stamp(lettering.icon(name, size), centre, colour)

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
    ) -> int:
        """One line whose capitals are centred on `at`'s height, fitted to `room`. Returns its width."""
        if not text:
            return 0
        if room is not None:
            text, size = lettering.fit(text, room, size, bold)
        width = lettering.width(text, size, bold)
        mask, left, top = lettering.lettering(text, size, bold)
        x = at[0] + left - {"left": 0, "centre": width // 2, "right": width}[align]
        y = at[1] + top + round(size * 0.345)
        self.image.paste(colour, (x, y), mask)
        self.labels.append(Label(text, size, Rect(x, y, mask.width, mask.height)))
        return width

    def paragraph(self, rect: Rect, text: str, size: int, colour: str, align: Align = "centre") -> None:
        """Wrapped, and centred in the box's height. What does not fit is cut short on the last line."""
        leading = round(size * 1.12)
        lines, most = lettering.wrap(text, rect.width, size), max(1, rect.height // leading)
        lines[most - 1 :] = [" ".join(lines[most - 1 :])] if lines[most - 1 :] else []
        x, y = {"left": rect.x, "centre": rect.centre[0], "right": rect.right}[align], rect.centre[1]
        for row, line in enumerate(lines):
            down = y + (2 * row + 1 - len(lines)) * leading // 2
            self.text((x, down), line, size, colour, align=align, room=rect.width)

    def png(self) -> bytes:
        """Flat art encodes quickest, and smallest, with a palette."""
        buffer = BytesIO()
        # Choosing the colours from every fourth pixel is three times quicker, and looks the same.
        sample = self.image.resize(
            (self.bounds.width // 4, self.bounds.height // 4), Image.Resampling.NEAREST
        )
        palette = sample.quantize(256, Image.Quantize.FASTOCTREE)
        self.image.quantize(palette=palette, dither=Image.Dither.NONE).save(buffer, "PNG", compress_level=1)
        return buffer.getvalue()

    def _stamp(self, mask: Image.Image, centre: tuple[int, int], colour: str) -> None:
        self.image.paste(colour, (centre[0] - mask.width // 2, centre[1] - mask.height // 2), mask)
