"""What a seat or a spectator sees."""

from dataclasses import dataclass

from engines.cooper.state import CooperState, Draft, Names, Player, Table
from engines.core.game import SeatView


@dataclass(frozen=True, slots=True)
class CooperView(SeatView):
    table: Table
    seat: int | None
    draft: Draft | None
    drawn: Names

    @property
    def player(self) -> Player:
        return self.table.players[self.me]


def view(state: CooperState, seat: int | None) -> CooperView:
    draft = None if seat is None else state.drafts[seat]
    return CooperView(state.table.copy(), seat, draft, state.drawn if seat == state.table.turn else ())
