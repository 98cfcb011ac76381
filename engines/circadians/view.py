"""What a seat or a spectator sees."""

from dataclasses import dataclass

from engines.circadians.state import Base, Board, CircadiansState, Screen
from engines.core.game import SeatView


@dataclass(frozen=True, slots=True)
class CircadiansView(SeatView):
    """The public board, the sizes of the piles, and the viewer's own screen."""

    board: Board
    deck: int
    discards: int
    seat: int | None
    screen: Screen  # a spectator's is empty

    @property
    def base(self) -> Base:
        return self.board.bases[self.me]


def view(state: CircadiansState, seat: int | None) -> CircadiansView:
    screen = Screen() if seat is None else state.screens[seat].copy()
    return CircadiansView(state.board.copy(), len(state.deck), len(state.discards), seat, screen)
