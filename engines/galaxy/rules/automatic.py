"""The moves that are made for a player without asking."""

from collections.abc import Sequence

from engines.core import AutoChoices, Move
from engines.galaxy.view import GalaxyView


def automatic(view: GalaxyView, moves: Sequence[Move], choices: AutoChoices) -> Move | None:
    """Make a forced recall. The steps do all else that has no choice in it.

    A lone Lock is left to the player: making it at once would tell of their secret plan, and they may
    yet undo their selection.
    """
    return moves[0] if len(moves) == 1 and moves[0].verb == "recall" else None
