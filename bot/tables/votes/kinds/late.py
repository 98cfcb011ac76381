"""The others' vote on what to do about players who have missed their deadline."""

from collections import Counter

from bot.tables.clocks import clocks
from bot.tables.outbox import enqueue
from bot.tables.records import results
from bot.tables.records.endings import Ending
from bot.tables.refusals import Refusal
from bot.tables.seats import handovers
from bot.tables.session import Person, TableSession
from bot.tables.votes.outcomes import PollOutcome
from bot.tables.votes.polls import Poll, lapsed
from engines.core.i18n import _

ANSWERS = (PollOutcome.WAIT, PollOutcome.COMPUTER, PollOutcome.OPEN_SEAT, PollOutcome.END)


class LateVote(Poll):
    """A vote on late players, decided by a majority of those who answer in time.

    Its record's `about` holds the late seats.
    """

    kind = "late"

    @classmethod
    async def call(cls, session: TableSession) -> None:
        """Open a vote on all the seats that are late."""
        table = session.table
        vote = cls.begin(session, clocks.late(table, session.now))
        await session.store.timers.set(table.id, "vote", session.now + clocks.vote_length(table))
        await vote.show(session)

    def asked(self) -> list[int]:
        seats = enumerate(self.table.seats)
        return [index for index, seat in seats if seat.human and index not in self.record.about]

    def late_seats(self) -> list[int]:
        return self.record.about

    async def cast(self, session: TableSession, person: Person, answer: str) -> None:
        """Record an answer, which can be changed until the vote closes.

        The vote closes as soon as its outcome is certain.
        """
        seat, answers = session.seat_of(person.id), self.record.answers
        if answer not in ANSWERS:
            raise lapsed(self.table)
        if seat in self.record.about:
            raise Refusal(_("This vote is about your turn. Finish it, and the vote ends."), self.table)
        answers[seat] = answer
        unanswered = len(self.unanswered())
        has_majority = 2 * Counter(answers.values())[answer] > len(answers) + unanswered
        if has_majority or not unanswered:
            await self.decide(session)
        else:
            await self.show(session)

    async def decide(self, session: TableSession) -> None:
        """Close the vote, and do what the majority chose."""
        table, late, outcome = self.table, self.record.about, self._outcome()
        await self.close(session, outcome)
        if outcome == PollOutcome.END:
            await results.abandon(session, Ending.VOTED)
            return
        order = table.entries + 1  # those who are voted out together share a rank
        for seat in late:
            match outcome:
                case PollOutcome.OPEN_SEAT:
                    await handovers.oust(session, seat, order)
                case PollOutcome.COMPUTER:
                    await handovers.stand_in(session, seat)
                case PollOutcome.NO_ANSWER:
                    table.seats[seat].votes += 1
                case _:
                    clocks.start(session, table.seats[seat])
        if outcome == PollOutcome.OPEN_SEAT and table.last_player is not None:
            await enqueue.alert(session, [table.last_player], "claim", late[0])

    def _outcome(self) -> PollOutcome:
        tally = Counter(self.record.answers.values())
        for answer, votes in tally.items():
            if 2 * votes > tally.total():
                return PollOutcome(answer)
        return PollOutcome.NO_MAJORITY if tally else PollOutcome.NO_ANSWER

    async def close(self, session: TableSession, outcome: PollOutcome, by: str = "") -> None:
        await super().close(session, outcome, by)
        await session.store.timers.set(self.table.id, "vote", None)

    async def on_seat_change(self, session: TableSession, seat: int) -> None:
        self.record.answers.pop(seat, None)

    async def review(self, session: TableSession) -> None:
        # Going away is no way out of a vote: the others see it, and can choose to wait.
        still_late = [
            seat for seat in self.record.about if clocks.is_out_of_time(self.table, seat, session.now)
        ]
        if not still_late or len(self.table.humans) == len(still_late):
            await self.close(session, PollOutcome.NOT_NEEDED)
            return
        if still_late != self.record.about:
            self.record.about = still_late
            await self.show(session)
        if not self.unanswered():
            await session.store.timers.set(self.table.id, "vote", session.now)
