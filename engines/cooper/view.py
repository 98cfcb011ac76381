"""What a seat or a spectator sees."""

from dataclasses import dataclass

from engines.cooper.state import Draft, Names, Player, State, Table


@dataclass(frozen=True, slots=True)
class View:
    table: Table
    seat: int | None
    draft: Draft | None
    drawn: Names

    @property
    def me(self) -> int:
        assert self.seat is not None
        return self.seat

    @property
    def player(self) -> Player:
        return self.table.players[self.me]


def view(state: State, seat: int | None) -> View:
    draft = None if seat is None else state.drafts[seat]
    return View(state.table.copy(), seat, draft, state.drawn if seat == state.table.turn else ())
