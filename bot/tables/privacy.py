"""Erasing a user, and leaving the others' games playable."""

from dataclasses import replace

from bot.tables import lobby, mail, polls, results, seats
from bot.tables.hall import Hall
from bot.tables.visit import Person, Visit

STAND_IN = "Former player"


async def erase(hall: Hall, person: Person) -> None:
    ready_made = [kit.text for game in hall.games.values() for kit in game.kits(hall.boxes[game.id])]
    async with hall.changing() as store:
        held = [row["table_id"] for row in (await store.personal.about(person.id))["holders"]]
        lobbies = [table.id for table in await store.tables.of_user(person.id) if table.status == "lobby"]
        async for visit in hall.each(store, lobbies + held):
            await _depart(visit, person)
        await store.personal.erase(person.id, STAND_IN, ready_made)
    await hall.database.scrub()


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
    holder.name = STAND_IN
    if holder.human:
        await seats.leave(visit, position, "handed")
    if not any(seat.user_id for seat in table.seats if seat is not holder):
        await results.abandon(visit, "No player is left.")
    elif not holder.vacant:
        holder.vacant = True
        await mail.vacancy(visit, position)
