"""Queued moves."""

import json
from random import Random

import pytest

from bot.tables import Refusal
from bot.tables.clocks.pace import DAY
from bot.tables.plans import edits, plans
from engines import GAMES
from tests.e2e.tapping import route, taps_on
from tests.engines.gizmos.positions import arrange, ring
from tests.engines.metazoo import positions as metazoo
from tests.engines.metazoo.records import creature
from tests.sessions import with_state

CARDS = [
    *(creature(name, 1, cost=1) for name in ("ant", "bat", "imp", "elf")),
    creature("ogre", 9, keywords={"destruction": 1}),
]


async def test_a_tapped_plan_is_played_without_a_notice_and_shows_nothing_before(server):
    first, second = await server.begin(server.north, server.south, state=arrange([{}, {}]))
    before = len(server.events)
    page = await second.press(await second.slash("play"), "Plan ahead")
    stale = page.frozen()
    await second.press(page, "Red")
    await second.press(page, "Confirm plan")
    assert "**Planned:** Pick red" in page.text
    page.stored.components = stale
    await second.press(page, "Blue")
    assert (len(server.events), "blue" in page.text.lower()) == (before, False)
    await server.restart()
    reply = await first.slash("gizmos pick", colour="yellow")
    assert (ring((await server.look()).state, 1), server.pushes(second)) == ("red", [])
    assert ("picked 1 red" in reply.text, "Your turn" in reply.text) == (True, True)
    assert "picked 1 red" in (await second.slash("play")).text


async def test_the_second_choice_is_played_when_the_first_has_gone(server):
    state = arrange([{}, {}], row="red yellow yellow blue blue blue", hopper="blue")
    first, second = await server.begin(server.north, server.south, state=state)
    assert "pick red, else pick blue" in await second.suggestions("plan", "moves", "pick red, else pick b")
    assert (
        "Put “regardless” last" in (await second.slash("plan", moves="pick red regardless, else blue")).text
    )
    page = await second.slash("plan", moves="pick red or blue regardless")
    assert ("**Otherwise:** Pick blue" in page.text, "makes no difference" in page.text) == (True, True)
    assert "You have no plan" in (await second.slash("plan", moves="Cancel.")).text
    await second.slash("plan", moves="Pick red, else yellow")
    await first.slash("gizmos pick", colour="red")
    assert ring((await server.look()).state, 1) == "yellow"


async def test_a_plan_that_no_longer_holds_is_explained_in_private(server):
    state = arrange([{}, {"ring": "red"}], display=[101])
    first, second = await server.begin(server.north, server.south, state=state)
    await second.slash("plan", moves="build 101")
    await first.slash("gizmos file", card="101")
    assert server.history()[-1].pings == [second.id]
    assert not any("plan" in message.text for message in server.history())
    assert "Your plan was not played" in (await second.slash("play")).text
    assert "plan was not" not in (await second.slash("gizmos pick", colour="red")).text


async def test_a_stopped_plans_reason_is_not_taken_from_a_later_position(server):
    state = arrange([{}, {"ring": "red"}], display=[101])
    first, second = await server.begin(server.north, server.south, state=state)
    await second.slash("plan", moves="build 101")
    await first.slash("gizmos file", card="101")
    assert "is not possible now. Card 101 is neither on display" in (await second.slash("play")).text
    await server.skip(2 * DAY)
    await first.press(server.history()[-1], "Computer plays")
    assert "is not possible now.\n" in (await second.slash("play")).text


async def test_a_plan_cannot_look_past_a_reveal_and_a_bad_one_loses_nothing(server):
    first, second = await server.begin(
        server.north, server.south, state=arrange([{}, {}], top=[201, 202, 203])
    )
    assert "your turn now" in (await first.slash("plan")).text
    page = await second.slash("plan", moves="research 2")
    assert not any(label.startswith(("Take none", "Build", "File")) for label in page.labels)
    for bad, why in ("research 2; file 201", "not known yet"), ("pick green", "as things stand"):
        assert why in (await second.slash("plan", moves=bad)).text
    await first.slash("gizmos pick", colour="red")
    assert ("201" in str(second.dms[-1].controls), second.dms[-1].silent) == (True, False)


async def test_a_plan_can_be_cleared_and_there_is_none_where_all_play_at_once(server):
    first, second = await server.begin(server.north, server.south, state=arrange([{}, {}]))
    await second.press(await second.slash("plan", moves="pick red"), "Clear")
    await first.slash("gizmos pick", colour="yellow")
    assert (await server.look()).table.waiting == (1,)
    await server.begin(server.north, server.south, game="galaxy", where=(other := server.thread()))
    assert "everyone plays at once" in (await first.slash("plan", other)).text


@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.planning], ids=lambda game: game.id)
async def test_in_every_game_a_plan_made_by_controls_is_played(server, game):
    users, rng = await server.begin(server.north, server.south, game=game.id), Random(3)
    for _ in range(20):
        session = await server.look()
        for seat in {0, 1} - set(session.table.waiting):
            page = await users[seat].slash("plan")
            for _ in range(4):
                async with with_state(server.service, session.table.id) as session:
                    plan = plans.of(session.game, session.parts, session.table.seats[seat])
                    imagined = await edits.foresee(session, seat, plan.draft or plan)
                for step in route(game, imagined, seat, rng) if imagined else ():
                    if step in taps_on(page):
                        assert (await users[seat].use(page, *taps_on(page)[step])).id == page.id
            if "Confirm plan" in page.labels:
                await users[seat].press(page, "Confirm plan")
        await server.play_on(*users, sittings=1)
        async with with_state(server.service, session.table.id) as session:
            entries = await session.store.log.between(session.table.id, 1, session.table.entries)
        if sum(entry.kind == "planned" for entry in entries) >= 3:
            return
    pytest.fail("too few planned moves were played")


async def test_taps_count_only_once_they_are_confirmed(server):
    first, second = await server.begin(server.north, server.south, state=arrange([{}, {}]))
    page = await second.slash("plan")
    await second.press(page, "Red")
    assert "Nothing is played until" in page.text
    await first.slash("gizmos pick", colour="yellow")
    assert ((await server.look()).table.waiting, len(server.heard(second))) == ((1,), 1)
    assert "You did not confirm" in (await second.slash("play")).text


async def test_a_confirmed_plan_stands_while_its_owner_looks_at_changing_it(server):
    state = arrange([{}, {}], row="red yellow yellow blue blue blue", hopper="blue")
    first, second = await server.begin(server.north, server.south, state=state)
    page = await second.slash("plan", moves="Pick red.")
    for _ in range(2):
        await second.press(page, "Otherwise")
        await second.press(page, "Blue")
        assert "your earlier plan stands" in page.text
        await second.press(page, "Discard")
        assert "Otherwise:" not in page.text
    await second.press(page, "Otherwise")
    await second.press(page, "Blue")
    await first.slash("gizmos pick", colour="red")
    assert (await server.look()).table.waiting == (1,)


def skirmish():
    """Once seat 0 has declared lane 1, seat 1 must choose which of its units is destroyed."""
    sides = metazoo.side("ogre 1", hand="imp elf"), metazoo.side("ant 1, bat 1", hand="imp elf")
    return metazoo.position(*sides, CARDS)


async def begin_metazoo(server, state):
    users = await server.begin(server.north, server.south, game="metazoo")
    box = metazoo.GAME.decks.with_sets(metazoo.BARE, [json.dumps(CARDS)])
    async with server.service.change(1) as session:
        await session.store.tables.keep_box(box.digest, box.text)
        session.table.box, session.table.snapshot = box.digest, metazoo.GAME.dump(state)
        for seat, holder in enumerate(session.table.seats):
            holder.awaited = seat == 0
        await session.store.log.checkpoint(1, 0, session.table.snapshot)
        await session.store.live_messages.forget(1)  # they show a game with other cards
    return users


async def test_a_plan_waits_while_its_owner_answers_a_question_out_of_turn(server):
    first, second = await begin_metazoo(server, skirmish())
    page = await second.slash("plan", moves="Declare 2 regardless.")
    assert ("Its result may differ" in page.text, "result are the same" in page.text) == (True, False)
    await first.slash("move", move="declare 1")
    panel = await second.slash("play")
    assert (await server.look()).state.table.ask.kind != "turn"
    assert ("Your plan waits" in panel.text, "not played" in panel.text) == (True, False)
    assert "Declare lane 2" in (await second.slash("plan")).text
    await second.slash("move", move=next(iter(await second.suggestions("move", "move"))))
    async with with_state(server.service, 1) as session:
        entries = await session.store.log.between(1, 1, session.table.entries)
    assert [entry.move for entry in entries if entry.kind == "planned"] == ["declare 2"]


async def test_a_plan_that_stops_half_way_says_so(server):
    first, second = await begin_metazoo(server, skirmish())
    await second.slash("plan", moves="play imp 3, then play elf 4")
    await first.slash("move", move="play imp 2")
    await first.slash("move", move="play elf 4")
    assert "The rest of your plan was not played" in (await second.slash("play")).text


async def test_a_rewind_says_that_it_has_dropped_a_plan(server):
    first, second = await server.begin(server.north, server.south)
    await first.slash("move", move="Research one；take none.")
    await first.slash("plan", moves="research 1")
    page = await second.slash("game rewind")
    await second.press(page, page.labels[0], "")
    await first.press(server.newest("do you agree"), "Rewind")
    assert "The rewind has dropped your plan" in (await first.slash("play")).text
    assert "plan" not in (await second.slash("play")).text


async def test_no_word_of_a_typed_plan_is_passed_over(server):
    state = arrange([{}, {}], row="red yellow yellow blue blue blue", hopper="blue")
    await server.begin(server.north, server.south, state=state)
    rng, moves = Random(0), ["pick red", "pick blue", "pick yellow", "research 1", "research 2"]
    async with with_state(server.service, 1) as session:
        for _ in range(100):
            meant = rng.sample(moves, rng.randint(1, 3))
            text = rng.choice([", else ", " or ", "; otherwise ", "， or else "]).join(meant)  # noqa: RUF001
            plan = await edits.written(session, 1, rng.choice([text, f"{text.capitalize()}."]))
            assert [[move.notation for step in line for move in step] for line in plan.lines] == [
                [each] for each in meant
            ]
            words = text.split()
            words.insert(rng.randint(0, len(words)), rng.choice(["zebra", "9753", "not"]))
            with pytest.raises(Refusal):
                await edits.written(session, 1, " ".join(words))
