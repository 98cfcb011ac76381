"""The pictures that the bot draws in the course of a game."""

from random import Random
from typing import Any, NamedTuple

from engines.core.strategy.computer import play_out
from render import PAINTERS, Scene
from render.common import Painter, Sheet

NAMES = ("Ada", "Grace Hopper", "Linus", "Żaneta", "Mo")


class Turn(NamedTuple):
    """All that is needed to draw what follows one move."""

    painter: Painter[Any]
    scene: Scene
    mover: int
    own: Any
    focus: object
    public: Any
    before: Any  # the public view when the mover began

    def sheets(self) -> list[Sheet]:
        """The mover's panel, and then the channel's post."""
        panel = self.painter.panel(self.own, self.scene, self.focus)
        return [*panel, *self.painter.post(self.public, self.scene, self.before, self.mover)]


def turns(game, seed, players=3, level="normal"):
    """Each move of a whole game. Games with different seeds have different players."""
    players = min(players, game.players[-1])
    state, names = game.setup(players, seed), [f"{name} {seed}" for name in NAMES[:players]]
    before = public = game.view(state, None)
    last_mover = None
    for mover, _move in play_out(game, state, [level] * players, Random(seed)):
        if mover != last_mover:
            before, last_mover = public, mover
        public, own = game.view(state, None), game.view(state, mover)
        focus = game.words.prompt(own, game.moves(state, mover)).focus
        scene = Scene.of(names, game.waiting(state), game.result(state))
        yield Turn(PAINTERS[game.id], scene, mover, own, focus, public, before)
