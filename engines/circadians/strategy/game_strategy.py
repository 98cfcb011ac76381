"""The game's `Strategy`: its ratings and evaluation, and how far `hard` searches."""

from engines.circadians.state import CircadiansState
from engines.circadians.strategy import evaluation, ratings
from engines.core import Strategy
from engines.core.strategy.contract import SearchStyle


class CircadiansStrategy(Strategy[CircadiansState]):
    """Searches furthest for launches, and less for the draft and for assigning dice."""

    search = SearchStyle(steps=220, width=7, margin=4, trust=1, heed=0.2, noise=2)
    outside_actions = SearchStyle(steps=55, width=3, margin=1.5, trust=2, heed=0.4, noise=3)
    slip = 4.5
    rate = staticmethod(ratings.rate)
    features = staticmethod(evaluation.features)

    def search_style(self, state: CircadiansState, seat: int) -> SearchStyle:
        return self.search if state.board.phase == "action" else self.outside_actions

    def round_of(self, state: CircadiansState, seat: int) -> int:
        return state.board.round
