"""Who held each seat, and who chose its moves, at any point of a game."""

import json
from bisect import bisect
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.tables.seats.names import computer_name, person_name
from db import Entry, Store, Table
from engines.core.i18n import _


class Tenure(NamedTuple):
    """The time for which one player held a seat."""

    first: int  # the log entry that it began with
    stored_name: str  # a person's, unless they have been erased
    user_id: int | None  # who could see the seat's secrets; nobody while a computer had it
    computer_number: int = 0  # if the seat belonged to a computer, and not to a person

    @property
    def name(self) -> str:
        return computer_name(self.computer_number) if self.computer_number else person_name(self.stored_name)


@dataclass
class Roster:
    """Each seat's players over the course of a game."""

    tenures: list[list[Tenure]]  # by seat, in order
    # By seat: its moves' numbers, and whether a computer chose each. Only where a seat has changed hands.
    moves: dict[int, list[tuple[int, bool]]] = field(default_factory=dict)

    def tenure(self, seat: int, entry: int) -> Tenure:
        """Who held the seat at that log entry."""
        tenures = self.tenures[seat]
        return tenures[bisect(tenures, entry, key=lambda each: each.first) - 1]

    def holders(self, entry: int) -> list[str]:
        """The name of whoever held each seat at that log entry."""
        return [self.tenure(seat, entry).name for seat in range(len(self.tenures))]

    def has_held(self, user_id: int) -> bool:
        return any(each.user_id == user_id for tenures in self.tenures for each in tenures)

    def names(self, entry: Entry, subject: int | None) -> list[str]:
        """The names with which to tell an event about that seat, or about all.

        The event may tell of moves that were made earlier and unseen, so it names whoever made those.
        """
        names = self.holders(entry.number)
        seats = range(len(names)) if subject is None else [subject]
        for seat in seats:
            moves = self.moves.get(seat, [])
            if seat == entry.seat:
                names[seat] = self._mover(seat, entry.number, entry.kind == "computer")
            elif earlier := bisect(moves, (entry.number, True)):
                names[seat] = self._mover(seat, *moves[earlier - 1])
        return names

    def _mover(self, seat: int, entry: int, by_computer: bool) -> str:
        tenure = self.tenure(seat, entry)
        if by_computer and not tenure.computer_number:
            return _("Computer (for {name})", name=tenure.name)
        return tenure.name


async def read(store: Store, table: Table) -> Roster:
    """Work a roster out from the log, which notes each change of player."""
    roster = Roster([[Tenure(0, seat.name, seat.user_id, seat.computer_number)] for seat in table.seats])
    changes = await store.log.seat_changes(table.id) if table.entries else []
    if not changes:
        return roster
    for number, seat, by_computer in await store.log.movers(table.id):
        roster.moves.setdefault(seat, []).append((number, by_computer))
    holders = await store.holders.at(table.id)
    starters = {each.position: each for each in holders.values() if not each.came}
    for seat in {entry.seat for entry in changes if entry.seat is not None}:
        own = [entry for entry in changes if entry.seat == seat]
        events = [json.loads(entry.events)[0] for entry in own]
        only_computer_before = all(
            by_computer for number, by_computer in roster.moves.get(seat, []) if number < own[0].number
        )
        if starter := starters.get(seat):
            tenures = [Tenure(0, starter.name, starter.user_id)]
        elif events[0][0] == "took" and only_computer_before:
            tenures = [Tenure(0, "", None, computer_number=1)]
        else:
            tenures = [Tenure(0, "", None)]
        for entry, (what, _seat, facts, *_rest) in zip(own, events, strict=True):
            if what in ("took", "returned"):
                tenures.append(Tenure(entry.number, facts["name"], facts["user"]))
            elif what not in ("stand_in", "missed", "excused"):
                tenures.append(Tenure(entry.number, tenures[-1].stored_name, None))
        roster.tenures[seat] = tenures
    return roster
