"""The request to export a finished game that would show its players' saved decks."""

from bot.tables.refusals import Refusal
from bot.tables.session import GameSession, Person, TableSession
from bot.tables.votes.outcomes import PollOutcome
from bot.tables.votes.polls import Proposal
from engines.core.game import ready_made_decks
from engines.core.i18n import _


class ExportProposal(Proposal):
    """A request for the players' consent to an export that shows their saved decks.

    Its record's `about` holds the seats of those who began the game. Once passed it stays stored, as proof of
    their consent.
    """

    kind = "export"
    asks_later = False

    @classmethod
    async def request(cls, session: TableSession, person: Person) -> bool:
        """Return whether the game may be exported. If it shows saved decks, its players are asked first."""
        table = session.table
        if table.status not in ("finished", "abandoned"):
            raise Refusal(_("An export shows every secret, so it waits until the game is over."), table)
        if await cls.is_settled(session):
            return True
        if any(seat.brought == "" for seat in table.seats):
            raise Refusal(_("A player has erased the deck that this game was played with."))
        proposal = cls.at(table)
        starters = await _starters(session)
        if person.id not in starters:
            raise Refusal(_("This game shows a saved deck, so its players must agree to an export first."))
        proposal = proposal or cls.begin(session, starters.values())
        await proposal.agree_for(session, starters[person.id], person)
        return not proposal.unanswered()

    @classmethod
    async def is_settled(cls, session: TableSession) -> bool:
        """Whether an export needs nobody's consent, or has had it."""
        seats, ready_made = session.table.seats, await session.work(_ready_made)
        if all(seat.brought is None or seat.brought in ready_made for seat in seats):
            return True
        proposal = cls.at(session.table)
        return bool(proposal and not proposal.unanswered()) and all(seat.brought != "" for seat in seats)

    def asked(self) -> list[int]:
        return self.record.about

    async def agree(self, session: TableSession, person: Person) -> None:
        await self.request(session, person)

    async def on_passed(self, session: TableSession) -> None:
        await self.show(session, PollOutcome.AGREED)

    async def carry_out(self, session: TableSession, person: Person) -> None:
        """Do nothing: anyone may download the export from now on."""

    async def decline(self, session: TableSession, person: Person) -> None:
        if person.id not in await _starters(session):
            raise Refusal(_("Only those who began the game can answer that."))
        await self.close(session, PollOutcome.DECLINED, person.name)


async def _ready_made(session: GameSession) -> list[str]:
    return ready_made_decks(session.game, session.box)


async def _starters(session: TableSession) -> dict[int, int]:
    """The seats of those who began the game, by user."""
    holders = await session.store.holders.at(session.table.id)
    return {each.user_id: each.position for each in holders.values() if not each.came}
