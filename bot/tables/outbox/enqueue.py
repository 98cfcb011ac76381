"""Queueing a table's messages, and choosing for each player between a mention, a DM and a later hour.

Each message has a slot, a name that its versions share: it replaces an unsent message in the same slot.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace

from bot.tables.clocks import pace, quiet_hours
from bot.tables.outbox import bulletins
from bot.tables.outbox.contents import (
    DM_PREFIX,
    Alert,
    AlertCause,
    BoardPost,
    Content,
    DmPanel,
    DmPanelRemoval,
    FinalPost,
    FinalSheets,
    LobbyAdvert,
    LobbyPost,
    Parked,
    PollPost,
    PollReminder,
    Reminder,
    ResultsPost,
    ScoreChart,
    SeatAnswer,
    SelfStarted,
    StarterResult,
    TermsQuestion,
    ThreadUpdate,
    Tidy,
    TurnNotice,
    Vacancy,
    content_of,
)
from bot.tables.outbox.queues import put, to_channel, to_player
from bot.tables.records.endings import Ending
from bot.tables.session import TableSession
from bot.tables.votes.outcomes import PollOutcome
from db import OutgoingMessage, ParkingReason, Seat

# Buttons can fail in an archived thread, so the players have this long for a rematch or an export.
ARCHIVE_AFTER = 24 * 3600
REHOUSING = 600  # seconds that a league has to find a new thread, before its players are told of the loss


def prefers_dm(session: TableSession, seat: int) -> bool:
    notices = session.table.seats[seat].profile.notices
    if notices == "no_dm":
        return False
    if session.table.parked or notices == "dm":
        return True
    return notices == "either" and session.game.info.played_by_dm


def hears_mentions(session: TableSession, seat: int) -> bool:
    """Whether a mention in the channel, now, is all the notice that this player wants."""
    table = session.table
    return not prefers_dm(session, seat) and not quiet_hours.hushed(table, table.seats[seat], session.now)


async def lobby(session: TableSession) -> None:
    """Bring up to date all that shows a lobby: its own message, its advert and the server's list."""
    table = session.table
    await to_channel(session, LobbyPost(), "lobby")
    await advert(session)
    if table.status == "closed":
        await thread(session)


async def advert(session: TableSession) -> None:
    table = session.table
    if table.advert_channel_id:
        await put(session, table.advert_channel_id, LobbyAdvert(), "advert")
    if table.status != "lobby":  # that deletes it for good
        table.advert_channel_id = None
    await bulletins.update_lobby_list(session.store, session.now, table.guild_id)


async def to_waiting(session: TableSession, content: SeatAnswer | SelfStarted, slot: str) -> None:
    """Tell those whom the content names, by a mention or, if they take their notices so, by DM."""
    table, mentioned = session.table, []
    for index, seat in enumerate(table.seats):
        if seat.user_id in content.user_ids and seat.profile.notices == "dm":
            await to_player(
                session, index, replace(content, user_ids=[seat.user_id]), f"{DM_PREFIX}{slot} {index}"
            )
        elif seat.user_id in content.user_ids:
            mentioned.append(seat.user_id)
    if mentioned:
        await to_channel(session, replace(content, user_ids=mentioned), slot)


async def terms(session: TableSession) -> None:
    """Ask a lobby's players to accept its changed terms."""
    await to_channel(session, TermsQuestion(), f"terms {session.table.ballot}")


async def board(session: TableSession, hold: bool = False) -> None:
    """Queue the board message for the newest chapter of the log.

    With `hold` it waits a moment, so that a quick next move can replace it before it is sent.
    """
    delay = session.move_delay if hold else 0
    await to_channel(session, chapter(session), f"board {session.table.chapter}", delay)


def chapter(session: TableSession) -> BoardPost:
    """The content of the table's newest board message."""
    table = session.table
    assert table.snapshot
    return BoardPost(table.chapter, table.entries, table.snapshot, session.now)


async def call(session: TableSession, seats: Collection[int], with_secrets: Collection[int] = ()) -> None:
    """Tell each of these seats, once, that it is their turn: by a DM that becomes their panel, or a mention.

    The seats `with_secrets` have something new and private to see, so they get a panel too.
    """
    table, mentioned = session.table, []
    for seat in sorted(seat for seat in seats if table.seats[seat].human):
        player = table.seats[seat]
        player.called = player.prompt
        player.unnoticed_since = player.unnoticed_since or session.now
        has_panel = prefers_dm(session, seat) or session.game.info.played_by_dm or seat in with_secrets
        if prefers_dm(session, seat) or (has_panel and player.profile.notices == "either"):
            notice = TurnNotice([(seat, player.called)])
            await to_player(session, seat, notice, notice_slot(seat, player.called))
        else:
            mentioned.append(seat)
        if has_panel:
            await panel(session, seat)
    if mentioned:
        await _notice(session, TurnNotice([(seat, table.seats[seat].prompt) for seat in mentioned]))


def notice_slot(seat: int, prompt: int | None) -> str:
    return f"dm_notice {seat} {prompt}"


async def _notice(session: TableSession, notice: TurnNotice) -> None:
    seat, prompt = notice.prompts[0]
    await to_channel(session, notice, f"notice {seat} {prompt}")


async def reminder(
    session: TableSession, seat: int, nudged: bool = False, urgent: bool = False, at: float = 0
) -> None:
    """Remind a player. It replaces a reminder that is still unsent, so an outage ends in no flood."""
    player = session.table.seats[seat]
    content = Reminder([(seat, player.prompt)], nudged, urgent)
    # Only a DM can list tables on other servers.
    may_list = player.profile.notices == "either" and not nudged and not pace.is_live(session.table.pace)
    has_others = may_list and len(await session.store.tables.awaiting(player.user_id or 0)) > 1
    if prefers_dm(session, seat) or has_others:
        await to_player(session, seat, content, at=at)
    else:
        await to_channel(session, content, f"reminder {seat}", at=at)


async def alert(
    session: TableSession, seats: Iterable[int], what: AlertCause, about: int | None = None
) -> None:
    """Tell these players, where and when each takes their notices. `about` is a seat that dropped out."""
    table, mentioned = session.table, []
    slot = f"alert {what} {table.entries}"
    for seat in seats:
        at = quiet_hours.reachable(table, table.seats[seat], session.now)
        if prefers_dm(session, seat):
            await to_player(session, seat, Alert(what, [seat], about), f"{DM_PREFIX}{slot} {seat}", at)
        elif at > session.now:
            await to_channel(session, Alert(what, [seat], about), f"{slot} {seat}", at=at)
        else:
            mentioned.append(seat)
    if mentioned:
        await to_channel(session, Alert(what, mentioned, about), f"{slot} {mentioned[0]}")


async def mention_instead(session: TableSession, failed: OutgoingMessage) -> None:
    """Say in the channel what a failed DM was to say. A panel is dropped, since Play shows the same."""
    slot = failed.slot.removeprefix(DM_PREFIX)
    match content := content_of(failed):
        case TurnNotice():
            await _notice(session, replace(content, dm_refused=True))
        case Reminder() | Alert() | StarterResult() | SeatAnswer() | SelfStarted():
            await to_channel(session, content, slot)
        case PollReminder():
            await to_channel(session, content, f"{slot} {session.table.ballot}")
        case FinalPost():
            await to_channel(session, Alert("ended", content.seats), slot)


async def poll(
    session: TableSession, kind: str, number: int, outcome: PollOutcome | None = None, by: str = ""
) -> None:
    await to_channel(session, PollPost(kind, number, outcome, by), f"ballot {number}")


async def question(session: TableSession, seat: int) -> None:
    """Tell a player that a poll waits for their answer."""
    if session.table.seats[seat].profile.notices == "dm":
        await to_player(session, seat, PollReminder(seat))
    else:
        await to_channel(session, PollReminder(seat), f"question {seat} {session.table.ballot}")


async def vacancy(session: TableSession, seat: int) -> None:
    await to_channel(session, Vacancy(seat), f"vacancy {seat}")
    await bulletins.update_lobby_list(session.store, session.now, session.table.guild_id)


async def news(session: TableSession, content: Content, slot: str = "") -> None:
    """Tell the channel something. Only news with a slot of its own takes the place of earlier news."""
    await to_channel(session, content, slot or f"{content.kind} {session.now}")


async def chart(session: TableSession) -> None:
    await to_channel(session, ScoreChart(), "chart")


async def results(session: TableSession) -> None:
    """Post in the server's results channel, unless the players kept to themselves in a private thread."""
    table = session.table
    channel_id = (await session.store.servers.get(table.guild_id)).results_id
    if channel_id and channel_id != table.channel_id and not table.private:
        await put(session, channel_id, ResultsPost(), "results")


async def final(session: TableSession, why: Ending, by: str = "", too_short: bool = False) -> None:
    """Tell everyone who owns a seat, once, that the game is over."""
    table = session.table
    owners = [index for index, seat in enumerate(table.seats) if seat.user_id]
    hushed = [seat for seat in owners if quiet_hours.hushed(table, table.seats[seat], session.now)]
    by_dm = [seat for seat in owners if prefers_dm(session, seat) and not await _refuses_dms(session, seat)]
    mentioned = [seat for seat in owners if seat not in by_dm and seat not in hushed]
    content = FinalPost(why, mentioned, by, too_short)
    await to_channel(session, content, "final")
    await final_by_dm(session, by_dm, content)
    await alert(session, hushed, "ended")


async def final_by_dm(session: TableSession, seats: Iterable[int], content: FinalPost) -> None:
    for seat in seats:
        await to_player(session, seat, replace(content, seats=[seat]))


async def final_sheets(session: TableSession, sent: FinalPost, message_id: int) -> None:
    content = FinalSheets(sent.why, sent.seats, sent.name, sent.too_short, message_id)
    await to_channel(session, content, "final_sheets")


async def starters(session: TableSession) -> None:
    """Tell the result to those who are rated on a seat that a volunteer finished."""
    table, store = session.table, session.store
    for holder in (await store.holders.at(table.id)).values():
        if holder.rated and table.owned_by(holder.user_id) is None:
            profile = await store.users.profile(holder.user_id)
            at = quiet_hours.reachable(table, Seat(holder.name, profile=profile), session.now)
            slot, content = f"starter {holder.position}", StarterResult(holder.position)
            # Perhaps they can no longer see the channel, and only a DM reaches them.
            if profile.notices in ("dm", "either"):
                await put(session, holder.user_id, content, DM_PREFIX + slot, by_dm=True, at=at)
            else:
                await to_channel(session, content, slot, at=at)


async def followers(session: TableSession) -> None:
    """Tell those who follow the table that its game is over, but for any who have since taken a seat."""
    table, store = session.table, session.store
    users = [
        each
        for each in await store.interests.take_followers("table", table.id)
        if table.owned_by(each) is None
    ]
    news = bulletins.FollowedResult(table.id)
    await bulletins.tell(store, session.now, users, table.channel_id, news, f"followed {table.id}")


async def thread(session: TableSession) -> None:
    """Have the table's thread say how its game stands, and later archive it if that is over."""
    if session.table.parent_id and not session.table.private:  # the bot opens no private one
        await to_channel(session, ThreadUpdate(archive=False), "thread")
        if not session.table.is_open:
            await to_channel(session, ThreadUpdate(archive=True), "archive", at=session.now + ARCHIVE_AFTER)


async def tidy(session: TableSession, destination: int, is_dm: bool) -> None:
    whose = session.table.owned_by(destination) if is_dm else destination
    await put(session, destination, Tidy(), f"{Tidy().stored_kind(is_dm)} {whose}", is_dm)


async def panel(session: TableSession, seat: int, first: int = 0) -> None:
    """Send a seat's panel by DM. It tells the log from entry `first`, or else all that the seat missed."""
    player = session.table.seats[seat]
    player.has_dm_panel = True
    await to_player(session, seat, DmPanel(seat, player.called, first))


async def collapse(session: TableSession, seat: int) -> None:
    """Take away the seat's DM panel, now that its sitting is over."""
    if session.table.seats[seat].has_dm_panel:
        session.table.seats[seat].has_dm_panel = False
        await to_player(session, seat, DmPanelRemoval())


async def parked(session: TableSession) -> None:
    """Tell each player by DM that the table's channel cannot be used."""
    is_rehoused = session.table.policy and session.table.parked == ParkingReason.GONE
    for index, seat in enumerate(session.table.seats):
        if seat.human:
            await to_player(session, index, Parked(), at=session.now + (REHOUSING if is_rehoused else 0))


async def parked_in_channel(session: TableSession) -> None:
    """Say in the channel that the table is parked, if plain text can still be posted there.

    A moderator may see it, and so do the players who take no DMs.
    """
    await put(session, session.table.channel_id, Parked(), f"parked {session.now}")


async def resend(session: TableSession, why: Content | None = None, with_board: bool = True) -> None:
    """Show an open table again in a channel that has lost its messages."""
    table = session.table
    await session.store.outbox.discard(table.id, table.channel_id)
    if why:
        await news(session, why)
    if table.status == "lobby":
        await lobby(session)
    elif table.status == "playing":
        if with_board:
            await board(session)
        for kind, record in table.polls.items():
            await poll(session, kind, record.number)
        for index, seat in enumerate(table.seats):
            if seat.vacant:
                await vacancy(session, index)
        await call(session, table.waiting)


async def _refuses_dms(session: TableSession, seat: int) -> bool:
    mailbox = await session.store.users.mailbox(session.table.seats[seat].user_id or 0)
    return mailbox.is_closed(session.now)
