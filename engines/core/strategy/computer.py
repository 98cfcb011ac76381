"""Computer players. They look only at redealt states, so they cannot cheat."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, Literal, get_args

from engines.core.game import AnyGame
from engines.core.moves import Move
from engines.core.strategy import search
from engines.core.strategy.search import Budget

__all__ = ["LEVELS", "Budget", "Level", "choose", "play_out", "sitting"]

Level = Literal["random", "easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

# `easy` often takes any of the better moves in place of the best, but none that is rated far below it.
EASY_SLIPS, BETTER_MOVES = 0.6, 6
USUAL = Budget()


def choose(game: AnyGame, state: Any, seat: int, level: Level, rng: Random, budget: Budget = USUAL) -> Move:
    """Choose the seat's next move, as a computer of that level."""
    moves = game.moves(state, seat)
    if level == "random" or len(moves) == 1:
        return rng.choice(moves)
    guess, rated = rate(game, state, seat, moves, rng)
    if level == "hard":
        return search.best(game, guess, seat, rated, rng, budget)
    if level == "easy" and rng.random() < EASY_SLIPS:
        lowest = rated[0][1] - game.strategy.slip
        return rng.choice([move for move, rating in rated[:BETTER_MOVES] if rating >= lowest])
    return rated[0][0]


def rate(
    game: AnyGame, state: Any, seat: int, moves: Sequence[Move], rng: Random
) -> tuple[Any, list[tuple[Move, float]]]:
    """Guess the hidden state, and rate the moves in it. Returns the guess, and the moves, best first."""
    guess = game.redeal(state, seat, rng.getrandbits(64))
    rated = zip(moves, game.strategy.rate(guess, seat, moves), strict=True)
    return guess, sorted(rated, key=lambda pair: -pair[1])


def sitting(
    game: AnyGame,
    state: Any,
    seat: int,
    level: Level,
    rng: Random,
    budget: Budget = USUAL,
    blind: bool = False,
) -> list[Move]:
    """Play the seat's moves on the state until it must wait, and return them.

    With `blind` it stops after the first move that cannot be undone, so that no choice rests on what that
    reveals.
    """
    moves: list[Move] = []
    while seat in game.waiting(state):
        moves.append(choose(game, state, seat, level, rng, budget))
        if not game.apply(state, seat, moves[-1]).undoable and blind:
            break
    return moves


def play_out(game: AnyGame, state: Any, levels: Sequence[Level], rng: Random) -> Iterator[tuple[int, Move]]:
    """Play the state to its end in place, pausing after each move."""
    while waiting := game.waiting(state):
        seat = rng.choice(waiting)
        move = choose(game, state, seat, levels[seat], rng)
        game.apply(state, seat, move)
        yield seat, move
