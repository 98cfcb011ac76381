"""What a hint and a review both show: a line of moves, and why it is better than another."""

from collections.abc import Sequence

from bot.ui.text import bold, plain
from engines.core import AnyGame
from engines.core.strategy.comparison import Comparison
from engines.core.words import lines
from engines.core.words.phrases import clip


def listed(phrases: Sequence[str]) -> list[str]:
    return [f"- {clip(plain(phrase), 150)}" for phrase in phrases]


def why(game: AnyGame, comparison: Comparison, title: str) -> list[str]:
    """By how much the better line wins, and what it leads to. The `title` must say which line that is."""
    told = [bold(title), lines.worth(comparison)]
    for heading, reasons in lines.reasons(game, comparison).items():
        told += [f"-# {heading}", *listed(reasons)]
    return told
