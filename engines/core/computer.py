"""Computer players. They look only at redealt states, so they cannot cheat."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, Literal, get_args

from engines.core.game import AnyGame
from engines.core.moves import Move

Level = Literal["random", "easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

EASY_SLIPS = 0.4  # how often `easy` takes any of the better moves in place of the best
CANDIDATES = 3
CLOSE = 0.5  # `hard` searches only among moves that are rated within this of the best
HARD_STEPS = 1000  # moves played out per search
TRUST = 20  # a rating counts as much as this many play-outs, which are noisy


def choose(game: AnyGame, state: Any, seat: int, level: Level, rng: Random) -> Move:
    moves = game.moves(state, seat)
    if level == "random" or len(moves) == 1:
        return rng.choice(moves)
    guess = game.redeal(state, seat, rng.getrandbits(64))
    ratings = game.rate(guess, seat, moves)
    ranked = [moves[index] for index in sorted(range(len(moves)), key=lambda index: -ratings[index])]
    if level == "hard":
        rated, best = dict(zip(moves, ratings, strict=True)), max(ratings)
        close = {move: rated[move] for move in ranked[:CANDIDATES] if rated[move] > best - CLOSE}
        if len(close) > 1:
            return _search(game, guess, seat, close, rng)
    if level == "easy" and rng.random() < EASY_SLIPS:
        return rng.choice(ranked[: 2 * CANDIDATES])
    return ranked[0]


def play_out(game: AnyGame, state: Any, levels: Sequence[Level], rng: Random) -> Iterator[tuple[int, Move]]:
    """Play the state to its end in place, pausing after each move."""
    while waiting := game.waiting(state):
        seat = rng.choice(waiting)
        move = choose(game, state, seat, levels[seat], rng)
        game.apply(state, seat, move)
        yield seat, move


def _search(game: AnyGame, guess: Any, seat: int, candidates: dict[Move, float], rng: Random) -> Move:
    """Of these rated moves, the one that ends furthest ahead when each is played out on the same deals."""
    leads = {move: TRUST * rating for move, rating in candidates.items()}
    steps = 0
    while steps < HARD_STEPS:
        deal = game.redeal(guess, seat, rng.getrandbits(64))
        for candidate in candidates:
            state = game.copy(deal)
            game.apply(state, seat, candidate)
            steps += 1
            while waiting := game.waiting(state):
                moves = game.moves(state, waiting[0])
                ratings = game.rate(state, waiting[0], moves)
                game.apply(state, waiting[0], moves[ratings.index(max(ratings))])
                steps += 1
            scores = list(game.standing(state).scores)
            leads[candidate] += scores.pop(seat) - max(scores, default=0)
    return max(candidates, key=leads.__getitem__)
