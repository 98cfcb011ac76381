"""Who held each seat, and who chose its moves, at any point of a game."""

import json
from bisect import bisect
from dataclasses import dataclass, field
from typing import NamedTuple

from db import Entry, Store, Table

ERASED = "Former player"
COMPUTER = "Computer"
MINDED = "Computer (for {name})"


class Tenure(NamedTuple):
    first: int  # the log entry that it began with
    name: str
    user_id: int | None  # who could see the seat's secrets; nobody while a computer had it
    owned: bool = True  # by a person, even if a computer played it


@dataclass
class Roster:
    tenures: list[list[Tenure]]  # by seat, in order
    # By seat: its moves' numbers, and whether a computer chose each. Only where a seat has changed hands.
    moves: dict[int, list[tuple[int, bool]]] = field(default_factory=dict)

    def tenure(self, seat: int, entry: int) -> Tenure:
        tenures = self.tenures[seat]
        return tenures[bisect(tenures, entry, key=lambda each: each.first) - 1]

    def holders(self, entry: int) -> list[str]:
        return [self.tenure(seat, entry).name for seat in range(len(self.tenures))]

    def has_held(self, user_id: int) -> bool:
        return any(each.user_id == user_id for tenures in self.tenures for each in tenures)

    def names(self, entry: Entry, subject: int | None) -> list[str]:
        """For an event about that seat, or about all. It may tell of moves that were made earlier, unseen."""
        names = self.holders(entry.number)
        for seat in range(len(names)) if subject is None else [subject]:
            moves = self.moves.get(seat, [])
            if seat == entry.seat:
                names[seat] = self._mover(seat, entry.number, entry.kind == "computer")
            elif earlier := bisect(moves, (entry.number, True)):
                names[seat] = self._mover(seat, *moves[earlier - 1])
        return names

    def _mover(self, seat: int, entry: int, by_computer: bool) -> str:
        tenure = self.tenure(seat, entry)
        return MINDED.format(name=tenure.name) if by_computer and tenure.owned else tenure.name


async def read(store: Store, table: Table) -> Roster:
    """From the log, which notes each change of player."""
    roster = Roster([[Tenure(0, seat.name, seat.user_id, not seat.computer)] for seat in table.seats])
    changes = await store.log.seat_changes(table.id) if table.entries else []
    if not changes:
        return roster
    for number, seat, by_computer in await store.log.movers(table.id):
        roster.moves.setdefault(seat, []).append((number, by_computer))
    starters = {each.position: each for each in (await store.holders.at(table.id)).values() if not each.came}
    for seat in {entry.seat for entry in changes if entry.seat is not None}:
        own = [entry for entry in changes if entry.seat == seat]
        events = [json.loads(entry.events)[0] for entry in own]
        before = [by_computer for number, by_computer in roster.moves.get(seat, []) if number < own[0].number]
        if starter := starters.get(seat):
            tenures = [Tenure(0, starter.name or ERASED, starter.user_id)]
        elif events[0][0] == "took" and all(before):
            tenures = [Tenure(0, COMPUTER, None, owned=False)]
        else:
            tenures = [Tenure(0, ERASED, None)]
        for entry, (what, _, facts, *_) in zip(own, events, strict=True):
            if what in ("took", "returned"):
                tenures.append(Tenure(entry.number, facts["name"], facts["user"]))
            elif what != "stand_in":
                tenures.append(Tenure(entry.number, tenures[-1].name, None))
        roster.tenures[seat] = tenures
    return roster
