"""The base classes of polls, which are questions to a table's players. At most one of each kind is open."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import Any, ClassVar, Self

from bot.tables.clocks import quiet_hours
from bot.tables.outbox import enqueue
from bot.tables.refusals import Refusal
from bot.tables.session import Person, TableSession
from bot.tables.votes.outcomes import PollOutcome
from db import PollRecord, Table
from engines.core.i18n import _

YES = "yes"


class Poll:
    """An open question at a table. Each kind is a subclass, which overrides the hooks that it needs."""

    kind: ClassVar[str]  # the name under which it is stored
    kinds: ClassVar[dict[str, type["Poll"]]] = {}  # the subclasses, by kind
    asks_later = True  # players whom its mention does not reach get a message of their own

    def __init_subclass__(cls) -> None:
        if "kind" in vars(cls):
            Poll.kinds[cls.kind] = cls

    def __init__(self, table: Table, record: PollRecord) -> None:
        self.table, self.record = table, record

    @classmethod
    def at(cls, table: Table) -> Self | None:
        """The table's open poll of this kind."""
        record = table.polls.get(cls.kind)
        return cls(table, record) if record else None

    @classmethod
    def begin(cls, session: TableSession, about: Collection[int] = (), **subject: Any) -> Self:
        """Open a poll of this kind. `subject` holds the facts that it is about, as plain JSON."""
        table = session.table
        table.ballot += 1
        table.polls[cls.kind] = PollRecord(table.ballot, about=list(about), subject=subject)
        poll = cls(table, table.polls[cls.kind])
        if cls.asks_later:
            for index in poll.unanswered():
                seat = table.seats[index]
                if seat.profile.notices == "dm" or quiet_hours.hushed(table, seat, session.now):
                    poll.record.owed.append(index)
        return poll

    def asked(self) -> list[int]:
        """The seats that have a say."""
        return deciders(self.table)

    def unanswered(self) -> list[int]:
        return [seat for seat in self.asked() if seat not in self.record.answers]

    def late_seats(self) -> list[int]:
        """The seats whose missed deadline it is about."""
        return []

    async def show(self, session: TableSession, outcome: PollOutcome | None = None, by: str = "") -> None:
        """Post it in the channel, or bring its message there up to date."""
        await enqueue.poll(session, self.kind, self.record.number, outcome, by)

    async def close(self, session: TableSession, outcome: PollOutcome, by: str = "") -> None:
        del self.table.polls[self.kind]
        await self.show(session, outcome, by)

    async def on_move(self, session: TableSession, seat: int) -> None:
        """React to a move that the other players can see."""

    async def on_seat_change(self, session: TableSession, seat: int) -> None:
        """React to a seat changing hands."""

    async def review(self, session: TableSession) -> None:
        """Check whether the poll still applies. It is called at the end of every change to the table."""


class Proposal(Poll, ABC):
    """A poll that passes once everyone has agreed, and fails as soon as one declines."""

    @classmethod
    async def propose(
        cls, session: TableSession, person: Person, about: Collection[int] = (), **subject: Any
    ) -> None:
        """Ask the others. A lone player needs to ask nobody.

        If one of this kind is open, a proposal about something replaces it, and any other agrees to it.
        """
        seat = cls.seat_of(session, person)
        earlier = cls.at(session.table)
        if earlier and not (about or subject):
            await earlier.agree(session, person)
            return
        if deciders(session.table) == [seat]:
            unasked = cls(session.table, PollRecord(0, about=list(about), subject=subject))
            await unasked.carry_out(session, person)
            return
        if earlier:
            await earlier.close(session, PollOutcome.REPLACED)
        await cls.begin(session, about, **subject).agree(session, person)

    @classmethod
    def seat_of(cls, session: TableSession, person: Person) -> int:
        """The seat for which the person answers. Raises `Refusal` if they have no say."""
        seat = session.running().owned_by(person.id)
        if seat is not None and seat in deciders(session.table):
            return seat
        return session.seat_of(person.id)

    @abstractmethod
    async def carry_out(self, session: TableSession, person: Person) -> None:
        """Do what was proposed. `person` gave the last consent."""

    async def agree(self, session: TableSession, person: Person) -> None:
        await self.agree_for(session, self.seat_of(session, person), person)

    async def agree_for(self, session: TableSession, seat: int, person: Person) -> None:
        if seat in self.record.answers:
            raise Refusal(_("You have already agreed. It happens when everyone has."), self.table)
        self.record.answers[seat] = YES
        if self.unanswered():
            await self.show(session)
        else:
            await self.on_passed(session)
            await self.carry_out(session, person)

    async def on_passed(self, session: TableSession) -> None:
        """React to the last consent, just before `carry_out`."""
        await self.close(session, PollOutcome.AGREED)

    async def decline(self, session: TableSession, person: Person) -> None:
        seat = self.seat_of(session, person)
        await self.close(session, PollOutcome.DECLINED, self.table.seats[seat].name)

    async def on_move(self, session: TableSession, seat: int) -> None:
        # A move answers it too. Otherwise a consent could be used weeks later.
        if seat not in self.record.answers:
            await self.close(session, PollOutcome.PLAYED_ON, self.table.seats[seat].name)

    async def on_seat_change(self, session: TableSession, seat: int) -> None:
        await self.close(session, PollOutcome.SEAT_CHANGED)


def deciders(table: Table) -> list[int]:
    """The seats whose consent a proposal needs.

    In a rated game an owner keeps a say while a computer plays for them, since their rating is at stake.
    """
    return [
        index
        for index, seat in enumerate(table.seats)
        if seat.human or (table.rated and seat.user_id and not seat.resigned)
    ]


def open_at(table: Table) -> list[Poll]:
    return [Poll.kinds[kind](table, record) for kind, record in table.polls.items()]


def numbered(table: Table, number: int) -> Poll | None:
    """The open poll that a button or a message was made for."""
    return next((poll for poll in open_at(table) if poll.record.number == number), None)


def lapsed(table: Table) -> Refusal:
    """The refusal for an answer to a poll that has closed."""
    return Refusal(_("That question has lapsed, so nothing changed."), table)


async def played_on(session: TableSession, seat: int) -> None:
    """Tell the open polls that this seat has moved."""
    for poll in open_at(session.table):
        await poll.on_move(session, seat)


async def seats_changed(session: TableSession, seat: int) -> None:
    """Tell the open polls that this seat has changed hands."""
    for poll in open_at(session.table):
        await poll.on_seat_change(session, seat)
