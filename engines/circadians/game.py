"""Circadians: First Light behind the engine contract."""

from engines.circadians.components.parts import CircadiansParts
from engines.circadians.planning.game_planning import CircadiansPlanning
from engines.circadians.rules import deal, flow, invariants, refusals, scoring
from engines.circadians.rules.automatic import CircadiansAutoChoices, automatic
from engines.circadians.state import CircadiansOptions, CircadiansState
from engines.circadians.strategy.game_strategy import CircadiansStrategy
from engines.circadians.view import CircadiansView, view
from engines.circadians.words.game_words import CircadiansWords
from engines.circadians.words.info import INFO
from engines.core import (
    AutoPlay,
    Game,
    IllegalMove,
    Move,
    Outcome,
    Result,
    SaveFormat,
)
from engines.core.chance import with_new_chance
from engines.core.moves import require_turn


class Circadians(Game[CircadiansState, CircadiansView]):
    id = "circadians"
    players = range(1, 5)
    rules_version = 1
    parts_type = CircadiansParts
    options = CircadiansOptions

    info = INFO
    saves = SaveFormat(CircadiansState)
    words = CircadiansWords()
    strategy = CircadiansStrategy()
    automatic = AutoPlay(automatic, CircadiansAutoChoices)
    planning = CircadiansPlanning()

    lay_out = staticmethod(deal.setup)
    waiting = staticmethod(flow.waiting)
    view = staticmethod(view)
    redeal = staticmethod(deal.redeal)
    reshuffle = staticmethod(with_new_chance)
    check = staticmethod(invariants.check)

    def moves(self, state: CircadiansState, seat: int) -> list[Move]:
        return flow.moves(state.board, seat, state.screens[seat]) if 0 <= seat < len(state.screens) else []

    def apply(self, state: CircadiansState, seat: int, move: Move) -> Outcome:
        require_turn(self.waiting(state), seat)
        if move not in flow.moves(state.board, seat, state.screens[seat]):
            raise IllegalMove(refusals.why(state.board, seat, state.screens[seat], move))
        return flow.apply(state, seat, move)

    def standing(self, state: CircadiansState) -> Result:
        return scoring.standing(state.board)
