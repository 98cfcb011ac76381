"""The letters that a change to a table sends. `bot.ui` writes them out and delivers them."""

from collections.abc import Collection, Iterable
from typing import Any

from bot.tables.visit import Visit
from db import Poll


async def lobby(visit: Visit) -> None:
    await _to_channel(visit, "lobby", "lobby")


async def board(visit: Visit, hold: bool = False) -> None:
    """The newest chapter's message. Holding it lets a quick next move replace it unsent."""
    table = visit.table
    details = {"first": table.chapter, "last": table.entries, "snapshot": table.snapshot, "at": visit.now}
    await _to_channel(visit, "board", f"board {table.chapter}", details, visit.pause * hold)


def prefers_dm(visit: Visit, seat: int) -> bool:
    notices = visit.table.seats[seat].profile.notices
    return bool(visit.table.parked) or notices == "dm" or (notices == "either" and visit.game.played_by_dm)


async def call(visit: Visit, seats: Collection[int], with_secrets: Collection[int] = ()) -> None:
    """One push for each of these newly awaited seats: their DM panel, or else a mention."""
    mentioned = []
    for seat in sorted(seat for seat in seats if visit.table.seats[seat].human):
        visit.table.seats[seat].called = visit.table.seats[seat].prompt
        has_panel = prefers_dm(visit, seat) or visit.game.played_by_dm or seat in with_secrets
        pushed = prefers_dm(visit, seat) or (
            has_panel and visit.table.seats[seat].profile.notices != "mention"
        )
        if has_panel:
            await panel(visit, seat, is_notice=pushed)
        if not pushed:
            mentioned.append(seat)
    await notice(visit, mentioned)


async def notice(visit: Visit, seats: Iterable[int], dm_refused: bool = False) -> None:
    prompts = [(seat, visit.table.seats[seat].called) for seat in seats]
    if prompts:
        slot = f"notice {prompts[0][0]} {prompts[0][1]}"
        await _to_channel(visit, "notice", slot, {"prompts": prompts, "dm_refused": dm_refused})


async def reminder(visit: Visit, seat: int, nudged: bool = False, dm_refused: bool = False) -> None:
    """It replaces one that is still unsent, so that an outage ends in no flood."""
    details = {"prompts": [(seat, visit.table.seats[seat].prompt)], "nudged": nudged}
    if prefers_dm(visit, seat) and not dm_refused:
        await _to_player(visit, seat, "dm_reminder", details)
    else:
        await _to_channel(visit, "reminder", f"reminder {seat}", details)


async def poll(visit: Visit, kind: str, poll: Poll, outcome: str = "") -> None:
    await _to_channel(visit, kind, f"ballot {poll.number}", {"outcome": outcome})


async def question(visit: Visit, seat: int) -> None:
    """That a poll waits for the seat's answer."""
    if visit.table.seats[seat].profile.notices == "dm":
        await _to_player(visit, seat, "dm_question", {"seat": seat})
    else:
        await _to_channel(visit, "question", f"question {seat} {visit.table.ballot}", {"seat": seat})


async def vacancy(visit: Visit, seat: int) -> None:
    """The offer of an open seat, or of how it was filled."""
    await _to_channel(visit, f"vacancy {seat}", f"vacancy {seat}", {"seat": seat})


async def news(visit: Visit, text: str, until: float | None = None, slot: str = "") -> None:
    await _to_channel(visit, "news", slot or f"news {visit.now} {len(text)}", {"text": text, "until": until})


async def chart(visit: Visit) -> None:
    await _to_channel(visit, "chart", "chart")


async def results(visit: Visit) -> None:
    """Not of a private thread's game, which its players chose to keep to themselves."""
    table = visit.table
    channel_id = (await visit.store.servers.get(table.guild_id)).results_id
    if channel_id and channel_id != table.channel_id and not table.private:
        await visit.store.outbox.put(table.id, channel_id, "results", "results", {}, visit.now)


async def final(visit: Visit, why: str) -> None:
    await _to_channel(visit, "final", "final", {"why": why})
    for index, seat in enumerate(visit.table.seats):
        if seat.human and visit.table.parked:
            await _to_player(visit, index, "dm_final", {"why": why})


async def panel(visit: Visit, seat: int, is_notice: bool, first: int = 0) -> None:
    """A seat's new secrets, by DM. It tells the log from entry `first`, or else since the seat's last."""
    holder = visit.table.seats[seat]
    holder.has_dm_panel = True
    unsent = await visit.store.outbox.unsent(visit.table.id, f"panel {seat}")
    is_notice |= bool(unsent and unsent.details["is_notice"] and unsent.details["prompt"] == holder.called)
    details = {"seat": seat, "prompt": holder.called, "is_notice": is_notice, "first": first}
    await _to_player(visit, seat, "panel", details)


async def collapse(visit: Visit, seat: int) -> None:
    """Fold up the seat's DM panel, now that its sitting is over."""
    if visit.table.seats[seat].has_dm_panel:
        visit.table.seats[seat].has_dm_panel = False
        await _to_player(visit, seat, "collapse", {})


async def parked(visit: Visit) -> None:
    for index, seat in enumerate(visit.table.seats):
        if seat.human:
            await _to_player(visit, index, "dm_parked", {})


async def resend(visit: Visit, why: str = "") -> None:
    """Show an open table again in a channel that has lost its messages."""
    table = visit.table
    await visit.store.outbox.discard(table.id, table.channel_id)
    if why:
        await news(visit, why)
    if table.status == "lobby":
        await lobby(visit)
    elif table.status == "playing":
        await board(visit)
        for kind, open_poll in table.polls.items():
            await poll(visit, kind, open_poll)
        for index, seat in enumerate(table.seats):
            if seat.vacant:
                await vacancy(visit, index)
        await call(visit, table.waiting)


async def _to_channel(
    visit: Visit, kind: str, slot: str, details: dict[str, Any] | None = None, delay: float = 0
) -> None:
    table = visit.table
    if not table.parked:
        await visit.store.outbox.put(table.id, table.channel_id, kind, slot, details or {}, visit.now + delay)


async def _to_player(visit: Visit, seat: int, kind: str, details: dict[str, Any]) -> None:
    user_id = visit.table.seats[seat].user_id
    assert user_id
    await visit.store.outbox.put(visit.table.id, user_id, kind, f"{kind} {seat}", details, visit.now)
