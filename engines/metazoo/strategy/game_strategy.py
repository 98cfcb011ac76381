"""The game's `Strategy`: its ratings and evaluation, and how far `hard` searches."""

from engines.core import Strategy
from engines.core.strategy.contract import SearchStyle
from engines.metazoo.state import MetaZooState
from engines.metazoo.strategy import evaluation, ratings


class MetaZooStrategy(Strategy[MetaZooState]):
    """How computer players rate MetaZoo's moves and positions."""

    search = SearchStyle(steps=84, width=4, margin=1.0, trust=2, heed=0.3, noise=2)
    rate = staticmethod(ratings.rate)
    features = staticmethod(evaluation.features)

    def round_of(self, state: MetaZooState, seat: int) -> int:
        return state.table.round
