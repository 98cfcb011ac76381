"""The proposal to end a game early."""

from bot.tables.records import results
from bot.tables.records.endings import Ending
from bot.tables.session import Person, TableSession
from bot.tables.votes.polls import Proposal


class EndProposal(Proposal):
    kind = "end"

    async def on_passed(self, session: TableSession) -> None:
        """Leave it open: the end of the game closes every poll, and says why."""

    async def carry_out(self, session: TableSession, person: Person) -> None:
        seat = self.seat_of(session, person)
        if self.table.last_player == seat:
            await results.finish(session, Ending.CLAIMED, person.name, winner=seat)
        else:
            await results.abandon(session, Ending.AGREED)
