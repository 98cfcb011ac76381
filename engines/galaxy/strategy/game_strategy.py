"""The game's `Strategy`: its ratings, candidates and features, and how far `hard` searches."""

from engines.core import Strategy
from engines.core.strategy.contract import SearchStyle
from engines.galaxy.components.dice import ASSIGN
from engines.galaxy.state import GalaxyState
from engines.galaxy.strategy import candidates, features, ratings


class GalaxyStrategy(Strategy[GalaxyState]):
    """How computer players play. The search is longest when they assign a roll."""

    search = SearchStyle(heed=0.1, finalists=3, margin=1.0, steps=130, trust=4)
    assigning = search._replace(finalists=4, margin=1.0, steps=600, trust=8)
    slip = 1.9
    win_worth = 5.0
    idle_verbs = ("wait",)
    rate = staticmethod(ratings.rate)
    candidates = staticmethod(candidates.candidates)
    features = staticmethod(features.features)

    def search_style(self, state: GalaxyState, seat: int) -> SearchStyle:
        return self.assigning if state.players[seat].step == ASSIGN else self.search

    def round_of(self, state: GalaxyState, seat: int) -> int:
        return state.round + 1 if state.players[seat].step == ASSIGN else state.round
