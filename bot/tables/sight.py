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


@dataclass(frozen=True)
class Sight:
    table: Table
    game: AnyGame
    seat: int | None
    view: Any
    waiting: tuple[int, ...]
    moves: list[Move]
    result: Result | None
    can_undo: bool = False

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
        standing = (entry for entry in entries if not entry.undone)
        for by_game, run in groupby(standing, key=lambda entry: bool(entry.move)):
            events = [event for entry in run for event in events_of(entry) if event.visible_to(self.seat)]
            lines += self.game.words.story(self.view, events, names) if by_game else map(self._aside, events)
        return lines

    def _aside(self, event: Event) -> str:
        assert event.seat is not None
        if event.kind == "undo":
            return f"{self.table.names[event.seat]} took back a move."
        sequel = {0: "", 1: " A computer plays on. The last player left may claim the win with /game end."}
        return f"{event.data['name']} resigned.{sequel.get(event.data['left'], ' A computer plays on.')}"


async def of_seat(visit: Visit, seat: int) -> Sight:
    table, game = visit.table, visit.game
    playing = table.status == "playing"
    moves = game.moves(visit.state, seat) if playing else []
    can_undo = playing and await undo.possible(visit, seat)
    return Sight(
        table, game, seat, game.view(visit.state, seat), table.waiting, moves, result_of(table), can_undo
    )


def of_spectator(visit: Visit) -> Sight:
    table = visit.table
    return Sight(
        table, visit.game, None, visit.game.view(visit.state, None), table.waiting, [], result_of(table)
    )


def of_snapshot(visit: Visit, snapshot: str) -> Sight:
    """A spectator's, of an earlier moment."""
    game, state = visit.game, visit.game.load(snapshot, visit.box)
    return Sight(visit.table, game, None, game.view(state, None), game.waiting(state), [], None)


async def of_user(visit: Visit, user_id: int) -> Sight:
    seat = visit.table.seat_of(user_id)
    return of_spectator(visit) if seat is None else await of_seat(visit, seat)
