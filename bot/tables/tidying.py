"""Keeping a channel and a player's DMs quiet: which of a table's messages have served."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.tables import mail
from bot.tables.visit import Visit
from db import Letter, Seat, Table
from db.live_messages import LiveMessage

MOST = 3  # with controls in the channel, and in all in a player's DMs
# These are asked of the table, and lose their controls when they are settled.
QUESTIONS = ("late", "end", "rewind", "export", "vacancy")
PARKED = ("parked", "dm_parked")
# These are a lobby's or a finished game's only controls.
LASTING = ("lobby", "terms", "final", "dm_final")


class Chores(NamedTuple):
    delete: list[LiveMessage]
    strip: list[LiveMessage]  # of their controls


def is_due(seat: Seat, prompt: int | None, kind: str) -> bool:
    """Of a notice or a reminder. Nobody needs a notice of a turn that they have already begun."""
    if not (seat.awaited and seat.human) or prompt is None:
        return False
    if kind.endswith("notice"):
        return seat.called == prompt
    return seat.prompt == prompt or seat.unnoticed_since is not None


def calls_on(table: Table, message: LiveMessage | Letter) -> set[int]:
    """The seats whose turn it still tells of."""
    if message.kind not in mail.NOTICES:
        return set()
    if not message.details:
        return {index for index, seat in enumerate(table.seats) if seat.called is not None and seat.awaited}
    prompts = message.details["prompts"]
    return {seat for seat, prompt in prompts if is_due(table.seats[seat], prompt, message.kind)}


def in_channel(table: Table, live: Sequence[LiveMessage], newest_board: int) -> Chores:
    if table.status != "playing":
        return _all_spent([each for each in live if not _is_question(each)])
    # The newest way to Play stays, even for a player who is in the middle of their turn.
    way_in = [each for each in live if each.kind in mail.NOTICES or each.id == newest_board][-1:]
    delete = [each for each in _spent(table, live) if each not in way_in]
    left = [each for each in live if each not in delete]
    newest = {each.kind: each.id for each in left} | {"board": newest_board}
    strip = [each for each in left if each.kind not in mail.NOTICES and each.id != newest[each.kind]]
    left = [each for each in left if each not in strip and each.kind != "parked"]
    spare = [each for each in left if each not in way_in and not _is_question(each)]
    return Chores(delete, strip + spare[: max(0, len(left) - MOST)])


def in_dm(table: Table, live: Sequence[LiveMessage]) -> Chores:
    panels = [each for each in live if each.kind == "panel"]
    delete = [*panels[:-1], *_spent(table, live)]
    left = [each for each in live if each not in delete]
    if not table.is_open:
        return Chores(delete, [each for each in left if each.kind == "dm_alert"])
    spare = [each for each in left if each not in panels and not calls_on(table, each)]
    return Chores(delete + spare[: max(0, len(left) - MOST)], [])


async def chores(visit: Visit, destination: int, is_dm: bool) -> Chores:
    table, store = visit.table, visit.store
    live = await store.live_messages.of(table.id, destination)
    if is_dm:
        return in_dm(table, live)
    if destination != table.channel_id:  # it has moved away
        return _all_spent(live)
    board = await store.outbox.last_sent(table.id, destination, "board")
    return in_channel(table, live, board.message_id if board else 0)


async def look_over(visit: Visit, destination: int, is_dm: bool) -> None:
    if any(await chores(visit, destination, is_dm)):
        await mail.tidy(visit, destination, is_dm)


async def look_over_dms(visit: Visit) -> None:
    for seat in visit.table.seats:
        if seat.user_id:
            await look_over(visit, seat.user_id, is_dm=True)


async def notice_to_reuse(visit: Visit) -> int | None:
    """The notice that becomes the picture of the turn that it called for, if nothing has come after it."""
    table, store = visit.table, visit.store
    for last in (await store.live_messages.of(table.id, table.channel_id))[-1:]:
        # One from before notices were kept does not say whom it called, so it is taken for the mover's.
        is_spent = last.kind in mail.NOTICES and not (last.details and calls_on(table, last))
        if is_spent and last.id == await store.outbox.newest_id(table.channel_id):
            return last.id
    return None


async def needs_controls(visit: Visit, board: Letter) -> bool:
    """Whether a board is the way to Play: nothing after it will be. Taking buttons off later costs a call."""
    table, store = visit.table, visit.store
    if not table.waiting or table.waits_for_computers:
        return False
    unsent = await store.outbox.unsent(table.id, table.channel_id)
    if any(each.id > board.id and (each.kind == "board" or calls_on(table, each)) for each in unsent):
        return False
    sent = await store.outbox.last_sent(table.id, table.channel_id, "board")
    if not sent or sent.slot != board.slot:
        return True
    live = await store.live_messages.of(table.id, table.channel_id)
    return not any(each.id > sent.message_id and calls_on(table, each) for each in live)


def _spent(table: Table, live: Sequence[LiveMessage]) -> list[LiveMessage]:
    """Notices whose players have all begun their turns or been called again, and word of a past parking."""
    spent, called = [], set[int]()
    for each in reversed(live):
        seats = calls_on(table, each)
        if (each.kind in mail.NOTICES and seats <= called) or (each.kind in PARKED and not table.parked):
            spent.append(each)
        called |= seats
    return spent


def _all_spent(live: Sequence[LiveMessage]) -> Chores:
    delete = [each for each in live if each.kind in (*mail.NOTICES, *PARKED)]
    return Chores(delete, [each for each in live if each not in delete])


def _is_question(message: LiveMessage) -> bool:
    return message.kind.partition(" ")[0] in QUESTIONS
