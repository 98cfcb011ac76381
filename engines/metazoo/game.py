"""MetaZoo behind the engine contract."""

from engines.core import AutoPlay, Game, IllegalMove, Move, Outcome, Result, SaveFormat
from engines.core.moves import require_turn
from engines.metazoo.components.parts import MetaZooParts
from engines.metazoo.deck_lists.game_decks import MetaZooDecks
from engines.metazoo.planning.game_planning import MetaZooPlanning
from engines.metazoo.rules import deal, flow, invariants, refusals
from engines.metazoo.rules.automatic import MetaZooAutoChoices, automatic
from engines.metazoo.state import MetaZooOptions, MetaZooState
from engines.metazoo.strategy.game_strategy import MetaZooStrategy
from engines.metazoo.view import MetaZooView, view
from engines.metazoo.words.game_words import MetaZooWords
from engines.metazoo.words.info import INFO


class MetaZoo(Game[MetaZooState, MetaZooView]):
    id = "metazoo"
    players = range(2, 3)
    rules_version = 1
    parts_type = MetaZooParts
    options = MetaZooOptions

    info = INFO
    saves = SaveFormat(MetaZooState)
    words = MetaZooWords()
    strategy = MetaZooStrategy()
    automatic = AutoPlay(automatic, MetaZooAutoChoices)
    planning = MetaZooPlanning()
    decks = MetaZooDecks()

    lay_out = staticmethod(deal.setup)
    waiting = staticmethod(flow.waiting)
    view = staticmethod(view)
    redeal = staticmethod(deal.redeal)
    reshuffle = staticmethod(deal.reshuffle)
    check = staticmethod(invariants.check)

    def moves(self, state: MetaZooState, seat: int) -> list[Move]:
        return flow.moves(state.table, seat, state.secrets[seat]) if seat in (0, 1) else []

    def apply(self, state: MetaZooState, seat: int, move: Move) -> Outcome:
        require_turn(self.waiting(state), seat)
        if move not in flow.moves(state.table, seat, state.secrets[seat], move.verb):
            seen = view(state, seat)
            raise IllegalMove(refusals.why(seen.table, seat, seen.secrets, move))
        return flow.apply(state, seat, move)

    def standing(self, state: MetaZooState) -> Result:
        return Result.by_score({"missions": side.mp} for side in (state.shown or state.table).sides)
