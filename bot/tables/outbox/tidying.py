"""Keeping a channel and a player's DMs quiet: which of a table's sent messages are outdated."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.tables.outbox import enqueue
from bot.tables.outbox.contents import (
    Alert,
    BoardPost,
    DmPanel,
    Parked,
    SeatAnswer,
    StoredContent,
    TurnCall,
    TurnNotice,
    content_of,
    is_a,
    type_of,
)
from bot.tables.session import TableSession
from db import OutgoingMessage, Seat, Table
from db.live_messages import LiveMessage

MOST = 3  # a table's messages with controls in its channel, and all its messages in a player's DMs


class Chores(NamedTuple):
    """The sent messages that are to be deleted, and those that are to lose their controls."""

    delete: list[LiveMessage]
    strip: list[LiveMessage]


def still_called(table: Table, call: TurnCall) -> list[int]:
    """The seats for which a notice or a reminder still holds."""
    return [seat for seat, prompt in call.prompts if _still_holds(call, table.seats[seat], prompt)]


def _still_holds(call: TurnCall, seat: Seat, prompt: int | None) -> bool:
    if not (seat.awaited and seat.human) or prompt is None:
        return False
    if isinstance(call, TurnNotice):  # nobody needs notice of a turn that they have already begun
        return seat.called == prompt
    return seat.prompt == prompt or seat.unnoticed_since is not None


def calls_on(table: Table, message: StoredContent) -> set[int]:
    """The seats whose turn a message of any kind still tells of."""
    if not is_a(message, TurnCall):
        return set()
    if not message.details:
        return {index for index, seat in enumerate(table.seats) if seat.called is not None and seat.awaited}
    call = content_of(message)
    assert isinstance(call, TurnCall)
    return set(still_called(table, call))


def in_channel(table: Table, live: Sequence[LiveMessage], newest_board: int) -> Chores:
    """What to tidy in the table's channel, so that at most `MOST` messages keep their controls."""
    if table.status != "playing":
        answers = [each for each in live if is_a(each, SeatAnswer) and table.status == "lobby"]
        return _all_spent([each for each in live if not _is_question(each) and each not in answers[-1:]])
    # The newest Play button stays, even for a player who is in the middle of their turn.
    with_play_button = [each for each in live if is_a(each, TurnCall) or each.id == newest_board]
    protected = with_play_button[-1:]
    delete = [each for each in _spent(table, live) if each not in protected]
    kept = [each for each in live if each not in delete]

    newest_of_kind = {each.kind: each.id for each in kept} | {BoardPost.kind: newest_board}
    superseded = [each for each in kept if not is_a(each, TurnCall) and each.id != newest_of_kind[each.kind]]
    with_controls = [each for each in kept if each not in superseded and not is_a(each, Parked)]

    spare = [each for each in with_controls if each not in protected and not _is_question(each)]
    excess = max(0, len(with_controls) - MOST)
    return Chores(delete, superseded + spare[:excess])


def in_dm(table: Table, live: Sequence[LiveMessage]) -> Chores:
    """What to tidy in a player's DMs. The newest panel stays, and so does the notice of an open turn."""
    panels = [each for each in live if is_a(each, DmPanel)]
    delete = [*panels[:-1], *_spent(table, live)]
    left = [each for each in live if each not in delete]
    if not table.is_open:
        return Chores(delete, [each for each in left if is_a(each, Alert)])
    spare = [each for each in left if each not in panels and not calls_on(table, each)]
    excess = max(0, len(left) - MOST)
    return Chores(delete + spare[:excess], [])


async def chores(session: TableSession, destination: int, is_dm: bool) -> Chores:
    """What to tidy at a destination now."""
    table, store = session.table, session.store
    live = await store.live_messages.of(table.id, destination)
    if is_dm:
        return in_dm(table, live)
    if destination != table.channel_id:  # it has moved away
        return _all_spent(live)
    board = await store.outbox.last_sent(table.id, destination, BoardPost.kind)
    return in_channel(table, live, board.message_id if board else 0)


async def look_over(session: TableSession, destination: int, is_dm: bool) -> None:
    """Queue a tidying of the destination, if anything there is outdated."""
    if any(await chores(session, destination, is_dm)):
        await enqueue.tidy(session, destination, is_dm)


async def look_over_dms(session: TableSession) -> None:
    for seat in session.table.seats:
        if seat.user_id:
            await look_over(session, seat.user_id, is_dm=True)


async def notice_to_reuse(session: TableSession) -> int | None:
    """The id of a turn notice that the next board can be edited into.

    It must be the bot's last message in the channel, and its players must have begun their turns.
    """
    table, store = session.table, session.store
    live = await store.live_messages.of(table.id, table.channel_id)
    if not live:
        return None
    last = live[-1]
    # A notice stored by an old release has no details of whom it called, so it is taken for the mover's.
    is_spent = is_a(last, TurnCall) and not (last.details and calls_on(table, last))
    if is_spent and last.id == await store.outbox.newest_id(table.channel_id):
        return last.id
    return None


async def needs_controls(session: TableSession, board: OutgoingMessage) -> bool:
    """Whether a board needs the Play button, because no later message will have one.

    Sending it with buttons and taking them off later would cost another request.
    """
    table, store = session.table, session.store
    if not table.waiting or table.waits_for_computers:
        return False
    unsent = await store.outbox.unsent(table.id, table.channel_id)
    if any(each.id > board.id and (is_a(each, BoardPost) or calls_on(table, each)) for each in unsent):
        return False
    sent = await store.outbox.last_sent(table.id, table.channel_id, BoardPost.kind)
    if not sent or sent.slot != board.slot:
        return True
    live = await store.live_messages.of(table.id, table.channel_id)
    return not any(each.id > sent.message_id and calls_on(table, each) for each in live)


def _spent(table: Table, live: Sequence[LiveMessage]) -> list[LiveMessage]:
    """The outdated messages.

    Those are notices whose players have all begun their turns or been called again, and the messages about a
    parking or a lobby that is over.
    """
    spent, called = [], set[int]()
    for each in reversed(live):
        seats = calls_on(table, each)
        is_over = (is_a(each, Parked) and not table.parked) or (
            is_a(each, SeatAnswer) and table.status != "lobby"
        )
        if (is_a(each, TurnCall) and seats <= called) or is_over:
            spent.append(each)
        called |= seats
    return spent


def _all_spent(live: Sequence[LiveMessage]) -> Chores:
    """What to tidy where the game is no longer played: notices go, and all else loses its controls."""
    delete = [each for each in live if is_a(each, TurnCall, Parked, SeatAnswer)]
    return Chores(delete, [each for each in live if each not in delete])


def _is_question(message: LiveMessage) -> bool:
    return type_of(message.kind).is_question
