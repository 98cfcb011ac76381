"""Gizmos behind the engine contract."""

from collections.abc import Sequence

from engines.core import Box, Game, Move, Outcome, Result, Switches, Topic
from engines.core.foresight import Features, SearchStyle
from engines.core.rulebook import read_lessons, read_rules
from engines.gizmos import deal, evaluation, invariants, legal, scoring, strategy, turn
from engines.gizmos.components import GizmosParts, unpack
from engines.gizmos.habits import Habits, automatic
from engines.gizmos.state import Options, State
from engines.gizmos.view import View, view
from engines.gizmos.words.cards import card_topic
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
    lessons = read_lessons("engines.gizmos")
    box = Box.shipped("engines.gizmos")
    state_type = State
    search = SearchStyle(steps=1300, sittings=2, width=4, margin=1.5, trust=3, noise=3)
    plans_ahead = 1
    options = Options
    habits = Habits

    def parts(self, box: Box | None = None) -> GizmosParts:
        return unpack(box or self.box)

    def setup(
        self,
        players: int,
        seed: int,
        options: Switches | None = None,
        brought: Sequence[object] | None = None,
        box: Box | None = None,
    ) -> State:
        self.admit(players, brought)
        return deal.setup(self.parts(box), players, seed, Options.model_validate(options or {}))

    def waiting(self, state: State) -> tuple[int, ...]:
        return () if state.over else (state.turn,)

    def moves(self, state: State, seat: int) -> list[Move]:
        return legal.moves(state) if seat == state.turn and not state.over else []

    def apply(self, state: State, seat: int, move: Move) -> Outcome:
        return turn.apply(state, seat, move)

    def view(self, state: State, seat: int | None) -> View:
        return view(state, seat)

    def redeal(self, state: State, seat: int | None, seed: int) -> State:
        return deal.redeal(state, seat, seed)

    def reshuffle(self, state: State, seed: int) -> State:
        return deal.reshuffle(state, seed)

    def ahead(self, state: State, seat: int) -> State | None:
        return turn.ahead(state, seat)

    def standing(self, state: State) -> Result:
        return scoring.standing(state)

    def check(self, state: State) -> None:
        invariants.check(state)

    def rate(self, state: State, seat: int, moves: Sequence[Move]) -> list[float]:
        return strategy.rate(state, moves)

    def automatic(self, view: View, moves: Sequence[Move], habits: Switches) -> Move | None:
        return automatic(view, moves, Habits.model_validate(habits))

    def features(self, state: State) -> Features:
        return evaluation.features(state)

    def topics(self, box: Box | None = None) -> list[Topic]:
        return [
            *read_rules("engines.gizmos"),
            *dict.fromkeys(map(card_topic, self.parts(box).cards.values())),
        ]
