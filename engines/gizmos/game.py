"""Gizmos behind the engine contract."""

from engines.core import Game, Move, Outcome
from engines.core.foresight import SearchStyle
from engines.gizmos import deal, evaluation, invariants, scoring, strategy, turn
from engines.gizmos.components import GizmosParts
from engines.gizmos.habits import Habits, automatic
from engines.gizmos.state import Options, State
from engines.gizmos.view import View, view
from engines.gizmos.words.notation import VERBS
from engines.gizmos.words.voice import GizmosWords


class Gizmos(Game[State, View]):
    id = "gizmos"
    title = "Gizmos"
    blurb = (
        "Collect marbles and spend them on gizmos that set each other off. "
        "The last round begins at 16 gizmos, or 4 of level III, and the most points win."
    )
    summary = (
        "Each turn take one action: Pick, Build, File or Research.",
        "Pick takes a marble from the row into your ring, which holds 5.",
        "Build pays marbles of a card's colour for it. It is now a gizmo, and scores its points.",
        "File reserves a card in your archive, which holds 1, so that only you can build it.",
        "Research shows you 3 cards of a deck in private, and you may build or file one.",
        "A gizmo such as “Pick red → draw 1” gives you its effect when you take that action, once a turn. "
        "Effects can trigger more gizmos. To draw is to take a random marble.",
    )
    credit = "Designed by Phil Walker-Harding and published by CMON."
    provenance = "All 112 cards and other components have their published figures; none is a house design."
    published = True
    players = range(2, 5)
    rules_version = 1
    verbs = VERBS
    words = GizmosWords()
    state_type, parts_type = State, GizmosParts
    search = SearchStyle(steps=1300, sittings=2, width=4, margin=1.5, trust=3, noise=3)
    plans_ahead = 1
    options = Options
    habits = Habits

    lay_out = staticmethod(deal.setup)
    waiting = staticmethod(turn.waiting)
    moves = staticmethod(turn.moves)
    view = staticmethod(view)
    redeal = staticmethod(deal.redeal)
    reshuffle = staticmethod(deal.reshuffle)
    ahead = staticmethod(turn.ahead)
    standing = staticmethod(scoring.standing)
    check = staticmethod(invariants.check)
    rate = staticmethod(strategy.rate)
    features = staticmethod(evaluation.features)
    automatic = staticmethod(automatic)

    def apply(self, state: State, seat: int, move: Move) -> Outcome:
        self.check_turn(state, seat)
        return turn.apply(state, seat, move)
