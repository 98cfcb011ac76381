"""Erasing a user, and leaving the others' games playable."""

import asyncio
import logging
from dataclasses import replace
from pathlib import Path

from bot.jobs import JobContext, Priority, requesting
from bot.tables.lobby import seating
from bot.tables.outbox import enqueue
from bot.tables.records import results
from bot.tables.records.endings import Ending
from bot.tables.seats import forfeits, handovers
from bot.tables.service import TableService
from bot.tables.session import Person, TableSession
from bot.tables.votes.kinds import ExportProposal
from bot.tables.votes.outcomes import PollOutcome
from db import Store, Unusable, files, ledger
from db.personal import Remains
from engines.core.game import ready_made_decks

log = logging.getLogger(__name__)

TABLES_AT_ONCE = 3  # in one transaction, for which every other change waits
REST = 0.015  # seconds between those, or each of a move's transactions would queue behind one
REST_FOR_A_GAME = 0.06  # and more for each running game, whose computer and messages keep the workers busy


async def erase(service: TableService, user_id: int) -> bool:
    """Erase a user. Returns whether the last traces are gone too; if not, the `Eraser` goes on trying."""
    await asyncio.to_thread(ledger.add, ledger.of(service.database.path), [ledger.fingerprint(user_id)])
    return await catch_up(service)


async def catch_up(service: TableService) -> bool:
    """Carry out every erasure that the database has not seen, such as those since it was backed up.

    One counts as seen only when it is complete, so a crash in the middle of it leaves the rest to be done.
    """
    path = service.database.path
    ledgers = {ledger.of(path), ledger.of(path, service.backups)}
    async with service.erasing:
        async with service.database.read() as store:
            known = await store.personal.erasures()
        new = {each for file in ledgers if file.is_file() for each in ledger.read(file)} - known.keys()
        if new:
            await _carry_out(service, new)
        for file in ledgers:
            try:
                await asyncio.to_thread(ledger.add, file, new | known.keys())
            except Unusable as error:
                log.warning("A copy of the erasure ledger is out of date. %s", error)
        unscrubbed = new | {each for each, scrubbed in known.items() if not scrubbed}
        if not unscrubbed:
            return True
        with requesting(priority=Priority.CHORE):
            copies_done = not files.side_copies(path) or await service.jobs.run(
                _scrub_copies, path, unscrubbed
            )
        if not (await service.database.scrub() and copies_done):
            return False
        async with service.database.transaction() as store:
            await store.personal.note_erasures(unscrubbed, scrubbed=True)
    return True


async def _carry_out(service: TableService, fingerprints: set[str]) -> None:
    with requesting(priority=Priority.CHORE):
        users, remains = await service.jobs.run(_identify, fingerprints)
    for user_id in users:
        while rest := await service.transact(_erase_some, service, user_id, remains):  # noqa: ASYNC110
            await asyncio.sleep(rest)
    async with service.database.transaction() as store:
        await store.personal.note_erasures(fingerprints, scrubbed=False)


async def _identify(context: JobContext, fingerprints: set[str]) -> tuple[list[int], Remains]:
    """The users who have these fingerprints, which takes a hash of every user's id."""
    return ledger.matching(await context.store.personal.everyone(), fingerprints), _remains(context)


async def _scrub_copies(context: JobContext, path: Path, fingerprints: set[str]) -> bool:
    return ledger.scrub_side_copies(path, fingerprints, _remains(context))


def _remains(context: JobContext) -> Remains:
    games = context.games.values()
    return Remains([deck for game in games for deck in ready_made_decks(game, context.boxes[game.id])])


async def _erase_some(store: Store, service: TableService, user_id: int, remains: Remains) -> float:
    """Erase a user from a few of their tables, or once they have none from all else.

    Returns the seconds to rest before the next few, or 0 when it is done.
    """
    games = await store.personal.games_of(user_id, TABLES_AT_ONCE)
    tables = games or await store.personal.lobbies_of(user_id, TABLES_AT_ONCE)
    rest = REST
    async for session in service.each(store, tables):
        if session.table.status == "playing":
            rest += REST_FOR_A_GAME
        await _leave_table(session, Person(user_id, ""))
    await store.personal.erase_from(games, user_id, remains)
    if not tables:
        await store.personal.erase_the_rest(user_id, remains)
        return 0
    return rest


async def _leave_table(session: TableSession, person: Person) -> None:
    """Take a user who is being erased out of a table. A seat that they still hold is opened."""
    table = session.table
    if table.status == "lobby":
        await seating.leave(session, person)
        return
    record = (await session.store.holders.at(table.id))[person.id]
    position = record.position
    if table.status != "playing":
        if proposal := ExportProposal.at(table):
            await proposal.close(session, PollOutcome.PLAYER_LEFT)
        return
    # Without a name, it still counts in the others' ratings.
    await session.store.holders.save(
        replace(record, user_id=handovers.masked(table, person.id), name="", went=0)
    )
    if table.seats[position].user_id != person.id:
        return
    player = table.seats[position]
    player.name = ""
    if table.policy:
        await forfeits.forfeit(session, [position] if player.human else [])
        player.user_id, player.note = None, ""
        return
    if player.human:
        await handovers.leave(session, position, "handed")
    if not any(seat.user_id for seat in table.seats if seat is not player):
        await results.abandon(session, Ending.ALL_ERASED)
        return
    if not player.vacant:
        player.vacant = True
        await enqueue.vacancy(session, position)
    was_last = table.last_player
    player.user_id, player.note = None, ""
    if was_last is None and table.last_player is not None:
        await enqueue.alert(session, [table.last_player], "claim")
