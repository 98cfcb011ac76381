"""A hint: what `hard` would play, what else it thought of, and why it prefers the one."""

from random import Random
from typing import Any, NamedTuple

from engines.core.game import AnyGame
from engines.core.moves import Move
from engines.core.strategy.comparison import Comparison, compare
from engines.core.strategy.judge import PositionJudge
from engines.core.strategy.lines import Line, longer_lines
from engines.core.strategy.search import Budget, Search


class Advice(NamedTuple):
    """The best line, and unless there is no real choice the runner-up and how the two compare."""

    best: tuple[Move, ...]
    runner_up: tuple[Move, ...] = ()
    comparison: Comparison | None = None


def advise(game: AnyGame, state: Any, seat: int, rng: Random, searching: Budget, comparing: Budget) -> Advice:
    """It looks only at a redeal, and each line stops at the first move that would reveal anything."""
    judge, guess = PositionJudge(game), game.redeal(state, seat, rng.getrandbits(64))
    search = Search(judge, guess, seat, rng, searching)
    best, *others = search.ranked()
    # A line that begins with one of the best line's own steps would mostly be the same in another order.
    firsts = longer_lines(judge, seat, Line((), guess), search.style.heed)
    openings = [line.moves for line in firsts if not set(line.moves) <= set(best.moves)]
    whole = (line.moves for line in others if any(line.moves[: len(each)] == each for each in openings[:1]))
    runner_up = next(whole, None) or next(iter(openings), None) or next((line.moves for line in others), None)
    runner_up = runner_up or _next_rated(game, guess, seat, best.moves)
    if not runner_up:
        return Advice(best.moves)
    comparison = compare(judge, guess, seat, (best.moves, runner_up), rng, comparing)
    if comparison.gain < -2 * comparison.error - 0.01:  # these play-outs are longer than the search's own
        return Advice(
            runner_up, best.moves, compare(judge, guess, seat, (runner_up, best.moves), rng, comparing)
        )
    return Advice(best.moves, runner_up, comparison)


def _next_rated(game: AnyGame, guess: Any, seat: int, best: tuple[Move, ...]) -> tuple[Move, ...]:
    """Another first move, for when the search passed over them all, or could not tell them from the best."""
    moves = game.moves(guess, seat)
    rated = zip(moves, game.strategy.rate(guess, seat, moves), strict=True)
    others = sorted((pair for pair in rated if pair[0] not in best), key=lambda pair: -pair[1])
    return tuple(move for move, _rating in others[:1])
