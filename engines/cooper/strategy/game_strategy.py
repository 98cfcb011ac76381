"""The game's `Strategy`: its ratings, candidates and features, and how far `hard` searches."""

from engines.cooper.state import CooperState
from engines.cooper.strategy import candidates, features, ratings
from engines.core import Strategy
from engines.core.strategy.contract import SearchStyle


class CooperStrategy(Strategy[CooperState]):
    """How computer players play. Little is hidden, so `hard` spends its effort on its own sitting."""

    search = SearchStyle(heed=0.15, beam=4, finalists=3, margin=0.5, steps=0, sittings=0)
    rivalry = False
    rate = staticmethod(ratings.rate)
    candidates = staticmethod(candidates.candidates)
    features = staticmethod(features.features)

    def round_of(self, state: CooperState, seat: int) -> int:
        return state.table.players[seat].round

    def unsettled_by(self, state: CooperState, seat: int) -> int | None:
        return seat if state.drafts[seat] else None
