"""Illustrations: the workbench and its cogs."""

from functools import cache

from render.common import Canvas, frames, scenery, theme
from render.gizmos.palette import ENERGY

BENCH, STEEL = "#17404f", "#222d42"


def bench() -> Canvas:
    """The ground of the poster's display."""
    return scenery.cloth(BENCH, ("cog", "cog-outline", "cogs"), 130, 150, 0.06)


@cache
def wide_bench() -> Canvas:
    """The ground of a sheet. It is as large as one, so that no seam shows."""
    sheet = Canvas(theme.WIDTH, theme.SHEET_HEIGHT, BENCH)
    cogs = ("cog", "cog-outline", "cogs")
    scenery.strew(sheet, sheet.bounds, cogs, 130, theme.lighter(BENCH, 0.06), BENCH, 150)
    return sheet


def mat() -> Canvas:
    """The ground of a player's mat."""
    return scenery.cloth(STEEL, ("cog", "nut", "cog-outline"), 60, 96, 0.045)


@cache
def heading() -> Canvas:
    """The art behind the game's title and round."""
    sheet = Canvas(theme.BAND, frames.BANNER, BENCH)
    for at, x in enumerate(range(30, theme.BAND, 92)):
        sheet.icon((x, 84 if at % 2 else 10), "cog", 124, theme.lighter(BENCH, 0.16 if at % 2 else 0.08))
    for at, colour in enumerate(("red", "yellow", "blue")):
        sheet.icon((500 + 66 * at, 60 if at % 2 else 34), "cog", 84, ENERGY[colour])
    return sheet
