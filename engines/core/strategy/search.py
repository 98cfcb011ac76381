"""The search that all games share: the best-rated moves are played on for a while, all on the same deals."""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from random import Random
from typing import Any, NamedTuple

from engines.core.game import AnyGame
from engines.core.moves import Move, best_of
from engines.core.strategy.evaluation import forecast


class Budget(NamedTuple):
    """How much work a search may do."""

    effort: float = 1.0  # times the game's own number of steps, so that a search can be repeated exactly
    out_of_time: Callable[[], bool] = lambda: False


def best(
    game: AnyGame, guess: Any, seat: int, rated: Sequence[tuple[Move, float]], rng: Random, budget: Budget
) -> Move:
    """Find the best of the `rated` moves, which come best first, by playing each on in random deals.

    A move that falls clearly behind is dropped, to spend more on the rest.
    """
    style, this_round = game.strategy.search_style(guess, seat), game.strategy.round_of(guess, seat)
    close = {move: rating for move, rating in rated[: style.width] if rating >= rated[0][1] - style.margin}
    totals = {move: style.trust * rating for move, rating in close.items()}
    steps = deals = 0
    while len(totals) > 1 and steps < style.steps * budget.effort and not budget.out_of_time():
        deal = game.redeal(guess, seat, rng.getrandbits(64))
        deals += 1
        if this_round is not None and game.waiting(deal) != (seat,):
            # What the others decide at the same time is the same for every move, so it is played once.
            after = game.copy(deal)
            steps += _play(game, after, in_round(game, after, this_round, but=seat))
            if totals.keys() <= set(game.moves(after, seat)):
                deal = after
        for move in totals:
            state = game.copy(deal)
            game.apply(state, seat, move)
            if this_round is None:
                steps += 1 + _play(game, state, _in_sittings(game, state, seat, style.sittings))
            else:
                steps += 1 + _play(game, state, in_round(game, state, this_round))
            totals[move] += lead(game, state, seat) + style.heed * close[move]
        behind = max(totals.values()) - style.noise * sqrt(deals + style.trust)
        totals = {move: total for move, total in totals.items() if total >= behind}
    return max(totals, key=totals.__getitem__)


def lead(game: AnyGame, state: Any, seat: int) -> float:
    """By how many points the seat can expect to beat the best of the others."""
    if game.waiting(state) and (known := game.strategy.features(state)):
        scores = [forecast(game.package, each, known.progress) for each in known.seats]
    else:
        scores = list(game.standing(state).scores)
    return scores.pop(seat) - max(scores, default=0)


def in_round(game: AnyGame, state: Any, number: int, but: int | None = None) -> Iterator[int]:
    """Yield the seat to move next, other than `but`, until all have finished that round."""
    while seats := [
        seat
        for seat in game.waiting(state)
        if seat != but and (game.strategy.round_of(state, seat) or 0) <= number
    ]:
        yield seats[0]


def _in_sittings(game: AnyGame, state: Any, seat: int, left: int) -> Iterator[int]:
    """Yield the seat to move next, until `seat` is about to begin its sitting number `left` from now."""
    mover = seat
    while waiting := game.waiting(state):
        if mover not in waiting:
            mover = next((other for other in waiting if other != seat), seat)
            if mover == seat:
                left -= 1
            if not left:
                return
        yield mover


def _play(game: AnyGame, state: Any, movers: Iterator[int]) -> int:
    """Make the best-rated move for each of the movers. Returns the number of moves made."""
    steps = 0
    for mover in movers:
        moves = game.moves(state, mover)
        move = best_of(moves, game.strategy.rate(state, mover, moves)) if moves[1:] else moves[0]
        game.apply(state, mover, move)
        steps += 1
    return steps
