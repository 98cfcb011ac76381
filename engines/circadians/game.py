"""Circadians: First Light behind the engine contract."""

from collections.abc import Sequence

from engines.circadians import deal, evaluation, invariants, refusals, rounds, scoring, strategy
from engines.circadians.components import CircadiansParts, unpack
from engines.circadians.habits import Habits, automatic
from engines.circadians.state import Options, State
from engines.circadians.view import View, view
from engines.circadians.words.notation import VERBS
from engines.circadians.words.topics import component_topics
from engines.circadians.words.voice import CircadiansWords
from engines.core import Box, Game, IllegalMove, Move, Outcome, Result, Switches, Topic
from engines.core.foresight import Features, SearchStyle
from engines.core.rulebook import read_lessons, read_rules


class Circadians(Game[State, View]):
    id = "circadians"
    title = "Circadians: First Light"
    blurb = (
        "Each round, secretly put your dice in garages (to take actions) or on farms (to grow resources). "
        "Start with one seat to play solo against the Rival."
    )
    summary = (
        "You draft item cards and pick a leader. Each round brings an event, and a secret roll of dice.",
        "Put each die in a garage or on a farm. Farm dice yield water, algae or energy when the round ends.",
        "In turn, each player launches their leftmost garage die to a free space. Most garages charge algae.",
        "The Foundry sells upgrades for garages, the Laboratory farm tiles (for a pair of dice), the Academy "
        "dice and the Mining Camp gems. The Market trades, the Control Room moves your harvester, and a die "
        "in Headquarters earns cards or water and acts first next round.",
        "Points come mostly from the Negotiation board and from items played at the Depository. Both keep "
        "your die for good, so buy more.",
        "In negotiations, the first die of a value earns a reward. A track's first pair, and passing its "
        "limit, each bring a setback.",
        "Tiles, gems and a corner cache under your harvester score too. The highest score wins.",
        "Solo, the Rival plays its cards before your garages. It takes spaces, and buys points with gems.",
        "For the pictures' symbols, look up “icons”.",
    )
    credit = "Designed by S J Macdonald, and published by Garphill Games."
    provenance = (
        "The rules' structure and the component counts are the published game's. Nearly all fees, prices, "
        "spaces, cards, tiles and the map are house designs, tested only by computer players."
    )
    players = range(1, 5)
    rules_version = 1
    verbs = VERBS
    words = CircadiansWords()
    lessons = read_lessons("engines.circadians")
    box = Box.shipped("engines.circadians")
    state_type = State
    search = SearchStyle(steps=220, width=7, margin=4, trust=1, heed=0.2, noise=2)
    planning = SearchStyle(steps=55, width=3, margin=1.5, trust=2, heed=0.4, noise=3)
    slip = 4.5
    plans_ahead = 1
    has_hands = True
    options = Options
    habits = Habits

    def parts(self, box: Box | None = None) -> CircadiansParts:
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
        return rounds.waiting(state)

    def moves(self, state: State, seat: int) -> list[Move]:
        return rounds.moves(state.board, seat, state.screens[seat]) if 0 <= seat < len(state.screens) else []

    def apply(self, state: State, seat: int, move: Move) -> Outcome:
        if not 0 <= seat < len(state.screens):
            raise IllegalMove("There is no such seat.")
        if move not in rounds.moves(state.board, seat, state.screens[seat]):
            raise IllegalMove(refusals.why(state.board, seat, state.screens[seat], move))
        return rounds.apply(state, seat, move)

    def view(self, state: State, seat: int | None) -> View:
        return view(state, seat)

    def redeal(self, state: State, seat: int | None, seed: int) -> State:
        return deal.imagine(view(state, seat), seed)

    def reshuffle(self, state: State, seed: int) -> State:
        return deal.reshuffle(state, seed)

    def ahead(self, state: State, seat: int) -> State | None:
        return rounds.ahead(state, seat)

    def standing(self, state: State) -> Result:
        return scoring.standing(state.board)

    def check(self, state: State) -> None:
        invariants.check(state)

    def rate(self, state: State, seat: int, moves: Sequence[Move]) -> list[float]:
        return strategy.rate(state, seat, moves)

    def search_style(self, state: State, seat: int) -> SearchStyle:
        return self.search if state.board.phase == "action" else self.planning

    def round_of(self, state: State, seat: int) -> int:
        return state.board.round

    def features(self, state: State) -> Features:
        return evaluation.features(state)

    def topics(self, box: Box | None = None) -> list[Topic]:
        return [*read_rules("engines.circadians"), *component_topics(self.parts(box))]

    def automatic(self, view: View, moves: Sequence[Move], habits: Switches) -> Move | None:
        return automatic(view, moves, Habits.model_validate(habits))
