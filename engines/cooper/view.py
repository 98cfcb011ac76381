"""What a seat or a spectator sees."""

from dataclasses import dataclass

from engines.cooper.state import CooperDraft, CooperPlayer, CooperState, CooperTable, Names
from engines.core.game import SeatView


@dataclass(frozen=True, slots=True)
class CooperView(SeatView):
    table: CooperTable
    seat: int | None
    draft: CooperDraft | None
    drawn: Names

    @property
    def player(self) -> CooperPlayer:
        return self.table.players[self.me]


def view(state: CooperState, seat: int | None) -> CooperView:
    draft = None if seat is None else state.drafts[seat]
    return CooperView(state.table.copy(), seat, draft, state.drawn if seat == state.table.turn else ())
