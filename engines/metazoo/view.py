"""What a seat or a spectator sees."""

from dataclasses import dataclass

from engines.core.game import SeatView
from engines.metazoo.state import Ids, MetaZooState, MetaZooTable, Secrets, Side


@dataclass(frozen=True, slots=True)
class MetaZooView(SeatView):
    """The public table, with one seat's own secrets."""

    table: MetaZooTable
    seat: int | None
    secrets: Secrets  # a spectator's are empty
    deck: Ids  # what is left in the seat's own deck, sorted

    @property
    def side(self) -> Side:
        return self.table.sides[self.me]


def view(state: MetaZooState, seat: int | None) -> MetaZooView:
    table = state.shown if state.shown and seat != state.shown.turn else state.table
    if seat is None:
        return MetaZooView(table.copy(), None, Secrets(()), ())
    return MetaZooView(table.copy(), seat, state.secrets[seat].copy(), tuple(sorted(state.decks[seat])))
