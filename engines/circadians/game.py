"""Circadians: First Light behind the engine contract."""

from engines.circadians import deal, evaluation, invariants, refusals, rounds, scoring, strategy
from engines.circadians.components import CircadiansParts
from engines.circadians.habits import Habits, automatic
from engines.circadians.state import Options, State
from engines.circadians.view import View, view
from engines.circadians.words.notation import VERBS
from engines.circadians.words.voice import CircadiansWords
from engines.core import Game, IllegalMove, Move, Outcome, Result
from engines.core.chance import with_new_chance
from engines.core.foresight import SearchStyle


class Circadians(Game[State, View]):
    id = "circadians"
    title = "Circadians: First Light"
    blurb = (
        "Each round, secretly put your dice in garages (to take actions) or on farms (to grow resources). "
        "Spend the resources on your items and on talks with three clans, and the most points win."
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
        "With one seat you play the Rival, whose cards take spaces before your garages do, and who buys "
        "points with gems.",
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
    state_type, parts_type = State, CircadiansParts
    search = SearchStyle(steps=220, width=7, margin=4, trust=1, heed=0.2, noise=2)
    planning = SearchStyle(steps=55, width=3, margin=1.5, trust=2, heed=0.4, noise=3)
    slip = 4.5
    plans_ahead = 1
    has_hands = True
    options = Options
    habits = Habits

    lay_out = staticmethod(deal.setup)
    waiting = staticmethod(rounds.waiting)
    view = staticmethod(view)
    redeal = staticmethod(deal.redeal)
    reshuffle = staticmethod(with_new_chance)
    ahead = staticmethod(rounds.ahead)
    interrupts = staticmethod(rounds.interrupts)
    check = staticmethod(invariants.check)
    rate = staticmethod(strategy.rate)
    features = staticmethod(evaluation.features)
    automatic = staticmethod(automatic)

    def moves(self, state: State, seat: int) -> list[Move]:
        return rounds.moves(state.board, seat, state.screens[seat]) if 0 <= seat < len(state.screens) else []

    def apply(self, state: State, seat: int, move: Move) -> Outcome:
        self.check_turn(state, seat)
        if move not in rounds.moves(state.board, seat, state.screens[seat]):
            raise IllegalMove(refusals.why(state.board, seat, state.screens[seat], move))
        return rounds.apply(state, seat, move)

    def standing(self, state: State) -> Result:
        return scoring.standing(state.board)

    def search_style(self, state: State, seat: int) -> SearchStyle:
        return self.search if state.board.phase == "action" else self.planning

    def round_of(self, state: State, seat: int) -> int:
        return state.board.round
