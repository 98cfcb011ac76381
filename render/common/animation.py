"""A game's sheets as an animated GIF, which Discord plays by itself on every kind of device."""

from collections.abc import Sequence
from io import BytesIO
from itertools import accumulate

from PIL import Image

from render.common import theme
from render.common.layout import evenly
from render.common.sheets import Sheet

WIDTH = 800  # a phone shows 277 points, of three pixels each
TALLEST = 2 * theme.SHEET_HEIGHT + 60  # which still gets nearly all of a phone's width
FRAME, LAST_FRAME = 1200, 5000  # milliseconds


def gif(moments: Sequence[Sequence[Sheet]], most_bytes: int) -> bytes:
    """The moments in turn, each with its sheets stacked. Some are left out if the file would be too large."""
    moments = list(accumulate([[], *moments], _fitting))[1:]
    height = max(sum(sheet.bounds.height for sheet in sheets) for sheets in moments) * WIDTH // theme.WIDTH
    palette = _palette([_stacked(sheets, height) for sheets in (moments[len(moments) // 2], *moments[-2:])])
    frames = [
        _stacked(sheets, height).quantize(palette=palette, dither=Image.Dither.NONE) for sheets in moments
    ]
    while len(data := _encoded(frames)) > most_bytes and len(frames) > 2:
        kept = max(2, int(len(frames) * 0.9 * most_bytes / len(data)))
        frames = evenly(frames, kept)
    return data


def _fitting(before: Sequence[Sheet], sheets: Sequence[Sheet]) -> Sequence[Sheet]:
    """As many sheets as fit. Where a moment has fewer than the one before, the lower ones stay."""
    # But not below a sheet that has grown, which may have taken in what they showed.
    if all(new.bounds.height <= old.bounds.height for new, old in zip(sheets, before, strict=False)):
        sheets = [*sheets, *before[len(sheets) :]]
    bottoms = accumulate(sheet.bounds.height for sheet in sheets)
    return [sheet for sheet, bottom in zip(sheets, bottoms, strict=True) if bottom <= TALLEST]


def _stacked(sheets: Sequence[Sheet], height: int) -> Image.Image:
    frame, y = Image.new("RGB", (WIDTH, height), theme.TABLE), 0
    for sheet in sheets:
        size = WIDTH, sheet.bounds.height * WIDTH // theme.WIDTH
        frame.paste(
            Image.open(BytesIO(sheet.png())).convert("RGB").resize(size, Image.Resampling.HAMMING), (0, y)
        )
        y += size[1]
    return frame


def _palette(samples: Sequence[Image.Image]) -> Image.Image:
    """One for all frames, so that what stays the same can be left transparent. That takes the last entry."""
    together = Image.new("RGB", (WIDTH * len(samples), samples[0].height))
    for nth, sample in enumerate(samples):
        together.paste(sample, (WIDTH * nth, 0))
    return together.quantize(255, Image.Quantize.FASTOCTREE)


def _encoded(frames: Sequence[Image.Image]) -> bytes:
    file, durations = BytesIO(), [FRAME] * (len(frames) - 1) + [LAST_FRAME]
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return file.getvalue()
