"""The game's `Strategy`: its ratings and evaluation, and how far `hard` searches."""

from engines.core import Strategy
from engines.core.strategy.contract import SearchStyle
from engines.galaxy.components.dice import ASSIGN
from engines.galaxy.state import GalaxyState
from engines.galaxy.strategy import evaluation, ratings


class GalaxyStrategy(Strategy[GalaxyState]):
    """How computer players play. The search is longest when they assign a roll."""

    search = SearchStyle(steps=30, width=4, margin=1.5, trust=1, heed=0.3, noise=1)
    assigning = SearchStyle(steps=230, width=4, margin=1.0, trust=2, heed=0.3, noise=2)
    slip = 1.9
    rate = staticmethod(ratings.rate)
    features = staticmethod(evaluation.features)

    def search_style(self, state: GalaxyState, seat: int) -> SearchStyle:
        return self.assigning if state.players[seat].step == ASSIGN else self.search

    def round_of(self, state: GalaxyState, seat: int) -> int:
        return state.round + 1 if state.players[seat].step == ASSIGN else state.round
