"""The proposal to end a game early."""

from bot.tables.records import results
from bot.tables.records.endings import Ending
from bot.tables.session import Person, TableSession
from bot.tables.votes.polls import Proposal


class EndProposal(Proposal):
    """A proposal to end the game with no result, or with a win for the last player left."""

    kind = "end"

    async def on_passed(self, session: TableSession) -> None:
        """Leave the poll open: the end of the game closes every poll, and says why."""

    async def carry_out(self, session: TableSession, person: Person) -> None:
        seat = self.seat_of(session, person)
        if self.table.last_player == seat:
            await results.finish(session, Ending.CLAIMED, person.name, winner=seat)
        else:
            await results.abandon(session, Ending.AGREED)
