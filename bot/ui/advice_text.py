"""What a hint and a review both show: a line of moves, and why it is better than another."""

from collections.abc import Sequence

from bot.ui.text import bold, plain
from engines.core import AnyGame
from engines.core.i18n import _, ngettext
from engines.core.strategy.comparison import Comparison
from engines.core.words import lines
from engines.core.words.phrases import clip

MOST_MOVES = 7


def listed(phrases: Sequence[str]) -> list[str]:
    """A line's moves as a list."""
    found = [f"- {clip(plain(phrase), 150)}" for phrase in phrases[:MOST_MOVES]]
    if more := len(phrases[MOST_MOVES:]):
        found.append(f"- {ngettext('and {count} more move', 'and {count} more moves', more)}")
    return found


def why(game: AnyGame, comparison: Comparison) -> list[str]:
    """By how much the better line wins, and what it leads to."""
    told = [bold(_("Why")), lines.worth(comparison)]
    if reasons := lines.reasons(game, comparison):
        told.append(f"-# {_('What to expect when the next round begins, on average:')}")
    return [*told, *(f"- {plain(reason)}" for reason in reasons)]
