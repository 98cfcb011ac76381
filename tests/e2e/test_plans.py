"""Queued moves."""

from random import Random

import pytest

from bot.tables import planning
from engines import GAMES
from tests.e2e.tapping import route, taps_on
from tests.engines.gizmos.positions import arrange, ring


async def test_a_tapped_plan_is_played_without_a_notice_and_shows_nothing_before(server):
    first, second = await server.begin(server.north, server.south, state=arrange([{}, {}]))
    before = len(server.events)
    page = await second.press(await second.slash("play"), "Plan ahead")
    stale = page.frozen()
    await second.press(page, "Red")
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


@pytest.mark.parametrize(
    "game", [game for game in GAMES.values() if game.plans_ahead], ids=lambda game: game.id
)
async def test_in_every_game_a_plan_made_by_controls_is_played(server, game):
    users, rng = await server.begin(server.north, server.south, game=game.id), Random(3)
    for _ in range(20):
        visit = await server.look()
        for seat in {0, 1} - set(visit.table.waiting):
            page = await users[seat].slash("plan")
            for _ in range(4):
                async with server.hall.read(visit.table.id) as visit:
                    imagined = await planning.foresee(visit, seat, planning.of(visit.table.seats[seat]))
                for step in route(game, imagined, seat, rng) if imagined else ():
                    if step in taps_on(page):
                        assert (await users[seat].use(page, *taps_on(page)[step])).id == page.id
        await server.play_on(*users, sittings=1)
        async with server.hall.read(visit.table.id) as visit:
            entries = await visit.store.log.between(visit.table.id, 1, visit.table.entries)
        if sum(entry.kind == "planned" for entry in entries) >= 3:
            return
    pytest.fail("too few planned moves were played")
