"""Computer players. They look only at redealt states, so they cannot cheat."""

from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean
from typing import Any, Literal, get_args

from engines.core.game import AnyGame
from engines.core.moves import Move
from engines.core.strategy.judge import PositionJudge
from engines.core.strategy.search import Budget, Search

__all__ = ["LEVELS", "Budget", "Level", "choose", "play_out", "sitting"]

Level = Literal["random", "easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

# `easy` often takes any of the better moves in place of the best, but none that is rated far below it.
EASY_SLIPS, BETTER_MOVES = 0.6, 6
GUESSES = 4
USUAL = Budget()


def choose(game: AnyGame, state: Any, seat: int, level: Level, rng: Random, budget: Budget = USUAL) -> Move:
    """Choose the seat's next move, as a computer of that level."""
    return choose_line(game, state, seat, level, rng, budget)[0]


def choose_line(
    game: AnyGame, state: Any, seat: int, level: Level, rng: Random, budget: Budget = USUAL
) -> Sequence[Move]:
    """Choose the seat's next move, and for `hard` those that it means to follow it with."""
    moves = game.moves(state, seat)
    if level == "random" or len(moves) == 1:
        return [rng.choice(moves)]
    if level == "hard" and not budget.out_of_time():
        guess = game.redeal(state, seat, rng.getrandbits(64))
        return Search(PositionJudge(game), guess, seat, rng, budget).ranked()[0].moves
    rated = rate(game, state, seat, moves, rng)
    if level == "easy" and rng.random() < EASY_SLIPS:
        lowest = rated[0][1] - game.strategy.slip
        return [rng.choice([move for move, rating in rated[:BETTER_MOVES] if rating >= lowest])]
    return [rated[0][0]]


def rate(
    game: AnyGame, state: Any, seat: int, moves: Sequence[Move], rng: Random
) -> list[tuple[Move, float]]:
    """Guess the hidden state, and rate the moves in it. The best come first."""
    guess = game.redeal(state, seat, rng.getrandbits(64))
    rated = zip(moves, game.strategy.rate(guess, seat, moves), strict=True)
    return sorted(rated, key=lambda pair: -pair[1])


def sitting(
    game: AnyGame, state: Any, seat: int, level: Level, rng: Random, budget: Budget = USUAL
) -> list[Move]:
    """Play the seat's moves on the state until it must wait, and return them."""
    moves: list[Move] = []
    while seat in game.waiting(state):
        moves += follow(game, state, seat, choose_line(game, state, seat, level, rng, budget))[0]
    return moves


def follow(game: AnyGame, state: Any, seat: int, line: Sequence[Move]) -> tuple[list[Move], bool]:
    """Play a line for as long as it holds. Returns the moves made, and whether the last can be undone."""
    made: list[Move] = []
    for move in line:
        if made and move not in game.moves(state, seat):
            break
        made.append(move)
        if not game.apply(state, seat, move).undoable:
            return made, False
    return made, True


def win_chance(game: AnyGame, state: Any, seat: int, rng: Random) -> float:
    """The seat's chance of winning, from what it can see, if all play as well as `hard`."""
    judge = PositionJudge(game)
    return fmean(
        judge.chances(game.redeal(state, seat, rng.getrandbits(64)))[seat] for _guess in range(GUESSES)
    )


def play_out(game: AnyGame, state: Any, levels: Sequence[Level], rng: Random) -> Iterator[tuple[int, Move]]:
    """Play the state to its end in place, pausing after each move."""
    while waiting := game.waiting(state):
        seat = rng.choice(waiting)
        move = choose(game, state, seat, levels[seat], rng)
        game.apply(state, seat, move)
        yield seat, move
