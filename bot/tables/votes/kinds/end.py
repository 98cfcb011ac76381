"""The proposal to end a game early."""

from bot.tables.records import results
from bot.tables.records.endings import Ending
from bot.tables.refusals import Refusal
from bot.tables.session import Person, TableSession
from bot.tables.votes.polls import Proposal
from db import Table
from engines.core.i18n import _


def check_may_end(table: Table) -> None:
    """Raise `Refusal` if the game is not its players' to end, nor an organiser's from the table."""
    if table.policy and table.status == "playing":
        reason = _(
            "A league's game is played out. A player can use /game resign, and an organiser /league manage."
        )
        raise Refusal(reason, table)


class EndProposal(Proposal):
    """A proposal to end the game with no result, or with a win for the last player left."""

    kind = "end"

    @classmethod
    def seat_of(cls, session: TableSession, person: Person) -> int:
        check_may_end(session.table)
        return super().seat_of(session, person)

    async def on_passed(self, session: TableSession) -> None:
        """Leave the poll open: the end of the game closes every poll, and says why."""

    async def carry_out(self, session: TableSession, person: Person) -> None:
        seat = self.seat_of(session, person)
        if self.table.last_player == seat:
            await results.finish(session, Ending.CLAIMED, person.name, winner=seat)
        else:
            await results.abandon(session, Ending.AGREED)
