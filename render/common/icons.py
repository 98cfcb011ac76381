"""Icons as cached masks: Material Design's, by their names there, and those that it lacks."""

import json
from functools import cache, lru_cache
from math import cos, pi

from PIL import Image, ImageDraw

from render.common import fonts, shapes

_RIPPLE = [(at / 24, 0.84 + 0.045 * cos(pi * at / 4)) for at in range(25)]
# Each is a few polygons.
DRAWN: dict[str, tuple[shapes.Points, ...]] = {
    "dinghy": (
        # The top plank, the hull, a flag at the stern, and the water.
        (
            (0.02, 0.42),
            (0.5, 0.42),
            (0.8, 0.37),
            (1.0, 0.28),
            (0.96, 0.42),
            (0.78, 0.48),
            (0.5, 0.52),
            (0.03, 0.52),
        ),
        ((0.04, 0.55), (0.5, 0.55), (0.79, 0.51), (0.94, 0.46), (0.86, 0.62), (0.72, 0.74), (0.09, 0.74)),
        ((0.06, 0.42), (0.06, 0.08), (0.42, 0.2), (0.13, 0.3), (0.13, 0.42)),
        (*_RIPPLE, *((x, y + 0.1) for x, y in reversed(_RIPPLE))),
    ),
}


@lru_cache(maxsize=512)
def icon(name: str, size: int) -> Image.Image:
    """The named icon as a square mask."""
    mask = Image.new("L", (size, size))
    if name in DRAWN:
        for points in DRAWN[name]:
            mask.paste(255, (0, 0), shapes.polygon(points, size, size))
        return mask
    character = chr(int(_icon_names()[name], 16))
    ImageDraw.Draw(mask).text((size / 2, size / 2), character, 255, fonts.font("icons", size), "mm")
    return mask


@cache
def _icon_names() -> dict[str, str]:
    names: dict[str, str] = json.loads(fonts.path("icon names").read_bytes())
    return names
