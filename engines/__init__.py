"""The rules of every game, behind one contract: `engines.core.Game`."""

from engines.core import AnyGame, IllegalMove, Move
from engines.gizmos import Gizmos

GAMES: dict[str, AnyGame] = {game.id: game for game in [Gizmos()]}

__all__ = ["GAMES", "IllegalMove", "Move"]
