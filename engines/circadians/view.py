"""What a seat or a spectator sees."""

from dataclasses import dataclass

from engines.circadians.state import Base, Board, Screen, State
from engines.core.game import SeatView


@dataclass(frozen=True, slots=True)
class View(SeatView):
    board: Board
    deck: int
    discards: int
    seat: int | None
    screen: Screen  # a spectator's is empty

    @property
    def base(self) -> Base:
        return self.board.bases[self.me]


def view(state: State, seat: int | None) -> View:
    screen = Screen() if seat is None else state.screens[seat].copy()
    return View(state.board.copy(), len(state.deck), len(state.discards), seat, screen)
