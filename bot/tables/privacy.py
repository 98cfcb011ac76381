"""Erasing a user, and leaving the others' games playable."""

import asyncio
import logging
from dataclasses import replace

from bot.tables import lobby, mail, polls, results, seats
from bot.tables.hall import Hall
from bot.tables.roster import ERASED
from bot.tables.visit import Person, Visit
from bot.tables.worker import Worker
from db import Unusable, ledger
from db.personal import Remains
from engines.core.game import ready_made_decks

log = logging.getLogger(__name__)

LOOK_EVERY, LONGEST_WAIT = 2.0, 3600.0  # seconds


class Eraser(Worker):
    """Carries out what `longtable erase` has added to the ledger, and finishes what had to wait."""

    def __init__(self, hall: Hall) -> None:
        super().__init__(hall)
        self._size = -1  # of the ledger, at the last look
        self._retry_at: float | None = None
        self._wait = LOOK_EVERY

    async def work(self) -> float | None:
        path, now = ledger.of(self.hall.database.path), self.hall.clock()
        size = path.stat().st_size if path.exists() else 0
        if size != self._size or (self._retry_at and self._retry_at <= now):
            self._wait = LOOK_EVERY if size != self._size else min(2 * self._wait, LONGEST_WAIT)
            self._retry_at = None if await catch_up(self.hall) else now + self._wait
            self._size = size
        return now + LOOK_EVERY


async def erase(hall: Hall, user_id: int) -> bool:
    """Returns whether the last traces are gone too. If not, the `Eraser` goes on trying."""
    await asyncio.to_thread(ledger.add, ledger.of(hall.database.path), [ledger.fingerprint(user_id)])
    return await catch_up(hall)


async def catch_up(hall: Hall) -> bool:
    """Carry out every erasure that the database has not seen, such as those since it was backed up."""
    path = hall.database.path
    ledgers = {ledger.of(path), ledger.of(path, hall.backups)}
    remains = Remains(
        ERASED,
        [deck for game in hall.games.values() for deck in ready_made_decks(game, hall.boxes[game.id])],
    )
    async with hall.erasing:
        async with hall.changing() as store:
            known = await store.personal.erasures()
            new = {each for file in ledgers if file.is_file() for each in ledger.read(file)} - known.keys()
            for user_id in ledger.matching(await store.personal.everyone(), new) if new else ():
                held = [row["table_id"] for row in (await store.personal.about(user_id))["holders"]]
                lobbies = [each.id for each in await store.tables.of_user(user_id) if each.status == "lobby"]
                async for visit in hall.each(store, lobbies + held):
                    await _depart(visit, Person(user_id, ERASED))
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
        if not (await hall.database.scrub() and copies_done):
            return False
        async with hall.database.transaction() as store:
            await store.personal.note_erasures(unscrubbed, scrubbed=True)
    return True


async def _depart(visit: Visit, person: Person) -> None:
    table = visit.table
    if table.status == "lobby":
        await lobby.leave(visit, person)
        return
    record = (await visit.store.holders.at(table.id))[person.id]
    position = record.position
    if table.status != "playing":
        if "export" in table.polls:
            await polls.close(visit, "export", "A player has left, so it has lapsed.")
        return
    # Without a name, it still counts in the others' ratings.
    await visit.store.holders.save(replace(record, user_id=seats.masked(table, person.id), name="", went=0))
    if table.seats[position].user_id != person.id:
        return
    holder = table.seats[position]
    holder.name = ERASED
    if holder.human:
        await seats.leave(visit, position, "handed")
    if not any(seat.user_id for seat in table.seats if seat is not holder):
        await results.abandon(visit, "No player is left.")
        return
    if not holder.vacant:
        holder.vacant = True
        await mail.vacancy(visit, position)
    was_last, holder.user_id = table.last_player, None
    holder.note = ""
    if was_last is None and table.last_player is not None:
        await mail.alert(visit, [table.last_player], "claim")
