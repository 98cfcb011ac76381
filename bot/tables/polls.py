"""Questions put to a table's players. One of each kind can be open: end, rewind, export and late."""

from collections.abc import Collection

from bot.tables import mail, quiet
from bot.tables.visit import Refusal, Visit
from db import Poll, Table

YES = "yes"
PROPOSALS = ("end", "rewind")  # which a player answers with no by playing on


def deciders(table: Table) -> list[int]:
    """Whose consent a proposal takes. A rating follows its seat, so there its owner keeps a say."""
    return [
        index
        for index, seat in enumerate(table.seats)
        if seat.human or (table.rated and seat.user_id and not seat.resigned)
    ]


def decider(visit: Visit, user_id: int) -> int:
    seat = visit.running().owned_by(user_id)
    return seat if seat is not None and seat in deciders(visit.table) else visit.seat_of(user_id)


def begin(visit: Visit, kind: str, about: Collection[int] = (), label: str = "") -> Poll:
    table = visit.table
    table.ballot += 1
    poll = table.polls[kind] = Poll(table.ballot, about=list(about), label=label)
    for index in unanswered(table, kind) if kind != "export" else ():
        seat = table.seats[index]
        if seat.profile.notices == "dm" or quiet.hushed(table, seat, visit.now):
            poll.owed.append(index)
    return poll


def kind_of(table: Table, number: int) -> str:
    for kind, poll in table.polls.items():
        if poll.number == number:
            return kind
    raise Refusal("That question has lapsed, so nothing changed.", table)


def unanswered(table: Table, kind: str) -> list[int]:
    """The seats that are asked and have not answered."""
    poll = table.polls[kind]
    asked = poll.about if kind == "export" else deciders(table)
    if kind == "late":
        asked = [index for index, seat in enumerate(table.seats) if seat.human and index not in poll.about]
    return [index for index in asked if index not in poll.answers]


async def agree(visit: Visit, kind: str, seat: int) -> bool:
    """Whether everyone now has. Until then the channel shows who is still asked."""
    table = visit.table
    poll = table.polls[kind]
    if seat in poll.answers:
        raise Refusal("You have already agreed. It happens when everyone has.", table)
    poll.answers[seat] = YES
    if unanswered(table, kind):
        await mail.poll(visit, kind, poll)
        return False
    return True


async def close(visit: Visit, kind: str, outcome: str) -> None:
    if poll := visit.table.polls.pop(kind, None):
        await mail.poll(visit, kind, poll, outcome)
        if kind == "late":
            await visit.store.timers.set(visit.table.id, "vote", None)


async def decline(visit: Visit, kind: str, seat: int) -> None:
    name = visit.table.seats[seat].name
    refusal = "would rather not." if kind == "export" else "wants to keep playing, so the game goes on."
    await close(visit, kind, f"{name} {refusal}")


async def played_on(visit: Visit, seat: int) -> None:
    """A move answers a proposal too; otherwise a consent could be cashed weeks later."""
    for kind in PROPOSALS:
        if kind in visit.table.polls and seat not in visit.table.polls[kind].answers:
            await close(visit, kind, f"{visit.table.seats[seat].name} has played on, so the game goes on.")


async def seats_changed(visit: Visit, seat: int) -> None:
    for kind in PROPOSALS:
        await close(visit, kind, "A seat has changed hands, so this proposal has lapsed.")
    if vote := visit.table.polls.get("late"):
        vote.answers.pop(seat, None)
