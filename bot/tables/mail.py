"""The letters that a change to a table sends. `bot.ui` writes them out and delivers them."""

from collections.abc import Collection, Iterable
from typing import Any, Literal

from bot.tables import quiet
from bot.tables.visit import Visit
from db import Letter, Poll, Receipt, Seat

Alert = Literal["ended", "resigned", "ousted", "claim"]
# These wait for a parked table's channel, since nothing later says the same.
KEPT = ("chart", "final", "final_sheets", "alert", "starter")
NOTICES = ("notice", "dm_notice", "reminder", "dm_reminder")
FIRST_RETRY, LONGEST_RETRY = 60, 6 * 3600
# Buttons can fail in an archived thread, so the players have this long for a rematch or an export.
ARCHIVE_AFTER = 24 * 3600
MOST_RETRIES = 130  # about a month of them; after that only a command or a change there brings another


async def lobby(visit: Visit) -> None:
    await _to_channel(visit, "lobby", "lobby")
    if visit.table.status == "closed":
        await thread(visit)


async def terms(visit: Visit) -> None:
    """The question to those who have yet to accept the lobby's terms."""
    await _to_channel(visit, "terms", f"terms {visit.table.ballot}")


async def board(visit: Visit, hold: bool = False) -> None:
    """The newest chapter's message. Holding it lets a quick next move replace it unsent."""
    await _to_channel(visit, "board", f"board {visit.table.chapter}", chapter(visit), visit.pause * hold)


def chapter(visit: Visit) -> dict[str, Any]:
    table = visit.table
    return {"first": table.chapter, "last": table.entries, "snapshot": table.snapshot, "at": visit.now}


def prefers_dm(visit: Visit, seat: int) -> bool:
    notices = visit.table.seats[seat].profile.notices
    if notices == "no_dm":
        return False
    return (
        bool(visit.table.parked) or notices == "dm" or (notices == "either" and visit.game.info.played_by_dm)
    )


async def call(visit: Visit, seats: Collection[int], with_secrets: Collection[int] = ()) -> None:
    """One push for each of these newly awaited seats: a DM that becomes their panel, or else a mention."""
    mentioned = []
    for seat in sorted(seat for seat in seats if visit.table.seats[seat].human):
        holder = visit.table.seats[seat]
        holder.called = holder.prompt
        holder.unnoticed_since = holder.unnoticed_since or visit.now
        has_panel = prefers_dm(visit, seat) or visit.game.info.played_by_dm or seat in with_secrets
        if prefers_dm(visit, seat) or (has_panel and holder.profile.notices == "either"):
            details = {"seat": seat, "prompts": [(seat, holder.called)]}
            await _to_player(visit, seat, "dm_notice", details, notice_slot(seat, holder.called))
        else:
            mentioned.append(seat)
        if has_panel:
            await panel(visit, seat)
    await notice(visit, [(seat, visit.table.seats[seat].prompt) for seat in mentioned])


def notice_slot(seat: int, prompt: int | None) -> str:
    return f"dm_notice {seat} {prompt}"


async def notice(visit: Visit, prompts: list[tuple[int, int]], dm_refused: bool = False) -> None:
    """To each seat, of the turn that began at that prompt."""
    if prompts:
        slot = f"notice {prompts[0][0]} {prompts[0][1]}"
        await _to_channel(visit, "notice", slot, {"prompts": prompts, "dm_refused": dm_refused})


async def reminder(
    visit: Visit, seat: int, nudged: bool = False, urgent: bool = False, at: float = 0
) -> None:
    """It replaces one that is still unsent, so an outage ends in no flood. `urgent` pings at any hour."""
    details = {"prompts": [(seat, visit.table.seats[seat].prompt)], "nudged": nudged, "urgent": urgent}
    if prefers_dm(visit, seat):
        await _to_player(visit, seat, "dm_reminder", details, at=at)
    else:
        await _to_channel(visit, "reminder", f"reminder {seat}", details, at=at)


async def alert(visit: Visit, seats: Iterable[int], what: Alert, about: int | None = None) -> None:
    """Tell these players, where and when each takes their notices. `about` is a seat that dropped out."""
    table, mentioned = visit.table, []
    name, facts = f"alert {what} {table.entries}", {"what": what, "about": about}
    for seat in seats:
        at, details = quiet.reachable(table, table.seats[seat], visit.now), facts | {"seats": [seat]}
        if prefers_dm(visit, seat):
            await _to_player(visit, seat, "dm_alert", details, f"dm_{name} {seat}", at)
        elif at > visit.now:
            await _to_channel(visit, "alert", f"{name} {seat}", details, at=at)
        else:
            mentioned.append(seat)
    if mentioned:
        await _to_channel(visit, "alert", f"{name} {mentioned[0]}", facts | {"seats": mentioned})


def hears_mentions(visit: Visit, seat: int) -> bool:
    """Whether a mention in the channel, now, is all the notice that this player wants."""
    return not prefers_dm(visit, seat) and not quiet.hushed(visit.table, visit.table.seats[seat], visit.now)


async def mention_instead(visit: Visit, letter: Letter) -> None:
    """For a DM that did not get through. One that is no notice is not missed, since Play shows the same."""
    details, slot = letter.details, letter.slot.removeprefix("dm_")
    match letter.kind:
        case "dm_notice":
            await notice(visit, details["prompts"], dm_refused=True)
        case "dm_reminder" | "dm_alert" | "dm_starter":
            await _to_channel(visit, letter.kind.removeprefix("dm_"), slot, details)
        case "dm_question":
            await _to_channel(visit, "question", f"{slot} {visit.table.ballot}", details)
        case "dm_final":
            await _to_channel(
                visit, "alert", slot, {"what": "ended", "about": None, "seats": details["seats"]}
            )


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


async def final(visit: Visit, why: str, too_short: bool = False) -> None:
    """Everyone who owns a seat hears of it once, whoever plays that seat. `too_short` is for a rating."""
    table, details = visit.table, {"why": why, "too_short": too_short}
    owners = [index for index, seat in enumerate(table.seats) if seat.user_id]
    hushed = [seat for seat in owners if quiet.hushed(table, table.seats[seat], visit.now)]
    by_dm = [seat for seat in owners if prefers_dm(visit, seat) and not await _refuses_dms(visit, seat)]
    mentioned = [seat for seat in owners if seat not in by_dm and seat not in hushed]
    await _to_channel(visit, "final", "final", details | {"seats": mentioned})
    await final_by_dm(visit, by_dm, details)
    await alert(visit, hushed, "ended")


async def final_sheets(visit: Visit, receipt: Receipt, message_id: int) -> None:
    """A page has no text for a push, so a final message that pings goes plain, and then gets its pictures."""
    await _to_channel(visit, "final_sheets", "final_sheets", {**(receipt.live or {}), "message": message_id})


async def thread(visit: Visit) -> None:
    """Have the name of the table's thread say whether its game is over, and later archive it if it is."""
    if visit.table.parent_id and not visit.table.private:  # the bot opens no private one
        await _to_channel(visit, "thread", "thread", {"archive": False})
        if not visit.table.is_open:
            await _to_channel(visit, "thread", "archive", {"archive": True}, at=visit.now + ARCHIVE_AFTER)


async def tidy(visit: Visit, destination: int, is_dm: bool) -> None:
    kind = "dm_tidy" if is_dm else "tidy"
    slot = f"{kind} {visit.table.owned_by(destination) if is_dm else destination}"
    await visit.store.outbox.put(visit.table.id, destination, kind, slot, {}, visit.now)


async def _refuses_dms(visit: Visit, seat: int) -> bool:
    mailbox = await visit.store.users.mailbox(visit.table.seats[seat].user_id or 0)
    return mailbox.is_closed(visit.now)


async def starters(visit: Visit) -> None:
    """Tell those who are rated on a seat that a volunteer finished."""
    table, store = visit.table, visit.store
    for holder in (await store.holders.at(table.id)).values():
        if holder.rated and table.owned_by(holder.user_id) is None:
            profile = await store.users.profile(holder.user_id)
            at = quiet.reachable(table, Seat(holder.name, profile=profile), visit.now)
            slot, details = f"starter {holder.position}", {"seat": holder.position}
            # Perhaps they can no longer see the channel, and only a DM reaches them.
            if profile.notices in ("dm", "either"):
                await store.deferred.put(table.id, holder.user_id, "dm_starter", f"dm_{slot}", details, at)
            else:
                await _to_channel(visit, "starter", slot, details, at=at)


async def final_by_dm(visit: Visit, seats: Iterable[int], details: dict[str, Any]) -> None:
    for seat in seats:
        await _to_player(visit, seat, "dm_final", details | {"seats": [seat]})


async def panel(visit: Visit, seat: int, first: int = 0) -> None:
    """A seat's new secrets, by DM. It tells the log from entry `first`, or else since the seat's last."""
    holder = visit.table.seats[seat]
    holder.has_dm_panel = True
    await _to_player(visit, seat, "panel", {"seat": seat, "prompt": holder.called, "first": first})


async def collapse(visit: Visit, seat: int) -> None:
    """Take away the seat's DM panel, now that its sitting is over."""
    if visit.table.seats[seat].has_dm_panel:
        visit.table.seats[seat].has_dm_panel = False
        await _to_player(visit, seat, "collapse", {})


async def parked(visit: Visit) -> None:
    for index, seat in enumerate(visit.table.seats):
        if seat.human:
            await _to_player(visit, index, "dm_parked", {})


async def parked_in_channel(visit: Visit) -> None:
    """For a channel that still takes text: a moderator may see it, and so do those who take no DMs."""
    table = visit.table
    await visit.store.outbox.put(table.id, table.channel_id, "parked", f"parked {visit.now}", {}, visit.now)


async def resend(visit: Visit, why: str = "", with_board: bool = True) -> None:
    """Show an open table again in a channel that has lost its messages."""
    table = visit.table
    await visit.store.outbox.discard(table.id, table.channel_id)
    if why:
        await news(visit, why)
    if table.status == "lobby":
        await lobby(visit)
    elif table.status == "playing":
        if with_board:
            await board(visit)
        for kind, open_poll in table.polls.items():
            await poll(visit, kind, open_poll)
        for index, seat in enumerate(table.seats):
            if seat.vacant:
                await vacancy(visit, index)
        await call(visit, table.waiting)


async def retry(visit: Visit, letter: Letter, by_itself: bool = True) -> None:
    """Put a refused letter aside, for twice as long as the last time."""
    wait = min(FIRST_RETRY * 2 ** min(letter.refusals, 20), LONGEST_RETRY)
    due = visit.now + wait if by_itself and letter.refusals < MOST_RETRIES else None
    await visit.store.deferred.put(
        letter.table_id,
        letter.destination,
        letter.kind,
        letter.slot,
        letter.details,
        due,
        letter.refusals + 1,
    )


async def release(visit: Visit) -> None:
    """Send the deferred letters that are due."""
    for each in await visit.store.deferred.take(visit.table.id, visit.now):
        await visit.store.outbox.put(
            each.table_id, each.destination, each.kind, each.slot, each.details, visit.now, each.refusals
        )


async def _to_channel(
    visit: Visit, kind: str, slot: str, details: dict[str, Any] | None = None, delay: float = 0, at: float = 0
) -> None:
    """A letter with a `delay` holds up those behind it, and one for a later time `at` does not."""
    table, store = visit.table, visit.store
    letter = table.id, table.channel_id, kind, slot, details or {}
    if at > visit.now:
        await store.deferred.put(*letter, at)
    elif not table.parked:
        await store.outbox.put(*letter, visit.now + delay)
    elif kind in KEPT:
        await store.deferred.put(*letter, visit.now + FIRST_RETRY, refusals=1)


async def _to_player(
    visit: Visit, seat: int, kind: str, details: dict[str, Any], slot: str = "", at: float = 0
) -> None:
    holder = visit.table.seats[seat]
    if holder.user_id and holder.profile.notices != "no_dm":
        queue = visit.store.deferred if at > visit.now else visit.store.outbox
        slot = slot or f"{kind} {seat}"
        await queue.put(visit.table.id, holder.user_id, kind, slot, details, max(at, visit.now))
