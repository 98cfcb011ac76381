import pytest

from bot.tables import Person, Refusal, TableService
from bot.tables.seats import handovers
from bot.tables.viewpoint import Viewpoint
from bot.tables.votes.kinds import EndProposal
from engines.core import Box
from engines.gizmos import Gizmos
from tests.engines.gizmos.positions import GAME, arrange, position, ring
from tests.sessions import with_state


@pytest.fixture
async def room(room):
    await room.start("gizmos", 2)
    return room


async def test_undo_goes_back_a_choice_at_a_time_with_its_automatic_moves(room):
    start = position(gizmos=[307, 217, 121], ring="red blue", archive=[101])
    await room.place(start)
    await room.play(0, "build 101")
    await room.play(0, "pay")
    assert (await room.look()).state.players[0].tokens == 2
    await room.undo(0)
    state = (await room.look()).state
    assert (state.draft.card, state.players[0].tokens, ring(state)) == (101, 0, "red blue")
    await room.undo(0)
    assert (await room.look()).state == start
    with pytest.raises(Refusal, match="no move to take back"):
        await room.undo(0)


async def test_undo_stops_at_a_reveal(room):
    await room.place(position(top=[101, 102, 103]))
    await room.play(0, "research 1; order 103")
    await room.undo(0)
    assert (await room.look()).state.research.cards == (101, 102, 103)
    with pytest.raises(Refusal, match="revealed something"):
        await room.undo(0)


async def test_an_automatic_draw_makes_the_move_final(room):
    await room.place(position(gizmos=[101], display=[301], empty=[3]))
    await room.play(0, "file 301")
    with pytest.raises(Refusal, match="revealed something"):
        await room.undo(0)


async def test_undo_never_crosses_a_change_of_rules(room, monkeypatch):
    await room.place(position(top=[101, 102, 103]))
    await room.play(0, "research 1")
    await room.play(0, "order 103")
    monkeypatch.setattr(GAME, "rules_version", GAME.rules_version + 1)
    await room.play(0, "order 102")
    await room.undo(0)
    with pytest.raises(Refusal, match="rules have been corrected"):
        await room.undo(0)


async def test_private_steps_and_their_undoing_leave_no_public_trace(room):
    await room.place(position(gizmos=[121], ring="red blue", display=[101]))
    await room.play(0, "build 101")
    await room.undo(0)
    assert await room.take_outbox() == []
    async with with_state(room.service, room.id) as session:
        entries = await session.store.log.between(room.id, 1, 99)
        assert [(entry.kind, entry.undone) for entry in entries] == [("move", True), ("undo", False)]
        assert Viewpoint.of_spectator(session).story(entries) == []


async def test_a_sittings_quick_moves_merge_into_one_board(room):
    await room.place(position(gizmos=[217], ring="red", archive=[101]))
    await room.play(0, "build 101")
    await room.play(0, "pick red")
    (held,) = await room.take_outbox()
    await room.play(0, "pick blue")
    last, notice = await room.take_outbox()
    assert (held.slot, held.due) == (last.slot, last.due + room.service.move_delay)
    assert notice.details["prompts"] == [[1, 1]]


async def test_a_forced_pass_is_made_without_a_notice(room):
    stuck = {"gizmos": [323, 325], "ring": "red red red red red"}
    await room.place(arrange([{}, stuck], display=[102, 103, 104, 107, 202, 203, 204, 302, 303]))
    await room.play(0, "pick blue", prompt=0)
    assert [message.kind for message in await room.take_outbox()] == ["board"]
    assert (await room.look()).state.round == 2


async def test_a_running_game_keeps_its_component_data(room):
    changed = Gizmos()
    changed.box = Box(GAME.box.text.replace('"storage":5', '"storage":7'))
    async with with_state(TableService(room.service.database, {"gizmos": changed}), room.id) as session:
        assert session.state.machine.storage == 5


async def test_a_private_step_shows_in_neither_the_clock_nor_a_ballot(room):
    await room.place(position(gizmos=[327], ring="yellow yellow yellow", top=[214]))
    await room.play(0, "research 2")
    await room.service.apply(room.id, EndProposal.propose, Person(room.users[1], "Other"))
    await room.take_outbox()
    room.service.clock = lambda: 2000.0
    await room.play(0, "build 214")
    assert ((await room.look()).table.moved_at, await room.take_outbox()) == (1000, [])


async def test_a_secret_that_its_sitting_used_up_earns_no_dm(room):
    await room.play(0, "research 1; take none")
    assert [message.kind for message in await room.take_outbox()] == ["board", "notice"]


async def test_a_change_that_is_no_move_neither_delays_nor_hurries_a_computer(room):
    async def computer_due(change):
        await room.service.apply(room.id, change)
        async with room.service.read(room.id) as session:
            return await session.store.timers.due(room.id, "computer")

    async def put_off(session):
        await session.store.timers.set(room.id, "computer", 5000)

    async def write_a_note(session):
        session.table.seats[1].note = "Red next"

    assert await computer_due(lambda session: handovers.to_computer(session, 0)) == 1001
    assert await computer_due(put_off) == await computer_due(write_a_note) == 5000
    assert (
        await computer_due(lambda session: handovers.take(session, Person(room.users[0], "Back"), 0)) is None
    )
