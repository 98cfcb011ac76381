"""Going back to an earlier hand-over, if everyone agrees."""

import secrets
from hashlib import blake2b

from bot.tables import clocks, planning, polls
from bot.tables.batch import Batch, events_of
from bot.tables.visit import Person, Refusal, Visit
from db import Entry, Table
from engines.core import Event
from engines.core.words.phrases import series

FURTHEST = 25  # hand-overs


def seed_of(table: Table, entry: Entry) -> str:
    """What a rewind was dealt from, in hexadecimal, for an export."""
    stored = (event.data["seed"] for event in events_of(entry) if event.kind == "dealt")
    # One that was logged without a seed took it from the table's.
    return next(stored, blake2b(f"{table.seed} rewind {entry.number}".encode(), digest_size=16).hexdigest())


async def points(visit: Visit) -> dict[int, tuple[str, list[Entry]]]:
    """By entry, the newest first: how things stood, with a field for each name, and what followed."""
    table, game, log = visit.running(), visit.game, visit.store.log
    snapshots = await log.snapshots(table.id, (await log.checkpoints(table.id))[-FURTHEST - 1 :])
    entries, found = await log.between(table.id, min(snapshots) + 1, table.entries), {}
    for entry, until in zip(snapshots, [*list(snapshots)[1:], table.entries], strict=True):
        followed = [each for each in entries if entry < each.number <= until]
        if any(each.move and not each.undone for each in followed):
            state = game.load(snapshots[entry], visit.box)
            awaited = series([f"{{{seat}}}" for seat in game.waiting(state)])
            found[entry] = (f"{game.words.stage(game.view(state, None))}, {awaited} to play", followed)
    return dict(list(reversed(found.items()))[:FURTHEST])


async def propose(visit: Visit, person: Person, entry: int) -> None:
    table, seat, known = visit.table, visit.seat_of(person.id), await points(visit)
    if entry not in known:
        raise Refusal("The game can no longer go back to that point. Use /game rewind again.", table)
    if polls.deciders(table) == [seat]:
        await _rewind(visit, entry, known[entry][0])
        return
    await polls.close(visit, "rewind", "Another point has been proposed.")
    polls.begin(visit, "rewind", [entry], known[entry][0])
    await polls.agree(visit, "rewind", seat)
    await clocks.wind(visit)


async def consent(visit: Visit, person: Person) -> None:
    poll = visit.table.polls["rewind"]
    if await polls.agree(visit, "rewind", polls.decider(visit, person.id)):
        await polls.close(visit, "rewind", "Everyone agreed.")
        await _rewind(visit, poll.about[0], poll.label)


async def deal_afresh(visit: Visit, snapshot: str, news: Event) -> None:
    """Go on from a position, with all that nobody had seen there dealt from a new seed."""
    game, batch, seed = visit.game, Batch(visit, None), secrets.randbits(128)
    visit.state = game.reshuffle(game.load(snapshot, visit.box), seed)
    for seat in visit.table.seats:
        seat.stand_in, seat.awaited = False, False
    batch.note("rewind", None, [news, Event("dealt", None, {"seed": f"{seed:x}"}, audience=())])
    batch.tell_everyone()
    await batch.finish()


async def _rewind(visit: Visit, entry: int, label: str) -> None:
    table = visit.table
    snapshot = (await visit.store.log.snapshots(table.id, [entry])).get(entry)
    if snapshot is None:
        raise Refusal("That point has since been undone. Use /game rewind again.", table)
    await visit.store.log.strike_after(table.id, entry)
    for seat in table.seats:
        seat.plan, seat.warning = (
            None,
            planning.REWOUND if any(planning.of(visit.game, visit.parts, seat).lines) else "",
        )
    await deal_afresh(visit, snapshot, Event("rewind", None, {"to": label}))
