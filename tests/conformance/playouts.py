"""Seeded computer games, for tests to stop in and look around."""

from functools import lru_cache
from random import Random

import pytest

from engines.core.strategy import computer
from tests.games import EVERY_GAME

TABLES = [
    pytest.param(game, players, id=f"{game.id}-{players}")
    for game in EVERY_GAME.values()
    for players in game.players
]
LONGEST_GAME = 20_000


@lru_cache(maxsize=200)  # a table's games in the long run
def record(game, players, seed):
    """Odd seeds mix in purposeful moves, which reach the rich late games that random play seldom does."""
    state, rng, moves = game.setup(players, seed), Random(seed), []
    while waiting := game.waiting(state):
        assert len(moves) < LONGEST_GAME, f"seed {seed} did not end"
        seat, level = rng.choice(waiting), "normal" if seed % 2 and rng.random() < 0.8 else "random"
        moves.append((seat, computer.choose(game, state, seat, level, rng)))
        game.apply(state, *moves[-1])
    return moves


def positions(game, players, seed, most=LONGEST_GAME):
    """At most that many of a game's positions, each with the move about to be made, and then its end."""
    state, moves = game.setup(players, seed), record(game, players, seed)
    chosen = set(Random(-seed).sample(range(len(moves)), min(most, len(moves))))
    for at, (seat, move) in enumerate(moves):
        if at in chosen:
            yield state, seat, move
        game.apply(state, seat, move)
    yield state, None, None


def menus(game, view, moves, most=60):
    """The prompts that can be reached without making a move."""
    queue, seen = [""], {""}
    while queue and len(seen) - len(queue) < most:
        menu = queue.pop(0)
        prompt = game.words.prompt(view, moves, menu)
        yield menu, prompt
        opened = {choice.menu for group in prompt.groups for choice in group.choices if not choice.play}
        queue += sorted(opened - seen)
        seen |= opened
