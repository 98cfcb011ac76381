"""`python -m tests.render.fit_palettes`: write the stock palettes anew, in about two minutes.

Do it after adding a game or recolouring one. Until then its sheets may take longer, with coarser edges.
"""

from collections import Counter
from itertools import islice
from math import dist
from textwrap import fill

from PIL import ImageColor

from engines import GAMES
from render.common import palettes
from tests.render.messages import turns

SEEDS = range(100, 112)  # none of which the tests or the benchmark play
MOST_FLAT = 216  # entries for the colours that are drawn with. The others are for their blends
AREA = 1500  # so many pixels of one colour are an area, where an error shows more than on an edge


def survey(game):
    """How often each colour is drawn with or fills an area, and how many pixels of each there are."""
    flat, pixels = Counter(), Counter()
    for seed in SEEDS:
        players = game.players[seed % len(game.players)]
        for turn in islice(turns(game, seed, players), seed % 11, None, 11):
            for sheet in turn.sheets():
                counts = {colour: count for count, colour in sheet.image.getcolors(2**16)}
                flat.update(sorted(map(ImageColor.getrgb, sheet.drawing.colours)))
                flat.update({colour: count // AREA for colour, count in counts.items() if count >= AREA})
                pixels.update(counts)
    return flat, pixels


def fit(flat, pixels):
    """The commonest flat colours, and then whichever blend is worst served, until the palette is full."""
    entries = []
    for colour, _count in flat.most_common():
        if len(entries) < MOST_FLAT and all(dist(colour, entry) > palettes.CLOSE for entry in entries):
            entries.append(colour)
    blends = Counter()
    for colour, count in pixels.items():
        blends[tuple(level // 8 * 8 + 4 for level in colour)] += count
    errors = {blend: min(dist(blend, entry) for entry in entries) for blend in blends}
    while len(entries) < palettes.SIZE:
        # An entry beside a flat colour could be taken for it.
        apart = (blend for blend in blends if errors[blend] > 2 * palettes.CLOSE)
        entries.append(max(apart, key=lambda blend: blends[blend] * errors[blend] ** 3))
        errors = {blend: min(error, dist(blend, entries[-1])) for blend, error in errors.items()}
    return fill(" ".join(bytes(entry).hex() for entry in entries), 16 * 7)


if __name__ == "__main__":
    paragraphs = [fit(*survey(game)) for game in GAMES.values()]
    palettes.STOCK.write_text("\n\n".join(paragraphs) + "\n", encoding="ascii")
