"""A lobby's terms: its pace, rating, hints, options and computers. All who sit must accept them."""

import json
from dataclasses import replace
from enum import Enum, auto
from hashlib import blake2b

from bot.tables.outbox import enqueue
from bot.tables.session import GameSession, Person, TableSession
from db import Seat, Table
from engines.core import AnyGame, Box
from engines.core.i18n import _

# What a seat has brought once its saved deck is deleted. `None` would get one at random.
DELETED_DECK = ""


class Unrated(Enum):
    """Why a game would not be rated."""

    COMPUTER = auto()
    BY_CHOICE = auto()
    CUSTOM_CARDS = auto()


def allows_hints(table: Table) -> bool:
    """Whether players may ask for hints. Until someone chooses, a lone person among computers may."""
    if table.hints is not None:
        return bool(table.hints)
    people = sum(not seat.computer for seat in table.seats)
    return table.seed is None and people == 1 and len(table.seats) > 1


async def unusable(session: TableSession, brought: str | None) -> str:
    """Why a deck cannot be played at this table, if it cannot."""
    if brought == DELETED_DECK:
        return _("It is no longer saved.")
    return await session.work(_fault, brought) if brought else ""


async def _fault(session: GameSession, brought: str) -> str:
    return deck_fault(session.game, session.box, brought)


def deck_fault(game: AnyGame, box: Box, deck: str) -> str:
    """In a job: why a deck cannot be played with this box, if it cannot."""
    try:
        if game.decks:
            game.decks.describe(box, deck)
    except ValueError as error:
        return str(error)
    return ""


async def unrated(session: TableSession) -> Unrated | None:
    """Why the game would not be rated if it began now, if it would not."""
    table = session.table
    if any(seat.computer for seat in table.seats):
        return Unrated.COMPUTER
    if not table.rated:
        return Unrated.BY_CHOICE
    decks = [seat.brought for seat in table.seats if seat.brought]
    if not decks:
        return None
    return Unrated.CUSTOM_CARDS if await session.work(_has_custom_cards, decks) else None


async def _has_custom_cards(session: GameSession, decks: list[str]) -> bool:
    plain = replace(session, box=session.plain_box)
    # Faults that it has with either box do not count, or taking a card out would change the terms.
    return any([await _fault(plain, deck) != await _fault(session, deck) for deck in decks])


async def digest(session: TableSession) -> str:
    """A short hash of a lobby's terms, or of those that a game began on.

    Buttons carry it, to say which terms were accepted.
    """
    table = session.table
    rated = not await unrated(session) if table.status == "lobby" else table.rated
    levels = sorted(seat.computer for seat in table.seats if seat.computer and not seat.user_id)
    facts = [table.pace, rated, bool(table.hints), session.options.model_dump_json(), levels]
    return blake2b(json.dumps(facts).encode(), digest_size=6).hexdigest()


def unaccepted(table: Table) -> list[Seat]:
    """The seats whose players have yet to accept the present terms."""
    return [seat for seat in table.humans if seat.accepted != table.terms]


def must_accept(table: Table, user_id: int) -> bool:
    """Whether the lobby waits for this user to accept its terms."""
    return table.status == "lobby" and any(seat.user_id == user_id for seat in unaccepted(table))


async def review(session: TableSession, changer: Person | None) -> None:
    """Bring the terms up to date after a change, and ask whoever has yet to accept them.

    Whoever made the change accepts it, unless they had yet to accept an earlier one.
    """
    table = session.table
    before, table.terms = table.terms, await digest(session)
    for seat in table.humans:
        # A lobby with no terms on record is taken as accepted until someone changes it.
        agrees = seat.user_id == changer.id if changer else before is None
        if agrees and seat.accepted == before:
            seat.accepted = table.terms
    # In a lobby `called` marks who has been asked. They are not pinged again until they have answered.
    if any(seat.called is None for seat in unaccepted(table)):
        table.ballot += 1
    for seat in unaccepted(table):
        seat.called = table.ballot
    if any(seat.called is not None for seat in table.seats):
        await enqueue.terms(session)


async def accept(session: TableSession, seat: Seat, shown: str) -> None:
    """Note which terms a player accepts. `shown` is the digest of those that they saw, which may be old."""
    seat.accepted = shown
    if seat.called is not None and shown == await digest(session):
        seat.called = None
        await enqueue.terms(session)
