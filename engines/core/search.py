"""The one search: the moves that a game rates best are played on for a while, all on the same deals."""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from typing import Any, NamedTuple

from engines.core.game import AnyGame
from engines.core.moves import Move


class Budget(NamedTuple):
    effort: float = 1.0  # times the game's own number of steps, so that a search can be repeated exactly
    out_of_time: Callable[[], bool] = lambda: False


def best(
    game: AnyGame, guess: Any, seat: int, rated: Sequence[tuple[Move, float]], rng: Random, budget: Budget
) -> Move:
    """`rated` has the best first. A move that falls clearly behind is dropped, to spend more on the rest."""
    style = game.search
    close = [(move, rating) for move, rating in rated[: style.width] if rating > rated[0][1] - style.margin]
    # A rating counts as so many play-outs, which are noisy.
    totals = {move: style.trust * rating for move, rating in close}
    steps = deals = 0
    while len(totals) > 1 and steps < style.steps * budget.effort and not budget.out_of_time():
        deal, deals = game.redeal(guess, seat, rng.getrandbits(64)), deals + 1
        for move in totals:
            state = game.copy(deal)
            steps += _play_on(game, state, seat, move)
            totals[move] += game.lead(state, seat)
        behind = max(totals.values()) - style.noise * sqrt(deals + style.trust)
        totals = {move: total for move, total in totals.items() if total >= behind}
    return max(totals, key=totals.__getitem__)


def _play_on(game: AnyGame, state: Any, seat: int, move: Move) -> int:
    """Until the seat comes to the table for the last of so many more times. Returns the steps taken."""
    steps, left, mover = 1, game.search.sittings, seat
    game.apply(state, seat, move)
    while waiting := game.waiting(state):
        if mover not in waiting:
            mover = next((other for other in waiting if other != seat), seat)
            left -= mover == seat
            if not left:
                break
        moves = game.moves(state, mover)
        ratings = game.rate(state, mover, moves) if moves[1:] else [0.0]
        game.apply(state, mover, moves[ratings.index(max(ratings))])
        steps += 1
    return steps
