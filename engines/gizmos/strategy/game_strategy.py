"""The game's `Strategy`: its ratings and features, and how far `hard` searches."""

from collections.abc import Sequence

from engines.core import Move, Strategy
from engines.core.strategy.contract import Candidate, SearchStyle
from engines.gizmos.state import GizmosState
from engines.gizmos.strategy import features, ratings


class GizmosStrategy(Strategy[GizmosState]):
    """How computer players play Gizmos."""

    search = SearchStyle(
        width=9, heed=0.05, finalists=4, margin=1.8, steps=500, rounds=3, sittings=2, trust=4
    )
    win_worth = 5.0
    rate = staticmethod(ratings.rate)
    features = staticmethod(features.features)

    def candidates(self, state: GizmosState, seat: int, moves: Sequence[Move]) -> list[Candidate]:
        # The order of the cards under a deck hardly ever matters.
        return super().candidates(state, seat, [move for move in moves if move.verb != "order"] or moves)

    def round_of(self, state: GizmosState, seat: int) -> int:
        return state.round

    def unsettled_by(self, state: GizmosState, seat: int) -> int | None:
        return state.turn if state.draft else None
