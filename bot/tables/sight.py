"""A table as one person may see it. Everything shown to anyone is made from a `Sight`."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from bot.tables import undo
from bot.tables.batch import events_of
from bot.tables.results import result_of
from bot.tables.visit import Visit
from db import Entry, Table
from engines.core import AnyGame, Event, Move, Result

ASIDES = {
    "undo": "{name} took back a move.",
    "resign": "{name} resigned.",
    "handed": "A computer now plays for {name}.",
    "stand_in": "By the others' vote, a computer plays this turn for {name}.",
    "ousted": "By the others' vote, {name}'s seat is open.",
    "took": "{name} took over seat {seat}.",
    "returned": "{name} is back in their seat.",
    "rewind": "The game was rewound to {to}. What nobody had seen by then is dealt afresh.",
}


@dataclass(frozen=True)
class Sight:
    table: Table
    game: AnyGame
    seat: int | None
    view: Any
    waiting: tuple[int, ...]
    moves: list[Move]
    result: Result | None
    now: float = 0
    can_undo: bool = False
    elsewhere: int = 0  # other tables that wait for this player, counted once this one does not

    def describe(self) -> str:
        words, names = self.game.words, self.table.names
        turn = (
            f"To play: {', '.join(names[seat] for seat in self.waiting)}."
            if self.waiting
            else "The game is over."
        )
        return f"{self.game.title}. {words.stage(self.view)}. {turn} {words.describe(self.view, names)}"

    def story(self, entries: Iterable[Entry]) -> list[str]:
        lines: list[str] = []
        names = self.table.names
        standing = (entry for entry in entries if not (entry.undone and (entry.move or entry.kind == "undo")))
        for by_game, run in groupby(standing, key=lambda entry: bool(entry.move)):
            events = [event for entry in run for event in events_of(entry) if event.visible_to(self.seat)]
            lines += self.game.words.story(self.view, events, names) if by_game else map(self._aside, events)
        return lines

    def _aside(self, event: Event) -> str:
        name = event.data.get("name") or (event.seat is not None and self.table.names[event.seat])
        sentence = ASIDES[event.kind].format(
            name=name, seat=(event.seat or 0) + 1, to=event.data.get("to", "").format(*self.table.names)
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
    return Sight(
        table, game, seat, view, table.waiting, moves, result_of(table), visit.now, can_undo, elsewhere
    )


def of_spectator(visit: Visit) -> Sight:
    table = visit.table
    return Sight(
        table,
        visit.game,
        None,
        visit.game.view(visit.state, None),
        table.waiting,
        [],
        result_of(table),
        visit.now,
    )


def of_snapshot(visit: Visit, snapshot: str, seat: int | None = None) -> Sight:
    """Of an earlier moment; by default a spectator's."""
    game, state = visit.game, visit.game.load(snapshot, visit.box)
    return Sight(visit.table, game, seat, game.view(state, seat), game.waiting(state), [], None, visit.now)


async def of_user(visit: Visit, user_id: int) -> Sight:
    seat = visit.table.seat_of(user_id)
    return of_spectator(visit) if seat is None else await of_seat(visit, seat)
