"""The steps of a round, each as one player takes it alone.

A step has `moves(player)`, `play(player, move, draw)`, and `advance(player, draw)`, which does all
that holds no choice and returns whether the step's tasks are done. None looks at another player.
"""

from typing import Protocol

from engines.core import Move
from engines.galaxy.rules.bag import Draw
from engines.galaxy.rules.steps import assign, build, explore, manage, produce, ship
from engines.galaxy.state import GalaxyPlayer


class RoundStep(Protocol):
    """What the module of each step provides."""

    def moves(self, player: GalaxyPlayer) -> list[Move]: ...
    def play(self, player: GalaxyPlayer, move: Move, draw: Draw) -> None: ...
    def advance(self, player: GalaxyPlayer, draw: Draw) -> bool: ...


STEPS: tuple[RoundStep, ...] = (explore, build, build, produce, ship, manage, assign)
