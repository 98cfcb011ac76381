"""Smooth-edged shapes as cached masks. Pillow draws jagged ones, so these are drawn large and reduced."""

from functools import lru_cache
from math import cos, pi, sin

from PIL import Image, ImageChops, ImageDraw

from render.common.cache import cached_mask

OVERSAMPLE = 4
LARGE = 300  # a disc this wide is a faint glow, whose edge needs less smoothing
Points = tuple[tuple[float, float], ...]  # within the unit square


@cached_mask
def disc(diameter: int, stroke: int = 0) -> Image.Image:
    """The mask of a disc: filled, or with a stroke only its rim."""
    fine = OVERSAMPLE if diameter < LARGE else 2
    half = (diameter + 1) // 2
    quarter, mask = Image.new("L", (half * fine, half * fine)), Image.new("L", (diameter, diameter))
    whole = 0, 0, diameter * fine - 1, diameter * fine - 1
    ImageDraw.Draw(quarter).ellipse(whole, 0 if stroke else 255, 255, stroke * fine)
    quarter = quarter.reduce(fine)
    mask.paste(quarter)
    mask.paste(quarter.transpose(Image.Transpose.FLIP_LEFT_RIGHT), (diameter - half, 0))
    mask.paste(
        mask.crop((0, 0, diameter, half)).transpose(Image.Transpose.FLIP_TOP_BOTTOM), (0, diameter - half)
    )
    return mask


@lru_cache(maxsize=128)
def corners(radius: int, stroke: int = 0) -> tuple[Image.Image, ...]:
    """The quarters of a disc: top left, top right, bottom left, bottom right."""
    whole = disc(2 * radius, stroke)
    return tuple(whole.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius))


@lru_cache(maxsize=32)
def spandrels(radius: int) -> tuple[Image.Image, ...]:
    """The inverse masks of `corners`: what lies outside each rounded corner."""
    return tuple(map(ImageChops.invert, corners(radius)))


@cached_mask
def polygon(points: Points, width: int, height: int) -> Image.Image:
    mask = Image.new("L", (width * OVERSAMPLE, height * OVERSAMPLE))
    ImageDraw.Draw(mask).polygon([(x * mask.width, y * mask.height) for x, y in points], 255)
    return mask.reduce(OVERSAMPLE)


def line(points: Points, width: int, height: int, thickness: int) -> Image.Image:
    """The mask of a line through points, which are in pixels."""
    fine = 2
    mask = Image.new("L", (width * fine, height * fine))
    ImageDraw.Draw(mask).line([(x * fine, y * fine) for x, y in points], 255, thickness * fine, joint="curve")
    return mask.reduce(fine)


def star(spikes: int, waist: float) -> Points:
    reaches = [(pi * at / spikes, waist / 2 if at % 2 else 0.5) for at in range(2 * spikes)]
    return tuple((0.5 + reach * sin(angle), 0.5 - reach * cos(angle)) for angle, reach in reaches)


def hexagon(pointy: bool) -> Points:
    """The corners of a hexagon, which has one at the top if `pointy`, and otherwise a side."""
    flat = ((0.25, 0.0), (0.75, 0.0), (1.0, 0.5), (0.75, 1.0), (0.25, 1.0), (0.0, 0.5))
    return tuple((y, x) for x, y in flat) if pointy else flat
