"""A change is stored only if its table has not changed since its job saw it."""

import asyncio
from random import Random

import pytest

from bot.tables import Location, Person, Refusal, TableService
from bot.tables.lobby import seating, start
from bot.tables.play import moves, undo
from bot.tables.play.replays import PendingLog
from bot.tables.refusals import AgainstTheRules
from engines import GAMES, Move
from tests.sessions import with_state


def meanwhile(service, monkeypatch, change):
    """Make the change once, between the next job's end and the storing of its result. Returns the jobs."""
    run, jobs = service.jobs.run, []

    async def overtaken(*job):
        jobs.append(job)
        try:
            return await run(*job)
        finally:
            if len(jobs) == 1:
                await change()

    monkeypatch.setattr(service.jobs, "run", overtaken)
    return jobs


def rival(room):
    """Another way into the same tables, which does not take turns with the room's."""
    return TableService(room.service.database, room.service.games, room.service.clock)


async def test_a_move_that_another_has_overtaken_is_worked_out_again(room, monkeypatch):
    await room.start("bids", 3)
    jobs = meanwhile(room.service, monkeypatch, lambda: rival(room).apply(room.id, moves.play, 1, "bid 2"))
    await room.play(0, "bid 1")
    assert ((await room.look()).state.bids, len(jobs)) == ([1, 2, None], 2)


async def test_a_move_that_is_no_longer_legal_is_refused(room, monkeypatch):
    await room.start("bids", 3)
    meanwhile(room.service, monkeypatch, lambda: rival(room).apply(room.id, moves.play, 0, "bid 2"))
    with pytest.raises(Refusal):
        await room.play(0, "bid 1")
    assert (await room.look()).state.bids == [2, None, None]


async def test_a_refusal_that_no_longer_holds_is_not_given(room, monkeypatch):
    await room.start("gizmos", 2)
    passing = "research 1; take none"
    meanwhile(room.service, monkeypatch, lambda: rival(room).apply(room.id, moves.play, 0, passing))
    await room.play(1, "research 2")
    assert (await room.look()).table.waiting == (1,)


async def test_a_change_that_is_no_move_is_kept_too(room, monkeypatch):
    async def write_a_note():
        async with room.service.change(room.id) as session:
            session.table.seats[1].note = "Red next"

    await room.start("gizmos", 2)
    meanwhile(room.service, monkeypatch, write_a_note)
    await room.play(0, "research 1")
    table = (await room.look()).table
    assert (table.entries, table.seats[1].note) == (1, "Red next")


async def test_racing_moves_in_a_simultaneous_phase_are_each_made_once(room):
    await room.start("galaxy", 5)
    rng, ways, made = Random(0), [rival(room) for _ in range(5)], []
    for _ in range(25):
        session = await room.look()
        chosen = [
            (seat, str(rng.choice(session.game.moves(session.state, seat)))) for seat in session.table.waiting
        ]
        racing = (ways[seat].apply(room.id, moves.play, seat, move) for seat, move in chosen)
        for move, outcome in zip(chosen, await asyncio.gather(*racing, return_exceptions=True), strict=True):
            if not isinstance(outcome, AgainstTheRules):  # as a wait is, for a round that has just ended
                assert outcome.result.entries
                made.append(move)
    async with with_state(room.service, room.id) as session:
        log = await session.store.log.between(room.id, 1, session.table.entries)
    state = session.game.setup(5, int(session.table.seed, 16))
    for entry in log:
        session.game.apply(state, entry.seat, Move.parse(entry.move))
    assert sorted((entry.seat, entry.move) for entry in log if entry.kind == "move") == sorted(made)
    assert (state == session.state, len(made) > 50) == (True, True)


async def test_tables_that_open_at_once_do_not_outdate_one_anothers_jobs(room, monkeypatch):
    async def nothing():
        pass

    async def begin(session, person):
        await seating.gather(session, person, computers=1)
        await start.start(session, person)

    async def jobs_for(channels):
        jobs = meanwhile(room.service, monkeypatch, nothing)
        await asyncio.gather(
            *(room.service.open(Location(1, each), "gizmos", begin, Person(each, "P")) for each in channels)
        )
        return len(jobs)

    assert await jobs_for([100]) * 10 == await jobs_for(range(1, 11)) > 0


async def test_a_read_waits_for_no_write_and_sees_none_half_done(room):
    await room.start("gizmos", 2)
    async with asyncio.timeout(10), room.service.change(room.id) as session:
        session.table.seats[0].note = "Red next"
        await session.store.tables.save(session.table)
        assert (await room.service.load(room.id)).table.seats[0].note == ""
    assert (await room.service.load(room.id)).table.seats[0].note == "Red next"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_the_stored_answer_on_undo_is_what_a_replay_of_the_log_gives(room, game):
    players, rng, answers = min(3, game.players[-1]), Random(0), set()
    await room.start(game.id, players)
    for _ in range(150):
        async with with_state(room.service, room.id) as session:
            if not session.table.waiting:
                break
            stored = [undo.possible(session, seat) for seat in range(players)]
            assert stored == [await PendingLog(session).can_undo(seat) for seat in range(players)]
        answers.update(stored)
        if any(stored) and rng.random() < 0.2:
            await room.undo(rng.choice([seat for seat in range(players) if stored[seat]]))
        else:
            seat = rng.choice(session.table.waiting)
            await room.play(seat, str(rng.choice(game.moves(session.state, seat))))
    assert answers == {True, False}
