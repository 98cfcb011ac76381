"""A table as one person may see it. Everything shown to anyone is made from a `Sight`."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from bot.tables import undo
from bot.tables.batch import events_of
from bot.tables.results import result_of
from bot.tables.roster import Roster
from bot.tables.visit import Visit
from db import Entry, Table
from engines.core import AnyGame, Event, Move, Parts, Result
from engines.core.words.symbols import beside, seat_key

ASIDES = {
    "undo": "{name} took back a move.",
    "resign": "{name} resigned.",
    "handed": "A computer now plays for {name}.",
    "stand_in": "By the others' vote, a computer plays this turn for {name}.",
    "ousted": "By the others' vote, {name}'s seat is open.",
    "took": "{name} took over seat {seat}.",
    "returned": "{name} is back in their seat.",
    "restored": "The game was restored from a backup. What nobody had seen by then is dealt afresh.",
    "rewind": "The game was rewound to {to}. What nobody had seen by then is dealt afresh.",
}


@dataclass(frozen=True)
class Sight:
    table: Table
    game: AnyGame
    parts: Parts
    seat: int | None
    view: Any
    waiting: tuple[int, ...]
    moves: list[Move]
    result: Result | None
    roster: Roster
    now: float = 0
    can_undo: bool = False
    elsewhere: int = 0  # other tables that wait for this player, counted once this one does not
    user_id: int | None = None  # who is looking, if at a seat
    at: int | None = None  # the log entry, if this is an earlier moment

    @property
    def names(self) -> list[str]:
        return self.table.names if self.at is None else self.roster.holders(self.at)

    @property
    def stage(self) -> str:
        return self.game.words.stage(self.view) if self.waiting else "Game over"

    def describe(self) -> str:
        words, names = self.game.words, self.names
        if not self.waiting:
            return f"{self.game.title}. The game is over. {words.describe(self.view, names)}"
        turn = ", ".join(names[seat] for seat in self.waiting)
        return f"{self.game.title}. {self.stage}. To play: {turn}. {words.describe(self.view, names)}"

    def story(self, entries: Iterable[Entry]) -> list[str]:
        """Each deed is told of whoever did it, and each secret only to whoever held the seat then."""
        lines: list[str] = []
        standing = (entry for entry in entries if not (entry.undone and (entry.move or entry.kind == "undo")))
        visible = [
            (entry, event) for entry in standing for event in events_of(entry) if self._sees(entry, event)
        ]
        for names, run in groupby(visible, key=lambda pair: self._names_for(*pair)):
            if names:
                lines += self.game.words.story(self.view, [event for _, event in run], names)
            else:
                lines += [self._aside(entry, event) for entry, event in run]
        return lines

    def _sees(self, entry: Entry, event: Event) -> bool:
        held = self.seat is not None and self.roster.tenure(self.seat, entry.number).user_id == self.user_id
        return event.visible_to(self.seat if held else None)

    def _names_for(self, entry: Entry, event: Event) -> list[str] | None:
        if not entry.move:
            return None
        return [
            beside(seat_key(seat), name) for seat, name in enumerate(self.roster.names(entry, event.seat))
        ]

    def _aside(self, entry: Entry, event: Event) -> str:
        names = self.roster.holders(entry.number)
        name = event.data.get("name") or (event.seat is not None and names[event.seat])
        sentence = ASIDES[event.kind].format(
            name=name, seat=(event.seat or 0) + 1, to=event.data.get("to", "").format(*names)
        )
        if event.kind in ("resign", "ousted"):
            left = event.data["left"]
            sentence += " A computer plays on." * (event.kind == "resign" and left > 0)
            sentence += " The last player left may claim the win with /game end." * (left == 1)
        return sentence


async def of_seat(visit: Visit, seat: int) -> Sight:
    table, game = visit.table, visit.game
    playing = table.status == "playing"
    moves = game.moves(visit.state, seat) if playing else []
    can_undo = playing and await undo.possible(visit, seat)
    user_id = table.seats[seat].user_id
    elsewhere = (
        len({*await visit.store.tables.awaiting(user_id)} - {table.id}) if user_id and not moves else 0
    )
    view = game.view(visit.state, seat)
    return replace(
        _of_view(visit, view), seat=seat, user_id=user_id, moves=moves, can_undo=can_undo, elsewhere=elsewhere
    )


def of_spectator(visit: Visit) -> Sight:
    return _of_view(visit, visit.game.view(visit.state, None))


def of_snapshot(visit: Visit, snapshot: str, seat: int | None = None, at: int | None = None) -> Sight:
    """Of an earlier moment; by default a spectator's. With its entry, it names those who sat there then."""
    game, state = visit.game, visit.game.load(snapshot, visit.box)
    user_id = None if seat is None or at is None else visit.roster.tenure(seat, at).user_id
    seen = _of_view(visit, game.view(state, seat))
    return replace(seen, seat=seat, user_id=user_id, waiting=game.waiting(state), result=None, at=at)


def _of_view(visit: Visit, view: Any) -> Sight:
    table = visit.table
    return Sight(
        table,
        visit.game,
        visit.parts,
        None,
        view,
        table.waiting,
        [],
        result_of(table),
        visit.roster,
        visit.now,
    )


async def of_user(visit: Visit, user_id: int) -> Sight:
    seat = visit.table.seat_of(user_id)
    return of_spectator(visit) if seat is None else await of_seat(visit, seat)
