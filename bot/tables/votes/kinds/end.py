"""The proposal to end a game early."""

from bot.tables.records import results
from bot.tables.records.endings import Ending
from bot.tables.session import Person, TableSession
from bot.tables.votes.polls import Proposal


class EndProposal(Proposal):
    kind = "end"

    @classmethod
    async def consent(cls, session: TableSession, person: Person) -> None:
        """Propose the end, or agree to it if someone has."""
        if proposal := cls.at(session.table):
            await proposal.agree(session, person)
        else:
            await cls.propose(session, person)

    async def on_passed(self, session: TableSession) -> None:
        """The end of the game closes every poll."""

    async def carry_out(self, session: TableSession, person: Person) -> None:
        seat = self.seat_of(session, person)
        if self.table.last_player == seat:
            await results.finish(session, Ending.CLAIMED, person.name, winner=seat)
        else:
            await results.abandon(session, Ending.AGREED)
