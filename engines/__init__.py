"""The rules of every game, behind one contract: `engines.core.Game`."""

from engines.circadians import Circadians
from engines.cooper import Cooper
from engines.core import AnyGame, IllegalMove, Move
from engines.galaxy import Galaxy
from engines.gizmos import Gizmos
from engines.metazoo import MetaZoo

GAMES: dict[str, AnyGame] = {
    "gizmos": Gizmos(),
    "galaxy": Galaxy(),
    "circadians": Circadians(),
    "cooper": Cooper(),
    "metazoo": MetaZoo(),
}

__all__ = ["GAMES", "IllegalMove", "Move"]
