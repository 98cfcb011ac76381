"""Gizmos behind the engine contract."""

from engines.core import AutoPlay, Game, SaveFormat
from engines.gizmos.components.parts import GizmosParts
from engines.gizmos.planning.game_planning import GizmosPlanning
from engines.gizmos.rules import deal, flow, invariants, scoring
from engines.gizmos.rules.automatic import GizmosAutoChoices, automatic_move
from engines.gizmos.state import GizmosOptions, GizmosState
from engines.gizmos.strategy.game_strategy import GizmosStrategy
from engines.gizmos.view import GizmosView, view
from engines.gizmos.words.game_words import GizmosWords
from engines.gizmos.words.info import INFO


class Gizmos(Game[GizmosState, GizmosView]):
    """The game of marbles and chain reactions, wired together from its parts."""

    id = "gizmos"
    players = range(2, 5)
    rules_version = 1
    parts_type = GizmosParts
    options = GizmosOptions

    info = INFO
    saves = SaveFormat(GizmosState)
    words = GizmosWords()
    strategy = GizmosStrategy()
    automatic = AutoPlay(automatic_move, GizmosAutoChoices)
    planning = GizmosPlanning()

    lay_out = staticmethod(deal.setup)
    waiting = staticmethod(flow.waiting)
    moves = staticmethod(flow.moves)
    apply = staticmethod(flow.apply)
    view = staticmethod(view)
    redeal = staticmethod(deal.redeal)
    reshuffle = staticmethod(deal.reshuffle)
    standing = staticmethod(scoring.standing)
    check = staticmethod(invariants.check)
