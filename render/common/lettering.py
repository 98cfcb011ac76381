"""Text as cached masks: pasting one is several times quicker than drawing it."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageDraw

from render.common import breaks, fonts, theme


class Lettering(NamedTuple):
    """Rendered text, as a mask and its offset."""

    mask: Image.Image
    left: int  # where the mask begins, from the start of the baseline
    top: int


@lru_cache(maxsize=8192)
def _advance(character: str, size: int, bold: bool) -> float:
    return fonts.font(fonts.face_for(character, bold), size).getlength(character)


@lru_cache(maxsize=4096)
def _glyph(character: str, size: int, bold: bool) -> Lettering:
    font = fonts.font(fonts.face_for(character, bold), size)
    left, top, right, bottom = map(int, font.getbbox(character, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), character, 255, font, "ls")
    return Lettering(mask, left, top)


@lru_cache(maxsize=4096)
def width(text: str, size: int, bold: bool = False) -> int:
    return ceil(sum(_advance(character, size, bold) for character in text))


@lru_cache(maxsize=1024)
def lettering(text: str, size: int, bold: bool) -> Lettering:
    """Render a line of text from cached glyphs.

    FreeType would hint each glyph again, and its basic layout does no kerning that could be lost.
    """
    sheet, x = Image.new("L", (width(text, size, bold) + 2 * size, 3 * size)), float(size)
    for character in text:
        mask, left, top = _glyph(character, size, bold)
        sheet.paste(255, (round(x) + left, 2 * size + top), mask)
        x += _advance(character, size, bold)
    ink = sheet.getbbox() or (0, 0, 1, 1)
    return Lettering(sheet.crop(ink), ink[0] - size, ink[1] - 2 * size)


def fit(text: str, room: int, size: int, bold: bool = False, least: int = theme.SMALL) -> tuple[str, int]:
    """The text and size that fit a width: up to a quarter smaller, down to `least`, then cut short."""
    least = max(least, size * 3 // 4)
    while size > least and width(text, size, bold) > room:
        size = max(least, size - 2)
    kept = len(text)
    while kept and width(text, size, bold) > room:
        kept -= 1
        text = text[:kept].rstrip() + "…"
    return text, size


def drop(size: int) -> int:
    """The distance from the middle of the capitals to the baseline."""
    return round(size * 0.345)


def leading(size: int) -> int:
    """The distance from one line to the next."""
    return round(size * 1.12)


def wrap(text: str, room: int, size: int, bold: bool = False) -> list[str]:
    """Break text into lines: at spaces, between Japanese phrases, and inside what is too long for a line."""
    lines, last_hyphen = list[str](), ""
    for word in text.split():
        for at, (part, hyphen) in enumerate(breaks.parts(word, lambda each: width(each, size, bold) <= room)):
            longer = lines[-1] + ("" if at else " ") + part if lines else ""
            if longer and width(longer + hyphen, size, bold) <= room:
                lines[-1] = longer
            else:
                if at:
                    lines[-1] += last_hyphen
                lines.append(part)
            last_hyphen = hyphen
    return lines
