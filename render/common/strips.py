"""Encodes a sheet strip by strip. A move leaves about half of them alone, and those are not painted again."""

from itertools import groupby

from render.common import encoding, palettes, raster
from render.common.cache import STORE
from render.common.drawing import Drawing, Step, digest_of
from render.common.encoding import EncodedStrip

HEIGHT = 32
TALL = 3 * HEIGHT  # a piece that is taller is looked into, as a change to it may leave some strips alone


def png(drawing: Drawing) -> bytes:
    """Encode a drawing. The bytes do not depend on which strips were kept."""
    palette = palettes.for_colours(frozenset(drawing.colours))
    palette_digest = digest_of(palette)
    keys = [(palette_digest, digest) for digest in _digests(drawing)]
    kept = [STORE.strips.find(key) for key in keys]
    parts: list[EncodedStrip] = []
    for is_missing, run in groupby(kept, lambda strip: strip is None):
        if not is_missing:
            parts += filter(None, run)
            continue
        # Neighbours are painted together, because most steps reach into several.
        first, end = len(parts), len(parts) + len(list(run))
        image = raster.rows(drawing, first * HEIGHT, min(end * HEIGHT, drawing.height))
        for key, strip in zip(keys[first:end], encoding.strips(image, palette, HEIGHT), strict=True):
            STORE.keep_strip(key, strip)
            parts.append(strip)
    return encoding.joined((drawing.width, drawing.height), palette, parts)


def _digests(drawing: Drawing, offset: int = 0) -> list[str]:
    """For each strip, a hash of all that decides its pixels. The drawing begins `offset` rows down."""
    touching: list[list[Step]] = [
        [(drawing.width, drawing.background, top, min(top + HEIGHT, drawing.height))]
        for top in range(-offset, drawing.height, HEIGHT)
    ]
    for step in drawing.steps:
        brush, x, y, _width, height, *rest = step
        first, within = divmod(y + offset, HEIGHT)
        if brush == "place" and height > TALL and not drawing.pieces[rest[0]].reused:
            digest, on_nothing = rest
            for at, part in enumerate(_digests(drawing.pieces[digest], within), first):
                if 0 <= at < len(touching):
                    touching[at].append((x, y, part, on_nothing))
        else:
            last = (y + offset + height - 1) // HEIGHT
            for steps in touching[max(0, first) : max(0, last + 1)]:
                steps.append(step)
    return [digest_of(steps) for steps in touching]
