"""Putting an outgoing message into words, from its table as it stands when the message is sent.

The wording is in each feature's `messages.py`, under `bot/cogs`.
"""

from dataclasses import replace
from typing import assert_never

from bot.cogs.clocks import messages as clock_messages
from bot.cogs.lobby import messages as lobby_messages
from bot.cogs.lobby import news as lobby_news
from bot.cogs.play import messages as play_messages
from bot.cogs.records import messages as record_messages
from bot.cogs.seats import messages as seat_messages
from bot.cogs.servers import messages as server_messages
from bot.cogs.votes import messages as vote_messages
from bot.tables import GameSession, TableService, TableSession
from bot.tables.lookups import history
from bot.tables.outbox import contents, enqueue, tidying
from bot.tables.viewpoint import Viewpoint
from bot.tables.votes.kinds import ExportProposal
from bot.ui import pictures
from bot.ui.messages import Message, Page, Post
from db import OutgoingMessage, Seat

# The kinds that are written from the table alone.
PlainContent = (
    contents.LobbyPost
    | contents.LobbyAdvert
    | contents.LobbyCall
    | contents.SeatAnswer
    | contents.SelfStarted
    | contents.TermsQuestion
    | contents.DeckUnplayable
    | contents.TurnNotice
    | contents.Reminder
    | contents.Paused
    | contents.Resumed
    | contents.Away
    | contents.Alert
    | contents.Vacancy
    | contents.PollReminder
    | contents.Parked
    | contents.TableMoved
    | contents.Restored
    | contents.ComputerFailed
    | contents.BoardFailed
    | contents.ResultsPost
)
WrittenContent = (
    PlainContent
    | contents.BoardPost
    | contents.ChannelTrial
    | contents.PollPost
    | contents.ScoreChart
    | contents.FinalPost
    | contents.StarterResult
)


async def write(
    service: TableService, outgoing: OutgoingMessage, content: WrittenContent
) -> tuple[TableSession, Message | None]:
    """Write a message, and return it with the session that it was written from.

    The message is None if it is no longer needed.
    """
    async with service.read(outgoing.table_id) as session:
        controls = isinstance(content, contents.BoardPost) and await tidying.needs_controls(session, outgoing)
    return session, await session.work(_write, outgoing, content, controls)


async def _write(
    session: GameSession, outgoing: OutgoingMessage, content: WrittenContent, controls: bool
) -> Message | None:
    match content:
        case contents.BoardPost():
            return await board(session, content, controls)
        case contents.ScoreChart():
            return record_messages.chart(Viewpoint.of_spectator(session), await history.scores(session))
        case contents.PollPost():
            return await _poll(session, content)
        case contents.StarterResult():
            return await _to_starter(session, content.seat)
        case contents.ChannelTrial():
            return await _trial(session)
        case contents.FinalPost():
            return _final(session, content, outgoing.is_dm)
        case _:
            return await _plain(session, outgoing, content)


async def _plain(session: GameSession, outgoing: OutgoingMessage, content: PlainContent) -> Post | None:
    table, game = session.table, session.game
    match content:
        case contents.LobbyPost():
            return await lobby_messages.lobby(session)
        case contents.LobbyAdvert():
            return await lobby_news.advert(session)
        case contents.LobbyCall():
            return lobby_news.call(table, game, content)
        case contents.SeatAnswer():
            return lobby_news.seat_answer(table, game, content, outgoing.is_dm)
        case contents.SelfStarted():
            return lobby_news.self_started(table, game, content, outgoing.is_dm)
        case contents.TermsQuestion():
            return await lobby_messages.changed_terms(session)
        case contents.DeckUnplayable():
            return lobby_messages.deck_unplayable(content.name)
        case contents.TurnNotice() | contents.Reminder():
            return await _turn_call(session, outgoing, content)
        case contents.Paused():
            return clock_messages.paused(content.name)
        case contents.Resumed():
            return clock_messages.resumed(content.name)
        case contents.Away():
            return clock_messages.away(table, content)
        case contents.Alert():
            return seat_messages.alert(table, game, content, outgoing.is_dm)
        case contents.Vacancy():
            return seat_messages.vacancy(session, content.seat)
        case contents.PollReminder():
            return vote_messages.question(table, game, content.seat)
        case contents.Parked():
            return _parked(session, outgoing)
        case contents.TableMoved():
            return server_messages.moved(game, content.name)
        case contents.Restored():
            return server_messages.restored()
        case contents.ComputerFailed():
            return play_messages.computer_failed(table)
        case contents.BoardFailed():
            return play_messages.board_failed(table)
        case contents.ResultsPost():
            return record_messages.results(table, game)
        case _:
            assert_never(content)


async def board(
    session: GameSession, chapter: contents.BoardPost, controls: bool = False, news: str = ""
) -> Page:
    """A job: the board message for one chapter of the log, with what happened and the position after it."""
    log, table_id, before = session.store.log, session.table.id, None
    entries = await log.between(table_id, chapter.first, chapter.last)
    if chapter.first:
        _entry, before = await log.checkpoint_before(table_id, chapter.first)
    earlier = Viewpoint.of_snapshot(session, before).view if before else None
    return play_messages.board(
        Viewpoint.of_snapshot(session, chapter.snapshot), entries, earlier, controls, news
    )


async def _turn_call(
    session: GameSession, outgoing: OutgoingMessage, call: contents.TurnNotice | contents.Reminder
) -> Post | None:
    """A turn notice or a reminder, or None if its players no longer need it."""
    seats = tidying.still_called(session.table, call)
    if not seats or (outgoing.is_dm and session.table.seat_of(outgoing.destination) != seats[0]):
        return None
    if isinstance(call, contents.Reminder):
        others = [table for each in call.others if (table := await session.store.tables.get(each))]
        return clock_messages.reminder(session, seats[0], call.nudged, outgoing.is_dm, others)
    if outgoing.is_dm:
        return play_messages.turn_by_dm(Viewpoint.of_spectator(session), seats[0])
    return play_messages.turn(Viewpoint.of_spectator(session), seats, call.dm_refused)


def _parked(session: TableSession, outgoing: OutgoingMessage) -> Post | None:
    table = session.table
    if not table.parked:
        return None
    if not outgoing.is_dm:
        return server_messages.parked_in_channel(table, session.game)
    seat = table.seat_of(outgoing.destination)
    if seat is None or not table.is_open:
        return None
    return server_messages.parked_by_dm(table, session.game, seat)


async def _poll(session: TableSession, content: contents.PollPost) -> Post | None:
    table, store = session.table, session.store
    if content.poll == ExportProposal.kind:
        # It asks those who began the game, whoever finished it. A job's table is only a copy.
        for holder in (await store.holders.at(table.id)).values():
            if not holder.came:
                table.seats[holder.position] = Seat(holder.name, holder.user_id)
    return vote_messages.poll(session, content, await store.timers.due(table.id, "vote"))


async def _to_starter(session: TableSession, seat: int) -> Post | None:
    """The result, for the player who is rated on a seat that a volunteer finished."""
    for holder in (await session.store.holders.at(session.table.id)).values():
        if holder.rated and holder.position == seat:
            return record_messages.to_starter(session.table, session.game, holder)
    return None


async def _trial(session: GameSession) -> Message | None:
    """The message that tests whether a parked table's channel works again."""
    table = session.table
    if not (table.parked and table.is_open):
        return None
    if table.status == "lobby":
        return Post(server_messages.mended())
    # With the board, so that it tries all that a game needs.
    return await board(session, enqueue.chapter(session), news=server_messages.mended())


def _final(session: GameSession, content: contents.FinalPost, in_dm: bool) -> Message:
    viewpoint = Viewpoint.of_spectator(session)
    post = record_messages.final(viewpoint, content, in_dm)
    if in_dm:
        return replace(post, picture=pictures.scores(viewpoint))
    if post.pings and not isinstance(content, contents.FinalSheets):
        return post  # a page has no text for a push notification, so its pictures are added afterwards
    return record_messages.with_last_board(viewpoint, post)


async def with_last_board(session: GameSession, post: Post) -> Page:
    """A job: a post about a finished game, with its final board."""
    return record_messages.with_last_board(Viewpoint.of_spectator(session), post)
