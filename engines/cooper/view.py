"""What a seat or a spectator sees."""

from dataclasses import dataclass

from engines.cooper.state import CooperDraft, CooperPlayer, CooperState, CooperTable, Names
from engines.core.game import SeatView


@dataclass(frozen=True, slots=True)
class CooperView(SeatView):
    """The table, with the seat's own unfinished move and the cards that it has drawn."""

    table: CooperTable
    seat: int | None
    draft: CooperDraft | None
    drawn: Names

    @property
    def player(self) -> CooperPlayer:
        return self.table.players[self.me]


def view(state: CooperState, seat: int | None) -> CooperView:
    draft = None if seat is None else state.drafts[seat]
    drawn = state.drawn if seat == state.table.turn else ()
    return CooperView(state.table.copy(), seat, draft, drawn)
