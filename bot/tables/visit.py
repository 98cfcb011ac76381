"""One table, loaded for the length of one transaction."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from bot.tables.roster import Roster
from db import Store, Table
from engines.core import AnyGame, AutoChoices, Box, Parts, Switches


class Refusal(Exception):
    """Nothing was changed. The message tells the user, in plain text, why and what they can do."""

    def __init__(self, reason: str, table: Table | None = None, meant: Sequence[str] = ()) -> None:
        super().__init__(reason)
        self.table = table
        self.meant = meant  # legal moves that look like the refused one


class Stale(Refusal):
    """The control was made for a decision that has passed."""


class TooSoon(Refusal):
    """Its message is completed by a time, which each reader sees in their own zone."""

    def __init__(self, reason: str, at: float, table: Table | None = None) -> None:
        super().__init__(reason, table)
        self.at = at


class Elsewhere(Refusal):
    """Its message is completed by links to these channels."""

    def __init__(self, reason: str, channels: Sequence[int]) -> None:
        super().__init__(reason)
        self.channels = channels


class Person(NamedTuple):
    id: int
    name: str
    organiser: bool = False  # has the server's organiser role, or may manage this channel


class Place(NamedTuple):
    guild_id: int
    channel_id: int
    parent_id: int | None = None  # of a thread
    private: bool = False


@dataclass
class Visit:
    store: Store
    table: Table
    game: AnyGame
    box: Box
    now: float
    pause: float  # how long a computer seems to think, and a board waits for the next quick move
    plain_box: Box  # what a new table would use, without this server's card sets
    roster: Roster  # as it stood when the table was loaded

    @cached_property
    def state(self) -> Any:
        if self.table.snapshot is None:
            started = "has not started yet" if self.table.status == "lobby" else "never started"
            raise Refusal(f"This game of {self.game.title} {started}.", self.table)
        return self.game.load(self.table.snapshot, self.box)

    @property
    def parts(self) -> Parts:
        return self.game.parts(self.box)

    @property
    def options(self) -> Switches:
        return self.game.options.model_validate_json(self.table.options)

    async def habits(self, user_id: int) -> AutoChoices:
        return self.game.automatic.choices.model_validate_json(
            await self.store.users.habits(user_id, self.game.id)
        )

    def organises(self, person: Person) -> bool:
        """In a rated game that they have played in, an organiser is a player like any other."""
        return person.organiser and not (self.table.rated and self.roster.has_held(person.id))

    def running(self) -> Table:
        table = self.table
        if table.status == "lobby":
            raise Refusal("The game has not started. Join it, and press Start when everyone is in.", table)
        if table.status != "playing":
            raise Refusal("This game is over. Open another with /game new.", table)
        return table

    def seat_of(self, user_id: int) -> int:
        """The user's seat in the running game."""
        table = self.running()
        seat, owned = table.seat_of(user_id), table.owned_by(user_id)
        if seat is not None:
            return seat
        if owned is not None and not table.seats[owned].given_up:
            raise Refusal("A computer has your seat. You can take it back.", table)
        why = "You have no seat at this table" if owned is None else "You have resigned from this game"
        raise Refusal(f"{why}, but you can watch: see /board and /log.", table)

    def seat_asked(self, user_id: int, asked: tuple[int, int] | None) -> int:
        """As `seat_of`, for a control that was made for a seat and prompt number."""
        seat = self.seat_of(user_id)
        if asked and asked != (seat, self.table.seats[seat].prompt):
            raise Stale(
                "That choice was out of date, so nothing changed. This is how things stand.", self.table
            )
        return seat
