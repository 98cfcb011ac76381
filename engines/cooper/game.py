"""Cooper Island behind the engine contract."""

from engines.cooper import upgrades
from engines.cooper.components.parts import CooperParts
from engines.cooper.planning.game_planning import CooperPlanning
from engines.cooper.rules import deal, flow, invariants, refusals, scoring
from engines.cooper.rules.automatic import CooperAutoChoices, automatic
from engines.cooper.state import CooperState
from engines.cooper.strategy.game_strategy import CooperStrategy
from engines.cooper.view import CooperView, view
from engines.cooper.words.game_words import CooperWords
from engines.cooper.words.info import INFO
from engines.core import (
    AutoPlay,
    Game,
    IllegalMove,
    Move,
    Outcome,
    Result,
    SaveFormat,
)
from engines.core.moves import require_turn


class Cooper(Game[CooperState, CooperView]):
    id = "cooper"
    players = range(2, 5)
    rules_version = 2
    parts_type = CooperParts

    info = INFO
    saves = SaveFormat(CooperState, (upgrades.add_shares,), upgrades.use_rules)
    words = CooperWords()
    strategy = CooperStrategy()
    automatic = AutoPlay(automatic, CooperAutoChoices)
    planning = CooperPlanning()

    lay_out = staticmethod(deal.setup)
    view = staticmethod(view)
    redeal = staticmethod(deal.redeal)
    reshuffle = staticmethod(deal.reshuffle)
    check = staticmethod(invariants.check)

    def waiting(self, state: CooperState) -> tuple[int, ...]:
        return flow.waiting(state.table)

    def moves(self, state: CooperState, seat: int) -> list[Move]:
        seated = 0 <= seat < len(state.drafts)
        return flow.moves(state.table, seat, state.drafts[seat], state.drawn) if seated else []

    def apply(self, state: CooperState, seat: int, move: Move) -> Outcome:
        require_turn(self.waiting(state), seat)
        if not flow.is_legal(state, seat, move):
            raise IllegalMove(refusals.why(state.table, seat, state.drafts[seat], state.drawn, move))
        return flow.apply(state, seat, move)

    def standing(self, state: CooperState) -> Result:
        return scoring.standing(state.table)
