"""Lines of moves, and the reasons for preferring one, in words."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from babel.numbers import format_decimal, format_percent

from engines.core.box import Parts
from engines.core.game import AnyGame
from engines.core.i18n import _, language, ngettext
from engines.core.moves import Move
from engines.core.planning.steps import move_text
from engines.core.strategy.comparison import Comparison, Reason
from engines.core.words.measures import AT_THE_END
from engines.core.words.phrases import runs

MOST_MOVES = 7  # that are told of one line


def told(
    game: AnyGame,
    parts: Parts,
    state: Any,
    seat: int,
    moves: Sequence[Move],
    other: Sequence[Move] = (),
    room: int = 0,
) -> list[str]:
    """A line's phrases.

    A long one loses its small steps, but for that at which it parts from the `other`, unless it fits
    in `room` characters.
    """
    every = phrases(game, parts, state, seat, moves)
    if len(short := runs(every.values())) <= MOST_MOVES or len("".join(short)) <= room:
        return short or ["; ".join(map(str, moves))]
    shared, minor = shared_moves(moves, other), game.words.minor_verbs
    parting = next((nth for nth in every if nth >= shared), None) if other else None
    kept = [phrase for nth, phrase in every.items() if nth == parting or moves[nth].verb not in minor]
    kept = (kept or list(every.values()))[:MOST_MOVES]
    return [*kept, ngettext("and {count} other step", "and {count} other steps", len(every) - len(kept))]


def phrases(game: AnyGame, parts: Parts, state: Any, seat: int, moves: Sequence[Move]) -> dict[int, str]:
    """Each whole move in words, by its place in the line, from nothing but what the seat can see."""
    state, found = game.redeal(state, seat, 0), {}
    for nth, move in enumerate(moves):
        if move not in game.moves(state, seat):
            break
        if phrase := move_text(game, parts, state, seat, move):
            found[nth] = phrase
        game.apply(state, seat, move)
    return found


def shared_moves(one: Sequence[Move], other: Sequence[Move]) -> int:
    """How many moves two lines begin with in common."""
    return sum(1 for _pair in takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False)))


def percent(chance: float) -> str:
    """A chance. No estimate is sure enough to be 0% or 100%."""
    return format_percent(round(min(max(chance, 0.01), 0.99), 2), locale=language().locale)


def figure(number: float) -> str:
    return format_decimal(round(number, 1) + 0.0, "0.#", language().locale).replace("-", "−")


def worth(comparison: Comparison) -> str:
    """By how much the first of two lines is better."""
    if not comparison.is_clear:
        return _("Whether it is better is unclear: the two are too close to call.")
    if comparison.gain < 0.75:
        return _("It is worth less than a point more by the end of the game.")
    return ngettext(
        "It is worth about {count} point more by the end of the game.",
        "It is worth about {count} points more by the end of the game.",
        round(comparison.gain),
    )


def reasons(game: AnyGame, comparison: Comparison) -> dict[str, list[str]]:
    """What the first line gains and gives up against the second, under those headings."""
    found = dict[str, list[str]]()
    for reason in comparison.reasons:
        if measure := game.words.measures.get(reason.measure):
            first, second = figure(reason.first), figure(reason.second)
            text = _(
                "{measure}: {first} instead of {second}", measure=measure.label(), first=first, second=second
            )
            found.setdefault(_heading(reason), []).append(text)
    if comparison.is_clear and not any(reason.favours_first for reason in comparison.reasons):
        return {_("No single gain shows by the next round."): []} | found
    return found


def _heading(reason: Reason) -> str:
    if not reason.favours_first:
        return _("What it gives up:")
    if reason.measure in AT_THE_END:
        return _("What it gains, on average:")
    return _("What it gains by the next round, on average:")
