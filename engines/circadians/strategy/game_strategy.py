"""The game's `Strategy`: its ratings, candidates and features, and how far `hard` searches."""

from collections.abc import Sequence

from engines.circadians.rules import flow, scoring
from engines.circadians.state import CircadiansState
from engines.circadians.strategy import assignments, features, ratings
from engines.core import Move, Strategy
from engines.core.strategy.contract import Candidate, SearchStyle

RIVAL_SCORES = (53, 77, 87, 107)  # the mean final score on each of its boards


class CircadiansStrategy(Strategy[CircadiansState]):
    """How computer players play. Drafting and discarding are left to the ratings."""

    search = SearchStyle(width=7, heed=0.15, finalists=6, margin=2.5, steps=200, trust=0.7)
    slip = 4.5
    rivalry = False
    rate = staticmethod(ratings.rate)
    features = staticmethod(features.features)

    def candidates(self, state: CircadiansState, seat: int, moves: Sequence[Move]) -> list[Candidate]:
        if state.board.phase == "plan" and (whole := assignments.candidates(state, seat)):
            return whole
        # The leader comes first, so that a line of advice that turns on it also names it.
        moves = [move for move in moves if move.verb == "leader"] or moves
        found = super().candidates(state, seat, moves)
        if state.board.phase in ("draft", "rest"):
            return found[:1]
        return found[:4] if self.unsettled_by(state, seat) is not None else found

    def round_of(self, state: CircadiansState, seat: int) -> int:
        return state.board.round

    def unsettled_by(self, state: CircadiansState, seat: int) -> int | None:
        board, screen = state.board, state.screens[seat]
        if board.tasks or board.phase == "draft":
            return flow.waiting(state)[0]
        half_assigned = screen.roll and (screen.garages or any(screen.farm_dice))
        unconfirmed = board.phase == "plan" and not screen.confirmed and (half_assigned or not screen.roll)
        return seat if screen.market or unconfirmed else None

    def automata_values(self, state: CircadiansState) -> list[float]:
        board = state.board
        if not board.rival:
            return []
        usual = RIVAL_SCORES[min(board.rival.level, len(RIVAL_SCORES) - 1)]
        to_come = 1 - board.rival.round / board.parts.figures.rounds
        return [sum(scoring.rival_breakdown(board, board.rival).values()) + usual * to_come]
