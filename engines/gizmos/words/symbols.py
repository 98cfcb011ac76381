"""The small pictures that stand in for words: marbles for colours, and a star for points.

A function with a `pictured` argument marks its colours and points for those pictures. That is only for
text that can show them, which `engines.core.words.symbols` lists.
"""

from engines.core.i18n import NP_, ngettext, npgettext, pgettext
from engines.core.words.symbols import symbol

EMOJI = {"red": "🔴", "yellow": "🟡", "blue": "🔵", "black": "⚫", "multi": "🌈"}
COLOUR_NAMES = {
    "red": NP_("a marble's colour", "red"),
    "yellow": NP_("a marble's colour", "yellow"),
    "blue": NP_("a marble's colour", "blue"),
    "black": NP_("a marble's colour", "black"),
}


def colour_name(colour: str, *, pictured: bool = False) -> str:
    name = COLOUR_NAMES[colour]()
    return symbol(colour, name) if pictured else name


def points_text(points: int, *, pictured: bool = False) -> str:
    """As in "3 points"."""
    if not pictured:
        return ngettext("{count} point", "{count} points", points)
    noun = npgettext("beside a number; a star may take its place", "point", "points", points)
    return pgettext("a score", "{number} {points}", number=points, points=symbol("points", noun))
