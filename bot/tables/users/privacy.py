"""Erasing a user, and leaving the others' games playable."""

import asyncio
import logging
from dataclasses import replace

from bot.tables.lobby import seating
from bot.tables.outbox import enqueue
from bot.tables.records import results
from bot.tables.records.endings import Ending
from bot.tables.seats import handovers
from bot.tables.service import TableService
from bot.tables.session import Person, TableSession
from bot.tables.votes.kinds import ExportProposal
from bot.tables.votes.outcomes import PollOutcome
from db import Store, Unusable, ledger
from db.personal import Remains
from engines.core.game import ready_made_decks

log = logging.getLogger(__name__)


async def erase(service: TableService, user_id: int) -> bool:
    """Erase a user. Returns whether the last traces are gone too; if not, the `Eraser` goes on trying."""
    await asyncio.to_thread(ledger.add, ledger.of(service.database.path), [ledger.fingerprint(user_id)])
    return await catch_up(service)


async def catch_up(service: TableService) -> bool:
    """Carry out every erasure that the database has not seen, such as those since it was backed up."""
    path = service.database.path
    ledgers = {ledger.of(path), ledger.of(path, service.backups)}
    remains = Remains(
        [deck for game in service.games.values() for deck in ready_made_decks(game, service.boxes[game.id])],
    )
    async with service.erasing:
        async with service.write() as store:
            known = await store.personal.erasures()
            new = {each for file in ledgers if file.is_file() for each in ledger.read(file)} - known.keys()
            if new:
                for user_id in ledger.matching(await store.personal.everyone(), new):
                    await _leave_all_tables(service, store, user_id)
                    await store.personal.erase(user_id, remains)
            await store.personal.note_erasures(new, scrubbed=False)
        for file in ledgers:
            try:
                await asyncio.to_thread(ledger.add, file, new | known.keys())
            except Unusable as error:
                log.warning("A copy of the erasure ledger is out of date. %s", error)
        unscrubbed = new | {each for each, scrubbed in known.items() if not scrubbed}
        if not unscrubbed:
            return True
        copies_done = await asyncio.to_thread(ledger.scrub_side_copies, path, unscrubbed, remains)
        if not (await service.database.scrub() and copies_done):
            return False
        async with service.database.transaction() as store:
            await store.personal.note_erasures(unscrubbed, scrubbed=True)
    return True


async def _leave_all_tables(service: TableService, store: Store, user_id: int) -> None:
    held = [row["table_id"] for row in (await store.personal.about(user_id))["holders"]]
    lobbies = [each.id for each in await store.tables.of_user(user_id) if each.status == "lobby"]
    async for session in service.each(store, lobbies + held):
        await _leave_table(session, Person(user_id, ""))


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
