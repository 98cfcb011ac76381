"""Starting the game that a lobby has gathered, or a rematch."""

import secrets

from bot.tables import arranging, clocks, mail, terms
from bot.tables.lobby import COMPUTER_LEVEL, changed, gather, seated
from bot.tables.terms import allows_hints, unrated, unusable
from bot.tables.visit import Person, Refusal, Visit
from db import Holder, Table


async def rematch(visit: Visit, person: Person, old: Table) -> None:
    """A lobby with the same company and terms."""
    players = [seat.user_id for seat in old.seats if seat.user_id]
    if person.id not in players:
        raise Refusal("A rematch is for those who played. You can open a game with /game new.")
    visit.table.options, visit.table.pace, visit.table.rated = old.options, old.pace, old.rated
    await gather(visit, person, players, computers=len(old.seats) - len(players))
    # The seat of someone who has been erased has no level.
    levels = [seat.computer or COMPUTER_LEVEL for seat in old.seats if not seat.user_id]
    for seat, level in zip((seat for seat in visit.table.seats if seat.computer), levels, strict=True):
        seat.computer = level
    visit.table.hints = old.hints
    # A volunteer did not bring the deck that they played.
    holder = (await visit.store.holders.at(old.id))[person.id]
    brought = None if holder.came else old.seats[holder.position].brought
    own = visit.table.seats[0]
    own.brought = await arranging.as_saved_now(visit, person.id, brought)
    await changed(visit, person)
    if unusable(visit, own.brought):
        await arranging.ask_again(visit, own)


async def start(visit: Visit, person: Person) -> None:
    """If someone has yet to accept the terms, they are asked, and the table stays a lobby."""
    table, game = seated(visit, person), visit.game
    seats = [seat for seat in table.seats if not seat.invited]
    if len(seats) not in game.players:
        reason = (
            f"{game.title} needs at least {game.players[0]} players. Wait for someone, or add a computer."
        )
        raise Refusal(reason, table)
    if not table.humans:
        raise Refusal("Nobody has joined yet.", table)
    for chooser in seats:
        chooser.brought = await arranging.as_saved_now(visit, chooser.user_id, chooser.brought)
        if fault := unusable(visit, chooser.brought):
            raise Refusal(
                f"Your deck can no longer be played here. {fault} "
                f"You must choose again: press “Choose deck” in the lobby."
                if chooser.user_id == person.id
                else f"The deck that {chooser.name} chose can no longer be played here. "
                "They must choose again."
            )
    await terms.review(visit, None)
    if terms.unaccepted(table):
        return
    table.rated = len(seats) > 1 and not unrated(visit)
    table.seats = seats
    table.hints = allows_hints(table) or (table.hints is None and len(seats) == 1)
    secrets.SystemRandom().shuffle(seats)
    seed = secrets.randbits(128)
    visit.state = game.setup(len(seats), seed, visit.options, [seat.brought for seat in seats], visit.box)
    await visit.store.tables.keep_box(visit.box.digest, visit.box.text)
    table.status, table.seed, table.box = "playing", f"{seed:x}", visit.box.digest
    table.rules_version = game.rules_version
    table.snapshot = game.dump(visit.state)
    table.moved_at = visit.now
    await visit.store.log.checkpoint(table.id, 0, table.snapshot)
    for index, seat in enumerate(seats):
        seat.awaited, seat.called = index in game.waiting(visit.state), None
        if seat.user_id:
            seat.profile = await visit.store.users.profile(seat.user_id)
            await visit.store.holders.save(Holder(table.id, seat.user_id, index, seat.name))
        clocks.start(visit, seat)
    await visit.store.timers.set(table.id, "lobby", None)
    await mail.lobby(visit)
    await mail.board(visit)
    await mail.call(visit, table.waiting, table.waiting if game.info.has_hands else ())
    await clocks.wind(visit)
