"""Lines of moves, and the reasons for preferring one, in words."""

from collections.abc import Iterable
from typing import Any

from babel.numbers import format_decimal, format_percent

from engines.core.box import Parts
from engines.core.game import AnyGame
from engines.core.i18n import _, language, ngettext
from engines.core.moves import Move
from engines.core.planning.steps import move_text
from engines.core.strategy.comparison import Comparison, Reason


def told(game: AnyGame, parts: Parts, state: Any, seat: int, moves: Iterable[Move]) -> list[str]:
    """A phrase for each whole move of a line, from nothing but what the seat can see."""
    state, phrases, notations = game.redeal(state, seat, 0), [], []
    for move in moves:
        if move not in game.moves(state, seat):
            break
        notations.append(str(move))
        phrases.append(move_text(game, parts, state, seat, move))
        game.apply(state, seat, move)
    return list(filter(None, phrases)) or ["; ".join(notations)]


def percent(chance: float) -> str:
    """A chance. No estimate is sure enough to be 0% or 100%."""
    return format_percent(round(min(max(chance, 0.01), 0.99), 2), locale=language().locale)


def figure(number: float) -> str:
    return format_decimal(round(number, 1) + 0.0, "0.#", language().locale).replace("-", "−")


def worth(comparison: Comparison) -> str:
    """By how much the first of two lines is better."""
    if not comparison.is_clear:
        return _("It is unclear which is better: the difference is within the noise.")
    if comparison.gain < 0.75:
        return _("The difference is less than a point.")
    return ngettext(
        "The difference is about {count} point.",
        "The difference is about {count} points.",
        round(comparison.gain),
    )


def reasons(game: AnyGame, comparison: Comparison) -> list[str]:
    """What to expect after the first line, against the second."""
    return [_reason(game, each) for each in comparison.reasons if each.measure in game.words.measures]


def _reason(game: AnyGame, reason: Reason) -> str:
    label, first, second = (
        game.words.measures[reason.measure].label(),
        figure(reason.first),
        figure(reason.second),
    )
    if reason.favours_first:
        return _("{measure}: {better} instead of {worse}", measure=label, better=first, worse=second)
    return _(
        "{measure}: {worse} instead of {better}, which is the price",
        measure=label,
        worse=first,
        better=second,
    )
