"""One table, loaded for the length of one transaction."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from bot.tables.refusals import Refusal, Stale
from bot.tables.seats.roster import Roster
from db import Store, Table
from engines.core import AnyGame, AutoChoices, Box, Parts, Switches
from engines.core.i18n import _


class Person(NamedTuple):
    """The user who is asking for something."""

    id: int
    name: str
    organiser: bool = False  # has the server's organiser role, or may manage this channel


class Location(NamedTuple):
    """The channel or thread where a table stands."""

    guild_id: int
    channel_id: int
    parent_id: int | None = None  # the channel that a thread is in
    private: bool = False


@dataclass
class TableSession:
    """A table with its game, loaded inside a transaction. `TableService` stores what is changed on it."""

    store: Store
    table: Table
    game: AnyGame
    box: Box
    now: float
    move_delay: float  # how long a computer seems to think, and a board waits for the next quick move
    plain_box: Box  # what a new table would use, without this server's card sets
    roster: Roster  # as it stood when the table was loaded

    @cached_property
    def state(self) -> Any:
        """The game's state, loaded on first use. Raises `Refusal` if the game has not started."""
        table, title = self.table, self.game.title
        if table.snapshot is not None:
            return self.game.load(table.snapshot, self.box)
        if table.status == "lobby":
            raise Refusal(_("This game of {game} has not started yet.", game=title), table)
        raise Refusal(_("This game of {game} never started.", game=title), table)

    @property
    def parts(self) -> Parts:
        return self.game.parts(self.box)

    @property
    def options(self) -> Switches:
        return self.game.options.model_validate_json(self.table.options)

    async def auto_choices(self, user_id: int) -> AutoChoices:
        return self.game.automatic.choices.model_validate_json(
            await self.store.users.auto_choices(user_id, self.game.id)
        )

    def organises(self, person: Person) -> bool:
        """Whether the person has an organiser's powers here: not in a rated game that they have played in."""
        return person.organiser and not (self.table.rated and self.roster.has_held(person.id))

    def running(self) -> Table:
        """The table, if its game is under way. Raises `Refusal` otherwise."""
        table = self.table
        if table.status == "lobby":
            raise Refusal(_("The game has not started. Join it, and press Start when everyone is in."), table)
        if table.status != "playing":
            raise Refusal(_("This game is over. Open another with /game new."), table)
        return table

    def seat_of(self, user_id: int) -> int:
        """The user's seat in the running game. Raises `Refusal` if they are not playing one."""
        table = self.running()
        seat, owned = table.seat_of(user_id), table.owned_by(user_id)
        if seat is not None:
            return seat
        if owned is not None and not table.seats[owned].given_up:
            raise Refusal(_("A computer has your seat. You can take it back."), table)
        if owned is None:
            raise Refusal(_("You have no seat at this table, but you can watch: see /board and /log."), table)
        raise Refusal(_("You have resigned from this game, but you can watch: see /board and /log."), table)

    def seat_asked(self, user_id: int, asked: tuple[int, int] | None) -> int:
        """The user's seat. Raises `Stale` if the control was made for another seat or prompt number."""
        seat = self.seat_of(user_id)
        if asked and asked != (seat, self.table.seats[seat].prompt):
            raise Stale(
                _("That choice was out of date, so nothing changed. This is how things stand."), self.table
            )
        return seat
