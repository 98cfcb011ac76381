"""The proposal to go back to an earlier turn."""

from bot.tables.play import rewind
from bot.tables.play.rewind_points import RewindPoint
from bot.tables.refusals import Refusal
from bot.tables.session import Person, TableSession
from bot.tables.votes.polls import Proposal
from engines.core.i18n import _


class RewindProposal(Proposal):
    """A proposal to rewind the game. Its record's `about` holds the log entry to go back to."""

    kind = "rewind"

    @staticmethod
    def check_allowed(session: TableSession, user_id: int) -> None:
        """Raise `Refusal` unless the user is playing, at a table that allows rewinds."""
        session.seat_of(user_id)
        if session.table.policy and not session.table.policy.rewinds:
            raise Refusal(_("This league does not allow rewinds."), session.table)

    @classmethod
    async def go_back_to(cls, session: TableSession, person: Person, entry: int) -> None:
        """Propose going back to that log entry."""
        cls.check_allowed(session, person.id)
        known = await session.work(rewind.points)
        if entry not in known:
            raise Refusal(
                _("The game can no longer go back to that point. Use /game rewind again."), session.table
            )
        point, _followed = known[entry]
        await cls.propose(session, person, [entry], to=point)

    @property
    def point(self) -> RewindPoint:
        return RewindPoint.load(self.record.subject["to"])

    async def carry_out(self, session: TableSession, person: Person) -> None:
        await rewind.go_back(session, self.record.about[0], self.point)
