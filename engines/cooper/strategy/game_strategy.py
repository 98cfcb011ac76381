"""The game's `Strategy`: its ratings and evaluation, and how far `hard` searches."""

from engines.cooper.state import CooperState
from engines.cooper.strategy import evaluation, ratings
from engines.core import Strategy
from engines.core.strategy.contract import SearchStyle


class CooperStrategy(Strategy[CooperState]):
    """How computer players choose their moves in Cooper Island."""

    search = SearchStyle(steps=24, sittings=1, width=3, margin=0.42, trust=3, noise=1.5)
    rate = staticmethod(ratings.rate)
    features = staticmethod(evaluation.features)
