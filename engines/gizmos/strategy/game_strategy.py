"""The game's `Strategy`: its ratings and evaluation, and how far `hard` searches."""

from engines.core import Strategy
from engines.core.strategy.contract import SearchStyle
from engines.gizmos.state import GizmosState
from engines.gizmos.strategy import evaluation, ratings


class GizmosStrategy(Strategy[GizmosState]):
    """How computer players play Gizmos."""

    search = SearchStyle(steps=1300, sittings=2, width=4, margin=1.5, trust=3, noise=3)
    rate = staticmethod(ratings.rate)
    features = staticmethod(evaluation.features)
