"""The sheets of a turning point, for the bot and for `longtable review`."""

from collections.abc import Sequence
from typing import Any

from engines.core import AnyGame, Move
from engines.core.strategy.computer import follow
from render import PAINTERS, Scene
from render.common import Sheet


def as_asked(game: AnyGame, state: Any, seat: int, names: Sequence[str]) -> list[Sheet]:
    """What the seat saw with its question."""
    view = game.view(state, seat)
    focus = game.words.prompt(view, game.moves(state, seat)).focus
    return PAINTERS[game.id].panel(view, Scene.of(names, game.waiting(state)), focus)


def after(game: AnyGame, state: Any, seat: int, names: Sequence[str], line: Sequence[Move]) -> list[Sheet]:
    """The board with a line's changes marked, or the seat's own sheets if those are secret.

    The line is played in a redeal, so that it turns up nothing real.
    """
    state, before = game.redeal(state, seat, 0), game.view(state, None)
    # A plan is shown before it is confirmed, which could reveal the made-up plans of the others.
    follow(game, state, seat, [move for move in line if move.verb not in game.words.confirming_verbs])
    if (view := game.view(state, None)) == before:
        return as_asked(game, state, seat, names)
    return PAINTERS[game.id].post(view, Scene.of(names, game.waiting(state)), before, seat)
