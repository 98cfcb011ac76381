"""The game's `Strategy`: its ratings and features, and how far `hard` searches."""

from collections.abc import Sequence

from engines.core import Move, Strategy
from engines.core.strategy.contract import Candidate, SearchStyle, best_candidates, singly
from engines.metazoo.rules import flow
from engines.metazoo.state import MetaZooState
from engines.metazoo.strategy import features, ratings

ALIKE = 2  # the most places to consider for one card


class MetaZooStrategy(Strategy[MetaZooState]):
    """How computer players rate MetaZoo's moves and positions."""

    search = SearchStyle(width=6, heed=0.1, beam=1, finalists=4, margin=2.0, steps=80, rounds=1, sittings=1)
    win_worth = 5.0
    turns_on_replies = True
    rate = staticmethod(ratings.rate)
    features = staticmethod(features.features)

    def candidates(self, state: MetaZooState, seat: int, moves: Sequence[Move]) -> list[Candidate]:
        """The best-rated moves, and every declaration: the ratings are poor at when to close a lane."""
        rated = best_candidates(singly(moves, self.rate(state, seat, moves)), len(moves))
        declarations, others, kinds = [], list[Candidate](), list[object]()
        for each in rated:
            move = each.moves[0]
            if move.verb == "declare":
                declarations.append(each)
            elif each.rating > ratings.POOR and kinds.count(kind := (move.verb, move.subject)) < ALIKE:
                others.append(each)
                kinds.append(kind)
        return declarations + others[: self.search.width] or rated[:1]

    def round_of(self, state: MetaZooState, seat: int) -> int:
        return state.table.round

    def unsettled_by(self, state: MetaZooState, seat: int) -> int | None:
        ask = state.table.ask
        return flow.waiting(state)[0] if ask and ask.kind != "turn" else None
